"use client";

import { type ReactNode, useState } from "react";
import { Checkbox, Select } from "@/app/_ui/fields";
import { Section } from "@/app/_ui/page-parts";
import { toggled } from "@/lib/battle/lists";
import { capitalised, counted } from "@/lib/battle/words";
import { type Campaign, inBattleOrder } from "@/lib/campaign/campaign";
import { targets } from "@/lib/campaign/map/targets";
import { fightingUnits, leftBehind, suggestedRomans } from "@/lib/campaign/muster";
import { nextAttacker, nextNumber } from "@/lib/campaign/next-battle";
import { SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/sides";
import { BattleOutlook, OutlookInBrief, PlayingOutlook } from "../../../_forecast/outlook";

/** The next battle, for anyone to try out. It changes nothing. */
export function WhatIf({
  campaign,
  firstTown,
  seed,
}: {
  campaign: Campaign;
  firstTown: string | null;
  seed: number;
}): ReactNode {
  const attacker = nextAttacker(campaign);
  const marchingOn = (town: string | null): { town: string | null; left: string[] } => ({
    town,
    left: attacker === "republic" ? leftBehind(campaign, town) : [],
  });
  const [{ town, left }, choose] = useState(() => marchingOn(firstTown));
  const army = inBattleOrder(campaign, fightingUnits(campaign, "republic", attacker === "rome"));
  const { unitIds, raise } = suggestedRomans(campaign, town);
  const going = army.map(({ id }) => id).filter((id) => !left.includes(id));
  const orders = { attacker, town, unitIds: [...going, ...unitIds], raise };
  const towns = targets(campaign);
  return (
    <PlayingOutlook campaign={campaign} orders={orders} seed={seed}>
      <div className="grid items-start gap-x-10 gap-y-6 *:min-w-0 md:grid-cols-2">
        <Section
          title={`Battle ${nextNumber(campaign)}${town ? ` at ${town}` : ""}`}
          className="space-y-2 md:sticky md:top-4"
        >
          <p>
            {capitalised(SIDE_NAMES[attacker])} attacks. Rome is expected to field{" "}
            {counted(unitIds.length + raise.length, "unit")}.
          </p>
          {towns.length > 1 && (
            <Select
              label="Town"
              options={new Map(towns.map((name) => [name, name]))}
              value={town ?? ""}
              onChange={({ target }) => choose(marchingOn(target.value))}
            />
          )}
          <BattleOutlook />
        </Section>
        <Section title="Who goes" aside="trying it here gives no orders">
          {army.map(({ id, name }) => (
            <Checkbox key={id} checked={going.includes(id)} onChange={() => choose({ town, left: toggled(left, id) })}>
              {name}
            </Checkbox>
          ))}
          <div className="sticky bottom-0 border-t-2 border-ink bg-paper py-2 md:hidden">
            <OutlookInBrief />
          </div>
        </Section>
      </div>
    </PlayingOutlook>
  );
}

"use client";

import { type ReactNode, useState } from "react";
import { BattleOutlook, OutlookInBrief, OutlookProvider } from "@/app/_ui/campaign/forecast/outlook";
import { Checkbox, Select } from "@/app/_ui/common/fields";
import { Section } from "@/app/_ui/common/page-parts";
import { type Campaign, inBattleOrder, isLiving } from "@/lib/campaign/campaign";
import { type BattleOrders, deploymentFor, suggestedDeployment } from "@/lib/campaign/fights/deployment";
import { targets } from "@/lib/campaign/map/march";
import { readinessIn } from "@/lib/campaign/roster/readiness";
import { SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { describeGoal } from "@/lib/rulesets/time-conquistadors/missions/describe";
import { toggled } from "@/lib/util/lists";
import { capitalised, counted } from "@/lib/util/words";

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
  const marchingOn = (town: string | null): BattleOrders => suggestedDeployment(campaign, town).orders;
  const [wanted, choose] = useState(() => marchingOn(firstTown));
  const deployment = deploymentFor(campaign, wanted);
  const { attacker, town, number, units, orders, mission } = deployment;
  const army = inBattleOrder(campaign, campaign.units).filter((unit) => unit.side === "republic" && isLiving(unit));
  const towns = targets(campaign);
  return (
    <OutlookProvider campaign={campaign} orders={orders} seed={seed}>
      <div className="grid items-start gap-x-10 gap-y-6 *:min-w-0 md:grid-cols-2">
        <Section title={`Battle ${number}${town ? ` at ${town}` : ""}`} className="space-y-2 md:sticky md:top-4">
          <p>
            {capitalised(SIDE_NAMES[attacker])} attacks. Rome is expected to field{" "}
            {counted(units.filter(({ side }) => side === "rome").length, "unit")}.
          </p>
          {mission && (
            <p>
              <b className="font-semibold">{mission.name}.</b> {describeGoal(deployment)}
            </p>
          )}
          {towns.length > 1 && (
            <Select
              label="Town"
              options={new Map(towns.map((name) => [name, name]))}
              value={town ?? ""}
              onChange={({ target }) => choose(marchingOn(target.value))}
            />
          )}
          <BattleOutlook campaign={campaign} />
        </Section>
        <Section title="Who goes" aside="trying it here gives no orders">
          {army.map((unit) => {
            const { fielded, whyNot, notes } = readinessIn(campaign, deployment, unit);
            return (
              <Checkbox
                key={unit.id}
                checked={fielded}
                disabled={whyNot !== null}
                onChange={() =>
                  choose({ ...orders, mission: wanted.mission, unitIds: toggled(orders.unitIds, unit.id) })
                }
              >
                {unit.name} <span className="hint block">{whyNot ?? notes.join(" ")}</span>
              </Checkbox>
            );
          })}
          <div className="sticky bottom-0 border-t-2 border-ink bg-paper py-2 md:hidden">
            <OutlookInBrief />
          </div>
        </Section>
      </div>
    </OutlookProvider>
  );
}

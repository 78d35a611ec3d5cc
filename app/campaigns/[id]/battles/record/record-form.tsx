"use client";

import { type ReactNode, useState } from "react";
import { raisableTypes } from "@/app/_time-conquistadors/army-counts";
import { SIDE_TITLES } from "@/app/_time-conquistadors/names";
import { CommandForm } from "@/app/_ui/command-form";
import { useCommands } from "@/app/_ui/commands";
import { Checkbox, Choice, NumberField, optionsOf, Select } from "@/app/_ui/fields";
import { textIn } from "@/app/_ui/form-data";
import { Section } from "@/app/_ui/page-parts";
import { LIMITS } from "@/lib/battle/limits";
import { patched, sum, toggled } from "@/lib/battle/lists";
import { isRefusal } from "@/lib/battle/refusal";
import { capitalised, figure } from "@/lib/battle/words";
import type { Bag } from "@/lib/chance/bag";
import type { Campaign } from "@/lib/campaign/campaign";
import { nextNumber } from "@/lib/campaign/next-battle";
import { romeBagAfter, spendingIn, weaponsBehind } from "@/lib/campaign/recorded-battle";
import { SIDES, VERDICTS } from "@/lib/rulesets/time-conquistadors/sides";
import { STOCK_NAMES, STOCKS, type Stocks } from "@/lib/rulesets/time-conquistadors/stocks";
import { type Weapon, WEAPON_NAMES, WEAPONS } from "@/lib/rulesets/time-conquistadors/weapons";
import { OccasionFields } from "../../../_parts/occasion-fields";
import { battlePage } from "../../../_parts/paths";
import { firstDraft, raisedIn, unitsIn, withFreshRoman } from "./draft";
import { typedNumber, UnitLine } from "./unit-line";

export function RecordForm({ campaign }: { campaign: Campaign }): ReactNode {
  const { seat } = useCommands();
  const [lines, setLines] = useState(() => firstDraft(campaign));
  const [spent, setSpent] = useState<Partial<Stocks>>({});
  const [statedWeapons, setStatedWeapons] = useState<Weapon[] | null>(null);
  const [statedBag, setStatedBag] = useState<Partial<Bag>>({});

  const units = unitsIn(lines);
  const spending = spendingIn({ spent, units });
  const weaponsUsed = statedWeapons ?? (isRefusal(spending) ? [] : weaponsBehind(campaign, spending));
  const likelyBag = romeBagAfter(
    campaign,
    weaponsUsed,
    lines.filter((line) => line.side === "rome" && line.fought),
  );

  function read(form: FormData): object {
    const occasion = { winner: textIn(form, "winner"), attacker: textIn(form, "attacker"), town: textIn(form, "town") };
    const { white = likelyBag.white, black = likelyBag.black } = statedBag;
    const romeBag = white === likelyBag.white && black === likelyBag.black ? undefined : { white, black };
    return { type: "recordBattle", ...occasion, spent, units, raised: raisedIn(lines), weaponsUsed, romeBag };
  }

  return (
    <CommandForm
      submit="Record the result"
      sticky
      read={read}
      options={{ goTo: battlePage(seat.page, nextNumber(campaign)) }}
      className="grid items-start gap-x-10 gap-y-8 *:min-w-0 md:grid-cols-2"
    >
      <Section title="The result" aside="only the winner is needed" className="space-y-4">
        <Choice legend="Who won" name="winner" options={VERDICTS} />
        <OccasionFields campaign={campaign} />
      </Section>
      <Section title="Spent in all">
        <div className="grid grid-cols-2 gap-3">
          {STOCKS.map((stock) => (
            <NumberField
              key={stock}
              label={STOCK_NAMES[stock]}
              hint={`${figure(campaign.stocks[stock])} in hand`}
              required={false}
              max={campaign.stocks[stock]}
              placeholder={String(sum(units.map((unit) => unit.spent[stock] ?? 0)))}
              onChange={(event) => setSpent({ ...spent, [stock]: typedNumber(event) })}
            />
          ))}
        </div>
        <p className="hint mt-2">
          Give totals here, or each unit’s share below. A blank total is the sum of the shares.
        </p>
      </Section>
      {SIDES.map((side) => (
        <Section key={side} title={SIDE_TITLES[side]} aside="tick those that fought, and say how each ended">
          <ul className="mb-3">
            {lines
              .filter((line) => line.side === side)
              .map((line) => (
                <UnitLine
                  key={line.id}
                  line={line}
                  onChange={(changes) => setLines(patched(lines, line.id, changes))}
                />
              ))}
          </ul>
          {side === "rome" && (
            <Select
              label="Add another Roman unit"
              options={new Map([["", "Choose a type"], ...optionsOf(raisableTypes(campaign.types, "rome"))])}
              value=""
              onChange={(event) => setLines(withFreshRoman(campaign, lines, event.target.value))}
            />
          )}
        </Section>
      ))}
      <Section title="Weapons that caused shock" aside="follows the spending unless you change it">
        <div className="grid grid-cols-2">
          {WEAPONS.map((weapon) => (
            <Checkbox
              key={weapon}
              checked={weaponsUsed.includes(weapon)}
              onChange={() => setStatedWeapons(toggled(weaponsUsed, weapon))}
            >
              {capitalised(WEAPON_NAMES[weapon])}
            </Checkbox>
          ))}
        </div>
      </Section>
      <Section title="Rome’s bag at the end" aside="for the defection draws; left blank, it is worked out">
        <div className="grid grid-cols-2 gap-3">
          {(["white", "black"] as const).map((colour) => (
            <NumberField
              key={colour}
              label={`${capitalised(colour)} counters`}
              required={false}
              max={LIMITS.countersOfAColour}
              placeholder={String(likelyBag[colour])}
              onChange={(event) => setStatedBag({ ...statedBag, [colour]: typedNumber(event) })}
            />
          ))}
        </div>
      </Section>
    </CommandForm>
  );
}

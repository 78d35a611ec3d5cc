"use client";

import { type ReactNode, useState } from "react";
import { ArmyCounts, inBrief } from "@/app/_time-conquistadors/army-counts";
import { SIDE_TITLES, UnitName } from "@/app/_time-conquistadors/names";
import { CommandForm } from "@/app/_ui/command-form";
import { useCommands } from "@/app/_ui/commands";
import { Checkbox } from "@/app/_ui/fields";
import { textIn } from "@/app/_ui/form-data";
import { HitBoxes } from "@/app/_ui/hit-boxes";
import { Section } from "@/app/_ui/page-parts";
import { toggled } from "@/lib/battle/lists";
import { counted } from "@/lib/battle/words";
import { type Campaign, inBattleOrder, isLiving, typeOf, type Unit, isUnrevealed } from "@/lib/campaign/campaign";
import { isWavering, suggestedRomans, whyUnavailable } from "@/lib/campaign/muster";
import { nextAttacker, nextNumber } from "@/lib/campaign/next-battle";
import { setupFor } from "@/lib/campaign/resolved-battle";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { supplyNotes } from "@/lib/rulesets/time-conquistadors/supply";
import { FilledBag } from "../../../_parts/bags";
import { OccasionFields } from "../../../_parts/occasion-fields";
import { battlePage } from "../../../_parts/paths";

interface RowProps {
  campaign: Campaign;
  unit: Unit;
  whyNot: string | null;
  picked: boolean;
  onToggle(): void;
}

function UnitRow({ campaign, unit, whyNot, picked, onToggle }: RowProps): ReactNode {
  const profile = typeOf(campaign, unit);
  const wavering = isWavering(campaign, unit.id) ? ["Wavering: if it fights for Rome, it will not come over."] : [];
  const hidden = isUnrevealed(campaign, unit) ? ["Hidden: fielding it shows it to the Republic."] : [];
  const warning = whyNot ?? [...supplyNotes(profile, campaign), ...wavering, ...hidden].join(" ");
  return (
    <li>
      <Checkbox className="py-1" checked={picked} disabled={whyNot !== null} onChange={onToggle}>
        <span className="flex items-center justify-between gap-2 leading-tight">
          <UnitName unit={unit} /> <HitBoxes strength={profile.strength} hits={unit.hits} />
        </span>
        <span className={`block text-sm ${warning ? "font-semibold" : "text-muted"}`}>
          {warning || inBrief(profile)}
        </span>
      </Checkbox>
    </li>
  );
}

export function SetUpForm({ campaign }: { campaign: Campaign }): ReactNode {
  const { seat } = useCommands();
  const [suggested] = useState(() => suggestedRomans(campaign));
  const [attacker, setAttacker] = useState(nextAttacker(campaign));
  const [raise, setRaise] = useState(suggested.raise);
  const [leftOut, setLeftOut] = useState(() =>
    campaign.units
      .filter((unit) => unit.side === "rome" && !suggested.unitIds.includes(unit.id))
      .map((unit) => unit.id),
  );

  const whyNot = (unit: Unit): string | null => whyUnavailable(campaign, unit, unit.side !== attacker);
  const fielded = campaign.units.filter((unit) => !leftOut.includes(unit.id) && !whyNot(unit));
  const { bags } = setupFor(campaign, attacker, fielded);
  const strengthOf = (side: Side): number =>
    fielded.filter((unit) => unit.side === side).length + (side === "rome" ? raise.length : 0);
  const read = (form: FormData): object => ({
    type: "startBattle",
    attacker,
    town: textIn(form, "town"),
    unitIds: fielded.map((unit) => unit.id),
    raise,
  });

  return (
    <CommandForm
      submit="Begin the battle"
      sticky
      read={read}
      options={{ goTo: battlePage(seat.page, nextNumber(campaign)) }}
      className="grid items-start gap-x-10 gap-y-6 *:min-w-0 md:grid-cols-2 xl:grid-cols-3"
    >
      <div className="space-y-4 max-xl:col-span-full">
        <Section title="The field" className="space-y-4">
          <OccasionFields campaign={campaign} onAttacker={setAttacker} />
        </Section>
        <Section title="Fill the bags" className="space-y-4 pt-3">
          {SIDES.map((side) => (
            <FilledBag key={side} campaign={campaign} side={side} bag={bags[side]} />
          ))}
        </Section>
      </div>
      {SIDES.map((side) => (
        <Section key={side} title={SIDE_TITLES[side]} aside={`${counted(strengthOf(side), "unit")} on the table`}>
          <ul className="divide-y divide-line">
            {inBattleOrder(campaign, campaign.units)
              .filter((unit) => unit.side === side && isLiving(unit))
              .map((unit) => (
                <UnitRow
                  key={unit.id}
                  campaign={campaign}
                  unit={unit}
                  whyNot={whyNot(unit)}
                  picked={fielded.includes(unit)}
                  onToggle={() => setLeftOut(toggled(leftOut, unit.id))}
                />
              ))}
          </ul>
          {side === "rome" && (
            <details open={suggested.raise.length > 0} className="border-t border-line">
              <summary className="disclosure">Fresh units raised for this battle ({raise.length})</summary>
              <ArmyCounts side="rome" types={campaign.types} army={raise} onChange={setRaise} />
            </details>
          )}
        </Section>
      ))}
    </CommandForm>
  );
}

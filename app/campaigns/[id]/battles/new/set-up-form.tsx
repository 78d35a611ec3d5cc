"use client";

import { type ReactNode, useState } from "react";
import { onScreenIn, WhereFields } from "@/app/_table/who-plays";
import { ArmyCounts, inBrief } from "@/app/_time-conquistadors/army-counts";
import { SIDE_TITLES, UnitName } from "@/app/_time-conquistadors/names";
import { CommandForm } from "@/app/_ui/command-form";
import { useCommands } from "@/app/_ui/commands";
import { Checkbox } from "@/app/_ui/fields";
import { HitBoxes } from "@/app/_ui/hit-boxes";
import { Section } from "@/app/_ui/page-parts";
import { toggled } from "@/lib/battle/lists";
import { counted, figure } from "@/lib/battle/words";
import { type Campaign, inBattleOrder, isLiving, typeOf, type Unit, isUnrevealed } from "@/lib/campaign/campaign";
import { headStartAt, marchFor, marchSpending } from "@/lib/campaign/map/march";
import { nextTown } from "@/lib/campaign/map/targets";
import { GROUNDS } from "@/lib/campaign/map/terrain";
import { townNamed } from "@/lib/campaign/map/towns";
import {
  isWavering,
  leftBehind,
  type Muster,
  romanMuster,
  suggestedRomans,
  whyUnavailable,
} from "@/lib/campaign/muster";
import { nextAttacker, nextNumber } from "@/lib/campaign/next-battle";
import { setupFor } from "@/lib/campaign/resolved-battle";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { totalSpent } from "@/lib/rulesets/time-conquistadors/stocks";
import { supplyNotes } from "@/lib/rulesets/time-conquistadors/supply";
import { ArmyFinder } from "../../../_forecast/army-finder";
import { BattleOutlook, OutlookInBrief, PlayingOutlook } from "../../../_forecast/outlook";
import { FilledBag } from "../../../_parts/bags";
import { type Occasion, OccasionFields } from "../../../_parts/occasion-fields";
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

interface Picks {
  raise: string[];
  leftOut: string[];
}

/** These Romans and no others, against the Republic's units but for those in `leftOut`. */
function picksWith(campaign: Campaign, { unitIds, raise }: Muster, leftOut: readonly string[]): Picks {
  const staying = campaign.units.filter(({ id, side }) =>
    side === "rome" ? !unitIds.includes(id) : leftOut.includes(id),
  );
  return { raise, leftOut: staying.map(({ id }) => id) };
}

/** The army that suits the town, and the vehicles that the orders or the fuel leave behind. */
function suggestedPicks(campaign: Campaign, { attacker, town }: Occasion): Picks {
  return picksWith(
    campaign,
    suggestedRomans(campaign, town),
    attacker === "republic" ? leftBehind(campaign, town) : [],
  );
}

function TheGround({
  campaign,
  occasion,
  fielded,
}: {
  campaign: Campaign;
  occasion: Occasion;
  fielded: Unit[];
}): ReactNode {
  const town = townNamed(campaign, occasion.town);
  const march = marchFor(campaign, occasion);
  const headStart = headStartAt(campaign, occasion);
  if (!town) return null;
  return (
    <div className="space-y-2">
      <p>
        <b className="font-semibold">{GROUNDS[town.terrain].name}.</b> {GROUNDS[town.terrain].table}
      </p>
      {headStart > 0 && (
        <p>Rome meets the landing on the beach, and may deploy {headStart}″ further forward than usual.</p>
      )}
      {march && (
        <p>
          <b className="font-semibold">
            The march burns {totalSpent(marchSpending(campaign, march, fielded)).fuel} fuel
          </b>{" "}
          of {figure(campaign.stocks.fuel)}: {march.km} km from {march.from}, at {march.fuel} for each vehicle. Untick
          one to leave it behind.
        </p>
      )}
    </div>
  );
}

export function SetUpForm({ campaign }: { campaign: Campaign }): ReactNode {
  const { seat } = useCommands();
  const [occasion, setOccasion] = useState<Occasion>({ attacker: nextAttacker(campaign), town: nextTown(campaign) });
  const { attacker, town } = occasion;
  const [{ raise, leftOut }, setPicks] = useState(() => suggestedPicks(campaign, occasion));
  const [anyFresh] = useState(raise.length > 0);

  function moveTo(other: Occasion): void {
    setOccasion(other);
    if (other.town !== town) setPicks(suggestedPicks(campaign, other));
  }

  const whyNot = (unit: Unit): string | null => whyUnavailable(campaign, unit, unit.side !== attacker);
  const fielded = campaign.units.filter((unit) => !leftOut.includes(unit.id) && !whyNot(unit));
  const { bags } = setupFor(campaign, attacker, fielded);
  const strengthOf = (side: Side): number =>
    fielded.filter((unit) => unit.side === side).length + (side === "rome" ? raise.length : 0);
  const orders = { attacker, town, unitIds: fielded.map((unit) => unit.id), raise };
  const read = (form: FormData): object => ({ type: "startBattle", ...orders, onScreen: onScreenIn(form, SIDES) });

  return (
    <PlayingOutlook campaign={campaign} orders={orders}>
      <CommandForm
        submit="Begin the battle"
        sticky
        beside={<OutlookInBrief />}
        read={read}
        options={{ goTo: battlePage(seat.page, nextNumber(campaign)) }}
        className="grid items-start gap-x-10 gap-y-6 *:min-w-0 md:grid-cols-2 xl:grid-cols-3"
      >
        <div className="space-y-4 max-xl:col-span-full">
          <Section title="The field" className="space-y-4">
            <WhereFields sides={SIDE_TITLES} spender="republic" />
            <OccasionFields campaign={campaign} occasion={occasion} onChange={moveTo} />
            <TheGround campaign={campaign} occasion={occasion} fielded={fielded} />
          </Section>
          <Section title="Outlook" className="pt-3">
            <BattleOutlook />
          </Section>
          <Section title="Fill the bags" className="space-y-4 pt-3">
            {SIDES.map((side) => (
              <FilledBag key={side} campaign={campaign} side={side} bag={bags[side]} />
            ))}
          </Section>
        </div>
        {SIDES.map((side) => (
          <Section
            key={side}
            title={SIDE_TITLES[side]}
            aside={`${counted(strengthOf(side), "unit")} on the table${side === "rome" ? `, under ${campaign.general}` : ""}`}
          >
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
                    onToggle={() => setPicks({ raise, leftOut: toggled(leftOut, unit.id) })}
                  />
                ))}
            </ul>
            {side === "rome" && (
              <details open={anyFresh} className="border-t border-line">
                <summary className="disclosure">Fresh units raised for this battle ({raise.length})</summary>
                <ArmyCounts
                  side="rome"
                  types={campaign.types}
                  army={raise}
                  onChange={(army) => setPicks({ raise: army, leftOut })}
                />
              </details>
            )}
            {side === "rome" && (
              <details className="border-t border-line">
                <summary className="disclosure">Size this army for a chance of winning</summary>
                <ArmyFinder
                  campaign={campaign}
                  orders={orders}
                  onUse={(army) => setPicks(picksWith(campaign, romanMuster(campaign, army), leftOut))}
                />
              </details>
            )}
          </Section>
        ))}
      </CommandForm>
    </PlayingOutlook>
  );
}

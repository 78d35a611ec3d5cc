import type { ReactNode } from "react";
import { UnitName } from "@/app/_time-conquistadors/names";
import { HitBoxes } from "@/app/_ui/hit-boxes";
import { type Campaign, inBattleOrder, typeOf, type Unit } from "@/lib/campaign/campaign";
import { IfLedBy } from "./commanders";

/** On a phone the cards run to many screens, so an index of them comes first. */
export function AtAGlance({ campaign, units }: { campaign: Campaign; units: readonly Unit[] }): ReactNode {
  const hitsOf = (unit: Unit): number => (campaign.battle?.state.units.find(({ id }) => id === unit.id) ?? unit).hits;
  return (
    <div className="mb-4 grid grid-cols-2 gap-x-4 sm:hidden print:hidden">
      {inBattleOrder(campaign, units).map((unit) => (
        <IfLedBy key={unit.id} commander={unit.commander}>
          <a
            href={`#${unit.id}`}
            className="flex min-h-11 items-center justify-between gap-1 border-b border-line text-sm leading-tight"
          >
            <UnitName unit={unit} />
            <span className="flex max-w-1/2 shrink-0">
              <HitBoxes strength={typeOf(campaign, unit).strength} hits={hitsOf(unit)} className="size-2" />
            </span>
          </a>
        </IfLedBy>
      ))}
    </div>
  );
}

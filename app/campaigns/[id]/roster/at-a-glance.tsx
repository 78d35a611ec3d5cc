import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/hit-boxes";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/names";
import { type Campaign, inBattleOrder } from "@/lib/campaign/campaign";
import { unitToday } from "@/lib/campaign/roster/unit-today";
import type { Unit } from "@/lib/campaign/schemas";
import { IfLedBy } from "./commanders";

function IndexEntry({ campaign, unit }: { campaign: Campaign; unit: Unit }): ReactNode {
  const { profile, hits, whyNot, notes } = unitToday(campaign, unit);
  const state = whyNot ? (unit.status === "prisoner" ? "Under guard" : "Cannot fight") : notes.length > 0 && "Limited";
  return (
    <a
      href={`#${unit.id}`}
      className="flex min-h-11 items-center justify-between gap-1 border-b border-line text-sm leading-tight"
    >
      <span>
        <UnitName unit={unit} /> {state && <span className="block w-fit bg-glow px-1 text-xs">{state}</span>}
      </span>
      <span className="flex max-w-1/2 shrink-0">
        <HitBoxes strength={profile.strength} hits={hits} className="size-2" />
      </span>
    </a>
  );
}

/** On a phone the cards run to many screens, so an index of them comes first. */
export function AtAGlance({ campaign, units }: { campaign: Campaign; units: readonly Unit[] }): ReactNode {
  return (
    <div className="mb-4 grid grid-cols-2 gap-x-4 sm:hidden print:hidden">
      {inBattleOrder(campaign, units).map((unit) => (
        <IfLedBy key={unit.id} commander={unit.commander}>
          <IndexEntry campaign={campaign} unit={unit} />
        </IfLedBy>
      ))}
    </div>
  );
}

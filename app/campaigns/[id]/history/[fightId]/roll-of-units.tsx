import type { ReactNode } from "react";
import { HitBoxes } from "@/app/_ui/battle/hit-boxes";
import { UnitName } from "@/app/_ui/rulesets/time-conquistadors/names";
import { type Campaign, typeOf } from "@/lib/campaign/campaign";
import { STATUS_NAMES } from "@/lib/campaign/roster/service-record";
import type { Unit } from "@/lib/campaign/schemas";

export function UnitList({ campaign, units }: { campaign: Campaign; units: readonly Unit[] }): ReactNode {
  return (
    <ul className="divide-y divide-line">
      {units.map((unit) => (
        <li key={unit.id} className="flex items-center justify-between gap-3 py-1">
          <UnitName unit={unit} />{" "}
          {unit.status === "ready" ? (
            <HitBoxes strength={typeOf(campaign, unit).strength} hits={unit.hits} />
          ) : (
            <span className="hint">{STATUS_NAMES[unit.status]}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

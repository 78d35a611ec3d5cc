import { baseOf } from "@/lib/table/field";
import type { Base } from "@/lib/table/schemas";
import type { Fighter } from "../battle";
import type { ScreenBattle } from "../screen/measuring";

/** A unit and its base, found once for all the pairs that a bot weighs. */
export interface Placed {
  unit: Fighter;
  base: Base;
}

export function placed({ units, screen }: ScreenBattle, wanted: (unit: Fighter) => boolean): Placed[] {
  const found: Placed[] = [];
  for (const unit of units)
    if (unit.fate === "standing" && wanted(unit)) found.push({ unit, base: baseOf(screen, unit.id) });
  return found;
}

import { requireUnit } from "@/lib/battle/battle";
import { inches, type MoveRules, outOfRange, whyHidden } from "@/lib/battle/placing";
import type { VirtualTable } from "@/lib/battle/schemas";
import { isDeploying } from "@/lib/battle/virtual-table";
import { baseOf, isWithin } from "@/lib/table/field";
import { INCH } from "@/lib/table/geometry";
import type { Mover } from "@/lib/table/moves";
import type { Base } from "@/lib/table/schemas";
import { sightBlocker } from "@/lib/table/sight";
import { isRefusal } from "@/lib/util/refusal";
import { type Battle, nameOf, type Unit, whyLost } from "../battle";
import { whyCannotMove, whyNotItsMove } from "../movement";
import type { Profile } from "../schemas";
import { currentMove } from "../supply";

export type ScreenBattle = Battle & { screen: VirtualTable };

/** TC-12: rough ground bars these. */
export function isWheeled({ arm }: Profile): boolean {
  return arm === "vehicle" || arm === "gun";
}

export function moverFor(battle: Battle, { profile }: Unit): Mover {
  return { allowance: currentMove(profile, battle) * INCH, standOff: INCH, barredByRough: isWheeled(profile) };
}

function whyCannotTurn(battle: Battle, unit: Unit): string | null {
  return isDeploying(battle) ? whyLost(unit) : whyNotItsMove(battle, unit);
}

export function moveRules(battle: Battle): MoveRules {
  return {
    measure: inches,
    rule: () => "TC-12",
    nameOf: (unitId) => nameOf(battle, unitId),
    moverOf(unitId, going) {
      const unit = requireUnit(battle, unitId, "move", going ? whyCannotMove : whyCannotTurn);
      return isRefusal(unit) ? unit : moverFor(battle, unit);
    },
  };
}

/** TC-12: in range, and in sight. At a real table the players see to that. */
export function canReach({ screen }: Battle, firer: Unit, target: Unit): boolean {
  return !screen || reaches(screen, firer, baseOf(screen, firer.id), baseOf(screen, target.id));
}

/** `canReach` for a caller that has already found the bases. */
export function reaches(screen: VirtualTable, { profile }: Unit, from: Base, to: Base): boolean {
  return isWithin(from, to, profile.range * INCH) && !sightBlocker(screen, from, to);
}

export function whyOutOfReach(battle: ScreenBattle, firer: Unit, target: Unit): string | null {
  if (canReach(battle, firer, target)) return null;
  return whyHidden(battle.screen, firer, target) ?? outOfRange(battle.screen, firer, target, firer.profile.range);
}

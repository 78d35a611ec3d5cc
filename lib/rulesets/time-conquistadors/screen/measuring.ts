import { inches, type MoveRules, outOfRange, whyHidden } from "@/lib/battle/placing";
import type { VirtualTable } from "@/lib/battle/schemas";
import { isDeploying } from "@/lib/battle/virtual-table";
import { baseOf, isWithin, sightBlocker } from "@/lib/table/field";
import { INCH } from "@/lib/table/geometry";
import type { Mover } from "@/lib/table/moves";
import type { Base } from "@/lib/table/schemas";
import { isRefusal } from "@/lib/util/refusal";
import { ableUnit, type Battle, type Fighter, nameOf, whyLost, whyNotFree } from "../battle";
import { whyCannotMove } from "../movement";
import { activeSide, isMovement } from "../phases";
import type { Profile } from "../schemas";
import { moveToday } from "../supply";

export type ScreenBattle = Battle & { screen: VirtualTable };

export function isOnScreen(battle: Battle): battle is ScreenBattle {
  return battle.screen !== undefined;
}

/** TC-12: rough ground bars these. */
export function isWheeled({ arm }: Profile): boolean {
  return arm === "vehicle" || arm === "gun";
}

export function moverFor(battle: Battle, { profile }: Fighter): Mover {
  return { allowance: moveToday(profile, battle) * INCH, standOff: INCH, barredByRough: isWheeled(profile) };
}

function whyCannotTurn(battle: Battle, unit: Fighter): string | null {
  if (isDeploying(battle)) return whyLost(unit);
  const itsMove = isMovement(battle.phase) && unit.side === activeSide(battle);
  return whyNotFree(battle, unit) ?? (itsMove ? null : "must wait for its own side’s movement");
}

export function moveRules(battle: Battle): MoveRules {
  return {
    measure: inches,
    rule: () => "TC-12",
    nameOf: (unitId) => nameOf(battle, unitId),
    moverOf(unitId, going) {
      const unit = ableUnit(battle, unitId, "move", going ? whyCannotMove : whyCannotTurn);
      return isRefusal(unit) ? unit : moverFor(battle, unit);
    },
  };
}

/** TC-12: in range, and in sight. At a real table the players see to that. */
export function canReach({ screen }: Battle, firer: Fighter, target: Fighter): boolean {
  return !screen || reaches(screen, firer, baseOf(screen, firer.id), baseOf(screen, target.id));
}

/** The same, for one who has the bases to hand. */
export function reaches(screen: VirtualTable, { profile }: Fighter, from: Base, to: Base): boolean {
  return isWithin(from, to, profile.range * INCH) && !sightBlocker(screen, from, to);
}

export function whyOutOfReach(battle: ScreenBattle, firer: Fighter, target: Fighter): string | null {
  if (canReach(battle, firer, target)) return null;
  return whyHidden(battle.screen, firer, target) ?? outOfRange(battle.screen, firer, target, firer.profile.range);
}

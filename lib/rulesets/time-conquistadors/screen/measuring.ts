import { requireUnit } from "@/lib/battle/battle";
import { inches, type MoveRules, outOfRange, whyHidden } from "@/lib/battle/placing";
import type { VirtualTable } from "@/lib/battle/schemas";
import { isDeploying } from "@/lib/battle/virtual-table";
import { baseOf, isInCover, isWithin } from "@/lib/table/field";
import { INCH } from "@/lib/table/geometry";
import type { Mover } from "@/lib/table/moves";
import type { Base } from "@/lib/table/schemas";
import { sightBlocker } from "@/lib/table/sight";
import { isRefusal } from "@/lib/util/refusal";
import { type Battle, nameOf, type Unit, whyLost } from "../battle";
import { isProofAgainst } from "../combat";
import { isFixtureId } from "../missions/armies";
import { whyCannotMove, whyNotItsMove } from "../movement";
import { currentMove } from "../supply";
import { hasTrait } from "../traits";
import { STAND_OFF, terrainLimitsOf } from "./bases";

export type ScreenBattle = Battle & { screen: VirtualTable };

export function moverFor(battle: Battle, { profile }: Unit): Mover {
  const { barredByRough, going } = terrainLimitsOf(profile);
  return { allowance: currentMove(profile, battle) * INCH, standOff: STAND_OFF, barredByRough, going };
}

function whyCannotTurn(battle: Battle, unit: Unit): string | null {
  if (unit.fixture) return "is fixed in place";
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

/** CO-4: overhead fire needs only some friend to see the target. A gate or stores see nothing. */
function isSeen(screen: VirtualTable, { profile }: Unit, from: Base, to: Base): boolean {
  if (!hasTrait(profile, "overhead")) return !sightBlocker(screen, from, to);
  return screen.bases.some(
    (friend) => friend.side === from.side && !isFixtureId(friend.id) && !sightBlocker(screen, friend, to),
  );
}

/** TC-12: in range, and in sight. */
export function reaches(screen: VirtualTable, firer: Unit, from: Base, to: Base): boolean {
  return isWithin(from, to, firer.profile.range * INCH) && isSeen(screen, firer, from, to);
}

/** MS-4: a gate or stores never have cover. */
export function hasCover({ screen }: ScreenBattle, target: Unit, base = baseOf(screen, target.id)): boolean {
  return !target.fixture && isInCover(screen, base);
}

/** For two units on the table. At a real table the players see to range and sight. */
export function canShootAt({ screen }: Battle, firer: Unit, target: Unit): boolean {
  if (isProofAgainst(target, firer)) return false;
  return !screen || reaches(screen, firer, baseOf(screen, firer.id), baseOf(screen, target.id));
}

export function whyOutOfReach({ screen }: ScreenBattle, firer: Unit, target: Unit): string | null {
  const [from, to] = [baseOf(screen, firer.id), baseOf(screen, target.id)];
  if (reaches(screen, firer, from, to)) return null;
  if (isSeen(screen, firer, from, to)) return outOfRange(screen, firer, target, firer.profile.range);
  return hasTrait(firer.profile, "overhead")
    ? `Neither ${firer.name} nor any friend can see ${target.name}.`
    : whyHidden(screen, firer, target);
}

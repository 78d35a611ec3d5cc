import { requireUnit, type RuleViolation } from "@/lib/battle/battle";
import { inches, type MoveRules, outOfRange, refusalFor, whyHidden } from "@/lib/battle/placing";
import { isDeploying, placeOf, tableOf } from "@/lib/battle/virtual-table";
import { type ContactMove, contactWith } from "@/lib/table/contact";
import { baseOf, isWithin } from "@/lib/table/field";
import { INCH } from "@/lib/table/geometry";
import type { Mover } from "@/lib/table/moves";
import { sightBlocker } from "@/lib/table/sight";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import { isAmbush, isOnTable } from "../battle";
import { MOVE_INCHES, profileOf } from "../castes";
import { whyCannotEnter, whyCannotMove } from "../movement";
import type { Base, Battle } from "../schemas";

export const ONE_MOVE = MOVE_INCHES * INCH;

/** AN-1, AN-15, AN-16 */
export function moverFor(battle: Battle, base: Base): Mover {
  const keepsClear = base.carrying > 0;
  const mayLeave = isAmbush(battle) && base.side === "termites";
  return { allowance: profileOf(base).move * ONE_MOVE, standOff: keepsClear ? ONE_MOVE : INCH, keepsClear, mayLeave };
}

/** AN-13: a hidden base enters by moving on. */
export function whyCannotMoveOrEnter(battle: Battle, base: Base): RuleViolation | null {
  const violation = (base.place === "waiting" ? whyCannotEnter : whyCannotMove)(battle, base);
  return violation ?? (base.acted ? ["AN-2", "has moved"] : null);
}

export function moveRules(battle: Battle): MoveRules {
  const whyCannotTurn = isDeploying(battle) ? () => null : whyCannotMove;
  return {
    measure: inches,
    rule(fault, { keepsClear }) {
      if (fault.kind === "outsideZone") return isAmbush(battle) ? "AN-13" : "AN-18";
      if (keepsClear && (fault.kind === "tooClose" || (fault.kind === "blocked" && "id" in fault.what))) return "AN-15";
      return fault.kind === "tooFar" ? "AN-1" : "AN-18";
    },
    nameOf: (baseId) => byId(battle.units, baseId).name,
    moverOf(baseId, going) {
      const base = requireUnit(battle, baseId, "move", going ? whyCannotMoveOrEnter : whyCannotTurn);
      return isRefusal(base) ? base : moverFor(battle, base);
    },
  };
}

export function measuredContact(battle: Battle, base: Base, target: Base): ContactMove | Refusal {
  const screen = tableOf(battle);
  const mover = { ...moverFor(battle, base), mayLeave: false };
  const contact = contactWith(screen, baseOf(screen, base.id), baseOf(screen, target.id), mover);
  return "move" in contact ? contact : refusalFor(base.id, contact, { ...mover, keepsClear: false }, moveRules(battle));
}

export function areWithin(battle: Battle, one: Base, other: Base, range: number): boolean {
  return isWithin(placeOf(battle, one), placeOf(battle, other), range);
}

/** AN-1, AN-9: all round, to its range. At a real table the players see to that. */
export function isInSquirtRange(battle: Battle, shooter: Base, target: Base): boolean {
  const { screen } = battle;
  if (!screen) return true;
  const inRange = areWithin(battle, shooter, target, profileOf(shooter).range * ONE_MOVE);
  return inRange && !sightBlocker(screen, baseOf(screen, shooter.id), baseOf(screen, target.id));
}

export function whyOutOfSquirtRange(battle: Battle, shooter: Base, target: Base): Refusal | null {
  if (isInSquirtRange(battle, shooter, target)) return null;
  const screen = tableOf(battle);
  const hidden = whyHidden(screen, shooter, target);
  if (hidden) return againstRule("AN-18", hidden);
  return againstRule("AN-1", outOfRange(screen, shooter, target, profileOf(shooter).range * MOVE_INCHES));
}

/** AN-8 */
export function splashedBy(battle: Battle, shooter: Base, target: Base): Base[] {
  if (profileOf(shooter).squirt !== "area") return [];
  return battle.units.filter(
    (base) =>
      isOnTable(base) && base.id !== shooter.id && base.id !== target.id && areWithin(battle, base, target, ONE_MOVE),
  );
}

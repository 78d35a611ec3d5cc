import { minBy } from "es-toolkit";
import { type MoveOrder, movesFor, nearest, onTheWay } from "@/lib/battle/bot-movement";
import { overspending } from "@/lib/battle/stocks";
import { isInCover } from "@/lib/table/field";
import { distance, INCH, offset } from "@/lib/table/geometry";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { sightBlocker } from "@/lib/table/sight";
import { passengerOf, type Unit } from "../battle";
import { isProofAgainst } from "../combat";
import { fuelFor, whyCannotMove } from "../movement";
import { moverFor, reaches, type ScreenBattle } from "../screen/measuring";
import { mostFire } from "../shooting";
import { onlyCarries, type UnitOnTable, valueOfMelee } from "./evaluation";
import { escapeFor, NEAR, nearestTo, type Situation } from "./situation";
import { drivingGoal } from "./transport";

const PACE_OF_FOOT = 6 * INCH;
const GUARD_DISTANCE = 5 * INCH;

function coverFor(
  { battle: { screen } }: Situation,
  { unit, base }: UnitOnTable,
  enemy: Base,
  allowance: number,
): Point | undefined {
  if (unit.profile.arm === "vehicle" || isInCover(screen, base)) return undefined;
  const spots = screen.terrain
    .filter(({ shape }) => distance(shape, base) <= allowance + 2 * INCH && isInCover(screen, shape))
    .map(({ shape }) => onTheWay(shape, base, Math.min(INCH, distance(shape, base))));
  return spots.find(
    (spot) =>
      distance(base, spot) <= allowance &&
      distance(spot, enemy) >= distance(base, enemy) - INCH &&
      !sightBlocker(screen, spot, enemy),
  );
}

/** Keeps its distance while it has something to shoot at, and otherwise closes to its range. */
function shootingGoal(situation: Situation, me: UnitOnTable, enemy: Base, allowance: number): Point {
  const { battle, free, waiting } = situation;
  const { unit, base } = me;
  const hasTarget = (): boolean =>
    free.some((other) => !isProofAgainst(other.unit, unit) && reaches(battle.screen, unit, base, other.base));
  if (unit.profile.arm === "gun") return waiting || hasTarget() ? base : enemy;
  const escape = escapeFor(situation, me, allowance);
  if (escape) return escape;
  if ((waiting && distance(base, enemy) < 2 * NEAR) || hasTarget())
    return coverFor(situation, me, enemy, allowance) ?? base;
  const hidden = sightBlocker(battle.screen, base, enemy);
  return hidden ? enemy : onTheWay(enemy, base, Math.min(distance(base, enemy), (unit.profile.range - 1) * INCH));
}

/** Prefers an enemy that is near, weak or already in melee. */
function meleeTarget({ battle, enemies, free }: Situation, me: UnitOnTable, allowance: number): UnitOnTable {
  return minBy(enemies, (enemy) => {
    const turnsAway = distance(me.base, enemy.base) / Math.max(INCH, allowance);
    return turnsAway - 1.5 * valueOfMelee(battle, me.unit, enemy.unit, !free.includes(enemy));
  }) as UnitOnTable;
}

function meleeGoal(situation: Situation, me: UnitOnTable, enemy: Base, allowance: number): Point {
  const { battle, friends, free, waiting } = situation;
  const { unit, base } = me;
  const needsGuarding = ({ unit: { profile } }: UnitOnTable): boolean =>
    profile.weapon !== null && profile.melee < unit.profile.melee;
  const guarded = waiting && distance(base, enemy) > 2 * allowance && nearestTo(me, friends.filter(needsGuarding));
  if (guarded) return onTheWay(guarded.base, enemy, GUARD_DISTANCE);
  const target = meleeTarget(situation, me, allowance);
  // Cavalry keeps pace with the infantry, or it would take all the fire.
  if (distance(base, target.base) > 2 * allowance && friends.some((friend) => friend.unit.profile.arm === "foot")) {
    return allowance > PACE_OF_FOOT && !sightBlocker(battle.screen, base, target.base)
      ? onTheWay(base, target.base, PACE_OF_FOOT)
      : target.base;
  }
  if (free.includes(target) && valueOfMelee(battle, unit, target.unit, false) > 0.1) return target.base;
  const flanks = [90, -90].map((turn) => offset(target.base, target.base.facing + turn, 4.5 * INCH));
  return nearest(base, flanks) as Point;
}

function goalFor(situation: Situation, me: UnitOnTable, allowance: number): Point {
  const { battle, enemies, watching, savingFuel } = situation;
  const { unit, base } = me;
  const { arm, melee } = unit.profile;
  const passenger = passengerOf(battle, unit);
  if (passenger) return drivingGoal(situation, me, passenger);
  if (onlyCarries(unit)) return escapeFor(situation, me, allowance) ?? base;
  if (savingFuel && arm === "vehicle") return base;
  const fights = arm !== "gun" && melee > 0;
  const shoots = !fights || mostFire(battle, unit) > 0;
  const target =
    shoots &&
    nearestTo(
      me,
      enemies.filter((enemy) => !isProofAgainst(enemy.unit, unit)),
    );
  if (target) return shootingGoal(situation, me, target.base, allowance);
  if (fights) return meleeGoal(situation, me, nearest(base, watching) as Base, allowance);
  // Only armour is left, which it cannot harm.
  return escapeFor(situation, me, allowance) ?? base;
}

function orderFor(situation: Situation, me: UnitOnTable): MoveOrder {
  const mover = moverFor(situation.battle, me.unit);
  const { x, y } = goalFor(situation, me, mover.allowance);
  return { base: me.base, mover, goal: { x, y }, watching: situation.watching };
}

/** Those that may move, less any vehicles that the fuel would not stretch to. */
export function ableToMove(battle: ScreenBattle): Unit[] {
  const able: Unit[] = [];
  for (const unit of battle.units) {
    if (whyCannotMove(battle, unit)) continue;
    if (unit.profile.arm !== "vehicle" || !overspending(battle, fuelFor(battle, [...able, unit]))) able.push(unit);
  }
  return able;
}

export function chooseMoves(situation: Situation): Move[] {
  const { battle } = situation;
  if (situation.enemies.length === 0) return [];
  const able = ableToMove(battle);
  const orders = situation.friends.filter(({ unit }) => able.includes(unit)).map((me) => orderFor(situation, me));
  return movesFor(battle.screen, orders);
}

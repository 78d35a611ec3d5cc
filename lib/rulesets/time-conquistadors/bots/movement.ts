import { minBy, sum } from "es-toolkit";
import { type MoveOrder, movesFor, nearest, onTheWay } from "@/lib/battle/bot-movement";
import { overspending } from "@/lib/battle/stocks";
import { isInCover, isWithin } from "@/lib/table/field";
import { bearing, distance, INCH, offset } from "@/lib/table/geometry";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { sightBlocker } from "@/lib/table/sight";
import { isInMelee, type Unit } from "../battle";
import type { Side } from "../constants";
import { fuelFor, whyCannotMove } from "../movement";
import { moverFor, reaches, type ScreenBattle } from "../screen/measuring";
import { mostFire } from "../shooting";
import { currentMove } from "../supply";
import { type UnitOnTable, unitsOnTable, valueOfMelee } from "./evaluation";

/** What a side knows as it plans its moves. */
interface Situation {
  battle: ScreenBattle;
  friends: UnitOnTable[];
  enemies: UnitOnTable[];
  /** The enemies that are not in melee. */
  free: UnitOnTable[];
  watching: Base[];
  /** It outguns the enemy, who must therefore come to it. */
  waiting: boolean;
  savingFuel: boolean;
}

const PACE_OF_FOOT = 6 * INCH;
const GUARD_DISTANCE = 5 * INCH;
const NEAR = 15 * INCH;
const TURNS_TO_WAIT = 3;

function nearestTo({ base }: UnitOnTable, others: readonly UnitOnTable[]): UnitOnTable | undefined {
  return minBy(others, (other) => distance(base, other.base));
}

function situationOf(battle: ScreenBattle, side: Side, sparing: boolean): Situation {
  const friends = unitsOnTable(battle, (unit) => unit.side === side);
  const enemies = unitsOnTable(battle, (unit) => unit.side !== side);
  const firepower = (army: UnitOnTable[]): number =>
    sum(army.map(({ unit }) => mostFire(battle, unit) * unit.profile.range));
  const isEnemyNear = (): boolean =>
    enemies.some((enemy) => friends.some((friend) => distance(friend.base, enemy.base) < NEAR));
  const waiting = firepower(friends) > 2 * firepower(enemies) && (battle.turn <= TURNS_TO_WAIT || isEnemyNear());
  const free = enemies.filter(({ unit }) => !isInMelee(battle, unit));
  const watching = enemies.map(({ base }) => base);
  return { battle, friends, enemies, free, watching, waiting, savingFuel: sparing && waiting };
}

/** The nearest enemy that could charge it next turn, and would expect to win. */
function threatTo({ battle, free }: Situation, me: UnitOnTable): Base | undefined {
  const dangerous = free.filter(
    ({ unit, base }) =>
      isWithin(me.base, base, currentMove(unit.profile, battle) * INCH) &&
      valueOfMelee(battle, unit, me.unit, false) > 0,
  );
  return nearestTo(me, dangerous)?.base;
}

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
  const hasTarget = (): boolean => free.some((other) => reaches(battle.screen, unit, base, other.base));
  if (unit.profile.arm === "gun") return waiting || hasTarget() ? base : enemy;
  const threat = threatTo(situation, me);
  if (threat) return offset(base, bearing(threat, base), allowance);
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

function orderFor(situation: Situation, me: UnitOnTable): MoveOrder {
  const { battle, watching, savingFuel } = situation;
  const { unit, base } = me;
  const mover = moverFor(battle, unit);
  const { arm, melee } = unit.profile;
  const shoots = mostFire(battle, unit) > 0 || arm === "gun" || melee === 0;
  const { x, y } =
    savingFuel && arm === "vehicle"
      ? base
      : (shoots ? shootingGoal : meleeGoal)(situation, me, nearest(base, watching) as Base, mover.allowance);
  return { base, mover, goal: { x, y }, watching };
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

export function chooseMoves(battle: ScreenBattle, side: Side, sparing: boolean): Move[] {
  const situation = situationOf(battle, side, sparing);
  if (situation.enemies.length === 0) return [];
  const able = ableToMove(battle);
  const orders = situation.friends.filter(({ unit }) => able.includes(unit)).map((me) => orderFor(situation, me));
  return movesFor(battle.screen, orders);
}

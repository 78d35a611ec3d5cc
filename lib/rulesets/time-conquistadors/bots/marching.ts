import { minBy, sum } from "es-toolkit";
import { movesFor, nearest, onTheWay, type Order } from "@/lib/battle/manoeuvres";
import { overspending } from "@/lib/battle/stocks";
import { isInCover, isWithin, sightBlocker } from "@/lib/table/field";
import { bearing, distance, INCH, offset } from "@/lib/table/geometry";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { type Fighter, isInMelee } from "../battle";
import { fuelFor, whyCannotMove } from "../movement";
import { moverFor, reaches, type ScreenBattle } from "../screen/measuring";
import { mostFire } from "../shooting";
import type { Side } from "../sides";
import { moveToday } from "../supply";
import { placed, type Placed } from "./placed";
import { worthOfMelee } from "./worth";

/** What a side knows as it plans its moves. */
interface Outlook {
  battle: ScreenBattle;
  friends: Placed[];
  enemies: Placed[];
  /** The enemies that are not in melee. */
  free: Placed[];
  watching: Base[];
  /** It outguns the enemy, who must therefore come to it. */
  waiting: boolean;
  savingFuel: boolean;
}

const PACE_OF_FOOT = 6 * INCH;
const SCREEN_AHEAD = 5 * INCH;
const NEAR = 15 * INCH;
const TURNS_TO_WAIT = 3;

function nearestTo({ base }: Placed, others: readonly Placed[]): Placed | undefined {
  return minBy(others, (other) => distance(base, other.base));
}

function outlookOf(battle: ScreenBattle, side: Side, thrifty: boolean): Outlook {
  const [friends, enemies] = [
    placed(battle, (unit) => unit.side === side),
    placed(battle, (unit) => unit.side !== side),
  ];
  const firepower = (army: Placed[]): number =>
    sum(army.map(({ unit }) => mostFire(battle, unit) * unit.profile.range));
  const coming = (): boolean =>
    enemies.some((enemy) => friends.some((friend) => distance(friend.base, enemy.base) < NEAR));
  const waiting = firepower(friends) > 2 * firepower(enemies) && (battle.turn <= TURNS_TO_WAIT || coming());
  const free = enemies.filter(({ unit }) => !isInMelee(battle, unit));
  return {
    battle,
    friends,
    enemies,
    free,
    watching: enemies.map(({ base }) => base),
    waiting,
    savingFuel: thrifty && waiting,
  };
}

/** The nearest enemy that could charge it next turn, and would expect to win. */
function threatTo({ battle, free }: Outlook, me: Placed): Base | undefined {
  const dangerous = free.filter(
    ({ unit, base }) =>
      isWithin(me.base, base, moveToday(unit.profile, battle) * INCH) && worthOfMelee(battle, unit, me.unit, false) > 0,
  );
  return nearestTo(me, dangerous)?.base;
}

function coverFor(
  { battle: { screen } }: Outlook,
  { unit, base }: Placed,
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
function shootersGoal(outlook: Outlook, me: Placed, enemy: Base, allowance: number): Point {
  const { battle, free, waiting } = outlook;
  const { unit, base } = me;
  const hasTarget = (): boolean => free.some((other) => reaches(battle.screen, unit, base, other.base));
  if (unit.profile.arm === "gun") return waiting || hasTarget() ? base : enemy;
  const threat = threatTo(outlook, me);
  if (threat) return offset(base, bearing(threat, base), allowance);
  if ((waiting && distance(base, enemy) < 2 * NEAR) || hasTarget())
    return coverFor(outlook, me, enemy, allowance) ?? base;
  const hidden = sightBlocker(battle.screen, base, enemy);
  return hidden ? enemy : onTheWay(enemy, base, Math.min(distance(base, enemy), (unit.profile.range - 1) * INCH));
}

/** Near and weak, and best of all one that is already pinned by a friend. */
function preyOf({ battle, enemies, free }: Outlook, me: Placed, allowance: number): Placed {
  return minBy(enemies, (enemy) => {
    const turnsAway = distance(me.base, enemy.base) / Math.max(INCH, allowance);
    return turnsAway - 1.5 * worthOfMelee(battle, me.unit, enemy.unit, !free.includes(enemy));
  }) as Placed;
}

function fightersGoal(outlook: Outlook, me: Placed, enemy: Base, allowance: number): Point {
  const { battle, friends, free, waiting } = outlook;
  const { unit, base } = me;
  const needsGuarding = ({ unit: { profile } }: Placed): boolean =>
    profile.weapon !== null && profile.melee < unit.profile.melee;
  const ward = waiting && distance(base, enemy) > 2 * allowance && nearestTo(me, friends.filter(needsGuarding));
  if (ward) return onTheWay(ward.base, enemy, SCREEN_AHEAD);
  const prey = preyOf(outlook, me, allowance);
  // Horse that runs ahead of the foot is shot to pieces alone.
  if (distance(base, prey.base) > 2 * allowance && friends.some((friend) => friend.unit.profile.arm === "foot")) {
    return allowance > PACE_OF_FOOT && !sightBlocker(battle.screen, base, prey.base)
      ? onTheWay(base, prey.base, PACE_OF_FOOT)
      : prey.base;
  }
  if (free.includes(prey) && worthOfMelee(battle, unit, prey.unit, false) > 0.1) return prey.base;
  return nearest(
    base,
    [90, -90].map((turn) => offset(prey.base, prey.base.facing + turn, 4.5 * INCH)),
  ) as Point;
}

function orderFor(outlook: Outlook, me: Placed): Order {
  const { battle, watching, savingFuel } = outlook;
  const { unit, base } = me;
  const mover = moverFor(battle, unit);
  const { arm, melee } = unit.profile;
  const shoots = mostFire(battle, unit) > 0 || arm === "gun" || melee === 0;
  const { x, y } =
    savingFuel && arm === "vehicle"
      ? base
      : (shoots ? shootersGoal : fightersGoal)(outlook, me, nearest(base, watching) as Base, mover.allowance);
  return { base, mover, goal: { x, y }, watching };
}

/** Those that may move, less any vehicles that the fuel would not stretch to. */
export function ableToMove(battle: ScreenBattle): Fighter[] {
  const able: Fighter[] = [];
  for (const unit of battle.units) {
    if (whyCannotMove(battle, unit)) continue;
    if (unit.profile.arm !== "vehicle" || !overspending(battle.stocks, fuelFor(battle, [...able, unit])))
      able.push(unit);
  }
  return able;
}

export function marching(battle: ScreenBattle, side: Side, thrifty: boolean): Move[] {
  const outlook = outlookOf(battle, side, thrifty);
  if (outlook.enemies.length === 0) return [];
  const able = ableToMove(battle);
  const orders = outlook.friends.filter(({ unit }) => able.includes(unit)).map((me) => orderFor(outlook, me));
  return movesFor(battle.screen, orders);
}

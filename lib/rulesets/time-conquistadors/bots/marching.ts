import { least, sum } from "@/lib/battle/lists";
import { movesFor, nearest, onTheWay, type Order } from "@/lib/battle/manoeuvres";
import { type Base, baseOf, isInCover, isWithin, sightBlocker } from "@/lib/table/field";
import { bearing, distance, INCH, offset, type Point } from "@/lib/table/geometry";
import type { Move } from "@/lib/table/moves";
import { type Fighter, isInMelee, standing } from "../battle";
import { fuelFor, whyCannotMove } from "../movement";
import { canReach, moverFor, type ScreenBattle } from "../screen/measuring";
import { mostFire } from "../shooting";
import { enemyOf, type Side } from "../sides";
import { overspending } from "../stocks";
import { PRICES, worthOfMelee } from "./worth";

type Placed = Base & { unit: Fighter };

/** What a side knows as it plans its moves. */
interface Outlook {
  battle: ScreenBattle;
  friends: Placed[];
  enemies: Placed[];
  /** It outguns the enemy, who must therefore come to it. */
  waiting: boolean;
  price: number;
}

const PACE_OF_FOOT = 6 * INCH;
const SCREEN_AHEAD = 5 * INCH;
const NEAR = 15 * INCH;
const TURNS_TO_WAIT = 3;

function placed(battle: ScreenBattle, side: Side): Placed[] {
  return standing(battle, side).map((unit) => ({ ...baseOf(battle.screen, unit.id), unit }));
}

function outlookOf(battle: ScreenBattle, side: Side, price: number): Outlook {
  const [friends, enemies] = [placed(battle, side), placed(battle, enemyOf(side))];
  const firepower = (army: Placed[]): number =>
    sum(army.map(({ unit }) => mostFire(battle, unit) * unit.profile.range));
  const coming = enemies.some((enemy) => friends.some((friend) => distance(friend, enemy) < NEAR));
  const waiting = firepower(friends) > 2 * firepower(enemies) && (coming || battle.turn <= TURNS_TO_WAIT);
  return { battle, friends, enemies, waiting, price };
}

/** The nearest enemy that could charge it next turn, and would expect to win. */
function threatTo({ battle, enemies }: Outlook, me: Placed): Placed | undefined {
  const dangerous = enemies.filter(
    (enemy) =>
      isWithin(me, enemy, moverFor(battle, enemy.unit).allowance) &&
      !isInMelee(battle, enemy.unit) &&
      worthOfMelee(battle, enemy.unit, me.unit, false) > 0,
  );
  return nearest(me, dangerous);
}

function coverFor({ battle: { screen } }: Outlook, me: Placed, enemy: Placed, allowance: number): Point | undefined {
  if (isInCover(screen, me) || me.unit.profile.arm === "vehicle") return undefined;
  const spots = screen.terrain
    .filter(({ shape }) => isInCover(screen, shape))
    .map(({ shape }) => onTheWay(shape, me, Math.min(INCH, distance(shape, me))));
  return spots.find(
    (spot) =>
      distance(me, spot) <= allowance &&
      distance(spot, enemy) >= distance(me, enemy) - INCH &&
      !sightBlocker(screen, spot, enemy),
  );
}

/** Keeps its distance while it has something to shoot at, and otherwise closes to its range. */
function shootersGoal(outlook: Outlook, me: Placed, enemy: Placed, allowance: number): Point {
  const { battle, enemies, waiting } = outlook;
  const { profile } = me.unit;
  const hasTarget = enemies.some(({ unit }) => !isInMelee(battle, unit) && canReach(battle, me.unit, unit));
  if (profile.arm === "gun") return hasTarget || waiting ? me : enemy;
  const threat = threatTo(outlook, me);
  if (threat) return offset(me, bearing(threat, me), allowance);
  if (hasTarget || (waiting && distance(me, enemy) < 2 * NEAR)) return coverFor(outlook, me, enemy, allowance) ?? me;
  const hidden = sightBlocker(battle.screen, me, enemy);
  return hidden ? enemy : onTheWay(enemy, me, Math.min(distance(me, enemy), (profile.range - 1) * INCH));
}

/** Near and weak, and best of all one that is already pinned by a friend. */
function preyOf({ battle, enemies }: Outlook, me: Placed): Placed {
  const turnsAway = (enemy: Placed): number =>
    distance(me, enemy) / Math.max(INCH, moverFor(battle, me.unit).allowance);
  const appeal = ({ unit }: Placed): number => worthOfMelee(battle, me.unit, unit, isInMelee(battle, unit));
  return least(enemies, (enemy) => turnsAway(enemy) - 1.5 * appeal(enemy)) as Placed;
}

function fightersGoal(outlook: Outlook, me: Placed, enemy: Placed, allowance: number): Point {
  const { battle, friends, waiting } = outlook;
  const ward = nearest(
    me,
    friends.filter(({ unit }) => unit.profile.weapon && unit.profile.melee < me.unit.profile.melee),
  );
  if (waiting && ward && distance(me, enemy) > 2 * allowance) return onTheWay(ward, enemy, SCREEN_AHEAD);
  const prey = preyOf(outlook, me);
  // Horse that runs ahead of the foot is shot to pieces alone.
  if (distance(me, prey) > 2 * allowance && friends.some(({ unit }) => unit.profile.arm === "foot")) {
    return allowance > PACE_OF_FOOT && !sightBlocker(battle.screen, me, prey) ? onTheWay(me, prey, PACE_OF_FOOT) : prey;
  }
  const headOn = worthOfMelee(battle, me.unit, prey.unit, false) > 0.1 && !isInMelee(battle, prey.unit);
  const flanks = [90, -90].map((turn) => offset(prey, prey.facing + turn, 4.5 * INCH));
  return headOn ? prey : (nearest(me, flanks) as Point);
}

function orderFor(outlook: Outlook, me: Placed): Order {
  const { battle, enemies, price } = outlook;
  const mover = moverFor(battle, me.unit);
  const enemy = nearest(me, enemies) as Placed;
  const { arm, melee } = me.unit.profile;
  const shoots = mostFire(battle, me.unit) > 0 || arm === "gun" || melee === 0;
  const savingFuel = arm === "vehicle" && price >= PRICES.sparingly && outlook.waiting;
  const goal = savingFuel ? me : (shoots ? shootersGoal : fightersGoal)(outlook, me, enemy, mover.allowance);
  return { base: baseOf(battle.screen, me.id), mover, goal: { x: goal.x, y: goal.y }, watching: enemies };
}

/** Those that may move, less any vehicles that the fuel would not stretch to. */
export function ableToMove(battle: ScreenBattle): Fighter[] {
  return battle.units.reduce<Fighter[]>((able, unit) => {
    if (whyCannotMove(battle, unit)) return able;
    const more = [...able, unit];
    return unit.profile.arm === "vehicle" && overspending(battle.stocks, fuelFor(battle, more)) ? able : more;
  }, []);
}

export function marching(battle: ScreenBattle, side: Side, price: number): Move[] {
  const outlook = outlookOf(battle, side, price);
  if (outlook.enemies.length === 0) return [];
  const able = ableToMove(battle);
  const orders = outlook.friends.filter(({ unit }) => able.includes(unit)).map((me) => orderFor(outlook, me));
  return movesFor(battle.screen, orders);
}

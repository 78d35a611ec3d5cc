import { group } from "d3-array";
import { minBy } from "es-toolkit";
import { nearest } from "@/lib/battle/manoeuvres";
import { tableOf } from "@/lib/battle/virtual-table";
import { bearing, CM, distance, middleOf, normalised, offset, turnBetween } from "@/lib/table/geometry";
import { advanceAsOne } from "@/lib/table/groups";
import { afterMove } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import type { ActionOf } from "../actions";
import { has, isEngaged } from "../battle";
import { whyNoMove } from "../charges";
import { WOUNDED } from "../constants";
import type { Battle, Commander, Unit } from "../schemas";
import { brigadesAmong } from "../screen/brigades";
import { baseFor, enemiesTo } from "../screen/measuring";
import { commandersFor, moversUnder } from "../screen/movers";
import { likeliestFirst, measuredOrder, type Party, workOutMarch } from "../screen/ordering";

/** From middle to middle: near enough to charge on initiative, or to throw. */
const CLOSE_IN = 13 * CM;
const WORTH_AN_ORDER = 5 * CM;
const BEHIND_THE_LINE = 7 * CM;
const MOST_WHEEL = 30;
const FAIR_CHANCE = 6;

/** A unit or brigade that could be ordered, and a commander to order it. */
export interface Candidate extends Party {
  needed: number;
}

export function isShooter(unit: Unit): boolean {
  return unit.range >= 30 && unit.arm !== "tank";
}

/** Those that keep the same pace and want the same distance go together. */
function roleOf(battle: Battle, unit: Unit): string {
  return [unit.arm, unit.done, isShooter(unit) && wayToGo(battle, unit) < CLOSE_IN].join();
}

/** By each commander who has a fair chance, and by the best of them even if he has not. */
export function candidatesOf(battle: Battle, units: Unit[]): Candidate[] {
  const orders = commandersFor(battle, units).map((commander) =>
    measuredOrder(battle, { commander, units }, { moves: [], charges: [] }),
  );
  return likeliestFirst(battle, orders)
    .filter(({ order }, place) => place === 0 || order.needed >= FAIR_CHANCE)
    .map(({ order }) => ({ commander: byId(battle.commanders, order.commanderId), units, needed: order.needed }));
}

export function brigadesOf(battle: Battle, wanted: (unit: Unit) => boolean): Unit[][] {
  const able = battle.units.filter((unit) => !whyNoMove(battle, unit) && wanted(unit));
  return [...group(able, (unit) => roleOf(battle, unit)).values()].flatMap((units) => brigadesAmong(battle, units));
}

/** The nearest enemy, leaning towards the wounded and away from skirmishers, who would only evade. */
function quarryOf(battle: Battle, unit: Unit, from: Point): Base | undefined {
  const bias = (enemy: Unit): number =>
    (has(enemy, "skirmishers") ? 15 : 0) + (isEngaged(enemy) ? 5 : 0) - (enemy.hits === WOUNDED ? 8 : 0);
  const quarry = minBy(enemiesTo(battle, unit), (enemy) => distance(from, baseFor(battle, enemy)) + bias(enemy) * CM);
  return quarry && baseFor(battle, quarry);
}

function stopsAt(unit: Unit): number {
  return isShooter(unit) ? unit.range * CM * 0.9 : CLOSE_IN;
}

/** How much nearer to its quarry it would like to be. */
export function wayToGo(battle: Battle, unit: Unit): number {
  const base = baseFor(battle, unit);
  const quarry = quarryOf(battle, unit, base);
  const way = quarry ? distance(base, quarry) - stopsAt(unit) : 0;
  return way >= WORTH_AN_ORDER ? way : 0;
}

/** A unit or a brigade, sent towards a point. Null if that gets it nowhere. */
export function marchTo(battle: Battle, party: Party, goal: Point, turn: number): ActionOf<"march"> | null {
  const { units, commander } = party;
  const moverOf = moversUnder(battle, units, commander);
  const members = units.map((unit) => ({ base: baseFor(battle, unit), mover: moverOf(unit) }));
  const [{ base, mover }] = members as [(typeof members)[number]];
  const middle = middleOf(members.map((member) => member.base));
  const moves: Move[] =
    units.length > 1
      ? advanceAsOne(tableOf(battle), members, { x: goal.x - middle.x, y: goal.y - middle.y }, turn)
      : [advance(tableOf(battle), base, mover, goal, normalised(base.facing + turn)) ?? []].flat();
  const enough = Math.min(distance(middle, goal), mover.allowance) * 0.4;
  if (!moves[0] || distance(base, afterMove(base, moves[0])) < enough) return null;
  const action = { type: "march", commanderId: commander.id, moves } as const;
  return isRefusal(workOutMarch(battle, action)) ? null : action;
}

export function advanceOf(battle: Battle, party: Party): ActionOf<"march"> | null {
  const [first] = party.units as [Unit];
  const bases = party.units.map((unit) => baseFor(battle, unit));
  const middle = middleOf(bases);
  const quarry = quarryOf(battle, first, middle);
  if (!quarry) return null;
  const way = bearing(middle, quarry);
  const length = distance(nearest(quarry, bases) as Base, quarry) - stopsAt(first);
  if (length < WORTH_AN_ORDER / 2) return null;
  const off = turnBetween(baseFor(battle, first).facing, way);
  const most = bases.length > 1 ? MOST_WHEEL : 90;
  const turn = Math.abs(off) < 35 ? 0 : Math.max(-most, Math.min(most, off));
  for (const swerve of [0, 35, -35]) {
    const march = marchTo(battle, party, offset(middle, way + swerve, length), turn);
    if (march) return march;
  }
  return null;
}

/** A little behind the middle of the units that are nearer to him than to any other commander. */
export function stationOf(battle: Battle, commander: Commander, troops: readonly Unit[], back: number): Point {
  const staff = battle.commanders.filter(({ side }) => side === commander.side).map((one) => baseFor(battle, one));
  const bases = troops.map((unit) => baseFor(battle, unit));
  const his = bases.filter((base) => nearest(base, staff)?.id === commander.id);
  return offset(middleOf(his.length > 0 && !commander.general ? his : bases), back, BEHIND_THE_LINE);
}

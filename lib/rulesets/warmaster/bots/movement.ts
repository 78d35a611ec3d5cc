import { groupBy, minBy } from "es-toolkit";
import { nearest } from "@/lib/battle/bot-movement";
import { fuelFor, whyUnaffordable } from "@/lib/battle/module/guests";
import { tableOf } from "@/lib/battle/virtual-table";
import { bearing, CM, distance, middleOf, normalised, offset, turnBetween } from "@/lib/table/geometry";
import { advanceAsOne } from "@/lib/table/groups";
import { afterMove } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import type { ActionOf } from "../actions";
import { hasTrait, isEngaged } from "../battle";
import { WOUNDED } from "../constants";
import { whyCannotMove } from "../movement";
import type { Battle, Commander, Unit } from "../schemas";
import { baseFor, enemiesOf } from "../screen/measuring";
import {
  brigadesAmong,
  commandersFor,
  likeliestFirst,
  measuredOrder,
  moversUnder,
  type OrderGroup,
  workOutMarch,
} from "../screen/orders";

/** From middle to middle: near enough to charge on initiative, or to throw. */
const CLOSE_IN = 13 * CM;
const SHORTEST_MARCH = 5 * CM;
const BEHIND_THE_LINE = 7 * CM;
const MOST_WHEEL = 30;
const FAIR_CHANCE = 6;

/** A unit or brigade that could be ordered, and a commander to order it. */
export interface Candidate extends OrderGroup {
  needed: number;
}

export function isShooter(unit: Unit): boolean {
  return unit.range >= 30 && unit.arm !== "tank";
}

/** Units with the same role march together, since they have the same pace and preferred distance. */
function roleOf(battle: Battle, unit: Unit): string {
  return [unit.arm, unit.done, isShooter(unit) && distanceToGo(battle, unit) < CLOSE_IN].join();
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
  const movable = battle.units.filter((unit) => !whyCannotMove(battle, unit) && wanted(unit));
  return Object.values(groupBy(movable, (unit) => roleOf(battle, unit))).flatMap((units) =>
    brigadesAmong(battle, units),
  );
}

/** The nearest enemy, leaning towards the wounded and away from skirmishers, who would only evade. */
function targetOf(battle: Battle, unit: Unit, from: Point): Base | undefined {
  const bias = (enemy: Unit): number =>
    (hasTrait(enemy, "skirmishers") ? 15 : 0) + (isEngaged(enemy) ? 5 : 0) - (enemy.hits === WOUNDED ? 8 : 0);
  const target = minBy(enemiesOf(battle, unit), (enemy) => distance(from, baseFor(battle, enemy)) + bias(enemy) * CM);
  return target && baseFor(battle, target);
}

function preferredDistance(unit: Unit): number {
  return isShooter(unit) ? unit.range * CM * 0.9 : CLOSE_IN;
}

/** How much nearer to its target it would like to be. */
export function distanceToGo(battle: Battle, unit: Unit): number {
  const base = baseFor(battle, unit);
  const target = targetOf(battle, unit, base);
  const way = target ? distance(base, target) - preferredDistance(unit) : 0;
  return way >= SHORTEST_MARCH ? way : 0;
}

/** A unit or a brigade, sent towards a point. Null if that gets it nowhere. */
export function marchTo(battle: Battle, group: OrderGroup, goal: Point, turn: number): ActionOf<"march"> | null {
  const { units, commander } = group;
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

export function advanceOf(battle: Battle, group: OrderGroup): ActionOf<"march"> | null {
  const [first] = group.units as [Unit];
  const bases = group.units.map((unit) => baseFor(battle, unit));
  const middle = middleOf(bases);
  const target = targetOf(battle, first, middle);
  if (!target) return null;
  const way = bearing(middle, target);
  const length = distance(nearest(target, bases) as Base, target) - preferredDistance(first);
  if (length < SHORTEST_MARCH / 2) return null;
  const off = turnBetween(baseFor(battle, first).facing, way);
  const most = bases.length > 1 ? MOST_WHEEL : 90;
  const turn = Math.abs(off) < 35 ? 0 : Math.max(-most, Math.min(most, off));
  for (const swerve of [0, 35, -35]) {
    const march = marchTo(battle, group, offset(middle, way + swerve, length), turn);
    if (march) return march;
  }
  return null;
}

/** A little behind the middle of the units that are nearer to him than to any other commander. */
export function stationOf(battle: Battle, commander: Commander, troops: readonly Unit[], back: number): Point {
  const commanders = battle.commanders.filter(({ side }) => side === commander.side).map((one) => baseFor(battle, one));
  const bases = troops.map((unit) => baseFor(battle, unit));
  const his = bases.filter((base) => nearest(base, commanders)?.id === commander.id);
  return offset(middleOf(his.length > 0 && !commander.general ? his : bases), back, BEHIND_THE_LINE);
}

/** The units that may still move, and have the fuel to. */
export function freeUnits(battle: Battle): Unit[] {
  return battle.units.filter((unit) => !whyCannotMove(battle, unit) && !whyUnaffordable(battle.stores, fuelFor(unit)));
}

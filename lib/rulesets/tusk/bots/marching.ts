import { range } from "d3-array";
import { minBy } from "es-toolkit";
import { nearest } from "@/lib/battle/manoeuvres";
import { fuelFor, whyUnaffordable } from "@/lib/battle/module/guests";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { sightBlocker } from "@/lib/table/field";
import { bearing, CM, distance, offset } from "@/lib/table/geometry";
import { afterMove, costOf, obstaclesFor } from "@/lib/table/moves";
import { advance, route } from "@/lib/table/routes";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { huntersOf, isAlive } from "../battle";
import { reachOf, whyIdle } from "../hunting";
import type { Battle, Hunter } from "../schemas";
import { moveUpTo } from "../screen/hunting";
import { mapOf } from "../screen/maps";
import { groundsOf, isPlaced } from "../screen/measuring";
import { hunterMover, pointsFor, strideOf } from "../screen/movers";
import { isQuarry, whyNoPrize } from "../victory";
import { perilAt } from "./worth";

export interface March {
  move: Move;
  points: number;
  gain: number;
}

/** Where a base should be, and how much each centimetre nearer to it is worth. */
interface Errand {
  goal: Point;
  /** How near is near enough. */
  within: number;
  pull: number;
}

export function canMarch(battle: Battle, hunter: Hunter, points = 1): boolean {
  return (
    !whyIdle(battle, hunter) && strideOf(battle, hunter) > 0 && !whyUnaffordable(battle.stores, fuelFor(hunter, points))
  );
}

/** The fewer turns are left, the more haste is worth. */
function haste({ turn, tables }: Battle): number {
  return tables.rules.turns / (tables.rules.turns + 1 - turn);
}

/** The carrier makes for home. Otherwise the hardiest of the quick fetches the prize, or everyone hunts the quarry. */
function errandOf(battle: Battle, hunter: Hunter): Errand | null {
  const [base, { home }] = [placeOf(battle, hunter), mapOf(battle)];
  const placed = battle.units.filter((unit) => isAlive(unit) && isPlaced(battle, unit));
  if (battle.carrying) {
    const x = Math.max(home.x + base.width, Math.min(home.x + home.width - base.width, base.x));
    return battle.carrying.unitId === hunter.id
      ? { goal: { x, y: home.y + base.depth / 2 }, within: 0, pull: 0.3 }
      : null;
  }
  const quarry = nearest(
    base,
    placed.filter((unit) => isQuarry(battle, unit)).map((unit) => placeOf(battle, unit)),
  );
  if (quarry) {
    const unseen = sightBlocker(tableOf(battle), base, quarry);
    return {
      goal: quarry,
      within: unseen ? 0 : reachOf(battle, hunter) * CM,
      pull: reachOf(battle, hunter) > 2 ? 0.05 : 0.02,
    };
  }
  const prize = nearest(
    base,
    placed.filter((unit) => !whyNoPrize(battle, unit)).map((unit) => placeOf(battle, unit)),
  );
  const party = huntersOf(battle, "humans").filter((one) => canMarch(battle, one));
  const runner = minBy(
    party,
    (one) =>
      (prize ? distance(placeOf(battle, one), prize) / strideOf(battle, one) : 0) -
      2 * battle.tables.hunters[one.type].kill,
  );
  return prize
    ? {
        goal: prize,
        within: runner === hunter ? 0 : reachOf(battle, hunter) * CM,
        pull: runner === hunter ? 0.15 : 0.02,
      }
    : null;
}

/** Round the terrain, and through any ants. */
function wayLeft(battle: Battle, base: Base, { goal, within }: Errand): number {
  const bare = { ...tableOf(battle), bases: [] };
  const path = route(bare, obstaclesFor(bare, base, { allowance: 0, standOff: 0 }), base, goal) ?? [goal];
  return Math.max(0, costOf({ ...bare, terrain: [] }, base, path, {}) - within) / CM;
}

const DETOURS = [30, -30, 65, -65, 180];
const TAKING_THE_PRIZE = 8;

/** Straight on for each number of points, and with all of them to either side, back, or up onto a roof. */
function movesOpenTo(battle: Battle, hunter: Hunter, goal: Point, threatened: boolean): Move[] {
  const [screen, base, most] = [tableOf(battle), placeOf(battle, hunter), battle.points ?? 0];
  const towards = (point: Point, points: number): Move[] =>
    [advance(screen, base, hunterMover(battle, hunter, points), point, base.facing)].flatMap((move) => move ?? []);
  const straight = range(1, most + 1).flatMap((points) => towards(goal, points));
  const wary = threatened || straight.some((move) => perilAt(battle, hunter, afterMove(base, move)) > 0);
  if (!wary && straight.length > 0) return straight;
  const reach = strideOf(battle, hunter) * most;
  const roofs = groundsOf(battle, "ruin").flatMap(({ shape }) =>
    distance(base, shape) < reach + shape.radius ? { x: shape.x, y: shape.y } : [],
  );
  const asides = DETOURS.map((turn) => offset(base, bearing(base, goal) + turn, reach));
  return [...straight, ...[...roofs, ...asides].flatMap((point) => towards(point, most))];
}

export function marchesOf(battle: Battle, hunter: Hunter): March[] {
  const errand = canMarch(battle, hunter) && errandOf(battle, hunter);
  if (!errand) return [];
  const [screen, base] = [tableOf(battle), placeOf(battle, hunter)];
  const peril = perilAt(battle, hunter, base);
  const left = wayLeft(battle, base, errand);
  if (left === 0 && peril === 0) return [];
  const prize =
    !battle.carrying &&
    errand.within === 0 &&
    battle.units.find(
      (unit) => isPlaced(battle, unit) && placeOf(battle, unit) === errand.goal && !whyNoPrize(battle, unit),
    );
  const taking = prize && moveUpTo(battle, hunter, prize);
  return [...(taking ? [taking] : []), ...movesOpenTo(battle, hunter, errand.goal, peril > 0)]
    .map((move) => {
      const there = afterMove(base, move);
      const progress = (left - wayLeft(battle, there, errand)) * errand.pull * haste(battle);
      const gain = progress + peril - perilAt(battle, hunter, there) + (move === taking ? TAKING_THE_PRIZE : 0);
      return { move, gain, points: pointsFor(battle, hunter, screen, base, move.path) };
    })
    .filter(({ points }) => canMarch(battle, hunter, points));
}

import { minBy, range } from "es-toolkit";
import { nearest } from "@/lib/battle/bot-movement";
import { fuelFor, whyUnaffordable } from "@/lib/battle/module/guests";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { bearing, CM, distance, offset } from "@/lib/table/geometry";
import { afterMove, costOf, obstaclesFor } from "@/lib/table/moves";
import { advance, findRoute } from "@/lib/table/routes";
import type { Base, Move, Point } from "@/lib/table/schemas";
import { sightBlocker } from "@/lib/table/sight";
import { huntersOf, isAlive } from "../battle";
import { reachOf, whyCannotAct } from "../party-actions";
import type { Battle, Hunter } from "../schemas";
import { mapOf } from "../screen/maps";
import { hunterMover, isPlaced, movePerPoint, pointsFor, terrainOf } from "../screen/measuring";
import { moveToContact } from "../screen/party-actions";
import { isQuarry, whyNoPrize } from "../victory";
import { riskAt } from "./scoring";

interface MoveOption {
  move: Move;
  points: number;
  gain: number;
}

/** Where a base should be, and how much each centimetre nearer to it is worth. */
interface Destination {
  goal: Point;
  /** The distance from the goal that counts as arriving. */
  within: number;
  weight: number;
}

export function canAffordMove(battle: Battle, hunter: Hunter, points = 1): boolean {
  return (
    !whyCannotAct(battle, hunter) &&
    movePerPoint(battle, hunter) > 0 &&
    !whyUnaffordable(battle.stores, fuelFor(hunter, points))
  );
}

/** Grows as the turns run out. */
function urgency({ turn, tables }: Battle): number {
  return tables.rules.turns / (tables.rules.turns + 1 - turn);
}

/** A carrier heads home. Otherwise everyone hunts the quarry, or the best mix of near and tough fetches the prize. */
function destinationOf(battle: Battle, hunter: Hunter): Destination | null {
  const [base, { home }] = [placeOf(battle, hunter), mapOf(battle)];
  const placed = battle.units.filter((unit) => isAlive(unit) && isPlaced(battle, unit));
  if (battle.carrying) {
    const x = Math.max(home.x + base.width, Math.min(home.x + home.width - base.width, base.x));
    return battle.carrying.unitId === hunter.id
      ? { goal: { x, y: home.y + base.depth / 2 }, within: 0, weight: 0.3 }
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
      weight: reachOf(battle, hunter) > 2 ? 0.05 : 0.02,
    };
  }
  const prize = nearest(
    base,
    placed.filter((unit) => !whyNoPrize(battle, unit)).map((unit) => placeOf(battle, unit)),
  );
  const party = huntersOf(battle, "humans").filter((one) => canAffordMove(battle, one));
  const runner = minBy(
    party,
    (one) =>
      (prize ? distance(placeOf(battle, one), prize) / movePerPoint(battle, one) : 0) -
      2 * battle.tables.hunters[one.type].kill,
  );
  return prize
    ? {
        goal: prize,
        within: runner === hunter ? 0 : reachOf(battle, hunter) * CM,
        weight: runner === hunter ? 0.15 : 0.02,
      }
    : null;
}

/** The route avoids terrain but ignores bases. */
function cmToGo(battle: Battle, base: Base, { goal, within }: Destination): number {
  const bare = { ...tableOf(battle), bases: [] };
  const path = findRoute(bare, obstaclesFor(bare, base, { allowance: 0, standOff: 0 }), base, goal) ?? [goal];
  return Math.max(0, costOf({ ...bare, terrain: [] }, base, path, {}) - within) / CM;
}

const DETOUR_ANGLES = [30, -30, 65, -65, 180];
const PRIZE_BONUS = 8;

/** A straight move for each number of points and, if that is risky or blocked, full moves aside, back or onto a roof. */
function candidateMoves(battle: Battle, hunter: Hunter, goal: Point, threatened: boolean): Move[] {
  const [screen, base, most] = [tableOf(battle), placeOf(battle, hunter), battle.points ?? 0];
  const towards = (point: Point, points: number): Move[] =>
    [advance(screen, base, hunterMover(battle, hunter, points), point, base.facing)].flatMap((move) => move ?? []);
  const straight = range(1, most + 1).flatMap((points) => towards(goal, points));
  const wary = threatened || straight.some((move) => riskAt(battle, hunter, afterMove(base, move)) > 0);
  if (!wary && straight.length > 0) return straight;
  const reach = movePerPoint(battle, hunter) * most;
  const roofs = terrainOf(battle, "ruin").flatMap(({ shape }) =>
    distance(base, shape) < reach + shape.radius ? { x: shape.x, y: shape.y } : [],
  );
  const asides = DETOUR_ANGLES.map((turn) => offset(base, bearing(base, goal) + turn, reach));
  return [...straight, ...[...roofs, ...asides].flatMap((point) => towards(point, most))];
}

export function moveOptions(battle: Battle, hunter: Hunter): MoveOption[] {
  const destination = canAffordMove(battle, hunter) && destinationOf(battle, hunter);
  if (!destination) return [];
  const [screen, base] = [tableOf(battle), placeOf(battle, hunter)];
  const risk = riskAt(battle, hunter, base);
  const left = cmToGo(battle, base, destination);
  if (left === 0 && risk === 0) return [];
  const prize =
    !battle.carrying &&
    destination.within === 0 &&
    battle.units.find(
      (unit) => isPlaced(battle, unit) && placeOf(battle, unit) === destination.goal && !whyNoPrize(battle, unit),
    );
  const taking = prize && moveToContact(battle, hunter, prize);
  return [...(taking ? [taking] : []), ...candidateMoves(battle, hunter, destination.goal, risk > 0)]
    .map((move) => {
      const there = afterMove(base, move);
      const progress = (left - cmToGo(battle, there, destination)) * destination.weight * urgency(battle);
      const gain = progress + risk - riskAt(battle, hunter, there) + (move === taking ? PRIZE_BONUS : 0);
      return { move, gain, points: pointsFor(battle, hunter, screen, base, move.path) };
    })
    .filter(({ points }) => canAffordMove(battle, hunter, points));
}

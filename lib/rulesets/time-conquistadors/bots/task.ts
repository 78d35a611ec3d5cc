import { minBy, sortBy, sumBy } from "es-toolkit";
import { shapeOf } from "@/lib/table/field";
import { distance, INCH, middleOf, offset } from "@/lib/table/geometry";
import { costOfLeg, type Obstacle } from "@/lib/table/moves";
import { findRoute } from "@/lib/table/routes";
import type { Base, Point } from "@/lib/table/schemas";
import { groundOf } from "@/lib/table/terrain";
import { isInMelee, type Unit } from "../battle";
import type { Side } from "../constants";
import { type Edge, EXIT_DEPTH, HOLDING_REACH } from "../missions/constants";
import {
  canHold,
  flagsOf,
  isMarked,
  type Score,
  scoreOf,
  sideWithObjective,
  turnLimitOf,
} from "../missions/objectives";
import { distanceToEdge, INWARD, pointOf } from "../missions/plan";
import type { Marker } from "../missions/schemas";
import { moverFor, type ScreenBattle } from "../screen/measuring";
import { type UnitOnTable, unitsOnTable } from "./evaluation";
import type { Tactics } from "./tactics";

/** What a mission asks of one side just now. */
export interface Task {
  kind: "hold" | "exit" | "destroy";
  /** Whether it has the objective. Otherwise it guards against it. */
  isOurs: boolean;
  /** The flags, the things to destroy, or the spot on the edge that the runners are making for. */
  points: Point[];
  edge?: Edge;
  /** The marked units, of either side, that are on the table. */
  marked: UnitOnTable[];
  /** Its own units that make for the edge, or that stay by a flag. */
  chosen: Unit[];
  /** The turns that the last runner needed to win is from the edge. */
  turnsToExit?: number;
  /** The enemy's gates that still stand. */
  gates: UnitOnTable[];
  /** Counting this one, and less any for which a marker must still be held. */
  turnsLeft: number;
}

/** Just inside the strip by which a unit leaves. */
export function exitFor(edge: Edge, from: Point): Point {
  return offset(from, INWARD[edge], (EXIT_DEPTH - 1) * INCH - distanceToEdge(edge, from));
}

export function turnsTo(battle: ScreenBattle, { unit, base }: UnitOnTable, point: Point): number {
  const mover = moverFor(battle, unit);
  return costOfLeg(battle.screen, base, point, mover) / Math.max(1, mover.allowance);
}

export function isAtFlag(base: Base, flag: Point): boolean {
  return distance(base, flag) <= (HOLDING_REACH + 0.75) * INCH;
}

const TURNS_IN_MELEE = 2;

/** The quickest to the edge first. */
function runnersOf(
  battle: ScreenBattle,
  edge: Edge,
  marked: readonly UnitOnTable[],
): (UnitOnTable & { turns: number })[] {
  const timed = marked.map((one) => {
    const delay = isInMelee(battle, one.unit) ? TURNS_IN_MELEE : 0;
    return { unit: one.unit, base: one.base, turns: turnsTo(battle, one, exitFor(edge, one.base)) + delay };
  });
  return timed.sort((a, b) => a.turns - b.turns);
}

/** The nearest, the least guarded and the open come first. */
function likeliest(
  points: readonly Point[],
  friends: readonly UnitOnTable[],
  enemies: readonly UnitOnTable[],
  isShut: (from: Base, point: Point) => boolean,
): Point[] {
  if (points.length < 2 || friends.length === 0) return [...points];
  const middle = { ...(friends[0] as UnitOnTable).base, ...middleOf(friends.map(({ base }) => base)) };
  const guards = (point: Point): number => sumBy(enemies, ({ base }) => Number(distance(base, point) < 8 * INCH));
  return sortBy(points, [
    (point) => distance(middle, point) + 2 * INCH * guards(point) + (isShut(middle, point) ? DETOUR : 0),
  ]);
}

function keepersOf(flags: readonly Point[], friends: readonly UnitOnTable[]): Unit[] {
  const able = friends.filter(({ unit }) => canHold(unit) && unit.profile.move > 0);
  const keepers: UnitOnTable[] = [];
  for (const flag of flags) {
    const keeper = minBy(able, (one) => (keepers.includes(one) ? Infinity : distance(one.base, flag)));
    if (keeper) keepers.push(keeper);
  }
  return keepers.map(({ unit }) => unit);
}

/** Null in a pitched battle. */
export function taskOf(
  battle: ScreenBattle,
  side: Side,
  { friends, enemies }: Record<"friends" | "enemies", UnitOnTable[]>,
  { choice }: Tactics,
): Task | null {
  const objective = battle.mission?.objective;
  if (!objective) return null;
  const [isOurs, score] = [sideWithObjective(battle) === side, scoreOf(battle) as Score];
  const gates = unitsOnTable(battle, (unit) => unit.fixture === "gate" && unit.side !== side);
  const turnsLeft = turnLimitOf(battle) - battle.turn + 1;
  const wanted = (points: readonly Point[], count: number): Point[] => {
    if (!isOurs) return [...points];
    const ranked = likeliest(
      points,
      friends,
      enemies,
      (from, point) => gateInTheWay(battle, gates, from, point) !== undefined,
    );
    return [...ranked, ...ranked].slice(choice % ranked.length).slice(0, Math.min(count, ranked.length));
  };
  if (objective.kind === "hold") {
    const points = wanted(flagsOf(battle).map(pointOf), objective.count);
    const chosen = keepersOf(points, friends);
    return {
      kind: "hold",
      isOurs,
      points,
      marked: [],
      chosen,
      gates,
      turnsLeft: turnsLeft - (score.needed - score.done - 1),
    };
  }
  const isCarried = ({ id }: Unit): boolean =>
    battle.units.some((one) => one.transportId === id && isMarked(battle, one));
  const marked = unitsOnTable(
    battle,
    (unit) => isMarked(battle, unit) || (unit.profile.arm === "vehicle" && isCarried(unit)),
  );
  const bases = marked.map(({ base }) => base);
  if (objective.kind !== "exit")
    return {
      kind: "destroy",
      isOurs,
      points: wanted(bases, score.needed - score.done),
      marked,
      chosen: [],
      gates,
      turnsLeft,
    };
  const { edge } = objective;
  // One more runs than is needed, in case of a loss.
  const runners = runnersOf(battle, edge, marked).slice(0, score.needed - score.done + 1);
  const points = runners.length > 0 ? [exitFor(edge, middleOf(runners.map(({ base }) => base)))] : [];
  const chosen = isOurs ? runners.map(({ unit }) => unit) : [];
  const turnsToExit = runners[score.needed - score.done - 1]?.turns;
  return { kind: "exit", isOurs, points, edge, marked, chosen, turnsToExit, gates, turnsLeft };
}

/** A way round that is this much longer is still quicker than breaking a gate. */
const DETOUR = 12 * INCH;

/** The gate that must be broken to get there, or else the next corner of the way round it. Nothing if none is in the way. */
export function wayPast(
  battle: ScreenBattle,
  gates: readonly UnitOnTable[],
  from: Base,
  goal: Point,
): UnitOnTable | Point | undefined {
  const isOutside = (gate: Base, point: Point): boolean =>
    distance(point, offset(gate, gate.facing, INCH)) < distance(point, offset(gate, gate.facing, -INCH));
  const shut = gates.filter(({ base }) => isOutside(base, from) && !isOutside(base, goal));
  const gate = minBy(shut, ({ base }) => distance(from, base) + distance(base, goal));
  if (!gate) return undefined;
  const { screen } = battle;
  const margin = Math.min(from.width, from.depth) / 2 - 8;
  const obstacles: Obstacle[] = [
    ...screen.terrain
      .filter((what) => groundOf(what).going === "impassable")
      .map((what) => ({ shape: what.shape, margin, what })),
    ...gates.map(({ base }) => ({ shape: shapeOf(base), margin, what: base })),
  ];
  const route = findRoute(
    screen,
    obstacles,
    from,
    goal,
    distance(from, gate.base) + distance(gate.base, goal) + DETOUR,
  );
  return route ? (route.find((corner) => distance(corner, from) > 5 * INCH) ?? goal) : gate;
}

export function gateInTheWay(
  battle: ScreenBattle,
  gates: readonly UnitOnTable[],
  from: Base,
  goal: Point,
): UnitOnTable | undefined {
  const way = wayPast(battle, gates, from, goal);
  return way && "unit" in way ? way : undefined;
}

/** How much more than an ordinary unit this enemy is worth harming. */
export function weightOf(battle: ScreenBattle, { unit, base }: UnitOnTable): number {
  const kind = battle.mission?.objective?.kind;
  if (unit.fixture === "gate") return kind && sideWithObjective(battle) !== unit.side ? 3 : 0;
  if (isMarked(battle, unit)) return kind === "exit" ? 1.5 : 3;
  if (unit.fixture) return 0;
  const isAtStake = (flag: Marker): boolean => distance(base, pointOf(flag)) < 2 * HOLDING_REACH * INCH;
  return kind === "hold" && canHold(unit) && flagsOf(battle).some(isAtStake) ? 1.5 : 1;
}

import { baseAt, stepOf } from "./field";
import { between, cornersAround, distance, offset, passesWithin } from "./geometry";
import {
  blockerOf,
  costOfLeg,
  faultInMove,
  faultInPlace,
  mayPass,
  type Mover,
  type Obstacle,
  obstaclesFor,
} from "./moves";
import type { Base, Field, Move, Point } from "./schemas";

export const MOST_LEGS = 12;
const MOST_WAYPOINTS_TRIED = 24;
const CLEARANCE = 20;

interface PartialRoute {
  at: Point;
  path: Point[];
  length: number;
  /** Its length, plus the straight line to the goal. */
  estimate: number;
}

/** The goal if nothing hides it, and otherwise the corners in sight of whatever does. */
function waypointsFrom(
  from: Point,
  goal: Point,
  obstacles: readonly Obstacle[],
  corners: (of: Obstacle) => Point[],
): Point[] {
  const aims = [goal];
  const met = new Set<Obstacle>();
  const inSight: Point[] = [];
  for (const aim of aims) {
    const blocker = blockerOf(obstacles, from, aim);
    if (!blocker) inSight.push(aim);
    else if (!met.has(blocker)) aims.push(...corners(blocker));
    if (blocker) met.add(blocker);
  }
  return inSight;
}

/** The shortest way round the obstacles, by A* from corner to corner. Null if none is shorter than `most`. */
export function findRoute(
  field: Field,
  obstacles: readonly Obstacle[],
  from: Point,
  goal: Point,
  most = Infinity,
): Point[] | null {
  if (!blockerOf(obstacles, from, goal)) return [goal];
  const passed = new Set<Point>();
  const known = new Map<Obstacle, Point[]>();
  const corners = (obstacle: Obstacle): Point[] => {
    const around = known.get(obstacle) ?? cornersAround(obstacle.shape, obstacle.margin + CLEARANCE);
    known.set(obstacle, around);
    return around.filter((corner) => !passed.has(corner) && mayPass(field, from, corner));
  };
  let ways: PartialRoute[] = [{ at: from, path: [], length: 0, estimate: 0 }];
  while (ways.length > 0 && passed.size < MOST_WAYPOINTS_TRIED) {
    const { at, path, length } = ways.reduce((best, way) => (way.estimate < best.estimate ? way : best));
    if (at === goal) return path.length <= MOST_LEGS ? path : null;
    passed.add(at);
    const onward = waypointsFrom(at, goal, obstacles, corners).map((next) => {
      const lengthSoFar = length + distance(at, next);
      return { at: next, path: [...path, next], length: lengthSoFar, estimate: lengthSoFar + distance(next, goal) };
    });
    ways = [...ways, ...onward].filter((way) => way.at !== at && way.estimate <= most);
  }
  return null;
}

const HALVINGS = 9;

/** The furthest point on the line that passes a test which, once failed, stays failed. */
function furthest(from: Point, to: Point, passes: (point: Point) => boolean): Point {
  let [good, bad] = [0, 1];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const share = (good + bad) / 2;
    if (passes(between(from, to, share))) good = share;
    else bad = share;
  }
  return between(from, to, good);
}

/** As much of the path as the allowance pays for. */
function cutTo(field: Field, start: Point, path: readonly Point[], mover: Mover): Point[] {
  let [from, left] = [start, mover.allowance];
  for (const [leg, to] of path.entries()) {
    const cost = costOfLeg(field, from, to, mover);
    if (cost > left) {
      const pays = (point: Point): boolean => costOfLeg(field, from, point, mover) <= left + 1;
      const inTheOpen = between(from, to, Math.min(1, left / distance(from, to)));
      return [...path.slice(0, leg), pays(inTheOpen) ? inTheOpen : furthest(from, inTheOpen, pays)];
    }
    [from, left] = [to, left - cost];
  }
  return [...path];
}

function stepBack(start: Base, path: readonly Point[]): Point[] {
  const [from, to] = [path.at(-2) ?? start, path.at(-1) as Point];
  const [length, step] = [distance(from, to), stepOf(start)];
  return [...path.slice(0, -1), ...(length > step * 1.5 ? [between(to, from, step / length)] : [])];
}

/** The legal move that takes a base furthest towards its goal, round what is in the way. Null if it cannot start. */
export function advance(field: Field, base: Base, mover: Mover, { x, y }: Point, facing: number): Move | null {
  // The goal may be an objective or a shape, and a command is refused if its path has any other field.
  const goal = { x, y };
  // What stands on the goal cannot be gone round, only stopped short of.
  const obstacles = obstaclesFor(field, base, mover).filter(
    ({ shape, margin }) => !passesWithin(shape, goal, goal, margin),
  );
  const way = findRoute(field, obstacles, base, goal) ?? [goal];
  for (let path = cutTo(field, base, way, mover); path.length > 0; path = stepBack(base, path)) {
    const move = { unitId: base.id, path, facing };
    if (
      !faultInPlace(field, baseAt(base, path.at(-1) as Point, facing), mover) &&
      !faultInMove(field, base, move, mover)
    )
      return move;
  }
  return null;
}

/** How far its middle could go in a straight line, on each of so many bearings. */
export function reachOf(field: Field, base: Base, mover: Mover, bearings = 72): Point[] {
  const obstacles = obstaclesFor(field, base, mover);
  return Array.from({ length: bearings }, (_, index) => {
    const [end = base] = cutTo(field, base, [offset(base, (360 * index) / bearings, mover.allowance)], mover);
    return blockerOf(obstacles, base, end) ? furthest(base, end, (point) => !blockerOf(obstacles, base, point)) : end;
  });
}

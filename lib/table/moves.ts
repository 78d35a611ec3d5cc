import { baseAt, isOnRoad, isOnTable, isWithin, mayBeWithin, radiusOf, shapeOf } from "./field";
import { bearing, distance, overlaps, passesWithin, shareInside, TOUCH } from "./geometry";
import type { Going, GroundKind } from "./grounds";
import type { Base, Feature, Field, Move, Point, Shape } from "./schemas";
import { groundOf } from "./terrain";

/** What terrain and other bases do to one unit's movement. */
export interface TerrainLimits {
  barredByRough?: boolean;
  /** Overrides the usual going of these kinds of ground. */
  going?: Readonly<Partial<Record<GroundKind, Going>>>;
  /** With its middle on a road, it may overhang ground that bars it. */
  usesRoads?: boolean;
  /** The bases that make way for it. The game moves them aside afterwards. */
  ignores?: readonly string[];
}

/** What a game's rules allow one unit. */
export interface Mover extends TerrainLimits {
  allowance: number;
  /** How near to an enemy it may stop, short of a charge. */
  standOff: number;
  /** Whether it keeps its stand-off all along the way, and not only at the end. */
  keepsClear?: boolean;
  /** Whether it may go off the right-hand edge. */
  mayLeave?: boolean;
  /** Each leg is as long as its furthest corner goes, whatever the ground, so that turning is paid for. */
  byCorner?: boolean;
  /** Ground that it may not cross, and the base that controls each piece. */
  keepsOutOf?: readonly { shape: Shape; what: Base }[];
}

export interface Obstacle {
  shape: Shape;
  /** How near the middle of a moving base may come. */
  margin: number;
  what: Base | Feature;
  /** It is the ground that `what` controls, and not `what` itself. */
  controlled?: boolean;
}

export type Fault =
  | { kind: "tooFar"; cost: number; allowance: number; rough: boolean }
  | { kind: "offTable" | "outsideZone" }
  | { kind: "blocked" | "overlaps" | "controlled"; what: Base | Feature }
  | { kind: "tooClose"; what: Base; standOff: number };

function goingFor(feature: Feature, limits: TerrainLimits): Going {
  const going = limits.going?.[feature.kind] ?? groundOf(feature).going;
  return going === "rough" && limits.barredByRough ? "impassable" : going;
}

function isBarredBy(feature: Feature, limits: TerrainLimits): boolean {
  return goingFor(feature, limits) === "impassable";
}

export function enemiesOf(field: Field, { side }: Base): Base[] {
  return field.bases.filter((other) => other.side !== side && isOnTable(field, other));
}

/** On its way a base needs room for its narrower side. Friends let it through. */
export function obstaclesFor(field: Field, base: Base, mover: Mover): Obstacle[] {
  const margin = Math.min(base.width, base.depth) / 2 - 2 * TOUCH;
  const obstacles: Obstacle[] = [];
  for (const what of field.terrain) if (isBarredBy(what, mover)) obstacles.push({ shape: what.shape, margin, what });
  const reach = mover.allowance + mover.standOff + margin;
  for (const what of field.bases) {
    if (what.side === base.side || !mayBeWithin(base, what, reach) || distance(base, what) > reach + radiusOf(what))
      continue;
    if (!isOnTable(field, what) || mover.ignores?.includes(what.id)) continue;
    const standsOff = mover.keepsClear && !isWithin(base, what, mover.standOff);
    obstacles.push({ shape: shapeOf(what), margin: standsOff ? margin + mover.standOff : margin, what });
  }
  for (const zone of mover.keepsOutOf ?? []) obstacles.push({ ...zone, margin, controlled: true });
  return obstacles;
}

export function blockerOf(obstacles: readonly Obstacle[], from: Point, to: Point): Obstacle | undefined {
  return obstacles.find(({ shape, margin }) => passesWithin(shape, from, to, margin));
}

/** Rough ground counts double. */
export function costOfLeg({ terrain }: Field, from: Point, to: Point, { going }: TerrainLimits): number {
  let rough = 0;
  for (const feature of terrain)
    if ((going?.[feature.kind] ?? groundOf(feature).going) === "rough") rough += shareInside(feature.shape, from, to);
  return distance(from, to) * (1 + Math.min(1, rough));
}

export function costOf(field: Field, from: Point, path: readonly Point[], limits: TerrainLimits): number {
  return path.reduce((cost, to, leg) => cost + costOfLeg(field, path[leg - 1] ?? from, to, limits), 0);
}

export function afterMove(base: Base, { path, facing }: Move): Base {
  return baseAt(base, path.at(-1) ?? base, facing);
}

/** A move of one leg that ends with this position and facing. */
export function straightTo({ id, x, y, facing }: Base): Move {
  return { unitId: id, path: [{ x, y }], facing };
}

/** Where it stands after each leg. It faces along every leg but the last. */
export function posesOn(base: Base, move: Move): Base[] {
  const { path } = move;
  const waypoints = path.slice(0, -1).map((to, leg) => baseAt(base, to, bearing(path[leg - 1] ?? base, to)));
  return [...waypoints, afterMove(base, move)];
}

function furthestCorner(from: Base, to: Base): number {
  if (from.facing === to.facing) return distance(from, to);
  const { corners } = shapeOf(to);
  return Math.max(...shapeOf(from).corners.map((corner, place) => distance(corner, corners[place] as Point)));
}

/** How much of its allowance a move takes. */
export function lengthOf(field: Field, base: Base, move: Move, mover: Mover): number {
  if (!mover.byCorner) return costOf(field, base, move.path, mover);
  const poses = posesOn(base, move);
  return poses.reduce((length, pose, leg) => length + furthestCorner(poses[leg - 1] ?? base, pose), 0);
}

export function hasLeft({ width }: Field, { x }: Point): boolean {
  return x > width;
}

function baseUnder(field: Field, base: Base, shape: Shape, { ignores }: TerrainLimits): Base | undefined {
  for (const other of field.bases) {
    if (!mayBeWithin(base, other, 0) || other.id === base.id || hasLeft(field, other)) continue;
    if (ignores?.includes(other.id)) continue;
    // Most pairs are settled by the circles inside and round the two bases.
    const apart = distance(base, other);
    if (apart < (Math.min(base.width, base.depth) + Math.min(other.width, other.depth)) / 2 - 2 * TOUCH) return other;
    if (apart < shape.radius + radiusOf(other) && overlaps(shape, shapeOf(other))) return other;
  }
}

/** What it would stand on, of the other bases and the ground that it may not enter. */
export function faultInOverlap(field: Field, base: Base, mover: TerrainLimits, shape = shapeOf(base)): Fault | null {
  const what =
    baseUnder(field, base, shape, mover) ??
    field.terrain.find((feature) => overlaps(shape, feature.shape) && isBarredBy(feature, mover));
  if (!what || (mover.usesRoads && "kind" in what && isOnRoad(field, base))) return null;
  return { kind: "overlaps", what };
}

export function faultInPlace(field: Field, base: Base, mover: Mover): Fault | null {
  if (mover.mayLeave && hasLeft(field, base)) return null;
  const shape = shapeOf(base);
  for (const corner of shape.corners) if (!isOnTable(field, corner)) return { kind: "offTable" };
  const fault = faultInOverlap(field, base, mover, shape);
  const { standOff } = mover;
  if (fault || standOff === 0) return fault;
  for (const what of field.bases) {
    if (what.side === base.side || !isWithin(base, what, standOff)) continue;
    if (isOnTable(field, what) && !mover.ignores?.includes(what.id)) return { kind: "tooClose", what, standOff };
  }
  return null;
}

/** A base that comes on from beside the table may skirt its edge. Any other stays on it. */
export function mayPass(field: Field, start: Point, point: Point): boolean {
  return isOnTable(field, point) || !isOnTable(field, start);
}

function faultInLength(field: Field, base: Base, move: Move, mover: Mover): Fault | null {
  const { allowance } = mover;
  const cost = lengthOf(field, base, move, mover);
  if (cost <= allowance + TOUCH) return null;
  return { kind: "tooFar", cost, allowance, rough: cost > lengthOf({ ...field, terrain: [] }, base, move, mover) };
}

function faultOnTheWay(field: Field, base: Base, path: readonly Point[], mover: Mover): Fault | null {
  const last = path.at(-1) as Point;
  if (!path.slice(0, -1).every((point) => mayPass(field, base, point)) || last.y < 0 || last.y > field.depth) {
    return { kind: "offTable" };
  }
  const obstacles = obstaclesFor(field, base, mover);
  for (const [leg, to] of path.entries()) {
    const blocker = blockerOf(obstacles, path[leg - 1] ?? base, to);
    if (blocker) return { kind: blocker.controlled ? "controlled" : "blocked", what: blocker.what };
  }
  return null;
}

/** The one test of a move, for the screen, the server and the bots. `base` is where it starts. */
export function faultInMove(field: Field, base: Base, move: Move, mover: Mover): Fault | null {
  const tooFar = faultInLength(field, base, move, mover);
  if (tooFar) return tooFar;
  const moved = afterMove(base, move);
  if (move.path.length === 0) return faultInPlace(field, moved, { ...mover, standOff: 0 });
  return faultOnTheWay(field, base, move.path, mover) ?? faultInPlace(field, moved, mover);
}

export function withMoves<Table extends Field>(field: Table, moves: readonly Move[]): Table {
  const bases = field.bases.slice();
  for (const move of moves) {
    const place = bases.findIndex((base) => base.id === move.unitId);
    if (place >= 0) bases[place] = afterMove(field.bases[place] as Base, move);
  }
  return { ...field, bases };
}

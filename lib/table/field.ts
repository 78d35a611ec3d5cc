import { contains, gap, INCH } from "./geometry";
import type { GroundKind } from "./grounds";
import type { Base, Field, Point, Shape, Size } from "./schemas";
import { groundOf } from "./terrain";

const DEGREES = Array.from({ length: 360 }, (_, degrees) => (degrees * Math.PI) / 180);
const [SINES, COSINES] = [DEGREES.map(Math.sin), DEGREES.map(Math.cos)];

/** Clockwise from its front left corner. Computing it is faster than caching it. */
export function shapeOf(base: Base): Shape {
  const { x, y, facing } = base;
  const sin = SINES[facing] as number;
  const cos = COSINES[facing] as number;
  const ahead = base.depth / 2;
  const aside = base.width / 2;
  const left = { x: Math.round(x + ahead * sin - aside * cos), y: Math.round(y - ahead * cos - aside * sin) };
  const right = { x: Math.round(x + ahead * sin + aside * cos), y: Math.round(y - ahead * cos + aside * sin) };
  const corners = [left, right, { x: 2 * x - left.x, y: 2 * y - left.y }, { x: 2 * x - right.x, y: 2 * y - right.y }];
  return { x, y, corners, radius: radiusOf(base) };
}

export function radiusOf({ width, depth }: Size): number {
  return Math.sqrt(width * width + depth * depth) / 2 + 1;
}

/** How finely to search for a place: half an inch, or less for a small base. */
export function stepOf({ width, depth }: Size): number {
  return Math.min(INCH / 2, Math.max(width, depth) / 4);
}

export function baseAt({ id, side, width, depth }: Base, { x, y }: Point, facing: number): Base {
  return { id, side, width, depth, x, y, facing };
}

export function findBase({ bases }: Field, id: string): Base | undefined {
  for (const base of bases) if (base.id === id) return base;
}

/** For a unit that the rules have already found to be on the table. */
export function baseOf(field: Field, id: string): Base {
  const base = findBase(field, id);
  if (!base) throw new Error(`No base has the id ${id}`);
  return base;
}

export function isOnTable({ width, depth }: Size, { x, y }: Point): boolean {
  return x >= 0 && x <= width && y >= 0 && y <= depth;
}

export function gapBetween(one: Base, other: Base): number {
  return gap(shapeOf(one), shapeOf(other));
}

/** False only if they are certainly further apart than that. Most pairs of bases need no closer look. */
export function mayBeWithin(one: Base, other: Base, range: number): boolean {
  const most = range + (one.width + one.depth + other.width + other.depth) / 2 + 2;
  return Math.abs(one.x - other.x) <= most && Math.abs(one.y - other.y) <= most;
}

/** From edge to edge. */
export function isWithin(one: Base, other: Base, range: number): boolean {
  if (!mayBeWithin(one, other, range)) return false;
  const apart = Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
  const inner = (Math.min(one.width, one.depth) + Math.min(other.width, other.depth)) / 2 - 2;
  if (apart <= range + inner) return true;
  return apart <= range + radiusOf(one) + radiusOf(other) && gapBetween(one, other) <= range;
}

/** The table with only the bases that one could come near in a move of this length. */
export function fieldAround(field: Field, base: Base, length: number): Field {
  const { width, depth, terrain } = field;
  return { width, depth, terrain, bases: field.bases.filter((other) => mayBeWithin(base, other, length)) };
}

export function isInCover({ terrain }: Field, point: Point): boolean {
  return terrain.some((feature) => groundOf(feature).cover && contains(feature.shape, point));
}

export function isOn({ terrain }: Field, point: Point, wanted: GroundKind): boolean {
  return terrain.some(({ kind, shape }) => kind === wanted && contains(shape, point));
}

export function isOnRoad(field: Field, point: Point): boolean {
  return isOn(field, point, "road");
}

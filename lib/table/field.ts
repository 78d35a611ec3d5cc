import { contains, distance, gap, INCH, offset, type Point, type Shape, shareInside } from "./geometry";
import { type Feature, groundOf } from "./terrain";

export interface Size {
  width: number;
  depth: number;
}

export interface Pose extends Point {
  facing: number;
}

/** A unit's place on the table. */
export interface Base extends Pose, Size {
  id: string;
  side: string;
}

/** The table, from its top left corner. A base may wait beside it, where it is in nobody's way. */
export interface Field extends Size {
  terrain: readonly Feature[];
  bases: readonly Base[];
}

const shapes = new WeakMap<Base, Shape>();

export function shapeOf(base: Base): Shape {
  const known = shapes.get(base);
  if (known) return known;
  const { x, y, facing, width, depth } = base;
  const [left, right] = [offset(base, facing, depth / 2, -width / 2), offset(base, facing, depth / 2, width / 2)];
  const corners = [left, right, { x: 2 * x - left.x, y: 2 * y - left.y }, { x: 2 * x - right.x, y: 2 * y - right.y }];
  const shape = { x, y, corners, radius: radiusOf(base) };
  shapes.set(base, shape);
  return shape;
}

export function radiusOf({ width, depth }: Size): number {
  return Math.sqrt(width * width + depth * depth) / 2 + 1;
}

/** How finely to search for a place: half an inch, or less for a small base. */
export function stepOf({ width, depth }: Size): number {
  return Math.min(INCH / 2, Math.max(width, depth) / 4);
}

export function posed({ id, side, width, depth }: Base, { x, y }: Point, facing: number): Base {
  return { id, side, width, depth, x, y, facing };
}

export function findBase({ bases }: Field, id: string): Base | undefined {
  return bases.find((base) => base.id === id);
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

/** From edge to edge. */
export function isWithin(one: Base, other: Base, range: number): boolean {
  const apart = distance(one, other);
  if (apart <= range) return true;
  return apart <= range + radiusOf(one) + radiusOf(other) && gapBetween(one, other) <= range;
}

/** Sight runs from middle to middle. One can see into and out of a wood, a town or a hill, but not through it. */
export function sightBlocker({ terrain }: Field, from: Point, to: Point): Feature | undefined {
  return terrain.find(
    (feature) =>
      groundOf(feature).blocksSight &&
      shareInside(feature.shape, from, to) > 0 &&
      !contains(feature.shape, from) &&
      !contains(feature.shape, to),
  );
}

export function isInCover({ terrain }: Field, point: Point): boolean {
  return terrain.some((feature) => groundOf(feature).cover && contains(feature.shape, point));
}

export function isOnRoad({ terrain }: Field, point: Point): boolean {
  return terrain.some(({ kind, shape }) => kind === "road" && contains(shape, point));
}

import { polygonHull } from "d3-polygon";
import type { Point, Shape } from "./schemas";

/** Coordinates are whole tenths of a millimetre, in which inches and centimetres are both exact. */
export const INCH = 254;
export const CM = 100;

/** Shapes that overlap by less than this only touch. It covers the rounding of a turned base's corners. */
export const TOUCH = 4;

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The whole point that lies this share of the way from `a` to `b`. */
export function between(a: Point, b: Point, share: number): Point {
  return { x: Math.round(a.x + (b.x - a.x) * share), y: Math.round(a.y + (b.y - a.y) * share) };
}

/** Bearings are whole degrees, clockwise from the top of the table. */
export function normalised(degrees: number): number {
  return ((Math.round(degrees) % 360) + 360) % 360;
}

/** The shorter turn from one bearing to another: to the right above zero, and to the left below. */
export function turnBetween(from: number, to: number): number {
  return normalised(to - from + 180) - 180;
}

export function bearing(from: Point, to: Point): number {
  return normalised((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI);
}

/** The point `ahead` along a bearing, and `right` of that line. */
export function offset(from: Point, degrees: number, ahead: number, right = 0): Point {
  const sin = Math.sin((degrees * Math.PI) / 180);
  const cos = Math.cos((degrees * Math.PI) / 180);
  return { x: Math.round(from.x + ahead * sin + right * cos), y: Math.round(from.y - ahead * cos + right * sin) };
}

/** The point at this distance from `from`, on the way to `to`. */
export function onTheWay(from: Point, to: Point, length: number): Point {
  return offset(from, bearing(from, to), length);
}

export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => points.reduce((total, point) => total + point[axis], 0) / points.length;
  return { x: Math.round(mean("x")), y: Math.round(mean("y")) };
}

/** The corners of the smallest convex polygon round these points. */
export function hull(points: readonly Point[]): Point[] {
  return (polygonHull(points.map(({ x, y }) => [x, y])) ?? []).map(([x, y]) => ({ x, y })).reverse();
}

export function shapeFrom(corners: readonly Point[]): Shape {
  const middle = middleOf(corners);
  return { x: middle.x, y: middle.y, corners, radius: Math.max(...corners.map((corner) => distance(corner, middle))) };
}

/** Above zero when `p` is to the right of the line from `a` to `b`, which is the inside of a shape's edge. */
function side(a: Point, b: Point, p: Point): number {
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

function someEdge({ corners }: Shape, test: (a: Point, b: Point) => boolean): boolean {
  let a = corners[corners.length - 1] as Point;
  for (const b of corners) {
    if (test(a, b)) return true;
    a = b;
  }
  return false;
}

export function contains(shape: Shape, point: Point): boolean {
  return distance(shape, point) <= shape.radius && !someEdge(shape, (a, b) => side(a, b, point) < 0);
}

function isAllOutside(corners: readonly Point[], a: Point, b: Point, allowed: number): boolean {
  for (const corner of corners) if (side(a, b, corner) > allowed) return false;
  return true;
}

function liesOutside({ corners }: Shape, other: Shape, tolerance: number): boolean {
  let a = corners[corners.length - 1] as Point;
  for (const b of corners) {
    if (isAllOutside(other.corners, a, b, tolerance * Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2))) return true;
    a = b;
  }
  return false;
}

/** Two convex shapes are apart exactly when an edge of one has all of the other outside it. */
export function overlaps(one: Shape, other: Shape, tolerance = TOUCH): boolean {
  if ((one.x - other.x) ** 2 + (one.y - other.y) ** 2 >= (one.radius + other.radius) ** 2) return false;
  return !liesOutside(one, other, tolerance) && !liesOutside(other, one, tolerance);
}

function squaredToLine(x: number, y: number, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = Math.max(0, Math.min(1, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1)));
  return (a.x + along * dx - x) ** 2 + (a.y + along * dy - y) ** 2;
}

export function distanceToLine(point: Point, a: Point, b: Point): number {
  return Math.sqrt(squaredToLine(point.x, point.y, a, b));
}

function nearestCorner(points: readonly Point[], { corners }: Shape): number {
  let least = Infinity;
  let a = corners[corners.length - 1] as Point;
  for (const b of corners) {
    for (const point of points) least = Math.min(least, squaredToLine(point.x, point.y, a, b));
    a = b;
  }
  return Math.sqrt(least);
}

export function distanceToShape(point: Point, shape: Shape): number {
  return contains(shape, point) ? 0 : nearestCorner([point], shape);
}

/** From nearest point to nearest point, as a tape would measure it. */
export function gap(one: Shape, other: Shape): number {
  return overlaps(one, other, 0) ? 0 : Math.min(nearestCorner(one.corners, other), nearestCorner(other.corners, one));
}

/** Where the line from `from` to `to` enters and leaves the shape, as shares of its length. Null if it misses. */
export function spanInside(shape: Shape, from: Point, to: Point): [enters: number, leaves: number] | null {
  if (distanceToLine(shape, from, to) > shape.radius) return null;
  let [enters, leaves] = [0, 1];
  const misses = someEdge(shape, (a, b) => {
    const [start, end] = [side(a, b, from), side(a, b, to)];
    if (start < 0 && end < 0) return true;
    if (start < 0) enters = Math.max(enters, start / (start - end));
    else if (end < 0) leaves = Math.min(leaves, start / (start - end));
    return false;
  });
  return misses || leaves <= enters ? null : [enters, leaves];
}

/** The share of the line from `from` to `to` that lies inside the shape. */
export function shareInside(shape: Shape, from: Point, to: Point): number {
  const span = spanInside(shape, from, to);
  return span ? span[1] - span[0] : 0;
}

/** Whether the line comes nearer to the shape than `margin`. */
export function passesWithin(shape: Shape, from: Point, to: Point, margin: number): boolean {
  if (distanceToLine(shape, from, to) >= shape.radius + margin) return false;
  return (
    shareInside(shape, from, to) > 0 ||
    shape.corners.some((corner) => distanceToLine(corner, from, to) < margin) ||
    nearestCorner([from, to], shape) < margin
  );
}

/** The shape's corners, pushed out until every edge is `margin` further off. */
export function cornersAround({ corners }: Shape, margin: number): Point[] {
  const outward = (a: Point, b: Point): Point => ({ x: (b.y - a.y) / distance(a, b), y: (a.x - b.x) / distance(a, b) });
  return corners.map((corner, index) => {
    const one = outward(corners.at(index - 1) as Point, corner);
    const other = outward(corner, corners[(index + 1) % corners.length] as Point);
    const stretch = margin / (1 + one.x * other.x + one.y * other.y);
    return {
      x: Math.round(corner.x + (one.x + other.x) * stretch),
      y: Math.round(corner.y + (one.y + other.y) * stretch),
    };
  });
}

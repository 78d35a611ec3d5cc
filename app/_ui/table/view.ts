import { clamp } from "es-toolkit";
import { offset } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";

// "Upright" coordinates are the table's own, turned as the table is on the screen.

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A place in upright coordinates is at `place * scale + (x, y)` pixels. */
export interface View extends Point {
  scale: number;
}

/** The part of the screen that no panel covers, in pixels. */
export interface Room {
  width: number;
  height: number;
}

const ORIGIN = { x: 0, y: 0 };

export function upright({ x, y }: Point, turned: number): Point {
  return offset(ORIGIN, turned, -y, x);
}

export function boxAround(points: readonly Point[], turned: number, margin = 0): Box {
  const shown = points.map((point) => upright(point, turned));
  const [xs, ys] = [shown.map(({ x }) => x), shown.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export function centreOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** Leaves room for a name, and for a finger. */
const EDGE_PIXELS = 18;

export function scaleToFit({ left, top, right, bottom }: Box, { width, height }: Room): number {
  const inside = (length: number): number => Math.max(length - 2 * EDGE_PIXELS, length / 2);
  return Math.min(inside(width) / (right - left), inside(height) / (bottom - top));
}

function centredOn(box: Box, { width, height }: Room, scale: number): View {
  const { x, y } = centreOf(box);
  return { scale, x: width / 2 - x * scale, y: height / 2 - y * scale };
}

/** `about` is a pixel, which stays where it is. */
export function zoomed(view: View, scale: number, about: Point): View {
  const ratio = scale / view.scale;
  return { scale, x: about.x + (view.x - about.x) * ratio, y: about.y + (view.y - about.y) * ratio };
}

/** The least change that brings all of the box into the room. It is the same view if none is needed. */
export function showing(view: View, box: Box, room: Room): View {
  const middle = centreOf(box);
  const about = { x: middle.x * view.scale + view.x, y: middle.y * view.scale + view.y };
  const { scale, x, y } = zoomed(view, Math.min(view.scale, scaleToFit(box, room)), about);
  const within = (at: number, from: number, to: number, length: number): number => {
    const edge = Math.min(EDGE_PIXELS, (length - (to - from) * scale) / 2);
    return clamp(at, edge - from * scale, length - edge - to * scale);
  };
  const next = { scale, x: within(x, box.left, box.right, room.width), y: within(y, box.top, box.bottom, room.height) };
  const isSame = Math.abs(next.x - view.x) < 1 && Math.abs(next.y - view.y) < 1 && scale / view.scale > 0.999;
  return isSame ? view : next;
}

/** The middle of the room stays over the table, so that it cannot be panned out of sight. */
export function overTheTable({ scale, x, y }: View, table: Box, { width, height }: Room): View {
  return {
    scale,
    x: clamp(x, width / 2 - table.right * scale, width / 2 - table.left * scale),
    y: clamp(y, height / 2 - table.bottom * scale, height / 2 - table.top * scale),
  };
}

/** Along an axis on which the box is larger than the room, nothing outside the box is shown. */
function filledBy({ scale, x, y }: View, box: Box, { width, height }: Room): View {
  const within = (at: number, from: number, to: number, length: number): number => {
    const [least, most] = [length - EDGE_PIXELS - to * scale, EDGE_PIXELS - from * scale];
    return least < most ? clamp(at, least, most) : at;
  };
  return { scale, x: within(x, box.left, box.right, width), y: within(y, box.top, box.bottom, height) };
}

function partOf(box: Box, whole: Box): Box {
  const [x, y] = [
    (at: number): number => clamp(at, whole.left, whole.right),
    (at: number): number => clamp(at, whole.top, whole.bottom),
  ];
  return { left: x(box.left), top: y(box.top), right: x(box.right), bottom: y(box.bottom) };
}

/** What the view should show. */
export interface Framing {
  /** Fills the room, unless the player has chosen a view of their own. */
  scene?: Box;
  /** Comes first where the scene would be drawn smaller than `leastScale`. */
  subject?: Box;
  leastScale: number;
  mostScale: number;
  /** In sight whatever the player has chosen. */
  inSight?: Box;
}

/** A view within this ratio of the best one is left alone, since a table that keeps shifting is hard to tap. */
const NEAR_ENOUGH = 0.85;

function sceneView(view: View | null, framing: Framing, room: Room): View | null {
  const { scene, leastScale, mostScale } = framing;
  if (!scene) return view;
  const [whole, subject] = [scaleToFit(scene, room), framing.subject && partOf(framing.subject, scene)];
  const scale = Math.min(mostScale, Math.max(whole, subject ? Math.min(leastScale, scaleToFit(subject, room)) : 0));
  const isNearEnough = view && Math.min(view.scale / scale, scale / view.scale) > NEAR_ENOUGH;
  const start = isNearEnough ? view : centredOn(scene, room, scale);
  return subject && scale > whole ? showing(filledBy(start, scene, room), subject, room) : showing(start, scene, room);
}

export function framed(view: View | null, framing: Framing, room: Room): View | null {
  const next = sceneView(view, framing, room);
  return next && framing.inSight ? showing(next, framing.inSight, room) : next;
}

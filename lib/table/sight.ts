import { between, contains, distance, hull, offset, shareInside, spanInside } from "./geometry";
import type { Feature, Field, Point } from "./schemas";
import { groundOf } from "./terrain";

/** Whether this point is in a feature, or on ground that overlooks it. */
function seesPast(terrain: readonly Feature[], feature: Feature, point: Point): boolean {
  if (contains(feature.shape, point)) return true;
  const { overlookedFrom } = groundOf(feature);
  return (
    overlookedFrom !== undefined && terrain.some(({ kind, shape }) => kind === overlookedFrom && contains(shape, point))
  );
}

/** Sight runs from middle to middle. One can see into and out of a wood, a town or a hill, but not through it. */
export function sightBlocker({ terrain }: Field, from: Point, to: Point): Feature | undefined {
  return terrain.find(
    (feature) =>
      groundOf(feature).blocksSight &&
      shareInside(feature.shape, from, to) > 0 &&
      !seesPast(terrain, feature, from) &&
      !seesPast(terrain, feature, to),
  );
}

/** The ground that `sightBlocker` hides from a point: behind each feature, and not the feature itself. */
export function shadowsFrom(
  { terrain, width, depth }: Field,
  eye: Point,
): { behind: Point[]; caster: readonly Point[] }[] {
  const beyondTheTable = 20 * (width + depth);
  return terrain
    .filter((feature) => groundOf(feature).blocksSight && !seesPast(terrain, feature, eye))
    .map(({ shape: { corners } }) => {
      const far = corners.map((corner) => between(eye, corner, beyondTheTable / Math.max(1, distance(eye, corner))));
      return { behind: hull([...corners, ...far]), caster: corners };
    });
}

/** For games that limit sight by the depth of terrain crossed. The others use `sightBlocker`. */
export interface Eyesight {
  /** So much at each end of a line is under a base, and is not counted. */
  clear: number;
  /** The greatest depth of terrain that can be seen through. */
  most: number;
}

interface Stretch {
  /** Lengths along the line. */
  from: number;
  to: number;
  feature: Feature;
}

/** Each part of the line that is in terrain, nearest first. Where pieces overlap, the one met first has it. */
function stretchesOf(terrain: readonly Feature[], eye: Point, end: Point, near: number, far: number): Stretch[] {
  const length = distance(eye, end);
  const crossed: Stretch[] = [];
  for (const feature of terrain) {
    const span = spanInside(feature.shape, eye, end);
    if (span) crossed.push({ from: span[0] * length, to: Math.min(far, span[1] * length), feature });
  }
  let counted = near;
  return crossed
    .sort((a, b) => a.from - b.from)
    .flatMap(({ from, to, feature }) => {
      const stretch = { from: Math.max(from, counted), to, feature };
      counted = Math.max(counted, to);
      return stretch.to > stretch.from ? stretch : [];
    });
}

/** How much terrain lies between two points, and which pieces. */
export function depthBetween(
  terrain: readonly Feature[],
  eye: Point,
  seen: Point,
  clear = 0,
): { depth: number; through: Feature[] } {
  const stretches = stretchesOf(terrain, eye, seen, clear, distance(eye, seen) - clear);
  return {
    depth: stretches.reduce((depth, { from, to }) => depth + to - from, 0),
    through: stretches.map(({ feature }) => feature),
  };
}

/** The outline of all that can be seen from a point, out to `far`. */
export function horizonOf(terrain: readonly Feature[], eye: Point, { clear, most }: Eyesight, far: number): Point[] {
  const RAYS = 720;
  return Array.from({ length: RAYS }, (_, ray) => {
    const way = (360 * ray) / RAYS;
    const end = offset(eye, way, far);
    let left = most;
    for (const { from, to } of stretchesOf(terrain, eye, end, clear, far)) {
      if (to - from > left) return offset(eye, way, from + left + clear);
      left -= to - from;
    }
    return end;
  });
}

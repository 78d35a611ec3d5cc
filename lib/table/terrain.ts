import { hull, INCH, offset, shapeFrom } from "./geometry";
import { type Ground, type GroundKind, GROUNDS } from "./grounds";
import type { Feature, Point } from "./schemas";

export function groundOf({ kind }: Feature): Ground {
  return GROUNDS[kind];
}

export function featureFrom(kind: GroundKind, points: readonly Point[]): Feature {
  const { x, y, corners, radius } = shapeFrom(hull(points));
  return { kind, shape: { x, y, corners, radius: Math.ceil(radius) } };
}

// Uneven on purpose, so that a patch looks natural.
const OUTLINE = [
  [10, 1],
  [60, 0.92],
  [105, 1],
  [155, 0.95],
  [205, 1],
  [255, 0.9],
  [310, 1],
] as const;

/** Makes features from their middle and size, given in a game's own unit of length. */
interface TerrainBuilder {
  at(x: number, y: number): Point;
  block(kind: GroundKind, x: number, y: number, width: number, depth: number, facing?: number): Feature;
  /** A rounded patch. `twist` gives it another outline. */
  patch(kind: GroundKind, x: number, y: number, width: number, depth: number, twist?: number): Feature;
}

export function terrainBuilder(unit: number): TerrainBuilder {
  const at = (x: number, y: number): Point => ({ x: Math.round(x * unit), y: Math.round(y * unit) });
  return {
    at,
    block(kind, x, y, width, depth, facing = 0) {
      const corner = (ahead: number, right: number): Point =>
        offset(at(x, y), facing, (ahead * depth * unit) / 2, (right * width * unit) / 2);
      return featureFrom(kind, [corner(1, 1), corner(1, -1), corner(-1, 1), corner(-1, -1)]);
    },
    patch(kind, x, y, width, depth, twist = 0) {
      const points = OUTLINE.map(([degrees, reach]) => {
        const angle = ((degrees + twist) * Math.PI) / 180;
        return at(x + (Math.sin(angle) * reach * width) / 2, y + (Math.cos(angle) * reach * depth) / 2);
      });
      return featureFrom(kind, points);
    },
  };
}

export const { at: inInches, block, patch } = terrainBuilder(INCH);

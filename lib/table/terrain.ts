import { hull, INCH, offset, type Point, type Shape, shapeFrom } from "./geometry";

export interface Ground {
  /** Reads in mid-sentence. */
  name: string;
  going: "open" | "rough" | "impassable";
  cover?: true;
  blocksSight?: true;
}

export const GROUNDS = {
  wood: { name: "the wood", going: "rough", cover: true, blocksSight: true },
  town: { name: "the buildings", going: "open", cover: true, blocksSight: true },
  hill: { name: "the hill", going: "open", blocksSight: true },
  scree: { name: "the rough ground", going: "rough" },
  river: { name: "the river", going: "rough" },
  scrub: { name: "the scrub", going: "open", cover: true },
  crops: { name: "the crops", going: "open", cover: true },
  sea: { name: "the sea", going: "impassable" },
  stone: { name: "the stone", going: "impassable", blocksSight: true },
  log: { name: "the log", going: "impassable", blocksSight: true },
  sand: { name: "the sand", going: "open" },
  road: { name: "the road", going: "open" },
  bridge: { name: "the bridge", going: "open" },
  ford: { name: "the ford", going: "open" },
} as const satisfies Record<string, Ground>;

export type GroundKind = keyof typeof GROUNDS;

/** One piece of terrain. It is convex: anything else is laid as several pieces. */
export interface Feature {
  kind: GroundKind;
  shape: Shape;
}

export function groundOf({ kind }: Feature): Ground {
  return GROUNDS[kind];
}

export function inInches(x: number, y: number): Point {
  return { x: Math.round(x * INCH), y: Math.round(y * INCH) };
}

function feature(kind: GroundKind, points: readonly Point[]): Feature {
  const shape = shapeFrom(hull(points));
  return { kind, shape: { ...shape, radius: Math.ceil(shape.radius) } };
}

/** By its middle and its size, in inches. */
export function block(kind: GroundKind, x: number, y: number, width: number, depth: number, facing = 0): Feature {
  const corner = (ahead: number, right: number): Point =>
    offset(inInches(x, y), facing, (ahead * depth * INCH) / 2, (right * width * INCH) / 2);
  return feature(kind, [corner(1, 1), corner(1, -1), corner(-1, 1), corner(-1, -1)]);
}

// Uneven on purpose, so that a wood does not look turned on a lathe.
const OUTLINE = [
  [10, 1],
  [60, 0.92],
  [105, 1],
  [155, 0.95],
  [205, 1],
  [255, 0.9],
  [310, 1],
] as const;

/** A rounded patch, by its middle and its size in inches. `twist` gives it another outline. */
export function patch(kind: GroundKind, x: number, y: number, width: number, depth: number, twist = 0): Feature {
  const points = OUTLINE.map(([degrees, reach]) => {
    const angle = ((degrees + twist) * Math.PI) / 180;
    return inInches(x + (Math.sin(angle) * reach * width) / 2, y + (Math.cos(angle) * reach * depth) / 2);
  });
  return feature(kind, points);
}

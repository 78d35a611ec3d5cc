import { hull, INCH, offset, type Point, type Shape, shapeFrom } from "./geometry";

export type Going = "open" | "rough" | "impassable";

export interface Ground {
  /** Reads in mid-sentence. */
  name: string;
  going: Going;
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
  wall: { name: "the low wall", going: "open", cover: true },
  earthworks: { name: "the earthworks", going: "open", cover: true },
  rampart: { name: "the town wall", going: "impassable" },
  ruin: { name: "the ruin", going: "rough", cover: true, blocksSight: true },
  cliff: { name: "the cliff", going: "impassable" },
  heights: { name: "the high ground", going: "open" },
  chasm: { name: "the ravine", going: "impassable" },
  nest: { name: "the nest", going: "open" },
  fire: { name: "the fire", going: "open" },
  poison: { name: "the poison", going: "open" },
  bait: { name: "the bait", going: "open" },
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

export function featureFrom(kind: GroundKind, points: readonly Point[]): Feature {
  const { x, y, corners, radius } = shapeFrom(hull(points));
  return { kind, shape: { x, y, corners, radius: Math.ceil(radius) } };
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

/** Lays a table out in a game's own unit. Features go by their middle and their size. */
export interface Surveyor {
  at(x: number, y: number): Point;
  block(kind: GroundKind, x: number, y: number, width: number, depth: number, facing?: number): Feature;
  /** A rounded patch. `twist` gives it another outline. */
  patch(kind: GroundKind, x: number, y: number, width: number, depth: number, twist?: number): Feature;
}

export function surveyorIn(unit: number): Surveyor {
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

export const { at: inInches, block, patch } = surveyorIn(INCH);

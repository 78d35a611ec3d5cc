import { randomBelow } from "@/lib/chance/dice";
import { seededChance } from "@/lib/chance/seeded";
import type { GroundKind } from "@/lib/table/grounds";
import type { Feature } from "@/lib/table/schemas";
import { block, patch } from "@/lib/table/terrain";

export const TERRAINS = ["shore", "river", "plain", "hills", "walls"] as const;
export type Terrain = (typeof TERRAINS)[number];

/** In inches. The attacker comes from the bottom. */
export const TABLE = { width: 48, depth: 48, zone: 10 } as const;

type FeatureRow = [kind: GroundKind, x: number, y: number, width: number, depth: number];

/** Blocks stay where they are put. Patches shift a little from one town to the next. */
// prettier-ignore
const LAYOUTS: Record<Terrain, { blocks: FeatureRow[]; patches: FeatureRow[] }> = {
  shore: {
    blocks: [["sand", 24, 42.5, 48, 9], ["sea", 24, 47.5, 48, 1]],
    patches: [["scrub", 11, 34, 11, 4], ["scrub", 35, 34, 10, 4], ["wood", 39, 19, 10, 8], ["hill", 8, 17, 10, 7]],
  },
  river: {
    blocks: [
      ["river", 7, 24, 14, 3], ["bridge", 16.5, 24, 5, 3], ["river", 26, 24, 14, 3], ["ford", 35.5, 24, 5, 3], ["river", 43, 24, 10, 3],
      ["road", 16.5, 11.25, 2, 22.5], ["road", 16.5, 36.75, 2, 22.5],
    ],
    patches: [["scrub", 7, 30, 8, 4], ["scrub", 27, 18, 9, 4], ["scrub", 28, 30, 8, 4], ["wood", 42, 15, 7, 6]],
  },
  plain: {
    blocks: [["town", 11, 23, 6, 5], ["crops", 34, 17, 10, 5], ["crops", 31, 32, 9, 5]],
    patches: [["scrub", 12, 33, 7, 3]],
  },
  hills: {
    blocks: [["road", 24, 24, 2, 48]],
    patches: [["hill", 14, 21, 11, 8], ["hill", 35, 27, 11, 8], ["scree", 5, 31, 6, 7], ["scree", 43, 17, 6, 7]],
  },
  walls: {
    blocks: [["road", 24, 29, 2, 38], ["town", 24, 5.5, 22, 9], ["crops", 9, 29, 9, 5]],
    patches: [["hill", 40, 25, 10, 7], ["scrub", 7, 15, 7, 4]],
  },
};

function seedOf(name: string): number {
  return [...name].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % 1_000_003, 7);
}

/** The same place always has the same field, and no two places have quite the same. */
export function battlefield(terrain: Terrain, place: string): Feature[] {
  const dice = seededChance(seedOf(place));
  const mirrored = randomBelow(dice, 2) === 1;
  const across = (x: number): number => (mirrored ? TABLE.width - x : x);
  const jitter = (most: number): number => (randomBelow(dice, 4 * most + 1) - 2 * most) / 2;
  const { blocks, patches } = LAYOUTS[terrain];
  return [
    ...blocks.map(([kind, x, y, width, depth]) => block(kind, across(x), y, width, depth)),
    ...patches.map(([kind, x, y, width, depth]) =>
      patch(kind, across(x + jitter(2)), y + jitter(1), width, depth, randomBelow(dice, 360)),
    ),
  ];
}

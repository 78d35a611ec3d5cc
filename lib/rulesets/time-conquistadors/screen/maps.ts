import { randomBelow } from "@/lib/chance/dice";
import { seededChance } from "@/lib/chance/seeded";
import { TABLE } from "../missions/constants";
import { areasOverlap } from "../missions/plan";
import type { BattleMission, MissionTerms, Piece } from "../missions/schemas";
import { pieces } from "../missions/standard";

export const TERRAINS = ["shore", "river", "plain", "hills", "walls"] as const;
export type Terrain = (typeof TERRAINS)[number];

/** The attacker comes from the south. Blocks stay where they are put. Patches shift a little from one town to the next. */
// prettier-ignore
const LAYOUTS: Record<Terrain, { blocks: Piece[]; patches: Piece[] }> = {
  shore: {
    blocks: pieces(["sand", 24, 42.5, 48, 9], ["sea", 24, 47.5, 48, 1]),
    patches: pieces(["scrub", 11, 34, 11, 4], ["scrub", 35, 34, 10, 4], ["wood", 39, 19, 10, 8], ["hill", 8, 17, 10, 7]),
  },
  river: {
    blocks: pieces(["road", 16.5, 24, 2, 48], ["river", 24, 24, 48, 3], ["bridge", 16.5, 24, 5, 3], ["ford", 35.5, 24, 5, 3]),
    patches: pieces(["scrub", 7, 30, 8, 4], ["scrub", 27, 18, 9, 4], ["scrub", 28, 30, 8, 4], ["wood", 42, 15, 7, 6]),
  },
  plain: {
    blocks: pieces(["town", 11, 23, 6, 5], ["crops", 34, 17, 10, 5], ["crops", 31, 32, 9, 5]),
    patches: pieces(["scrub", 12, 33, 7, 3]),
  },
  hills: {
    blocks: pieces(["road", 24, 24, 2, 48]),
    patches: pieces(["hill", 14, 21, 11, 8], ["hill", 35, 27, 11, 8], ["scree", 5, 31, 6, 7], ["scree", 43, 17, 6, 7]),
  },
  walls: {
    blocks: pieces(["road", 24, 29, 2, 38], ["town", 24, 5.5, 22, 9], ["crops", 9, 29, 9, 5]),
    patches: pieces(["hill", 40, 25, 10, 7], ["scrub", 7, 15, 7, 4]),
  },
};

function seedOf(name: string): number {
  return [...name].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % 1_000_003, 7);
}

/** The same place always has the same field, and no two places have quite the same. */
export function battlefield(terrain: Terrain, place: string): Piece[] {
  const dice = seededChance(seedOf(place));
  const mirrored = randomBelow(dice, 2) === 1;
  const across = (x: number): number => (mirrored ? TABLE.width - x : x);
  const jitter = (most: number): number => (randomBelow(dice, 4 * most + 1) - 2 * most) / 2;
  const { blocks, patches } = LAYOUTS[terrain];
  return [
    ...blocks.map((piece) => ({ ...piece, x: across(piece.x) })),
    ...patches.map((piece) => ({ ...piece, x: across(piece.x + jitter(2)), y: piece.y + jitter(1) })),
  ];
}

export interface Site {
  terrain: Terrain;
  place: string;
  /** How many inches further south the defender may deploy. */
  headStart?: number;
}

/** A mission with no terrain of its own is fought on the town's. One with no room for a head start has none. */
export function missionAt(mission: MissionTerms, { terrain, place, headStart = 0 }: Site): BattleMission {
  const { id, name, briefing, special, markers, attacker, defender, night, turnLimit, objective } = mission;
  const zones = defender.zones.map((zone) => ({ ...zone, y: zone.y + headStart / 2, depth: zone.depth + headStart }));
  const hasRoom = zones.every(
    (zone) => zone.y + zone.depth / 2 <= TABLE.depth && !attacker.zones.some((other) => areasOverlap(zone, other)),
  );
  return {
    ...{ id, name, briefing, special, markers, attacker, night, turnLimit, objective },
    defender: hasRoom ? { ...defender, zones } : defender,
    terrain: mission.terrain ?? battlefield(terrain, place),
  };
}

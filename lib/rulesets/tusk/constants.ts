import { keysOf } from "@/lib/util/lists";

export const SIDES = { humans: "The party", ants: "The ants" } as const;
export type Side = keyof typeof SIDES;

export const PHASES = { party: "The party acts", fire: "Fire spreads", ants: "The ants act" } as const;
export type Phase = keyof typeof PHASES;

/** What an ant may meet as it moves. */
export const OBSTACLES = {
  water: "Water",
  drop: "A drop",
  gap: "A gap",
  insecticide: "Insecticide",
  bait: "Bait",
} as const;
export type Obstacle = keyof typeof OBSTACLES;
export const OBSTACLE_IDS = keysOf(OBSTACLES);

export type Going = "open" | "rough" | "impassable";

export interface Ground {
  /** Reads in mid-sentence. */
  name: string;
  going: Going;
  cover?: true;
  blocksSight?: true;
  /** The kind of ground from which one can see over it, and be seen. */
  overlookedFrom?: string;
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
  battlements: { name: "the battlements", going: "open", cover: true, blocksSight: true },
  gate: { name: "the gate", going: "open", blocksSight: true, overlookedFrom: "battlements" },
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

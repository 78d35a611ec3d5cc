export const WAYS_OUT = ["keepRecruits", "leaveOut", "makeUpStocks"] as const;
export type WayOut = (typeof WAYS_OUT)[number];

/** What the GM may allow, so that a correction can stand in spite of what came after it. */
export const WAY_OUT_NAMES: Readonly<Record<WayOut, string>> = {
  keepRecruits: "Keep the recruits who joined",
  leaveOut: "Strike every unit that could not have fought from the later battles",
  makeUpStocks: "Make up the shortfall in the ledger",
};

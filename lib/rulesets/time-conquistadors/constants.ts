export const SIDES = ["republic", "rome"] as const;
export type Side = (typeof SIDES)[number];
export type Winner = Side | "draw";

/** As they read in mid-sentence. */
export const SIDE_NAMES: Record<Side, string> = { republic: "the Republic", rome: "Rome" };

export const SIDE_TITLES: Record<Side, string> = { republic: "The Republic", rome: "Rome" };

export const VERDICTS: Record<Winner, string> = {
  republic: "The Republic wins",
  rome: "Rome wins",
  draw: "A draw",
};

export function enemyOf(side: Side): Side {
  return side === "republic" ? "rome" : "republic";
}

export function bagName(side: Side): string {
  return `${SIDE_NAMES[side]}’s bag`;
}

/** TC-12: the order of a turn. */
export const PHASES = ["attackerMoves", "attackerShoots", "defenderMoves", "defenderShoots", "melee"] as const;
/** A turn that is tallied is all one phase. */
export type Phase = (typeof PHASES)[number] | "tally";

export const SCENARIO_IDS = [
  "landing",
  "crossing",
  "gate",
  "pass",
  "convoy",
  "raid",
  "rearguard",
  "pitched",
  "town",
] as const;

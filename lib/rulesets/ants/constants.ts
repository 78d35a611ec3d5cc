/** AN-2. Ambush opens with the ants' secret marks. */
export const PHASES = ["termitesMove", "termitesSquirt", "antsMove", "antsSquirt", "melee"] as const;

type Phase = "marking" | (typeof PHASES)[number];

export const PHASE_NAMES: Record<Phase, string> = {
  marking: "Ants mark the map",
  termitesMove: "Termites move",
  termitesSquirt: "Termites squirt",
  antsMove: "Ants move",
  antsSquirt: "Ants squirt",
  melee: "Melee",
};

export const EDGES = ["left", "right"] as const;

export const TABLE_FEET = 8;

export const PLACES = { waiting: "Not entered", table: "On the table", away: "Left the table" };

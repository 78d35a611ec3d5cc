import { choiceField, grid, intField, type Sheet } from "@/lib/battle/sheet";

export const SIDES = { termites: "Termites", ants: "Ants" } as const;
export type Side = keyof typeof SIDES;

export const CASTES = ["worker", "squirter", "warrior", "jaws"] as const;
export type Caste = (typeof CASTES)[number];

/** Young that have been dropped make a base of their own, so that every attack reaches them. */
export type Kind = Caste | "young";

export const KIND_NAMES: Record<Kind, string> = {
  worker: "Workers",
  squirter: "Squirters",
  warrior: "Warriors",
  jaws: "Jaws",
  young: "Young",
};

export function casteName(side: Side, caste: Caste): string {
  return `${side === "ants" ? "Ant" : "Termite"} ${KIND_NAMES[caste].toLowerCase()}`;
}

export const MOVE_INCHES = 6;

interface Profile {
  move: number;
  insects: number;
  hits: number;
  carapace: number;
  jaws: number;
  /** In moves; zero for none. */
  range: number;
  squirt: "none" | "direct" | "area";
}

const COLUMNS = {
  move: intField("Move", 0, 3),
  insects: intField("Insects", 1, 5),
  hits: intField("Hits each", 1, 3),
  carapace: intField("Carapace", 0, 3),
  jaws: intField("Jaws", 0, 4),
  range: intField("Range", 0, 4),
  squirt: choiceField("Squirt", { none: "–", direct: "Direct", area: "Area" }),
};

const IN_MOVES = `Moves and ranges are counted in moves of ${MOVE_INCHES}″.`;

/** AN-1, AN-14. */
// prettier-ignore
export const PROFILES = {
  termites: grid("Termites", IN_MOVES, COLUMNS, {
    worker:   ["Workers",   2, 5, 1, 1, 1, 0, "none"],
    squirter: ["Squirters", 2, 2, 2, 1, 1, 4, "direct"],
    warrior:  ["Warriors",  3, 3, 2, 2, 2, 0, "none"],
    jaws:     ["Jaws",      2, 2, 3, 3, 3, 0, "none"],
    young:    ["Young",     0, 5, 1, 0, 0, 0, "none"],
  }),
  ants: grid("Ants", IN_MOVES, COLUMNS, {
    worker:   ["Workers",   2, 5, 1, 1, 1, 0, "none"],
    squirter: ["Squirters", 2, 2, 2, 2, 2, 2, "area"],
    warrior:  ["Warriors",  3, 3, 2, 2, 3, 0, "none"],
    jaws:     ["Jaws",      2, 2, 3, 3, 4, 0, "none"],
  }),
} satisfies Record<Side, Sheet<Record<Caste, Profile>>>;

export function profileOf({ side, kind }: { side: Side; kind: Kind }): Profile {
  return kind === "young" ? PROFILES.termites.standard.young : PROFILES[side].standard[kind];
}

export function enemyOf(side: Side): Side {
  return side === "ants" ? "termites" : "ants";
}

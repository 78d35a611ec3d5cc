import { keysOf } from "@/lib/util/lists";

/** TU-3 */
export const SIZES = {
  regular: "Regular",
  small: "Small",
  medium: "Medium",
  large: "Large",
  huge: "XXXX-large",
} as const;

/** TU-3, in the order in which they act (TU-4). */
export const CASTES = {
  queen: "Queen",
  drone: "Drone",
  soldier: "Soldier",
  major: "Major worker",
  median: "Median worker",
  minor: "Minor worker",
  larva: "Larva",
  pupa: "Pupa",
  replete: "Replete",
  egg: "Egg",
} as const;

export const TRAITS = {
  swims: "Swims",
  leaps: "Leaps",
  glides: "Glides",
  chains: "Forms chains",
  wings: "Wings",
  jaws: "Snap jaws, sting or injection",
  spits: "Spits",
} as const;

export type Size = keyof typeof SIZES;
export type Caste = keyof typeof CASTES;
type Trait = keyof typeof TRAITS;

export const CASTE_IDS = keysOf(CASTES);

const WORKERS: readonly Caste[] = ["soldier", "major", "median", "minor"];
const BROOD: readonly Caste[] = ["larva", "pupa", "replete", "egg"];

export function isWorker(caste: Caste): boolean {
  return WORKERS.includes(caste);
}

/** TU-7 */
export function canKill(caste: Caste): boolean {
  return !BROOD.includes(caste);
}

/** TU-6 */
export function canMove(caste: Caste): boolean {
  return caste === "larva" || !BROOD.includes(caste);
}

/** TU-4: lower goes first. Larvae, pupae and repletes share the last place. */
export function placeInOrder(caste: Caste): number {
  return CASTE_IDS.indexOf(BROOD.includes(caste) ? "larva" : caste);
}

/** TU-5 */
export function reactionBonus(caste: Caste): number {
  return Math.max(0, (["minor", "median", "major", "soldier"] as Caste[]).indexOf(caste));
}

export function traitsOpenTo(caste: Caste): Trait[] {
  if (isWorker(caste)) return ["swims", "leaps", "glides", "chains", "jaws", "spits"];
  return canKill(caste) ? ["swims", "leaps", "wings", "jaws", "spits"] : [];
}

/** TU-1, gravest first. */
export const SITUATIONS = {
  fire: "Fire near",
  melee: "In melee",
  shot: "Shot at",
  near: "Humans near",
  calm: "Undisturbed",
} as const;

/** TU-5 */
export const REACTIONS = {
  A: "Attack",
  W: "Withdraw",
  F: "Flee",
  PF: "Panicked flight",
  G: "Graze",
  S: "Stay still",
} as const;

export type Situation = keyof typeof SITUATIONS;
export type Reaction = keyof typeof REACTIONS;

/** A cell of a reaction table. With a plus, the ant also emits a pheromone. */
export type Result = Reaction | `${Reaction}+`;

export const SITUATION_IDS = keysOf(SITUATIONS);
export const REACTION_IDS = keysOf(REACTIONS);

export function reactionIn(result: Result): Reaction {
  return result.replace("+", "") as Reaction;
}

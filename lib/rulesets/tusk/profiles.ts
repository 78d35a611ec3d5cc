import { canMove, isWorker, type Reaction } from "./ants";
import type { Ant, Unit } from "./schemas";
import type { ReactionTable, Tables } from "./tables";

type Kind = Pick<Ant, "size" | "caste" | "traits">;

export function antKillNumber({ sizes, castes }: Tables, { size, caste }: Kind): number {
  return sizes[size].kill + castes[caste].kill;
}

/** TU-2: what 2d6 must reach to kill it. */
export function killNumber(tables: Tables, unit: Unit): number {
  return unit.kind === "ant" ? antKillNumber(tables, unit) : tables.hunters[unit.type].kill;
}

/** TU-7 */
export function biteBonus({ sizes, castes }: Tables, { size, caste, traits }: Kind): number {
  return sizes[size].bite + castes[caste].bite + Number(traits.includes("jaws"));
}

/** TU-6 */
export function moveOf({ sizes, castes, rules }: Tables, { size, caste, traits }: Kind): number {
  if (!canMove(caste)) return 0;
  return traits.includes("wings") ? rules.flight : Math.max(1, sizes[size].move + castes[caste].move);
}

/** TU-5: how many moves each reaction is. */
export const MOVES: Readonly<Record<Reaction, number>> = { A: 1, W: 0.5, F: 1, PF: 2, G: 0.5, S: 0 };

export function reactionTableOf(tables: Tables, { caste }: Kind): ReactionTable {
  if (isWorker(caste)) return tables.workers;
  if (caste === "queen") return tables.queens;
  return caste === "drone" ? tables.drones : tables.brood;
}

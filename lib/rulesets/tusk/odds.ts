import { sum } from "es-toolkit";
import { chanceOf, diceOdds, orMore } from "@/lib/chance/dice";
import { binomial, chanceThat, choose, type Distribution, mapOutcomes, tally } from "@/lib/chance/distribution";
import { reactionBonus, type Result, type Situation } from "./ants";
import { reactionTableOf } from "./battle";
import type { Ant } from "./schemas";
import type { Tables } from "./tables";

/** TU-8 */
export const PHEROMONE = { cm: 2.5, copies: 3, emits: 5 } as const;

/** A roll of one die, or two added together, that passes on `needed` or more. */
export interface Test {
  dice: 1 | 2;
  needed: number;
}

export function testInWords({ dice, needed }: Test): string {
  return `${needed}+ on ${dice === 1 ? "one die" : "two dice"}`;
}

export function chanceToPass({ dice, needed }: Test): number {
  return chanceThat(diceOdds(dice), (score) => score >= needed);
}

export function reactionResult(tables: Tables, ant: Ant, situation: Situation, face: number): Result {
  return reactionTableOf(tables, ant)[face + reactionBonus(ant.caste)]?.[situation] ?? "S";
}

export function reactionOdds(tables: Tables, ant: Ant, situation: Situation): Distribution<Result> {
  return mapOutcomes(diceOdds(1), (face) => reactionResult(tables, ant, situation, face));
}

const RESISTS = 1 - chanceOf(orMore(PHEROMONE.copies));
/** Of the ants that copy, the share that emit again. */
const PASSES_ON = chanceOf(orMore(PHEROMONE.emits)) / (1 - RESISTS);

/** For each number of ants that would all emit if they copied, the chance that the chain reaches every one. */
function unbrokenChains(most: number): number[] {
  const unbroken = [1];
  for (let ants = 1; ants <= most; ants++) {
    const stopsAt = (chance: number, reached: number): number =>
      choose(ants, reached) * chance * RESISTS ** ((reached + 1) * (ants - reached));
    unbroken.push(1 - sum(unbroken.map(stopsAt)));
  }
  return unbroken;
}

/**
 * TU-8: how many follow in the end, when each ant is within reach of all the others.
 * Once the number of emitters is fixed, the others are independent: each copied quietly or resisted every emission.
 */
export function followerOdds(ants: number): Distribution<number> {
  return tally(
    unbrokenChains(ants).flatMap((unbroken, emitters) => {
      const resisted = RESISTS ** (emitters + 1);
      const quiet = (1 - PASSES_ON) * (1 - resisted);
      const others = ants - emitters;
      const weight = choose(ants, emitters) * PASSES_ON ** emitters * unbroken * (quiet + resisted) ** others;
      const quietOdds = binomial(others, quiet / (quiet + resisted));
      return [...quietOdds].map(([count, chance]) => [emitters + count, weight * chance] as const);
    }),
  );
}

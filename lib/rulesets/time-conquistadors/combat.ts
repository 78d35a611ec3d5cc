import { blacksOdds, drawSize } from "@/lib/chance/bag";
import { combine, type Distribution, mapOutcomes } from "@/lib/chance/distribution";
import type { Bag } from "@/lib/chance/schemas";
import type { FireEffect } from "./schemas";

/** TC-3, TC-4: one hit for any number of blacks, and a rout when they outnumber morale. */
export function effectOfFire(blacks: number, morale: number): FireEffect {
  if (blacks === 0) return "none";
  return blacks > morale ? "rout" : "hit";
}

export function shootingOdds(bag: Bag, fire: number, morale: number): Distribution<FireEffect> {
  return mapOutcomes(blacksOdds(bag, fire), (blacks) => effectOfFire(blacks, morale));
}

export const MELEE_DRAW = 4;
export const FLANK_DRAW = 6;

/** One side of a melee, as it reaches into its bag. */
export interface Combatant {
  bag: Bag;
  melee: number;
  count: number;
}

/** TC-5, TC-6: four counters, or six against a flank or rear. */
export function combatant(bag: Bag, melee: number, onFlank = false): Combatant {
  return { bag, melee, count: drawSize(bag, onFlank ? FLANK_DRAW : MELEE_DRAW) };
}

/** TC-5: whites drawn, plus the melee factor. */
export function meleeScore({ melee, count }: Combatant, blacks: number): number {
  return melee + count - blacks;
}

/** The attacker's score less the defender's. */
export function meleeOdds(attacker: Combatant, defender: Combatant): Distribution<number> {
  return combine(
    blacksOdds(attacker.bag, attacker.count),
    blacksOdds(defender.bag, defender.count),
    (ours, theirs) => meleeScore(attacker, ours) - meleeScore(defender, theirs),
  );
}

import { sum } from "es-toolkit";
import { chanceOf, diceOdds } from "@/lib/chance/dice";
import {
  certainly,
  combine,
  type Distribution,
  either,
  followedBy,
  mapOutcomes,
  sumOf,
  sumOfTrials,
} from "@/lib/chance/distribution";
import { profileOf } from "./castes";
import { afterBites, afterSquirt, AREA, biteOf, DIRECT, type Fighter, type HitTable, savingFaces } from "./combat";

type Combatant = Omit<Fighter, "name">;

/** The hits that one die makes, after its save. */
function dieOdds(table: HitTable, target: Combatant): Distribution<number> {
  const save = chanceOf(savingFaces(target));
  const scored = mapOutcomes(diceOdds(1), (face) => table[face - 1] ?? 0);
  return followedBy(scored, (hits) => either(save, Math.max(0, hits - 1), hits));
}

/** Insects that one round of melee kills. */
export function roundOdds(attackers: readonly Combatant[], target: Combatant): Distribution<number> {
  const hits = sumOfTrials(attackers.map((base) => sumOf(base.insects.length, dieOdds(biteOf(base), target))));
  return mapOutcomes(hits, (taken) => target.insects.length - afterBites(target.insects, taken).length);
}

function directOdds(shooter: Combatant, target: Combatant): Distribution<number> {
  const die = dieOdds(DIRECT, target);
  const left = shooter.insects.reduce((odds) => combine(odds, die, afterSquirt), certainly(target.insects));
  return mapOutcomes(left, (insects) => target.insects.length - insects.length);
}

/** Each insect faces a die from every squirter, whatever happens to the others. */
export function areaOdds(shooter: Combatant, target: Combatant, table: HitTable): Distribution<number> {
  const hits = sumOf(shooter.insects.length, dieOdds(table, target));
  return sumOfTrials(target.insects.map((left) => mapOutcomes(hits, (taken) => Number(taken >= left))));
}

/** Insects killed in the target base. */
export function squirtOdds(shooter: Combatant, target: Combatant): Distribution<number> {
  return profileOf(shooter).squirt === "area" ? areaOdds(shooter, target, AREA) : directOdds(shooter, target);
}

/** The hits that a base deals in a round, by how many hits it has taken so far. */
function bitesByHitsTaken(attacker: Combatant, target: Combatant): Distribution<number>[] {
  const die = dieOdds(biteOf(attacker), target);
  return Array.from({ length: sum(attacker.insects) }, (_, taken) =>
    sumOf(afterBites(attacker.insects, taken).length, die),
  );
}

export type Survivor = "termites" | "ants" | "neither";

/** AN-10: two bases fight until one or both are dead. */
export function fightOdds(termites: Combatant, ants: Combatant): Distribution<Survivor> {
  const termiteBites = bitesByHitsTaken(termites, ants);
  const antBites = bitesByHitsTaken(ants, termites);
  const cache = new Map<number, Distribution<Survivor>>();

  function from(onTermites: number, onAnts: number): Distribution<Survivor> {
    const byTermites = termiteBites[onTermites];
    const byAnts = antBites[onAnts];
    if (!byTermites || !byAnts) return certainly(byTermites ? "termites" : byAnts ? "ants" : "neither");
    const key = onTermites * antBites.length + onAnts;
    const odds = cache.get(key) ?? afterRoundWithHits(byTermites, byAnts, (a, t) => from(onTermites + t, onAnts + a));
    cache.set(key, odds);
    return odds;
  }
  return from(0, 0);
}

/** A round with no hits only repeats itself, so the other rounds share its chance. */
function afterRoundWithHits(
  first: Distribution<number>,
  second: Distribution<number>,
  next: (a: number, b: number) => Distribution<Survivor>,
): Distribution<Survivor> {
  const anyHit = 1 - (first.get(0) ?? 0) * (second.get(0) ?? 0);
  const rounds = combine(first, second, (a, b) => [a, b] as const);
  const odds = followedBy(rounds, ([a, b]) => (a + b > 0 ? next(a, b) : new Map<Survivor, number>()));
  return new Map([...odds].map(([survivor, chance]) => [survivor, chance / anyHit]));
}

import { sum } from "es-toolkit";
import { meanOf } from "@/lib/chance/distribution";
import { answerCache } from "@/lib/util/answer-cache";
import { isAmbush, isEngaged } from "../battle";
import { profileOf } from "../castes";
import { SPLASH } from "../combat";
import { areaOdds, fightOdds, squirtOdds } from "../odds";
import type { Base, Battle } from "../schemas";
import { splashedBy } from "../screen/measuring";

const cache = answerCache<number>();

function cached(what: string, one: Base, other: Base, workOut: () => number): number {
  const key = `${what} ${one.side} ${one.kind} ${one.insects} ${other.side} ${other.kind} ${other.insects}`;
  return cache(key, workOut);
}

/** From 1, a sure win in a fight to the end, to −1. */
export function advantageOver(base: Base, enemy: Base): number {
  if (enemy.kind === "young") return 1;
  return cached("fight", base, enemy, () => {
    const odds = base.side === "termites" ? fightOdds(base, enemy) : fightOdds(enemy, base);
    return (odds.get(base.side) ?? 0) - (odds.get(enemy.side) ?? 0);
  });
}

export function youngIn(base: Base): number {
  return base.kind === "young" ? base.insects.length : base.carrying;
}

/** AN-9: an enemy that is already fighting to its front cannot bite back. */
export function chargeValue(battle: Battle, base: Base, enemy: Base): number {
  const edge = isEngaged(battle, enemy) ? 1.2 + 0.2 * advantageOver(base, enemy) : advantageOver(base, enemy);
  const squirts = (one: Base): number => (one.kind === "squirter" && !isEngaged(battle, one) ? 0.4 : 0);
  return edge + 0.3 * youngIn(enemy) + squirts(enemy) - 2 * squirts(base);
}

/** The value that a charge must beat. In Ambush there is no time to wait for good odds, and escorts die to pin the ants. */
export function chargeThreshold(battle: Battle): number {
  if (!isAmbush(battle)) return 0.5;
  return battle.phase === "termitesMove" ? -0.9 : 0;
}

function insectValue(base: Base): number {
  const { hits, jaws } = profileOf(base);
  return hits + jaws / 2 + (youngIn(base) > 0 ? 4 : 0);
}

/** The insects that it should kill, less the friends that it should splash. */
export function squirtValue(battle: Battle, shooter: Base, target: Base): number {
  const splash = splashedBy(battle, shooter, target).map((base) => {
    const killed = cached("splash", shooter, base, () => meanOf(areaOdds(shooter, base, SPLASH)));
    return killed * insectValue(base) * (base.side === shooter.side ? -1 : 1);
  });
  // A hit that only wounds still counts for something.
  return (
    (0.1 + cached("squirt", shooter, target, () => meanOf(squirtOdds(shooter, target)))) * insectValue(target) +
    sum(splash)
  );
}

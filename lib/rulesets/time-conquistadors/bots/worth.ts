import type { Computer } from "@/lib/battle/schemas";
import { countersIn } from "@/lib/chance/bag";
import type { Bag } from "@/lib/chance/schemas";
import { answerCache } from "@/lib/util/answer-cache";
import type { Battle, Fighter } from "../battle";
import { combatant, meleeOdds, shootingOdds } from "../combat";
import { breakPoint, strengthLeft } from "../losses";

/** What a point of ammunition must buy, as a share of an ordinary unit, from a bag of nothing but blacks. */
const PRICES: Record<NonNullable<Computer["spending"]>, number> = {
  freely: 0,
  steadily: 0.1,
  sparingly: 0.2,
};

/**
 * It asks less of a shot when every shot is poor, or it would never fire at all. Stores saved for a draw or a defeat
 * are wasted, so the price also falls as night comes on, and as its own army nears breaking.
 */
export function priceOf(battle: Battle, { spending = "steadily" }: Computer): number {
  const { turn, rules, bags } = battle;
  const { lost, breaksAt } = breakPoint(battle, "republic");
  const daylight = Math.min(1, 1.5 - (1.5 * turn) / rules.turnLimit);
  return PRICES[spending] * (bags.rome.black / countersIn(bags.rome)) * daylight * (1 - lost / breaksAt);
}

/** TC-13: an army breaks by units, whatever they are, so all but skirmishers are worth about the same. */
function worthOf({ profile }: Fighter): number {
  return (profile.arm === "skirmisher" ? 0.3 : 0.8) + 0.04 * (profile.melee + profile.fire);
}

/** Hits that leave a unit standing are worth less than their share of it. */
function worthOfHits(unit: Fighter, hits: number): number {
  const left = strengthLeft(unit);
  return worthOf(unit) * (hits >= left ? 1 : (0.7 * hits) / left);
}

/** Numbers are looked up much faster than words. No bag has so many whites, nor within reason so many blacks. */
function keyOf({ white, black }: Bag): number {
  return Math.min(black, 4095) * 4096 + white;
}

const shots = answerCache<{ hit: number; rout: number }>();
const melees = answerCache<{ margin: number; chance: number }[]>();

export function worthOfShot(bag: Bag, fire: number, target: Fighter): number {
  const { morale } = target.profile;
  const { hit, rout } = shots((keyOf(bag) * 32 + fire) * 32 + morale, () => {
    const odds = shootingOdds(bag, fire, morale);
    return { hit: odds.get("hit") ?? 0, rout: odds.get("rout") ?? 0 };
  });
  return hit * worthOfHits(target, 1) + rout * worthOf(target);
}

/** What one round is expected to deal, less what it is expected to cost. */
export function worthOfMelee({ bags }: Battle, attacker: Fighter, defender: Fighter, flank: boolean): number {
  const ours = attacker.side === "rome" ? bags.rome : bags.republic;
  const theirs = attacker.side === "rome" ? bags.republic : bags.rome;
  const margins = melees((keyOf(ours) * 4096 ** 2 + keyOf(theirs)) * 2 + Number(flank), () =>
    [...meleeOdds(combatant(ours, 0, flank), combatant(theirs, 0))].map(([margin, chance]) => ({ margin, chance })),
  );
  const lead = attacker.profile.melee - defender.profile.melee;
  let worth = 0;
  for (const { margin: drawn, chance } of margins) {
    const margin = drawn + lead;
    worth += chance * (margin > 0 ? worthOfHits(defender, margin) : -worthOfHits(attacker, -margin));
  }
  return worth;
}

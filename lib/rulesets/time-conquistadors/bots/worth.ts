import type { Computer } from "@/lib/battle/computer";
import type { Bag } from "@/lib/chance/bag";
import type { Battle, Fighter } from "../battle";
import { combatant, meleeOdds, shootingOdds } from "../combat";
import { strengthLeft } from "../losses";

/** What a point of ammunition or fuel must buy, as a share of an ordinary unit. */
export const PRICES: Record<NonNullable<Computer["spending"]>, number> = {
  freely: 0,
  steadily: 0.04,
  sparingly: 0.07,
};

/** Stores saved for a draw are wasted, so the price falls as night comes on. */
export function priceOf({ turn, rules }: Battle, { spending = "steadily" }: Computer): number {
  return PRICES[spending] * Math.min(1, 1.5 - (1.5 * turn) / rules.turnLimit);
}

/** TC-13: an army breaks by units, whatever they are, so all but skirmishers are worth about the same. */
export function worthOf({ profile }: Fighter): number {
  return (profile.arm === "skirmisher" ? 0.3 : 0.8) + 0.04 * (profile.melee + profile.fire);
}

/** Hits that leave a unit standing are worth less than their share of it. */
function worthOfHits(unit: Fighter, hits: number): number {
  const left = strengthLeft(unit);
  return worthOf(unit) * (hits >= left ? 1 : (0.7 * hits) / left);
}

const MOST_KEPT = 20_000;

/** The same few draws are weighed thousands of times in a forecast. */
function kept<Odds>(table: Map<string, Odds>, key: string, workOut: () => Odds): Odds {
  if (table.size > MOST_KEPT) table.clear();
  return table.get(key) ?? (table.set(key, workOut()).get(key) as Odds);
}

const shots = new Map<string, { hit: number; rout: number }>();
const melees = new Map<string, [margin: number, chance: number][]>();

export function worthOfShot(bag: Bag, fire: number, target: Fighter): number {
  const { morale } = target.profile;
  const { hit, rout } = kept(shots, `${bag.white} ${bag.black} ${fire} ${morale}`, () => {
    const odds = shootingOdds(bag, fire, morale);
    return { hit: odds.get("hit") ?? 0, rout: odds.get("rout") ?? 0 };
  });
  return hit * worthOfHits(target, 1) + rout * worthOf(target);
}

/** What one round is expected to deal, less what it is expected to cost. */
export function worthOfMelee({ bags }: Battle, attacker: Fighter, defender: Fighter, flank: boolean): number {
  const [ours, theirs] = [bags[attacker.side], bags[defender.side]];
  const margins = kept(melees, `${ours.white} ${ours.black} ${theirs.white} ${theirs.black} ${flank}`, () => [
    ...meleeOdds(combatant(ours, 0, flank), combatant(theirs, 0)),
  ]);
  const lead = attacker.profile.melee - defender.profile.melee;
  let worth = 0;
  for (const [drawn, chance] of margins) {
    const margin = drawn + lead;
    worth += chance * (margin > 0 ? worthOfHits(defender, margin) : -worthOfHits(attacker, -margin));
  }
  return worth;
}

import { sum, uniq } from "es-toolkit";
import type { Battle } from "./battle";
import type { BattleRules, EventOf } from "./schemas";
import { enemyOf, type Side } from "./sides";
import type { Weapon } from "./weapons";

/** TC-9: the shock once this many battles have dulled it. The last figure repeats. */
export function shockAfter({ shock }: BattleRules, battles: number): number {
  return shock[Math.min(battles, shock.length - 1)] ?? 0;
}

type Terror = Pick<Battle, "rules" | "shock" | "weaponsUsed">;

/** TC-8: the blacks that using these classes of weapon adds now. */
export function blacksForUse({ rules, shock, weaponsUsed }: Terror, weapons: readonly Weapon[]): number {
  const counting = weapons.filter((weapon) => rules.shockTiming === "everyShot" || !weaponsUsed.includes(weapon));
  const blacks = counting.map((weapon) => shock[weapon]);
  if (rules.shockTiming !== "oncePerBattle") return sum(blacks);
  return weaponsUsed.length === 0 ? Math.max(0, ...blacks) : 0;
}

/** A first use is kept even when it adds nothing, since shock may fade by use. */
export function shockOf(battle: Battle, user: Side, used: readonly Weapon[]): EventOf<"weaponsUsed">[] {
  const everyShot = battle.rules.shockTiming === "everyShot";
  const fresh = used.filter((weapon) => everyShot || !battle.weaponsUsed.includes(weapon));
  if (fresh.length === 0) return [];
  const weapons = uniq(fresh);
  return [{ type: "weaponsUsed", weapons, side: enemyOf(user), blacks: blacksForUse(battle, weapons) }];
}

import { sum, uniq } from "es-toolkit";
import { blacksOdds, drawSize } from "@/lib/chance/bag";
import { combine, type Distribution, mapOutcomes } from "@/lib/chance/distribution";
import type { Bag } from "@/lib/chance/schemas";
import type { Battle, Unit } from "./battle";
import { enemyOf, type Side } from "./constants";
import type { BattleRules, EventOf, FireEffect, Weapon } from "./schemas";
import { hasTrait } from "./traits";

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

/** One side of a melee. `count` is how many counters it draws. */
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

/** TC-9: the shock after this many battles. The last figure repeats. */
export function shockAfter({ shock }: BattleRules, battles: number): number {
  return shock[Math.min(battles, shock.length - 1)] ?? 0;
}

type ShockState = Pick<Battle, "rules" | "shock" | "weaponsUsed">;

/** TC-8: the blacks that using these classes of weapon adds now. */
export function blacksForUse({ rules, shock, weaponsUsed }: ShockState, weapons: readonly Weapon[]): number {
  const counting = weapons.filter((weapon) => rules.shockTiming === "everyShot" || !weaponsUsed.includes(weapon));
  const blacks = counting.map((weapon) => shock[weapon] ?? 0);
  if (rules.shockTiming !== "oncePerBattle") return sum(blacks);
  return weaponsUsed.length === 0 ? Math.max(0, ...blacks) : 0;
}

/** A first use is kept even when it adds nothing, since shock may fade by use. */
export function shockEvents(battle: Battle, user: Side, used: readonly Weapon[]): EventOf<"weaponsUsed">[] {
  const everyShot = battle.rules.shockTiming === "everyShot";
  const fresh = used.filter((weapon) => everyShot || !battle.weaponsUsed.includes(weapon));
  if (fresh.length === 0) return [];
  const weapons = uniq(fresh);
  return [{ type: "weaponsUsed", weapons, side: enemyOf(user), blacks: blacksForUse(battle, weapons) }];
}

/** CO-4: the blacks that a charge by this unit would now put in the enemy's bag. */
export function blacksForCharge(unit: Unit): number {
  return !unit.hasCharged && hasTrait(unit.profile, "terrifying") ? 1 : 0;
}

export function terrorEvents(charger: Unit): EventOf<"terrified">[] {
  const blacks = blacksForCharge(charger);
  return blacks > 0 ? [{ type: "terrified", unitId: charger.id, side: enemyOf(charger.side), blacks }] : [];
}

const SHELLS: readonly (Weapon | null)[] = ["artillery", "tank"];

/** CO-4: only a 1938 weapon can be fired at an armoured unit. MS-4: only shells and engines harm a fixture. */
export function isProofAgainst(target: Unit, firer: Unit): boolean {
  if (target.fixture) return firer.profile.arm !== "gun" && !SHELLS.includes(firer.profile.weapon);
  return firer.profile.weapon === null && hasTrait(target.profile, "armoured");
}

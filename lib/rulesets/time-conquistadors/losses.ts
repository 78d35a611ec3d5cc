import type { Typed } from "@/lib/battle/battle";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { type Battle, type Fighter, meleesToFight } from "./battle";
import type { BattleEvent, BattleRules, Fate, Profile } from "./schemas";
import { enemyOf, type Side, SIDES } from "./sides";

/** TC-7: the blacks that a unit's fate puts in its own bag. */
export function blacksForFate(rules: BattleRules, profile: Profile, fate: Fate): number {
  if (profile.arm === "skirmisher" || fate === "standing") return 0;
  return fate === "eliminated" || rules.routAddsBlack ? 1 : 0;
}

export function strengthLeft(unit: Fighter): number {
  return unit.profile.strength - unit.hits;
}

/** TC-7: hits that reach a unit's strength eliminate it, even as it routs. */
export function harm(battle: Battle, unit: Fighter, dealt: number, routs = false): BattleEvent[] {
  const hits = Math.min(dealt, strengthLeft(unit));
  if (hits === 0) return [];
  const taken: BattleEvent = { type: "hitsTaken", unitId: unit.id, hits };
  if (hits < strengthLeft(unit) && !routs) return [taken];
  const fate = hits === strengthLeft(unit) ? "eliminated" : "routed";
  return [
    taken,
    { type: "fateChanged", unitId: unit.id, fate, blacks: blacksForFate(battle.rules, unit.profile, fate) },
  ];
}

/** Squares the hits and fate that a GM states: either one can imply elimination. */
export function statedCondition(
  name: string,
  { strength }: Profile,
  hits: number,
  fate: Fate | undefined,
): { hits: number; fate: Fate } | Refusal {
  if (hits > strength)
    return refuse(`${name} has a strength of ${strength}, so it cannot have ${counted(hits, "hit")}.`);
  if (fate === "eliminated" || (hits === strength && !fate)) return { hits: strength, fate: "eliminated" };
  if (hits === strength)
    return refuse(`With ${counted(hits, "hit")}, ${name} is eliminated. Give it fewer to keep it.`);
  return { hits, fate: fate ?? "standing" };
}

/** TC-13: skirmishers do not count, unless they are the whole army. */
export function countingUnits(battle: Battle, side: Side): Fighter[] {
  const army = battle.units.filter((unit) => unit.side === side);
  const formed = army.filter((unit) => unit.profile.arm !== "skirmisher");
  return formed.length > 0 ? formed : army;
}

export function breakPoint(battle: Battle, side: Side): { lost: number; breaksAt: number } {
  const counting = countingUnits(battle, side);
  return {
    lost: counting.filter((unit) => unit.fate !== "standing").length,
    breaksAt: Math.ceil((counting.length * battle.rules.breakPercent) / 100),
  };
}

function isBroken(battle: Battle, side: Side): boolean {
  const { lost, breaksAt } = breakPoint(battle, side);
  return lost >= breaksAt;
}

/** TC-13: a turn's melees happen together, so armies break only once all are fought. */
export function breaking(battle: Battle): BattleEvent[] {
  if (battle.outcome || meleesToFight(battle).length > 0) return [];
  const [first, second] = SIDES.filter((side) => isBroken(battle, side));
  if (!first) return [];
  return [{ type: "ended", winner: second ? "draw" : enemyOf(first), how: "broken" }];
}

/** TC-13: by a loss, or by ending the melees that were holding the verdict back. */
export function mayBreakAnArmy(event: Typed): boolean {
  const { type } = event;
  return (
    type === "fateChanged" ||
    type === "meleeFought" ||
    type === "separated" ||
    (type === "phaseBegan" && "byHand" in event)
  );
}

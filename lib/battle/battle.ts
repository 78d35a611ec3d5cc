import { firstRepeat } from "@/lib/util/lists";
import { againstRule, allOrRefusal, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import type { VirtualTable } from "./schemas";

export const GM = "gm";
export const SPECTATOR = "spectator";
/** The GM, the spectator, or the name of a side. */
export type Role = string;

export const DRAW = "draw";

/** Any action or event. */
export interface HasType {
  type: string;
}

export interface BattleUnit {
  id: string;
  name: string;
  side: string;
}

/** What every game's battle has in common. */
export interface BattleState {
  turn: number;
  units: BattleUnit[];
  /** The winner is a side, or `DRAW`. */
  outcome: { winner: string } | null;
  screen?: VirtualTable;
}

/** The rule that stops a unit, and words that follow "it": ["AN-10", "is in melee"]. */
export type RuleViolation = readonly [rule: string, why: string];

export type UnitOf<Battle extends BattleState> = Battle["units"][number];
/** A bare string is a reason that cites no rule. */
type WhyNot<Battle extends BattleState> = (battle: Battle, unit: UnitOf<Battle>) => RuleViolation | string | null;

export function findUnit<Battle extends BattleState>(battle: Battle, id: string): UnitOf<Battle> | Refusal {
  return battle.units.find((unit) => unit.id === id) ?? refuse("That unit is not in this battle.", "notFound");
}

/** Finds a unit, and refuses if `whyNot` gives a reason. The screen calls the same `why…` functions. */
export function requireUnit<Battle extends BattleState>(
  battle: Battle,
  id: string,
  doing: string,
  whyNot: WhyNot<Battle>,
): UnitOf<Battle> | Refusal {
  const unit = findUnit(battle, id);
  if (isRefusal(unit)) return unit;
  const why = whyNot(battle, unit);
  if (!why) return unit;
  const cannot = (reason: string): string => `${unit.name} cannot ${doing}: it ${reason}.`;
  return typeof why === "string" ? refuse(cannot(why)) : againstRule(why[0], cannot(why[1]));
}

export function requireUnits<Battle extends BattleState>(
  battle: Battle,
  ids: readonly string[],
  doing: string,
  whyNot: WhyNot<Battle>,
): UnitOf<Battle>[] | Refusal {
  const units = allOrRefusal(ids.map((id) => requireUnit(battle, id, doing, whyNot)));
  const twice = isRefusal(units) ? undefined : firstRepeat(units);
  return twice ? refuse(`${twice.name} is named twice.`) : units;
}

export function withUnits<Battle extends BattleState>(
  battle: Battle,
  ids: readonly string[],
  changes: Partial<UnitOf<Battle>>,
): Battle {
  return { ...battle, units: battle.units.map((unit) => (ids.includes(unit.id) ? { ...unit, ...changes } : unit)) };
}

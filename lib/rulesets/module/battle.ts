import type { VirtualTable } from "@/lib/battle/on-screen";
import { firstRepeat } from "@/lib/util/lists";
import { against, allOrRefusal, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import type { Guest, Stores } from "./link";

export const DRAW = "draw";

/** What every module's units have in common. */
export interface Piece {
  id: string;
  name: string;
  side: string;
  /** Set for a unit that has crossed over from a campaign, whose id it keeps. */
  guest: Guest | null;
}

export interface Outcome {
  /** A side, or `DRAW`. */
  winner: string;
  why: string;
}

export interface ModuleBattle<Unit extends Piece = Piece, Tables = unknown> {
  scenario: string;
  /** The battle's own copy, so that later edits cannot reach it. */
  tables: Tables;
  turn: number;
  units: Unit[];
  /** Null outside a campaign, where nothing is counted. */
  stores: Stores | null;
  outcome: Outcome | null;
  screen?: VirtualTable;
}

/** The rule that stops a unit, and words that follow "it": ["AN-10", "is in melee"]. */
export type RuleViolation = readonly [rule: string, why: string];

export type UnitOf<Battle extends ModuleBattle> = Battle["units"][number];
type WhyNot<Battle extends ModuleBattle> = (battle: Battle, unit: UnitOf<Battle>) => RuleViolation | null;

export function findUnit<Battle extends ModuleBattle>(battle: Battle, id: string): UnitOf<Battle> | Refusal {
  return battle.units.find((unit) => unit.id === id) ?? refuse("That unit is not in this battle.", "notFound");
}

/** Finds a unit and holds it to a `why…` test, which the screen uses too. */
export function requireUnit<Battle extends ModuleBattle>(
  battle: Battle,
  id: string,
  doing: string,
  whyNot: WhyNot<Battle>,
): UnitOf<Battle> | Refusal {
  const unit = findUnit(battle, id);
  if (isRefusal(unit)) return unit;
  const bar = whyNot(battle, unit);
  return bar ? against(bar[0], `${unit.name} cannot ${doing}: it ${bar[1]}.`) : unit;
}

export function requireUnits<Battle extends ModuleBattle>(
  battle: Battle,
  ids: readonly string[],
  doing: string,
  whyNot: WhyNot<Battle>,
): UnitOf<Battle>[] | Refusal {
  const units = allOrRefusal(ids.map((id) => requireUnit(battle, id, doing, whyNot)));
  const twice = isRefusal(units) ? undefined : firstRepeat(units);
  return twice ? refuse(`${twice.name} is named twice.`) : units;
}

export function withUnits<Battle extends ModuleBattle>(
  battle: Battle,
  ids: readonly string[],
  changes: Partial<UnitOf<Battle>>,
): Battle {
  return { ...battle, units: battle.units.map((unit) => (ids.includes(unit.id) ? { ...unit, ...changes } : unit)) };
}

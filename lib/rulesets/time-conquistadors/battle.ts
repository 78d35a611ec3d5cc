import type { Played, Step } from "@/lib/battle/ruleset";
import type { Spending } from "@/lib/battle/schemas";
import { byId, keysOf } from "@/lib/util/lists";
import { type Decision, isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import type { Phase } from "./phases";
import type { BattleEvent, DeployedUnit, Fate, Outcome, Pair, Setup } from "./schemas";
import type { Side } from "./sides";
import type { Weapon } from "./weapons";

export const FATE_NAMES: Record<Fate, string> = { standing: "Standing", routed: "Routed", eliminated: "Eliminated" };
export const FATES = keysOf(FATE_NAMES);

export interface Fighter extends DeployedUnit {
  fate: Fate;
  moved: boolean;
  fired: boolean;
  hasFoughtMelee: boolean;
}

export interface Contact extends Pair {
  flank: boolean;
  rounds: number;
  foughtThisTurn: boolean;
}

export interface Battle extends Setup {
  turn: number;
  phase: Phase;
  units: Fighter[];
  contacts: Contact[];
  weaponsUsed: Weapon[];
  spending: Spending[];
  outcome: Outcome | null;
}

export function begin(setup: Setup): Battle {
  return {
    ...setup,
    turn: 1,
    phase: "attackerMoves",
    units: setup.units.map((unit) => ({
      ...unit,
      fate: "standing",
      moved: false,
      fired: false,
      hasFoughtMelee: false,
    })),
    contacts: [],
    weaponsUsed: [],
    spending: [],
    outcome: null,
  };
}

export function nameOf(battle: Battle, unitId: string): string {
  return byId(battle.units, unitId).name;
}

export function findFighter(battle: Battle, unitId: string): Fighter | Refusal {
  return battle.units.find((unit) => unit.id === unitId) ?? refuse("That unit is not in this battle.", "notFound");
}

export function standing(battle: Battle, side: Side): Fighter[] {
  return battle.units.filter((unit) => unit.side === side && unit.fate === "standing");
}

export function involves(pair: Pair, unitId: string): boolean {
  return pair.attackerId === unitId || pair.defenderId === unitId;
}

export function isSamePair(one: Pair, other: Pair): boolean {
  return one.attackerId === other.attackerId && one.defenderId === other.defenderId;
}

export function isInMelee(battle: Battle, unit: Fighter): boolean {
  return battle.contacts.some((contact) => involves(contact, unit.id));
}

export function meleesToFight(battle: Battle): Contact[] {
  return battle.phase === "melee" ? battle.contacts.filter((contact) => !contact.foughtThisTurn) : [];
}

/** Each `why…` function answers with words that follow the unit's name, or null when it may. */
export function whyLost(unit: Fighter): string | null {
  if (unit.fate === "standing") return null;
  return unit.fate === "routed" ? "has routed" : "is eliminated";
}

export function whyNotFree(battle: Battle, unit: Fighter): string | null {
  return whyLost(unit) ?? (isInMelee(battle, unit) ? "is in melee" : null);
}

/** Finds a unit and holds it to a `why…` test. */
export function ableUnit(
  battle: Battle,
  unitId: string,
  doing: string,
  whyNot: (battle: Battle, unit: Fighter) => string | null,
): Fighter | Refusal {
  const unit = findFighter(battle, unitId);
  if ("refused" in unit) return unit;
  const why = whyNot(battle, unit);
  return why ? refuse(`${unit.name} cannot ${doing}: it ${why}.`) : unit;
}

export type BattleStep = Step<Battle, BattleEvent>;

/** The rules here return their events, so that bots and screens can look ahead with them. This plays those events. */
export function emitAll(step: BattleStep, decision: Decision<BattleEvent>): Played {
  return isRefusal(decision) ? decision : step.emit(...decision);
}

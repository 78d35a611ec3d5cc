import type { VirtualTable } from "@/lib/battle/on-screen";
import type { Spending, Stocks } from "@/lib/battle/stocks";
import type { Bag } from "@/lib/chance/bag";
import { byId } from "@/lib/util/lists";
import { type Refusal, refuse } from "@/lib/util/refusal";
import type { BattleRules } from "./battle-rules";
import type { Phase } from "./phases";
import type { Side, Winner } from "./sides";
import type { Profile } from "./unit-types";
import type { Weapon } from "./weapons";

export const FATES = ["standing", "routed", "eliminated"] as const;
export type Fate = (typeof FATES)[number];
export const FATE_NAMES: Record<Fate, string> = { standing: "Standing", routed: "Routed", eliminated: "Eliminated" };

export interface DeployedUnit {
  id: string;
  name: string;
  side: Side;
  profile: Profile;
  hits: number;
}

export interface Fighter extends DeployedUnit {
  fate: Fate;
  moved: boolean;
  fired: boolean;
  hasFoughtMelee: boolean;
}

export interface Pair {
  attackerId: string;
  defenderId: string;
}

export interface Contact extends Pair {
  flank: boolean;
  rounds: number;
  foughtThisTurn: boolean;
}

export type Ending = "broken" | "turnLimit" | "conceded" | "declared";

export interface Outcome {
  winner: Winner;
  how: Ending;
}

/** A battle keeps its own copy of the rules, so later house rules cannot reach it. */
export interface Setup {
  rules: BattleRules;
  attacker: Side;
  bags: Record<Side, Bag>;
  stocks: Stocks;
  shock: Record<Weapon, number>;
  units: DeployedUnit[];
  screen?: VirtualTable;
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

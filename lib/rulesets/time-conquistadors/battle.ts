import type { PlayResult, Step } from "@/lib/battle/ruleset";
import type { Spending, TableEvent } from "@/lib/battle/schemas";
import { byId, keysOf } from "@/lib/util/lists";
import { type Decision, isRefusal } from "@/lib/util/refusal";
import { capitalised } from "@/lib/util/words";
import { enemyOf, type Phase, type Side, SIDE_NAMES } from "./constants";
import type { BattleEvent, DeployedUnit, Fate, Outcome, Pair, Setup, Weapon } from "./schemas";

export const FATE_NAMES: Record<Fate, string> = { standing: "Standing", routed: "Routed", eliminated: "Eliminated" };
export const FATES = keysOf(FATE_NAMES);

export interface Unit extends DeployedUnit {
  fate: Fate;
  moved: boolean;
  fired: boolean;
  hasFoughtMelee: boolean;
  hasCharged: boolean;
  /** CO-4: what it is riding in. */
  transportId: string | null;
  /** Its move this turn was to dismount. */
  dismounted: boolean;
  /** CO-3: when it came on from reserve, and the lost unit whose miniatures it took. */
  arrival: { turn: number; replacesId: string | null } | null;
  /** MS-2: it has marched off the mission's edge. */
  exited?: true;
}

export interface Contact extends Pair {
  flank: boolean;
  rounds: number;
  foughtThisTurn: boolean;
}

/** One of this turn's marks in a tally. */
export type Mark = { unitId: string } & ({ kind: "hit" } | { kind: "shot"; fire: number; shocked: boolean });

export interface Battle extends Omit<Setup, "fixtures"> {
  turn: number;
  phase: Phase;
  /** Those that have come on to the table, lost or not, and the fixtures. */
  units: Unit[];
  /** CO-3: those still to come, in order. */
  reserves: Unit[];
  contacts: Contact[];
  /** MS-2: how many turns are scored, the last of them, and at a real table who was last said to hold each marker. */
  holding: { turns: number; lastScored: number; holders: { marker: string; side: Side | null }[] };
  weaponsUsed: Weapon[];
  spending: Spending[];
  outcome: Outcome | null;
  /** Whether the turns to come are tallied. */
  tally?: boolean;
  marks?: Mark[];
}

export function begin({ fixtures = [], ...setup }: Setup): Battle {
  const army = [...setup.units, ...fixtures].map((unit): Unit => ({
    ...unit,
    fate: "standing",
    moved: false,
    fired: false,
    hasFoughtMelee: false,
    hasCharged: false,
    transportId: null,
    dismounted: false,
    arrival: null,
  }));
  return {
    ...setup,
    turn: 1,
    phase: "attackerMoves",
    units: army.filter(({ reserve }) => !reserve),
    reserves: army.filter(({ reserve }) => reserve),
    contacts: [],
    holding: { turns: 0, lastScored: 0, holders: [] },
    weaponsUsed: [],
    spending: [],
    outcome: null,
  };
}

/** Both armies whole, reserves and all. */
export function allUnits({ units, reserves }: Battle): Unit[] {
  return [...units.filter(({ fixture }) => !fixture), ...reserves];
}

interface TurnState {
  attacker: Side;
  phase: Phase;
}

/** Null in the melee phase and in a tally, which belong to both. */
export function activeSide({ attacker, phase }: TurnState): Side | null {
  if (phase === "melee" || phase === "tally") return null;
  return phase === "attackerMoves" || phase === "attackerShoots" ? attacker : enemyOf(attacker);
}

export function isMovement(phase: Phase): boolean {
  return phase === "attackerMoves" || phase === "defenderMoves";
}

export function isShooting(phase: Phase): boolean {
  return phase === "attackerShoots" || phase === "defenderShoots";
}

export function isTally({ phase }: Pick<Battle, "phase">): boolean {
  return phase === "tally";
}

export function isTurnUntouched({ phase, units, marks = [] }: Battle): boolean {
  return (phase === "attackerMoves" || phase === "tally") && marks.length === 0 && !units.some(({ moved }) => moved);
}

export function phaseName(battle: TurnState): string {
  const side = activeSide(battle);
  if (!side) return isTally(battle) ? "Tally" : "Melee";
  return `${capitalised(SIDE_NAMES[side])} ${isMovement(battle.phase) ? "moves" : "shoots"}`;
}

export function nameOf(battle: Battle, unitId: string): string {
  return byId(battle.units, unitId).name;
}

/** A side's units that are still in the battle, passengers among them. */
export function standing(battle: Battle, side: Side): Unit[] {
  return battle.units.filter((unit) => unit.side === side && unit.fate === "standing" && !unit.exited && !unit.fixture);
}

/** CO-4: a passenger is standing, but has no place of its own. */
export function isOnTheTable(unit: Unit): boolean {
  return unit.fate === "standing" && unit.transportId === null && !unit.exited;
}

export function passengerOf(battle: Battle, transport: Unit): Unit | undefined {
  return battle.units.find((unit) => unit.transportId === transport.id);
}

export function involves(pair: Pair, unitId: string): boolean {
  return pair.attackerId === unitId || pair.defenderId === unitId;
}

export function isSamePair(one: Pair, other: Pair): boolean {
  return one.attackerId === other.attackerId && one.defenderId === other.defenderId;
}

export function isInMelee(battle: Battle, unit: Unit): boolean {
  return battle.contacts.some((contact) => involves(contact, unit.id));
}

/** MS-4: in melee with troops. One that only assaults a gate or stores can be shot at, and can withdraw. */
export function isLocked(battle: Battle, unit: Unit): boolean {
  return battle.contacts.some(
    (contact) => involves(contact, unit.id) && (unit.fixture || !byId(battle.units, contact.defenderId).fixture),
  );
}

export function meleesToFight(battle: Battle): Contact[] {
  return battle.phase === "melee" ? battle.contacts.filter((contact) => !contact.foughtThisTurn) : [];
}

/** Each `why…` function answers with words that follow the unit's name, or null when it may. */
export function whyLost(unit: Unit): string | null {
  if (unit.fate === "standing") return unit.exited ? "has left the table" : null;
  if (unit.fixture) return "is destroyed";
  return unit.fate === "routed" ? "has routed" : "is eliminated";
}

export function whyOffTheTable(battle: Battle, unit: Unit): string | null {
  return whyLost(unit) ?? (unit.transportId === null ? null : `is riding in ${nameOf(battle, unit.transportId)}`);
}

export function whyNotFree(battle: Battle, unit: Unit): string | null {
  return whyOffTheTable(battle, unit) ?? (isInMelee(battle, unit) ? "is in melee" : null);
}

export type BattleStep = Step<Battle, BattleEvent>;

/** The rules here return their events, so that bots and screens can look ahead with them. This plays those events. */
export function emitAll(step: BattleStep, decision: Decision<BattleEvent | TableEvent>): PlayResult {
  return isRefusal(decision) ? decision : step.emit(...decision);
}

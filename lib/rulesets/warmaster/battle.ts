import type { RuleViolation } from "@/lib/battle/battle";
import type { ModuleStep } from "@/lib/battle/module/module";
import type { ModuleBattle, Piece } from "@/lib/battle/module/schemas";
import type { Move } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import type { WarmasterEvent } from "./events";
import { NO_SAVE, type Tables } from "./tables";
import type { Arm, Trait } from "./troops";

export const SIDES = { red: "Red army", blue: "Blue army" } as const;
export type Side = keyof typeof SIDES;
export const SIDE_IDS = ["red", "blue"] as const;

export const PHASES = {
  command: "Command",
  shooting: "Shooting",
  checks: "Checks for single hits",
  stragglers: "Checks for the wounded",
  combat: "Combat",
} as const;
export type Phase = keyof typeof PHASES;

export const STANDING_ORDERS = { none: "None", manoeuvre: "Manoeuvre", hold: "Hold" } as const;
export type StandingOrder = keyof typeof STANDING_ORDERS;

export const POSITIONS = { open: "In the open", defended: "Defended", fortified: "Fortified" } as const;
export type Position = keyof typeof POSITIONS;
export const TO_HIT: Record<Position, number> = { open: 4, defended: 5, fortified: 6 };

/** WM-9: hits on a unit. A single one is kept only for a while. */
export const WOUNDED = 2;
export const DESTROYED = 3;
export type Fate = "unharmed" | "wounded" | "destroyed";

export const MOST_ORDERS = 3;
export const MOST_ROUNDS = 2;
/** How near an enemy hampers an order, and how near a commander is felt. */
export const CLOSE_CM = 20;

export interface Unit extends Piece {
  arm: Arm;
  traits: Trait[];
  attack: number;
  range: number;
  shots: number;
  save: number;
  points: number;
  allied: boolean;
  hits: number;
  /** The turn whose command phase, its own, ends its confusion. */
  confusedUntil: number | null;
  /** The enemies that it is in melee with. */
  foes: string[];
  impetus: "charging" | "pursuing" | null;
  /** Set from the first round of its melee until it is free again. */
  hasFought?: true;
  /** The standing order that it last moved under. */
  movedUnder: StandingOrder;
  /** What it has done this phase: orders taken, volleys shot, checks made or rounds fought. */
  done: number;
}

export interface Commander {
  id: string;
  name: string;
  side: string;
  general: boolean;
  command: number;
  bonus: number;
  allied: boolean;
  portents: boolean;
  standing: StandingOrder;
  /** The next four last for a phase. He has failed once he can give no more orders, for whatever reason. */
  failed: boolean;
  moved: boolean;
  briefed: boolean;
  joined: string | null;
}

/** On screen: where an order takes its units, and whom each of them meets there. */
export interface Manoeuvre {
  moves: Move[];
  charges: { unitId: string; targetId: string }[];
}

/** An order, as it was worked out. */
export interface Order {
  commanderId: string;
  unitIds: string[];
  targetIds: string[];
  needed: number;
  under: StandingOrder;
  manoeuvre?: Manoeuvre;
}

/** A question that must be answered before play goes on. */
export type Pending =
  | { at: "portents"; order: Order; blundered: boolean }
  | { at: "muddle"; commanderId: string }
  | { at: "charged"; side: string; unitIds: string[] }
  | { at: "victory"; side: string; unitIds: string[] };

export interface Battle extends ModuleBattle {
  units: Unit[];
  tables: Tables;
  commanders: Commander[];
  active: Side;
  phase: Phase;
  pending: Pending | null;
}

export type WarmasterStep = ModuleStep<Battle, WarmasterEvent>;

export function enemyOf(side: string): Side {
  return side === "red" ? "blue" : "red";
}

export function has(unit: Pick<Unit, "traits">, trait: Trait): boolean {
  return unit.traits.includes(trait);
}

export function fateOf(hits: number): Fate {
  if (hits >= DESTROYED) return "destroyed";
  return hits === WOUNDED ? "wounded" : "unharmed";
}

export function isAlive(unit: Unit): boolean {
  return unit.hits < DESTROYED;
}

export function isEngaged(unit: Unit): boolean {
  return unit.foes.length > 0;
}

export function isConfused(unit: Unit): boolean {
  return unit.confusedUntil !== null;
}

/** WM-7 */
export function isCore(unit: Unit): boolean {
  return !has(unit, "skirmishers") || unit.save < NO_SAVE;
}

export function commandersOf(battle: Battle, side: string): Commander[] {
  return battle.commanders.filter((commander) => commander.side === side);
}

export function generalOf(battle: Battle, side: string): Commander {
  return commandersOf(battle, side).find(({ general }) => general) as Commander;
}

export function unitsOf(battle: Battle, ids: readonly string[]): Unit[] {
  return ids.map((id) => byId(battle.units, id));
}

/** WM-20: with contingents, only a unit's own commander affects it. */
export function standingOrderOn(unit: Unit, commander: Commander): StandingOrder {
  return commander.allied === unit.allied ? commander.standing : "none";
}

/** WM-4 and WM-19 */
export function moveOf({ tables }: Battle, unit: Unit, under: StandingOrder = "none"): number {
  return tables.moves[unit.arm] / (under === "hold" ? 2 : 1);
}

export function whyNotFree(unit: Unit): RuleViolation | null {
  if (!isAlive(unit)) return ["WM-9", "is destroyed"];
  return isEngaged(unit) ? ["WM-6", "is in melee"] : null;
}

export function inPlay({ pending, phase, active }: Battle): readonly string[] {
  if (pending) return ["side" in pending ? pending.side : active];
  if (phase === "checks") return [enemyOf(active)];
  return phase === "command" || phase === "shooting" ? [active] : SIDE_IDS;
}

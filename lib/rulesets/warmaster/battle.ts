import type { RuleViolation } from "@/lib/battle/battle";
import type { ModuleStep } from "@/lib/battle/module/module";
import { byId } from "@/lib/util/lists";
import { againstRule, type Refusal, refuse } from "@/lib/util/refusal";
import {
  DESTROYED,
  type Fate,
  type Phase,
  PHASES,
  type Side,
  SIDE_IDS,
  type StandingOrder,
  WOUNDED,
} from "./constants";
import type { Battle, Commander, Unit, WarmasterEvent } from "./schemas";
import { NO_SAVE } from "./tables";
import type { Trait } from "./troops";

export type WarmasterStep = ModuleStep<Battle, WarmasterEvent>;

export function enemyOf(side: string): Side {
  return side === "red" ? "blue" : "red";
}

export function hasTrait(unit: Pick<Unit, "traits">, trait: Trait): boolean {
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
  return !hasTrait(unit, "skirmishers") || unit.save < NO_SAVE;
}

export function commandersOf(battle: Battle, side: string): Commander[] {
  return battle.commanders.filter((commander) => commander.side === side);
}

export function ordersAreOver(battle: Battle): boolean {
  return commandersOf(battle, battle.active).every(({ failed }) => failed);
}

export function generalOf(battle: Battle, side: string): Commander {
  return commandersOf(battle, side).find(({ general }) => general) as Commander;
}

export function unitsById(battle: Battle, ids: readonly string[]): Unit[] {
  return ids.map((id) => byId(battle.units, id));
}

/** WM-20: with contingents, only a unit's own commander affects it. */
export function standingOrderOn(unit: Unit, commander: Commander): StandingOrder {
  return commander.allied === unit.allied ? commander.standing : "none";
}

/** WM-4 and WM-19 */
export function moveCm({ tables }: Battle, unit: Unit, under: StandingOrder = "none"): number {
  return tables.moves[unit.arm] / (under === "hold" ? 2 : 1);
}

export function whyNotFree(unit: Unit): RuleViolation | null {
  if (!isAlive(unit)) return ["WM-9", "is destroyed"];
  return isEngaged(unit) ? ["WM-6", "is in melee"] : null;
}

export function tabletopSidesInPlay({ pending, phase, active }: Battle): readonly string[] {
  if (pending) return ["side" in pending ? pending.side : active];
  if (phase === "checks") return [enemyOf(active)];
  return phase === "command" || phase === "shooting" ? [active] : SIDE_IDS;
}

export function findCommander(battle: Battle, id: string, side: string): Commander | Refusal {
  const commander = battle.commanders.find((one) => one.id === id && one.side === side);
  return commander ?? refuse("That commander is not in this army.", "notFound");
}

const PENDING_REMINDERS = {
  portents: ["WM-2", "First say whether the general reads the portents."],
  muddle: ["WM-20", "First say which units the muddled order confuses."],
  charged: ["WM-7", "First say whether the skirmishers evade."],
  victory: ["WM-6", "First say whether the winners stand, fall back or pursue."],
} as const;

export function whyPending({ pending }: Battle): Refusal | null {
  return pending && againstRule(PENDING_REMINDERS[pending.at][0], PENDING_REMINDERS[pending.at][1]);
}

export function whyNotNow(battle: Battle, ...phases: Phase[]): Refusal | null {
  const wrong = `That does not belong in this step of the turn: ${PHASES[battle.phase].toLowerCase()}.`;
  return whyPending(battle) ?? (phases.includes(battle.phase) ? null : againstRule("WM-1", wrong));
}

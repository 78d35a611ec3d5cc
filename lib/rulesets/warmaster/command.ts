import { sum } from "es-toolkit";
import { type Dice, diceOdds } from "@/lib/chance/dice";
import { chanceThat } from "@/lib/chance/distribution";
import { against, type Refusal, refuse } from "@/lib/util/refusal";
import { type Phase, PHASES } from "./constants";
import type { Battle, Commander } from "./schemas";

/** One line of an itemised roll. */
export type Item = readonly [what: string, amount: number];

const DOUBLE_SIX = 12;

export function totalOf(items: readonly Item[]): number {
  return sum(items.map(([, amount]) => amount));
}

/** Leaves out the modifiers that come to nothing. */
export function itemised(base: Item, ...modifiers: Item[]): Item[] {
  return [base, ...modifiers.filter(([, amount]) => amount !== 0)];
}

/** WM-3 */
export function forDistance({ tables }: Battle, cm: number): Item {
  return ["Distance", Math.min(0, 1 - Math.ceil(cm / tables.orders.band))];
}

export function reaches({ tables }: Battle, commander: Commander, cm: number): boolean {
  return commander.general || cm <= tables.orders.reach;
}

export function chanceToPass(needed: number): number {
  return chanceThat(diceOdds(2), (rolled) => rolled <= needed);
}

/** WM-2: a double 6 is a blunder, however good the commander. */
export function chanceOfOrder(needed: number): number {
  return chanceToPass(Math.min(needed, DOUBLE_SIX - 1));
}

export function rollCommand(
  dice: Dice,
  needed: number,
  what: string,
  rule: string,
): { passed: boolean; double6: boolean } {
  const rolled = sum(dice.roll({ count: 2, sides: 6, purpose: `${what}, needing ${needed} or less`, rule }));
  return { passed: rolled <= needed, double6: rolled === DOUBLE_SIX };
}

export function findCommander(battle: Battle, id: string, side: string): Commander | Refusal {
  const commander = battle.commanders.find((one) => one.id === id && one.side === side);
  return commander ?? refuse("That commander is not in this army.", "notFound");
}

const WAITING = {
  portents: ["WM-2", "First say whether the general reads the portents."],
  muddle: ["WM-20", "First say which units the muddled order confuses."],
  charged: ["WM-7", "First say whether the skirmishers evade."],
  victory: ["WM-6", "First say whether the winners stand, fall back or pursue."],
} as const;

export function whyWaiting({ pending }: Battle): Refusal | null {
  return pending && against(WAITING[pending.at][0], WAITING[pending.at][1]);
}

export function whyNotNow(battle: Battle, ...phases: Phase[]): Refusal | null {
  const wrong = `That does not belong in this step of the turn: ${PHASES[battle.phase].toLowerCase()}.`;
  return whyWaiting(battle) ?? (phases.includes(battle.phase) ? null : against("WM-1", wrong));
}

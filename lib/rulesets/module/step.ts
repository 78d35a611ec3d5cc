import type { TableEvent } from "@/lib/battle/on-screen";
import type { Spending } from "@/lib/battle/stocks";
import type { Chance } from "@/lib/chance/chance";
import type { Roll } from "@/lib/chance/dice";
import type { Refusal } from "@/lib/util/refusal";
import type { ModuleBattle, Outcome } from "./battle";
import { whyUnaffordable } from "./link";

export type CommonEvent =
  | TableEvent
  | { type: "rolled"; roll: Roll }
  | { type: "spent"; spending: Spending[] }
  | { type: "setByHand"; unitId: string; changes: string }
  | ({ type: "ended" } & Outcome);

/** One action being played. Its dice go into the log by themselves, and a refusal throws all of it away. */
export interface Step<Battle extends ModuleBattle, Event> extends Chance {
  /** As the events so far have left it. */
  readonly battle: Battle;
  emit(...events: (Event | CommonEvent)[]): void;
}

/** What playing an action returns: its refusal, or nothing if it went through. */
export type Played = Refusal | null | void;

export function end<Battle extends ModuleBattle>(step: Step<Battle, never>, winner: string, why: string): void {
  if (!step.battle.outcome) step.emit({ type: "ended", winner, why });
}

/** LK-4: takes the cost from the campaign's stocks, if there is a campaign. */
export function pay<Battle extends ModuleBattle>(step: Step<Battle, never>, spending: Spending[]): Refusal | null {
  const { stores } = step.battle;
  const short = whyUnaffordable(stores, spending);
  if (!short && stores && spending.length > 0) step.emit({ type: "spent", spending });
  return short;
}

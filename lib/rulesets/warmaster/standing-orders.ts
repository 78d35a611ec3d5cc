import { requireUnits, type RuleViolation } from "@/lib/battle/battle";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { generalOf, isAlive, type WarmasterStep } from "./battle";
import { findCommander, forDistance, type Item, itemised, rollCommand, totalOf, whyNotNow } from "./command";
import { confuse } from "./harm";
import type { Battle, Commander, Unit } from "./schemas";

/** WM-19: the orders that an army starts with take no check. */
export function isFirstBriefing(battle: Battle, commander: Commander): boolean {
  return battle.turn === 1 && commander.standing === "none";
}

/** WM-20 */
export function briefingCheck(battle: Battle, commander: Commander, cm: number): Item[] {
  const { command } = generalOf(battle, commander.side);
  return itemised(["Command", command], forDistance(battle, commander.general ? 0 : cm));
}

function whyNoBriefing(battle: Battle, commander: Commander, order: string): Refusal | null {
  if (generalOf(battle, commander.side).failed) return against("WM-2", "The general’s turn is over.");
  if (commander.briefed) return against("WM-18", `${commander.name} has had a standing order this phase.`);
  return commander.standing === order ? against("WM-20", `That is no change for ${commander.name}.`) : null;
}

export function standingOrder(
  step: WarmasterStep,
  { commanderId, order, cm }: ActionOf<"standingOrder">,
): Refusal | void {
  const { battle } = step;
  const commander = whyNotNow(battle, "command") ?? findCommander(battle, commanderId, battle.active);
  if (isRefusal(commander)) return commander;
  const refusal = whyNoBriefing(battle, commander, order);
  if (refusal) return refusal;
  const understood =
    isFirstBriefing(battle, commander) ||
    rollCommand(step, totalOf(briefingCheck(battle, commander, cm)), "The change of standing order", "WM-20").passed;
  step.emit({ type: "briefed", commanderId, standing: understood ? order : commander.standing, understood });
  if (!understood) step.emit({ type: "asked", pending: { at: "muddle", commanderId } });
}

export function whyNotMuddled({ pending, commanders }: Battle, unit: Unit): RuleViolation | null {
  const commander = commanders.find(({ id }) => pending?.at === "muddle" && id === pending.commanderId);
  if (!isAlive(unit)) return ["WM-9", "is destroyed"];
  return unit.side === commander?.side && unit.allied === commander.allied ? null : ["WM-20", "is not his to command"];
}

export function muddle(step: WarmasterStep, { unitIds }: ActionOf<"muddle">): Refusal | void {
  if (step.battle.pending?.at !== "muddle") return against("WM-20", "No change of standing order has just failed.");
  const units = requireUnits(step.battle, unitIds, "be confused", whyNotMuddled);
  if (isRefusal(units)) return units;
  step.emit({ type: "asked", pending: null });
  confuse(step, unitIds);
}

import { requireUnits, type RuleViolation } from "@/lib/battle/battle";
import { fuelFor, pay, whyUnaffordable } from "@/lib/battle/module/guests";
import { rollDie } from "@/lib/chance/dice";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import {
  commandersOf,
  findCommander,
  generalOf,
  hasTrait,
  isAlive,
  standingOrderOn,
  unitsById,
  type WarmasterStep,
  whyNotNow,
} from "./battle";
import { distanceModifier, itemised, reaches, rollCommand, type RollItem, totalOf } from "./command-rolls";
import { type StandingOrder, WOUNDED } from "./constants";
import { confuse } from "./hits";
import { whyCannotCharge, whyCannotMove } from "./movement";
import type { Battle, Commander, Manoeuvre, Order, Unit } from "./schemas";

/** Players state it for a whole brigade. The virtual table lists the units that it applies to. */
type UnitCondition = boolean | readonly string[];

export interface OrderRequest extends Omit<ActionOf<"order">, "type" | "dense" | "sharpTurn"> {
  dense?: UnitCondition;
  sharpTurn?: UnitCondition;
}

export interface ItemisedOrder {
  order: Order;
  items: RollItem[];
}

function appliesTo(condition: UnitCondition | undefined, { id }: Unit): boolean {
  return typeof condition === "object" ? condition.includes(id) : Boolean(condition);
}

/** WM-3 and WM-16 */
function earlierOrdersModifier(unit: Unit): number {
  return unit.done > 0 && (hasTrait(unit, "slow") || hasTrait(unit, "hired")) ? -unit.done - 1 : -unit.done;
}

/** A brigade takes each modifier that any of its units has. */
function modifiersFor(battle: Battle, units: readonly Unit[], request: OrderRequest, under: StandingOrder): RollItem[] {
  const ifAny = (applies: (unit: Unit) => unknown, amount = -1): number => (units.some(applies) ? amount : 0);
  const { enemy = "far", dense, sharpTurn, cm } = request;
  return [
    distanceModifier(battle, cm),
    ["Earlier orders", Math.min(...units.map(earlierOrdersModifier))],
    ["Enemy near", enemy === "far" ? 0 : -1],
    ["On a flank or rear", enemy === "flank" ? -1 : 0],
    [
      "Dense terrain",
      ifAny((unit) => appliesTo(dense, unit) && !hasTrait(unit, "flexible"), -battle.tables.orders.dense),
    ],
    ["Wounded", ifAny((unit) => unit.hits === WOUNDED)],
    ["Sharp turn", ifAny((unit) => appliesTo(sharpTurn, unit) && !hasTrait(unit, "skirmishers"))],
    ["Manoeuvre", under === "manoeuvre" ? 1 : 0],
  ];
}

/** WM-20: the nearer commander's order applies, if the units are of his contingent. */
export function standingOrderFor(units: readonly Unit[], nearestFirst: readonly Commander[]): StandingOrder {
  const own = nearestFirst.find((commander) => units.every((unit) => unit.allied === commander.allied));
  return own ? standingOrderOn(units[0] as Unit, own) : "none";
}

function whyCannotOrder(
  battle: Battle,
  commander: Commander,
  units: readonly Unit[],
  request: OrderRequest,
): Refusal | null {
  const { reach, brigade } = battle.tables.orders;
  if (commander.failed) return againstRule("WM-2", `${commander.name} can give no more orders this turn.`);
  if (!reaches(battle, commander, request.cm))
    return againstRule("WM-3", `${commander.name} reaches only ${reach} cm.`);
  if (units.length > brigade) return againstRule("WM-3", `A brigade has ${brigade} units at most.`);
  const fuel = units.flatMap((unit) => fuelFor(unit));
  return whyCannotCharge(battle, units, request.targetIds ?? []) ?? whyUnaffordable(battle.stores, fuel);
}

export function workOutOrder(battle: Battle, request: OrderRequest): ItemisedOrder | Refusal {
  const { commanderId, unitIds, targetIds = [] } = request;
  const commander = whyNotNow(battle, "command") ?? findCommander(battle, commanderId, battle.active);
  if (isRefusal(commander)) return commander;
  const nearer = findCommander(battle, request.nearer ?? commanderId, battle.active);
  if (isRefusal(nearer)) return nearer;
  const units = requireUnits(battle, unitIds, "be ordered", whyCannotMove);
  if (isRefusal(units)) return units;
  const under = standingOrderFor(units, [nearer, commander]);
  const items = itemised(["Command", commander.command], ...modifiersFor(battle, units, request, under));
  const order = { commanderId, unitIds, targetIds, under, needed: totalOf(items) };
  return whyCannotOrder(battle, commander, units, request) ?? { order, items };
}

function carryOut(step: WarmasterStep, { moves, charges }: Manoeuvre): void {
  step.emit({ type: "placed", moves });
  for (const { unitId, targetId } of charges) step.emit({ type: "charged", unitIds: [unitId], targetIds: [targetId] });
}

function obey(step: WarmasterStep, { unitIds, targetIds, under, manoeuvre }: Order): void {
  const fuel = unitsById(step.battle, unitIds).flatMap((unit) => fuelFor(unit));
  pay(step, fuel);
  step.emit({ type: "moved", unitIds, under, charging: (manoeuvre?.charges ?? targetIds).length > 0 });
  if (manoeuvre) carryOut(step, manoeuvre);
  if (targetIds.length > 0) step.emit({ type: "charged", unitIds, targetIds });
}

function fail(step: WarmasterStep, { commanderId, unitIds }: Order, blundered: boolean): void {
  const { commanders, active, tables } = step.battle;
  const stopped = byId(commanders, commanderId).general
    ? commandersOf(step.battle, active).map(({ id }) => id)
    : [commanderId];
  step.emit({ type: "orderFailed", commanderId, stopped });
  if (!blundered) return;
  const face = rollDie(step, "The blunder", "WM-2");
  const blunder = tables.blunders[face]?.result ?? "nothing";
  step.emit({ type: "blundered", unitIds, blunder });
  if (blunder === "confused") confuse(step, unitIds);
}

export function rollOrder(step: WarmasterStep, order: Order): void {
  const commander = byId(step.battle.commanders, order.commanderId);
  const { passed, double6 } = rollCommand(step, order.needed, `The order from ${commander.name}`, "WM-2");
  if (passed && !double6) return obey(step, order);
  if (!commander.portents) return fail(step, order, double6);
  step.emit({ type: "asked", pending: { at: "portents", order, blundered: double6 } });
}

export function order(step: WarmasterStep, request: OrderRequest): Refusal | void {
  const itemisedOrder = workOutOrder(step.battle, request);
  return isRefusal(itemisedOrder) ? itemisedOrder : rollOrder(step, itemisedOrder.order);
}

export function portents(step: WarmasterStep, { reroll }: ActionOf<"portents">): Refusal | void {
  const { pending } = step.battle;
  if (pending?.at !== "portents")
    return againstRule("WM-2", "Portents re-roll an order that the general has just failed.");
  step.emit({ type: "asked", pending: null });
  if (!reroll) return fail(step, pending.order, pending.blundered);
  step.emit({ type: "portentsRead", commanderId: pending.order.commanderId });
  rollOrder(step, pending.order);
}

/** WM-19: the orders that an army starts with take no check. */
export function isFirstStandingOrder(battle: Battle, commander: Commander): boolean {
  return battle.turn === 1 && commander.standing === "none";
}

/** WM-20 */
export function standingOrderCheck(battle: Battle, commander: Commander, cm: number): RollItem[] {
  const { command } = generalOf(battle, commander.side);
  return itemised(["Command", command], distanceModifier(battle, commander.general ? 0 : cm));
}

function whyCannotChangeOrder(battle: Battle, commander: Commander, order: string): Refusal | null {
  if (generalOf(battle, commander.side).failed) return againstRule("WM-2", "The general’s turn is over.");
  if (commander.briefed) return againstRule("WM-18", `${commander.name} has had a standing order this phase.`);
  return commander.standing === order ? againstRule("WM-20", `That is no change for ${commander.name}.`) : null;
}

export function standingOrder(
  step: WarmasterStep,
  { commanderId, order, cm }: ActionOf<"standingOrder">,
): Refusal | void {
  const { battle } = step;
  const commander = whyNotNow(battle, "command") ?? findCommander(battle, commanderId, battle.active);
  if (isRefusal(commander)) return commander;
  const refusal = whyCannotChangeOrder(battle, commander, order);
  if (refusal) return refusal;
  const understood =
    isFirstStandingOrder(battle, commander) ||
    rollCommand(step, totalOf(standingOrderCheck(battle, commander, cm)), "The change of standing order", "WM-20")
      .passed;
  step.emit({ type: "briefed", commanderId, standing: understood ? order : commander.standing, understood });
  if (!understood) step.emit({ type: "asked", pending: { at: "muddle", commanderId } });
}

export function whyNotMuddled({ pending, commanders }: Battle, unit: Unit): RuleViolation | null {
  const commander = commanders.find(({ id }) => pending?.at === "muddle" && id === pending.commanderId);
  if (!isAlive(unit)) return ["WM-9", "is destroyed"];
  return unit.side === commander?.side && unit.allied === commander.allied ? null : ["WM-20", "is not his to command"];
}

export function muddle(step: WarmasterStep, { unitIds }: ActionOf<"muddle">): Refusal | void {
  if (step.battle.pending?.at !== "muddle") return againstRule("WM-20", "No change of standing order has just failed.");
  const units = requireUnits(step.battle, unitIds, "be confused", whyNotMuddled);
  if (isRefusal(units)) return units;
  step.emit({ type: "asked", pending: null });
  confuse(step, unitIds);
}

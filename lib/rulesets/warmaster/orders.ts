import { requireUnits } from "@/lib/battle/battle";
import { fuelFor, pay, whyUnaffordable } from "@/lib/battle/module/guests";
import { rollDie } from "@/lib/chance/dice";
import { byId } from "@/lib/util/lists";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { commandersOf, has, standingOrderOn, unitsOf, type WarmasterStep } from "./battle";
import { whyNoCharge, whyNoMove } from "./charges";
import { findCommander, forDistance, type Item, itemised, reaches, rollCommand, totalOf, whyNotNow } from "./command";
import { type StandingOrder, WOUNDED } from "./constants";
import { confuse } from "./harm";
import type { Battle, Commander, Manoeuvre, Order, Unit } from "./schemas";

/** The players say it of a whole brigade. The virtual table names the units. */
type TrueOf = boolean | readonly string[];

export interface Asked extends Omit<ActionOf<"order">, "type" | "dense" | "sharpTurn"> {
  dense?: TrueOf;
  sharpTurn?: TrueOf;
}

export interface WorkedOrder {
  order: Order;
  items: Item[];
}

function holds(said: TrueOf | undefined, { id }: Unit): boolean {
  return typeof said === "object" ? said.includes(id) : Boolean(said);
}

/** WM-3 and WM-16 */
function forEarlierOrders(unit: Unit): number {
  return unit.done > 0 && (has(unit, "slow") || has(unit, "hired")) ? -unit.done - 1 : -unit.done;
}

/** A brigade takes each modifier that any of its units has. */
function modifiersFor(battle: Battle, units: readonly Unit[], asked: Asked, under: StandingOrder): Item[] {
  const ifAny = (applies: (unit: Unit) => unknown, amount = -1): number => (units.some(applies) ? amount : 0);
  const { enemy = "far", dense, sharpTurn, cm } = asked;
  return [
    forDistance(battle, cm),
    ["Earlier orders", Math.min(...units.map(forEarlierOrders))],
    ["Enemy near", enemy === "far" ? 0 : -1],
    ["On a flank or rear", enemy === "flank" ? -1 : 0],
    ["Dense terrain", ifAny((unit) => holds(dense, unit) && !has(unit, "flexible"), -battle.tables.orders.dense)],
    ["Wounded", ifAny((unit) => unit.hits === WOUNDED)],
    ["Sharp turn", ifAny((unit) => holds(sharpTurn, unit) && !has(unit, "skirmishers"))],
    ["Manoeuvre", under === "manoeuvre" ? 1 : 0],
  ];
}

/** WM-20: the nearer commander's order applies, if the units are of his contingent. */
export function standingOrderFor(units: readonly Unit[], nearestFirst: readonly Commander[]): StandingOrder {
  const own = nearestFirst.find((commander) => units.every((unit) => unit.allied === commander.allied));
  return own ? standingOrderOn(units[0] as Unit, own) : "none";
}

function whyNoOrder(battle: Battle, commander: Commander, units: readonly Unit[], asked: Asked): Refusal | null {
  const { reach, brigade } = battle.tables.orders;
  if (commander.failed) return against("WM-2", `${commander.name} can give no more orders this turn.`);
  if (!reaches(battle, commander, asked.cm)) return against("WM-3", `${commander.name} reaches only ${reach} cm.`);
  if (units.length > brigade) return against("WM-3", `A brigade has ${brigade} units at most.`);
  const fuel = units.flatMap((unit) => fuelFor(unit));
  return whyNoCharge(battle, units, asked.targetIds ?? []) ?? whyUnaffordable(battle.stores, fuel);
}

export function workOutOrder(battle: Battle, asked: Asked): WorkedOrder | Refusal {
  const { commanderId, unitIds, targetIds = [] } = asked;
  const commander = whyNotNow(battle, "command") ?? findCommander(battle, commanderId, battle.active);
  if (isRefusal(commander)) return commander;
  const nearer = findCommander(battle, asked.nearer ?? commanderId, battle.active);
  if (isRefusal(nearer)) return nearer;
  const units = requireUnits(battle, unitIds, "be ordered", whyNoMove);
  if (isRefusal(units)) return units;
  const under = standingOrderFor(units, [nearer, commander]);
  const items = itemised(["Command", commander.command], ...modifiersFor(battle, units, asked, under));
  const order = { commanderId, unitIds, targetIds, under, needed: totalOf(items) };
  return whyNoOrder(battle, commander, units, asked) ?? { order, items };
}

function carryOut(step: WarmasterStep, { moves, charges }: Manoeuvre): void {
  step.emit({ type: "placed", moves });
  for (const { unitId, targetId } of charges) step.emit({ type: "charged", unitIds: [unitId], targetIds: [targetId] });
}

function obey(step: WarmasterStep, { unitIds, targetIds, under, manoeuvre }: Order): void {
  const fuel = unitsOf(step.battle, unitIds).flatMap((unit) => fuelFor(unit));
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

export function attempt(step: WarmasterStep, order: Order): void {
  const commander = byId(step.battle.commanders, order.commanderId);
  const { passed, double6 } = rollCommand(step, order.needed, `The order from ${commander.name}`, "WM-2");
  if (passed && !double6) return obey(step, order);
  if (!commander.portents) return fail(step, order, double6);
  step.emit({ type: "asked", pending: { at: "portents", order, blundered: double6 } });
}

export function order(step: WarmasterStep, asked: Asked): Refusal | void {
  const worked = workOutOrder(step.battle, asked);
  return isRefusal(worked) ? worked : attempt(step, worked.order);
}

export function portents(step: WarmasterStep, { reroll }: ActionOf<"portents">): Refusal | void {
  const { pending } = step.battle;
  if (pending?.at !== "portents") return against("WM-2", "Portents re-roll an order that the general has just failed.");
  step.emit({ type: "asked", pending: null });
  if (!reroll) return fail(step, pending.order, pending.blundered);
  step.emit({ type: "portentsRead", commanderId: pending.order.commanderId });
  attempt(step, pending.order);
}

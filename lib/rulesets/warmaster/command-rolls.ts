import { sum } from "es-toolkit";
import { requireUnit, requireUnits, type RuleViolation } from "@/lib/battle/battle";
import { type Dice, diceOdds } from "@/lib/chance/dice";
import { chanceThat } from "@/lib/chance/distribution";
import { againstRule, allOrRefusal, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { findCommander, generalOf, type WarmasterStep, whyNotFree, whyNotNow } from "./battle";
import { CLOSE_CM, WOUNDED } from "./constants";
import { hurt } from "./hits";
import type { Battle, Commander, Unit } from "./schemas";

/** One line of an itemised roll. */
export type RollItem = readonly [what: string, amount: number];

const DOUBLE_SIX = 12;

export function totalOf(items: readonly RollItem[]): number {
  return sum(items.map(([, amount]) => amount));
}

/** Leaves out the modifiers that come to nothing. */
export function itemised(base: RollItem, ...modifiers: RollItem[]): RollItem[] {
  return [base, ...modifiers.filter(([, amount]) => amount !== 0)];
}

/** WM-3 */
export function distanceModifier({ tables }: Battle, cm: number): RollItem {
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

export type Distances = Readonly<Record<string, number>>;

interface Check {
  commander: Commander;
  items: RollItem[];
}

/** WM-10 after shooting, and WM-21 before combat. */
export function whyNoCheck({ phase }: Pick<Battle, "phase">, unit: Unit): RuleViolation | null {
  if (unit.done > 0) return ["WM-18", "is settled for this phase"];
  if (phase === "checks") return whyNotFree(unit) ?? (unit.hits === 1 ? null : ["WM-10", "has no single hit"]);
  return whyNotFree(unit) ?? (unit.hits === WOUNDED ? null : ["WM-21", "is not wounded"]);
}

export function checksDue(battle: Battle): Unit[] {
  return battle.units.filter((unit) => !whyNoCheck(battle, unit));
}

function checkOn(battle: Battle, unit: Unit, commander: Commander, cm: number): Check {
  const stranger = !commander.general && commander.allied !== unit.allied;
  const contingent: RollItem = ["Another contingent", stranger ? -2 : 0];
  return { commander, items: itemised(["Command", commander.command], distanceModifier(battle, cm), contingent) };
}

/** WM-18 */
export function bestCheck(battle: Battle, unit: Unit, distances: Distances): Check | Refusal {
  const named = allOrRefusal(Object.keys(distances).map((id) => findCommander(battle, id, unit.side)));
  if (isRefusal(named)) return named;
  if (!named.includes(generalOf(battle, unit.side))) return againstRule("WM-18", "Give the distance to the general.");
  const cmTo = ({ id }: Commander): number => distances[id] as number;
  if (battle.phase === "stragglers" && named.some((commander) => cmTo(commander) <= CLOSE_CM)) {
    return againstRule("WM-21", `${unit.name} makes no check within ${CLOSE_CM} cm of a commander.`);
  }
  return named
    .filter((commander) => reaches(battle, commander, cmTo(commander)))
    .map((commander) => checkOn(battle, unit, commander, cmTo(commander)))
    .reduce((best, other) => (totalOf(other.items) > totalOf(best.items) ? other : best));
}

export function check(step: WarmasterStep, { unitId, distances }: ActionOf<"check">): Refusal | void {
  const { battle } = step;
  const unit = whyNotNow(battle, "checks", "stragglers") ?? requireUnit(battle, unitId, "make a check", whyNoCheck);
  if (isRefusal(unit)) return unit;
  const best = bestCheck(battle, unit, distances);
  if (isRefusal(best)) return best;
  const shotAt = battle.phase === "checks";
  const { passed } = rollCommand(step, totalOf(best.items), `The check for ${unit.name}`, shotAt ? "WM-10" : "WM-21");
  step.emit({ type: "checked", unitId, commanderId: best.commander.id, passed });
  if (passed) return;
  if (shotAt) hurt(step, unitId, 1);
  else step.emit({ type: "retreated", unitId });
}

/** WM-21: those in a brigade or near a commander. */
export function steady(step: WarmasterStep, { unitIds }: ActionOf<"steady">): Refusal | void {
  const units = whyNotNow(step.battle, "stragglers") ?? requireUnits(step.battle, unitIds, "be excused", whyNoCheck);
  if (isRefusal(units)) return units;
  step.emit({ type: "steadied", unitIds });
}

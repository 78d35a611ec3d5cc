import { requireUnit, requireUnits, type RuleViolation } from "@/lib/battle/battle";
import { fuelFor, pay } from "@/lib/battle/module/guests";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { has, isAlive, isConfused, unitsOf, type WarmasterStep, whyNotFree } from "./battle";
import { whyNotNow } from "./command";
import { MOST_ORDERS, WOUNDED } from "./constants";
import type { Battle, Unit } from "./schemas";

export function whyNoMove(battle: Battle, unit: Unit): RuleViolation | null {
  if (unit.side !== battle.active) return ["WM-1", "must wait for its own turn"];
  if (isAlive(unit) && isConfused(unit)) return ["WM-5", "is confused"];
  return whyNotFree(unit) ?? (unit.done >= MOST_ORDERS ? ["WM-2", "has no moves left"] : null);
}

export function whyNoInitiative(battle: Battle, unit: Unit): RuleViolation | null {
  return whyNoMove(battle, unit) ?? (unit.done > 0 ? ["WM-1", "has had an order"] : null);
}

export function whyNoTarget(battle: Battle, target: Unit): RuleViolation | null {
  if (target.side === battle.active) return ["WM-1", "is a friend"];
  return isAlive(target) ? null : ["WM-9", "is destroyed"];
}

/** WM-17: foot skirmishers keep off formed troops, but light infantry closes with the wounded. */
function daresCharge(unit: Unit, target: Unit): boolean {
  if (unit.arm !== "infantry" || !has(unit, "skirmishers") || has(target, "skirmishers")) return true;
  return has(unit, "light") && target.hits === WOUNDED;
}

export function whyNoCharge(battle: Battle, units: readonly Unit[], targetIds: readonly string[]): Refusal | null {
  const targets = requireUnits(battle, targetIds, "be charged", whyNoTarget);
  if (isRefusal(targets)) return targets;
  const shy = units.find((unit) => targets.some((target) => !daresCharge(unit, target)));
  const why = "foot skirmishers charge formed troops only if they are light infantry and the enemy is wounded";
  return shy ? against("WM-17", `${shy.name} cannot charge: ${why}.`) : null;
}

export function initiative(step: WarmasterStep, { unitId, targetIds }: ActionOf<"initiative">): Refusal | void {
  const unit = whyNotNow(step.battle, "command") ?? requireUnit(step.battle, unitId, "use initiative", whyNoInitiative);
  if (isRefusal(unit)) return unit;
  const refusal = whyNoCharge(step.battle, [unit], targetIds) ?? pay(step, fuelFor(unit));
  if (refusal) return refusal;
  step.emit({ type: "actedAlone", unitId, done: MOST_ORDERS, evading: targetIds.length === 0 });
  if (targetIds.length > 0) step.emit({ type: "charged", unitIds: [unitId], targetIds });
}

/** WM-7 */
export function whyNoEvading(battle: Battle, unit: Unit): RuleViolation | null {
  if (!has(unit, "skirmishers")) return ["WM-7", "is not a unit of skirmishers"];
  if (isConfused(unit)) return ["WM-5", "is confused"];
  const foes = unitsOf(battle, unit.foes);
  const justCharged = foes.length > 0 && foes.every(({ impetus }) => impetus === "charging");
  return justCharged && unit.side !== battle.active ? null : ["WM-7", "has not just been charged"];
}

export function evade(step: WarmasterStep, { unitId }: ActionOf<"evade">): Refusal | void {
  const unit = whyNotNow(step.battle, "command") ?? requireUnit(step.battle, unitId, "evade", whyNoEvading);
  if (isRefusal(unit)) return unit;
  step.emit({ type: "evaded", unitId });
}

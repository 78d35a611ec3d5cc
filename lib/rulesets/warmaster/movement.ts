import { requireUnit, requireUnits, type RuleViolation } from "@/lib/battle/battle";
import { fuelFor, pay } from "@/lib/battle/module/guests";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { hasTrait, isAlive, isConfused, unitsById, type WarmasterStep, whyNotFree, whyNotNow } from "./battle";
import { MOST_ORDERS, WOUNDED } from "./constants";
import type { Battle, Unit } from "./schemas";

export function whyCannotMove(battle: Battle, unit: Unit): RuleViolation | null {
  if (unit.side !== battle.active) return ["WM-1", "must wait for its own turn"];
  if (isAlive(unit) && isConfused(unit)) return ["WM-5", "is confused"];
  return whyNotFree(unit) ?? (unit.done >= MOST_ORDERS ? ["WM-2", "has no moves left"] : null);
}

export function whyCannotUseInitiative(battle: Battle, unit: Unit): RuleViolation | null {
  return whyCannotMove(battle, unit) ?? (unit.done > 0 ? ["WM-1", "has had an order"] : null);
}

export function whyCannotBeAttacked(battle: Battle, target: Unit): RuleViolation | null {
  if (target.side === battle.active) return ["WM-1", "is a friend"];
  return isAlive(target) ? null : ["WM-9", "is destroyed"];
}

/** WM-17: foot skirmishers keep off formed troops, but light infantry closes with the wounded. */
function daresCharge(unit: Unit, target: Unit): boolean {
  if (unit.arm !== "infantry" || !hasTrait(unit, "skirmishers") || hasTrait(target, "skirmishers")) return true;
  return hasTrait(unit, "light") && target.hits === WOUNDED;
}

export function whyCannotCharge(battle: Battle, units: readonly Unit[], targetIds: readonly string[]): Refusal | null {
  const targets = requireUnits(battle, targetIds, "be charged", whyCannotBeAttacked);
  if (isRefusal(targets)) return targets;
  const unwilling = units.find((unit) => targets.some((target) => !daresCharge(unit, target)));
  const why = "foot skirmishers charge formed troops only if they are light infantry and the enemy is wounded";
  return unwilling ? againstRule("WM-17", `${unwilling.name} cannot charge: ${why}.`) : null;
}

export function requireInitiative(battle: Battle, unitId: string): Unit | Refusal {
  return whyNotNow(battle, "command") ?? requireUnit(battle, unitId, "use initiative", whyCannotUseInitiative);
}

export function initiative(step: WarmasterStep, { unitId, targetIds }: ActionOf<"initiative">): Refusal | void {
  const unit = requireInitiative(step.battle, unitId);
  if (isRefusal(unit)) return unit;
  const refusal = whyCannotCharge(step.battle, [unit], targetIds) ?? pay(step, fuelFor(unit));
  if (refusal) return refusal;
  step.emit({ type: "actedAlone", unitId, done: MOST_ORDERS, evading: targetIds.length === 0 });
  if (targetIds.length > 0) step.emit({ type: "charged", unitIds: [unitId], targetIds });
}

/** WM-7 */
export function whyCannotEvade(battle: Battle, unit: Unit): RuleViolation | null {
  if (!hasTrait(unit, "skirmishers")) return ["WM-7", "is not a unit of skirmishers"];
  if (isConfused(unit)) return ["WM-5", "is confused"];
  const foes = unitsById(battle, unit.foes);
  const justCharged = foes.length > 0 && foes.every(({ impetus }) => impetus === "charging");
  return justCharged && unit.side !== battle.active ? null : ["WM-7", "has not just been charged"];
}

export function evade(step: WarmasterStep, { unitId }: ActionOf<"evade">): Refusal | void {
  const unit = whyNotNow(step.battle, "command") ?? requireUnit(step.battle, unitId, "evade", whyCannotEvade);
  if (isRefusal(unit)) return unit;
  step.emit({ type: "evaded", unitId });
}

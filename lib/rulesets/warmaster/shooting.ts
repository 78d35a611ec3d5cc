import { sum } from "es-toolkit";
import { requireUnit, requireUnits, type RuleViolation } from "@/lib/battle/battle";
import { ammunitionFor, pay } from "@/lib/battle/module/guests";
import { certainly, type Distribution, either, followedBy } from "@/lib/chance/distribution";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { fateOf, hasTrait, type WarmasterStep, whyNotFree, whyNotNow } from "./battle";
import { chanceToPass } from "./command-rolls";
import { DESTROYED, type Fate, type Position, TO_HIT } from "./constants";
import { confuse, hurt, rollStrike, type Strike } from "./hits";
import { whyCannotBeAttacked } from "./movement";
import type { Battle, Unit } from "./schemas";
import { NO_SAVE } from "./tables";

export function whyCannotShoot(battle: Battle, unit: Unit): RuleViolation | null {
  if (unit.side !== battle.active) return ["WM-1", "must wait for its own turn"];
  if (unit.shots === 0 || unit.range === 0) return ["WM-5", "has nothing to shoot with"];
  return whyNotFree(unit) ?? (unit.done > 0 ? ["WM-5", "has shot"] : null);
}

export function whyCannotBeShot(battle: Battle, target: Unit): RuleViolation | null {
  return whyCannotBeAttacked(battle, target) ?? whyNotFree(target);
}

/** WM-5, WM-17 and WM-22 */
export function shotAt({ tables }: Battle, unit: Unit, target: Unit, position: Position = "open"): Strike {
  const harassing = hasTrait(unit, "trained") && !hasTrait(target, "skirmishers");
  return {
    name: unit.name,
    dice: unit.shots,
    toHit: TO_HIT[position] - (harassing ? tables.rules.trainedBonus : 0),
    save: hasTrait(unit, "heavy") ? NO_SAVE : Math.min(NO_SAVE, target.save + Number(hasTrait(unit, "piercing"))),
  };
}

/** WM-9 and WM-10: how a unit ends the phase, if nothing else shoots at it. */
export function fateOdds(hits: Distribution<number>, before: number, command: number): Distribution<Fate> {
  const checked = either<Fate>(chanceToPass(command), "unharmed", "wounded");
  return followedBy(hits, (more) => (before + more === 1 ? checked : certainly(fateOf(before + more))));
}

function driveBack(step: WarmasterStep, unitId: string, hits: number): void {
  const { driveBack: applies, confuses } = step.battle.tables.fighting;
  if (!applies || hits === 0) return;
  const faces = step.roll({ count: hits, sides: 6, purpose: "Drive-back", rule: "WM-5" });
  step.emit({ type: "drivenBack", unitId, cm: sum(faces) });
  if (faces.some((face) => face >= confuses)) confuse(step, [unitId]);
}

export function shoot(step: WarmasterStep, { unitIds, targetId, position }: ActionOf<"shoot">): Refusal | void {
  const { battle } = step;
  const units = whyNotNow(battle, "shooting") ?? requireUnits(battle, unitIds, "shoot", whyCannotShoot);
  if (isRefusal(units)) return units;
  const target = requireUnit(battle, targetId, "be shot at", whyCannotBeShot);
  if (isRefusal(target)) return target;
  const ammunition = units.flatMap((unit) => ammunitionFor(unit));
  const refusal = pay(step, ammunition);
  if (refusal) return refusal;
  const hits = sum(units.map((unit) => rollStrike(step, shotAt(battle, unit, target, position), "WM-5")));
  step.emit({ type: "shot", unitIds, targetId, hits });
  hurt(step, targetId, hits);
  if (target.hits + hits < DESTROYED) driveBack(step, targetId, hits);
}

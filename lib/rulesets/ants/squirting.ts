import { requireUnit, requireUnits, type RuleViolation } from "@/lib/battle/battle";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { activeSide, type AntsStep, whyAbsent, whyNotFree } from "./battle";
import { profileOf } from "./castes";
import { SPLASH, squirtArea, squirtAt } from "./combat";
import { harm, turnToFace } from "./losses";
import { whyNoEnemy } from "./movement";
import type { Base, Battle } from "./schemas";
import { canReach } from "./screen/measuring";

export function isSquirting({ phase }: Battle): boolean {
  return phase === "termitesSquirt" || phase === "antsSquirt";
}

export function whyCannotSquirt(battle: Battle, base: Base): RuleViolation | null {
  const busy = whyNotFree(battle, base);
  if (busy) return busy;
  if (base.kind !== "squirter") return ["AN-1", "has no squirt"];
  if (!isSquirting(battle) || base.side !== activeSide(battle)) return ["AN-2", "must wait for its side to squirt"];
  return base.acted ? ["AN-2", "has squirted"] : null;
}

export function canAnyoneSquirt(battle: Battle): boolean {
  const targets = battle.units.filter((base) => !whyNoEnemy(battle, base));
  return battle.units.some(
    (base) => !whyCannotSquirt(battle, base) && targets.some((target) => canReach(battle, base, target)),
  );
}

export function squirt(step: AntsStep, { baseId, targetId, splashIds = [] }: ActionOf<"squirt">): Refusal | void {
  const shooter = requireUnit(step.battle, baseId, "squirt", whyCannotSquirt);
  if (isRefusal(shooter)) return shooter;
  const target = requireUnit(step.battle, targetId, "be squirted at", whyNoEnemy);
  if (isRefusal(target)) return target;
  const splashed = requireUnits(step.battle, splashIds, "be splashed", whyAbsent);
  if (isRefusal(splashed)) return splashed;
  if (splashed.length > 0 && profileOf(shooter).squirt !== "area")
    return against("AN-6", "A direct squirt has no splash.");
  if (splashed.includes(shooter) || splashed.includes(target)) {
    return against("AN-8", "Splash falls on neither the target nor the base that squirts.");
  }

  step.emit({ type: "squirted", baseId, targetId });
  harm(step, target, squirtAt(step, shooter, target));
  for (const base of splashed) harm(step, base, squirtArea(step, shooter, base, SPLASH));
  turnToFace(step);
}

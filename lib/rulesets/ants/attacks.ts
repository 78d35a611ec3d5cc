import { requireUnit, requireUnits, type RuleViolation } from "@/lib/battle/battle";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { activeSide, type AntsStep, isEngaged, meleeOf, whyAbsent, whyNotFree } from "./battle";
import { profileOf } from "./castes";
import { afterBites, bite, SPLASH, squirtArea, squirtAt } from "./combat";
import { harm, turnToFace } from "./losses";
import { targetsIn, whyCannotBeAttacked } from "./movement";
import type { Base, Battle } from "./schemas";
import { isInSquirtRange } from "./screen/measuring";

export function isSquirtPhase({ phase }: Battle): boolean {
  return phase === "termitesSquirt" || phase === "antsSquirt";
}

export function whyCannotSquirt(battle: Battle, base: Base): RuleViolation | null {
  const busy = whyNotFree(battle, base);
  if (busy) return busy;
  if (base.kind !== "squirter") return ["AN-1", "has no squirt"];
  if (!isSquirtPhase(battle) || base.side !== activeSide(battle)) return ["AN-2", "must wait for its side to squirt"];
  return base.acted ? ["AN-2", "has squirted"] : null;
}

export function canAnyoneSquirt(battle: Battle): boolean {
  const targets = targetsIn(battle);
  return battle.units.some(
    (base) => !whyCannotSquirt(battle, base) && targets.some((target) => isInSquirtRange(battle, base, target)),
  );
}

export function squirt(step: AntsStep, { baseId, targetId, splashIds = [] }: ActionOf<"squirt">): Refusal | void {
  const shooter = requireUnit(step.battle, baseId, "squirt", whyCannotSquirt);
  if (isRefusal(shooter)) return shooter;
  const target = requireUnit(step.battle, targetId, "be squirted at", whyCannotBeAttacked);
  if (isRefusal(target)) return target;
  const splashed = requireUnits(step.battle, splashIds, "be splashed", whyAbsent);
  if (isRefusal(splashed)) return splashed;
  if (splashed.length > 0 && profileOf(shooter).squirt !== "area")
    return againstRule("AN-6", "A direct squirt has no splash.");
  if (splashed.includes(shooter) || splashed.includes(target)) {
    return againstRule("AN-8", "Splash falls on neither the target nor the base that squirts.");
  }

  step.emit({ type: "squirted", baseId, targetId });
  harm(step, target, squirtAt(step, shooter, target));
  for (const base of splashed) harm(step, base, squirtArea(step, shooter, base, SPLASH));
  turnToFace(step);
}

function whyCannotFight(battle: Battle, base: Base): RuleViolation | null {
  const absent = whyAbsent(battle, base);
  if (absent) return absent;
  if (!isEngaged(battle, base)) return ["AN-9", "is not in contact"];
  if (battle.phase !== "melee") return ["AN-2", "must wait for the melee phase"];
  return base.acted ? ["AN-10", "has fought this turn"] : null;
}

/** AN-2, AN-9: all bite to their front at once, so nobody is removed until all have rolled. */
function fightRound(step: AntsStep, bases: readonly Base[], round: number): void {
  step.emit({ type: "roundBegan", baseIds: bases.map((base) => base.id), round });
  const taken = new Map<string, number>();
  for (const base of bases) {
    if (base.front) taken.set(base.front, (taken.get(base.front) ?? 0) + bite(step, base, byId(bases, base.front)));
  }
  for (const [id, hits] of taken) harm(step, byId(bases, id), afterBites(byId(bases, id).insects, hits));
  turnToFace(step);
}

export function fight(step: AntsStep, { baseId, toTheEnd }: ActionOf<"fight">): Refusal | void {
  const base = requireUnit(step.battle, baseId, "fight", whyCannotFight);
  if (isRefusal(base)) return base;
  let bases = meleeOf(step.battle, base);
  for (let round = 1; bases.length > 0 && (toTheEnd || round === 1); round++) {
    fightRound(step, bases, round);
    bases = bases.map(({ id }) => byId(step.battle.units, id)).filter((left) => isEngaged(step.battle, left));
  }
}

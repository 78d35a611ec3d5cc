import { requireUnit, requireUnits, type RuleViolation } from "@/lib/battle/battle";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { activeSide, type AntsStep, isAmbush, whyAbsent, whyNotFree } from "./battle";
import { dropYoung, turnToFace } from "./losses";
import type { Base, Battle } from "./schemas";

export function isMovementPhase({ phase }: Battle): boolean {
  return phase === "termitesMove" || phase === "antsMove";
}

function whyNotItsMove(battle: Battle, base: Base): RuleViolation | null {
  return isMovementPhase(battle) && base.side === activeSide(battle)
    ? null
    : ["AN-2", "must wait for its side to move"];
}

export function whyCannotMove(battle: Battle, base: Base): RuleViolation | null {
  const helpless: RuleViolation | null = base.kind === "young" ? ["AN-14", "must be carried"] : null;
  return whyNotFree(battle, base) ?? helpless ?? whyNotItsMove(battle, base);
}

export function whyCannotCharge(battle: Battle, base: Base): RuleViolation | null {
  return whyCannotMove(battle, base) ?? (base.carrying > 0 ? ["AN-15", "is carrying young"] : null);
}

export function whyCannotBeAttacked(battle: Battle, base: Base): RuleViolation | null {
  return whyAbsent(battle, base) ?? (base.side === activeSide(battle) ? ["AN-2", "is on the same side"] : null);
}

export function whyCannotMark(battle: Battle, base: Base): RuleViolation | null {
  if (base.side !== "ants") return ["AN-13", "is not a base of ants"];
  return battle.phase === "marking" ? null : ["AN-13", "had to be marked before play"];
}

export function whyCannotEnter(battle: Battle, base: Base): RuleViolation | null {
  return base.place === "waiting" ? whyNotItsMove(battle, base) : ["AN-13", "has entered already"];
}

export function whyCannotLeave(battle: Battle, base: Base): RuleViolation | null {
  const escaping = isAmbush(battle) && base.side === "termites";
  return whyCannotMove(battle, base) ?? (escaping ? null : ["AN-16", "has no far edge to leave by"]);
}

/** AN-14: one each, and workers only. */
export function whyCannotCarry(battle: Battle, base: Base): RuleViolation | null {
  if (base.side !== "termites" || base.kind !== "worker") return ["AN-14", "is not a base of termite workers"];
  return whyCannotMove(battle, base) ?? (base.carrying < base.insects.length ? null : ["AN-14", "has no worker free"]);
}

export function whyCannotBePickedUp(battle: Battle, base: Base): RuleViolation | null {
  return base.kind === "young" ? whyNotFree(battle, base) : ["AN-14", "is not dropped young"];
}

export function mark(step: AntsStep, { baseIds, edge, foot }: ActionOf<"mark">): Refusal | void {
  const bases = requireUnits(step.battle, baseIds, "be marked", whyCannotMark);
  return isRefusal(bases) ? bases : step.emit({ type: "marked", baseIds, mark: { edge, foot } });
}

export function enter(step: AntsStep, { baseIds }: ActionOf<"enter">): Refusal | void {
  const bases = requireUnits(step.battle, baseIds, "enter", whyCannotEnter);
  return isRefusal(bases) ? bases : step.emit({ type: "entered", baseIds });
}

export function leave(step: AntsStep, { baseIds }: ActionOf<"leave">): Refusal | void {
  const bases = requireUnits(step.battle, baseIds, "leave", whyCannotLeave);
  return isRefusal(bases) ? bases : step.emit({ type: "left", baseIds });
}

export function charge(step: AntsStep, { baseIds, targetId }: ActionOf<"charge">): Refusal | void {
  const bases = requireUnits(step.battle, baseIds, "charge", whyCannotCharge);
  if (isRefusal(bases)) return bases;
  const target = requireUnit(step.battle, targetId, "be charged", whyCannotBeAttacked);
  if (isRefusal(target)) return target;
  for (const baseId of baseIds) step.emit({ type: "charged", baseId, targetId });
  // AN-14: carriers cannot fight, so they put their young down.
  dropYoung(step, targetId, target.carrying);
  turnToFace(step);
}

export function drop(step: AntsStep, { baseId }: ActionOf<"drop">): Refusal | void {
  const base = requireUnit(step.battle, baseId, "put young down", whyCannotMove);
  if (isRefusal(base)) return base;
  return base.carrying > 0
    ? dropYoung(step, baseId, base.carrying)
    : againstRule("AN-14", `${base.name} carries no young.`);
}

export function pickUp(step: AntsStep, { baseId, youngId }: ActionOf<"pickUp">): Refusal | void {
  const base = requireUnit(step.battle, baseId, "pick up young", whyCannotCarry);
  if (isRefusal(base)) return base;
  const young = requireUnit(step.battle, youngId, "be picked up", whyCannotBePickedUp);
  if (isRefusal(young)) return young;
  const count = Math.min(young.insects.length, base.insects.length - base.carrying);
  step.emit({ type: "pickedUp", baseId, youngId, count });
}

/** The enemies that the active side may attack. */
export function targetsIn(battle: Battle): Base[] {
  return battle.units.filter((base) => !whyCannotBeAttacked(battle, base));
}

import type { RuleViolation } from "@/lib/battle/battle";
import { rollDie } from "@/lib/chance/dice";
import { against, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { canKill, canMove, placeInOrder, type Reaction, reactionIn, type Situation, SITUATION_IDS } from "./ants";
import { antsWaiting, isStunned, livingAnt, livingAnts, type Step, whyNotNow } from "./battle";
import { rollTest } from "./harm";
import { PHEROMONE, resultOf } from "./odds";
import { moveOf, MOVES } from "./profiles";
import type { Ant, Battle, Cause } from "./schemas";

const LEAPS = 5;

/** The ant does it. One that cannot move stays still, whatever it was told. */
export function act(step: Step, ant: Ant, told: Reaction, cause: Cause): void {
  const reaction = canMove(ant.caste) ? told : "S";
  const walk = moveOf(step.battle.tables, ant) * MOVES[reaction];
  const mayLeap = walk > 0 && ant.traits.includes("leaps");
  const leapt = mayLeap && rollTest(step, { dice: 1, needed: LEAPS }, `${ant.name}’s leap`, "TU-6");
  const going = { unitId: ant.id, reaction, cm: leapt ? walk * 2 : walk, leapt };
  step.emit({ type: "reacted", cause, ...going });
  if (step.battle.screen && walk > 0) step.emit({ type: "taskSet", task: { kind: "move", ...going } });
  if (reaction === "A" && canKill(ant.caste)) step.emit({ type: "taskSet", task: { kind: "strike", unitId: ant.id } });
}

function emitPheromone(step: Step, { id }: Ant, reaction: Reaction): void {
  step.emit({ type: "taskSet", task: { kind: "pheromone", unitId: id, reaction } });
}

/** TU-1: what was done to it this turn counts, if that is graver than what the table shows. */
export function gravest({ suffered }: Ant, seen: Situation): Situation {
  return SITUATION_IDS.find((situation) => situation === seen || situation === suffered) ?? seen;
}

export function whyActed(battle: Battle, ant: Ant): RuleViolation | null {
  if (ant.caste === "egg") return ["TU-4", "is an egg"];
  if (isStunned(battle, ant)) return ["TU-2", "is stunned"];
  return ant.reaction ? ["TU-8", "has acted this turn"] : null;
}

export function whyNotNext(battle: Battle, ant: Ant): RuleViolation | null {
  const [first] = antsWaiting(battle);
  const early = first && placeInOrder(first.caste) < placeInOrder(ant.caste);
  return whyActed(battle, ant) ?? (early ? ["TU-4", `acts after ${first.name}`] : null);
}

function rollReaction(step: Step, ant: Ant, seen: Situation): void {
  if (ant.control?.order) return act(step, ant, ant.control.order, "order");
  const situation = gravest(ant, seen);
  const result = resultOf(step.battle.tables, ant, situation, rollDie(step, `${ant.name}’s reaction`, "TU-5"));
  act(step, ant, reactionIn(result), situation);
  if (result.endsWith("+")) emitPheromone(step, ant, reactionIn(result));
}

/** TU-12: a flamethrower is a fire for the turn, even if what it lit has gone out. */
export function isFireAbout({ fires, units }: Battle): boolean {
  return fires > 0 || units.some((unit) => unit.kind === "hunter" && unit.type === "flamethrower" && unit.attacked);
}

export function react(step: Step, { unitId, situation }: ActionOf<"react">): Refusal | void {
  const { battle } = step;
  const ant = whyNotNow(battle, "ants") ?? livingAnt(battle, unitId, "act", whyNotNext);
  if (isRefusal(ant)) return ant;
  if (situation === "fire" && !isFireAbout(battle)) {
    return against("TU-12", "Nothing is burning, and no flamethrower has attacked this turn.");
  }
  rollReaction(step, ant, situation);
}

/** Rolls for the remaining ants as undisturbed, until one of them sets off something that must be measured. */
export function rest(step: Step): Refusal | void {
  const refusal = whyNotNow(step.battle, "ants");
  if (refusal) return refusal;
  const waiting = antsWaiting(step.battle);
  if (waiting.length === 0) return against("TU-4", "Every ant has acted.");
  for (const ant of waiting) if (step.battle.tasks.length === 0) rollReaction(step, ant, "calm");
}

function smell(step: Step, ant: Ant, reaction: Reaction): void {
  const face = rollDie(step, `${ant.name} smells the pheromone`, "TU-8");
  if (face < PHEROMONE.copies) return step.emit({ type: "ignored", unitId: ant.id });
  act(step, ant, reaction, "pheromone");
  if (face >= PHEROMONE.emits) emitPheromone(step, ant, reaction);
}

export function whyUnmoved(battle: Battle, ant: Ant): RuleViolation | null {
  if (!canMove(ant.caste)) return ["TU-6", "cannot move"];
  return isStunned(battle, ant) ? ["TU-2", "is stunned"] : null;
}

/** Names the ants within reach of a pheromone or a repellent. */
export function within(step: Step, { unitIds }: ActionOf<"within">): Refusal | void {
  const [task] = step.battle.tasks;
  if (task?.kind !== "pheromone" && task?.kind !== "repellent") return against("TU-8", "No pheromone is in the air.");
  const ants = livingAnts(step.battle, unitIds, "respond", task.kind === "pheromone" ? whyActed : whyUnmoved);
  if (isRefusal(ants)) return ants;
  step.emit({ type: "taskDone" });
  for (const ant of ants) {
    if (task.kind === "pheromone") smell(step, ant, task.reaction);
    else act(step, ant, "W", "repellent");
  }
}

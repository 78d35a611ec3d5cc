import { sum } from "es-toolkit";
import { requireUnit, type RuleViolation } from "@/lib/battle/battle";
import { rollDie } from "@/lib/chance/dice";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { canKill, canMove, placeInOrder, type Reaction, reactionIn, type Situation, SITUATION_IDS } from "./ants";
import {
  antsWaiting,
  biteBonus,
  isStunned,
  killNumber,
  moveOf,
  MOVES_BY_REACTION,
  requireAnt,
  requireAnts,
  type Step,
  whyDead,
  whyNotNow,
  whyTaskPending,
} from "./battle";
import type { Obstacle } from "./constants";
import { rollKills, rollTest } from "./kill-rolls";
import { PHEROMONE, reactionResult, type Test } from "./odds";
import { MELEE_CM, SPIT } from "./party";
import type { Ant, Battle, Cause, Unit } from "./schemas";

const LEAPS_ON = 5;

/** An ant that cannot move stays still, whatever reaction it is given. */
export function applyReaction(step: Step, ant: Ant, wanted: Reaction, cause: Cause): void {
  const reaction = canMove(ant.caste) ? wanted : "S";
  const walk = moveOf(step.battle.tables, ant) * MOVES_BY_REACTION[reaction];
  const mayLeap = walk > 0 && ant.traits.includes("leaps");
  const leapt = mayLeap && rollTest(step, { dice: 1, needed: LEAPS_ON }, `${ant.name}’s leap`, "TU-6");
  const antMove = { unitId: ant.id, reaction, cm: leapt ? walk * 2 : walk, leapt };
  step.emit({ type: "reacted", cause, ...antMove });
  if (step.battle.screen && walk > 0) step.emit({ type: "taskSet", task: { kind: "move", ...antMove } });
  if (reaction === "A" && canKill(ant.caste)) step.emit({ type: "taskSet", task: { kind: "strike", unitId: ant.id } });
}

function emitPheromone(step: Step, { id }: Ant, reaction: Reaction): void {
  step.emit({ type: "taskSet", task: { kind: "pheromone", unitId: id, reaction } });
}

/** TU-1: an attack on the ant this turn counts, if it is graver than the situation on the table. */
export function gravestSituation({ suffered }: Ant, seen: Situation): Situation {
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
  if (ant.control?.order) return applyReaction(step, ant, ant.control.order, "order");
  const situation = gravestSituation(ant, seen);
  const result = reactionResult(step.battle.tables, ant, situation, rollDie(step, `${ant.name}’s reaction`, "TU-5"));
  applyReaction(step, ant, reactionIn(result), situation);
  if (result.endsWith("+")) emitPheromone(step, ant, reactionIn(result));
}

/** TU-12: a flamethrower is a fire for the turn, even if what it lit has gone out. */
export function isAnyFire({ fires, units }: Battle): boolean {
  return fires > 0 || units.some((unit) => unit.kind === "hunter" && unit.type === "flamethrower" && unit.attacked);
}

export function react(step: Step, { unitId, situation }: ActionOf<"react">): Refusal | void {
  const { battle } = step;
  const ant = whyNotNow(battle, "ants") ?? requireAnt(battle, unitId, "act", whyNotNext);
  if (isRefusal(ant)) return ant;
  if (situation === "fire" && !isAnyFire(battle)) {
    return againstRule("TU-12", "Nothing is burning, and no flamethrower has attacked this turn.");
  }
  rollReaction(step, ant, situation);
}

/** Rolls for the remaining ants as undisturbed, until one of them creates a task. */
export function reactUndisturbed(step: Step): Refusal | void {
  const refusal = whyNotNow(step.battle, "ants");
  if (refusal) return refusal;
  const waiting = antsWaiting(step.battle);
  if (waiting.length === 0) return againstRule("TU-4", "Every ant has acted.");
  for (const ant of waiting) if (step.battle.tasks.length === 0) rollReaction(step, ant, "calm");
}

function testPheromone(step: Step, ant: Ant, reaction: Reaction): void {
  const face = rollDie(step, `${ant.name} smells the pheromone`, "TU-8");
  if (face < PHEROMONE.copies) return step.emit({ type: "ignored", unitId: ant.id });
  applyReaction(step, ant, reaction, "pheromone");
  if (face >= PHEROMONE.emits) emitPheromone(step, ant, reaction);
}

export function whyCannotMove(battle: Battle, ant: Ant): RuleViolation | null {
  if (!canMove(ant.caste)) return ["TU-6", "cannot move"];
  return isStunned(battle, ant) ? ["TU-2", "is stunned"] : null;
}

/** `unitIds` are the ants within reach of the pheromone or the repellent. */
export function resolveScent(step: Step, { unitIds }: ActionOf<"within">): Refusal | void {
  const [task] = step.battle.tasks;
  if (task?.kind !== "pheromone" && task?.kind !== "repellent")
    return againstRule("TU-8", "No pheromone is in the air.");
  const ants = requireAnts(step.battle, unitIds, "respond", task.kind === "pheromone" ? whyActed : whyCannotMove);
  if (isRefusal(ants)) return ants;
  step.emit({ type: "taskDone" });
  for (const ant of ants) {
    if (task.kind === "pheromone") testPheromone(step, ant, task.reaction);
    else applyReaction(step, ant, "W", "repellent");
  }
}

/** TU-16 */
export const REPELS_ON = 6;

function attackingAnt(battle: Battle): Ant | Refusal {
  const [task] = battle.tasks;
  if (task?.kind === "strike") return byId(battle.units, task.unitId) as Ant;
  return whyTaskPending(battle) ?? againstRule("TU-5", "No ant is attacking.");
}

/** TU-10: an ant goes for humans, or for the enemies of whoever controls it. */
export function whyNotPrey(ant: Ant): (battle: Battle, unit: Unit) => RuleViolation | null {
  const friends = ant.control?.by ?? "ants";
  return (battle, unit) => {
    const spared = unit.side === friends || unit.id === ant.id || (unit.kind === "ant" && unit.control?.by === friends);
    return spared ? ["TU-10", `is no enemy of ${ant.name}`] : whyDead(battle, unit);
  };
}

export function strikeTest({ tables }: Battle, ant: Ant, target: Unit, cm: number): Test {
  return { dice: 2, needed: cm > MELEE_CM ? SPIT.kills : killNumber(tables, target) - biteBonus(tables, ant) };
}

export function facesRepellent(target: Unit, cm: number): boolean {
  return target.kind === "hunter" && target.repellent && !target.repellentTested && cm <= MELEE_CM;
}

function isRepelled(step: Step, ant: Ant, target: Unit): boolean {
  const worked = rollTest(step, { dice: 1, needed: REPELS_ON }, `${target.name}’s repellent`, "TU-16");
  step.emit({ type: "repellentTested", unitId: target.id, worked });
  if (!worked) return false;
  applyReaction(step, ant, "W", "repellent");
  step.emit({ type: "taskSet", task: { kind: "repellent", unitId: target.id } });
  return true;
}

export function strike(step: Step, { targetId, cm }: ActionOf<"strike">): Refusal | void {
  const { battle } = step;
  const ant = attackingAnt(battle);
  if (isRefusal(ant)) return ant;
  const target = requireUnit(battle, targetId, "be attacked", whyNotPrey(ant));
  if (isRefusal(target)) return target;
  const reach = ant.traits.includes("spits") ? SPIT.cm : MELEE_CM;
  if (cm > reach) return againstRule("TU-7", `${ant.name} reaches ${reach} cm, and the target is ${cm} cm away.`);
  step.emit({ type: "taskDone" });
  if (facesRepellent(target, cm) && isRepelled(step, ant, target)) return;
  step.emit({ type: "struck", unitId: ant.id, targetId, spit: cm > MELEE_CM });
  rollKills(step, [target], () => strikeTest(battle, ant, target, cm), "TU-7");
}

export function fallShort(step: Step): Refusal | void {
  const ant = attackingAnt(step.battle);
  if (isRefusal(ant)) return ant;
  step.emit({ type: "taskDone" });
}

/** TU-14 */
export const INSECTICIDE_PATCH_KILLS_ON = 6;

const TRAIT_TO_CROSS = {
  water: ["swims", "cannot swim"],
  drop: ["glides", "cannot glide"],
  gap: ["chains", "does not form chains"],
} as const;

export function whyCannotCross(obstacle: Obstacle): (battle: Battle, ant: Ant) => RuleViolation | null {
  return (battle, ant) => {
    if (obstacle === "bait" || obstacle === "insecticide") return whyCannotMove(battle, ant);
    const [trait, why] = TRAIT_TO_CROSS[obstacle];
    const passes = ant.traits.includes(trait) || (obstacle !== "gap" && ant.traits.includes("wings"));
    return whyCannotMove(battle, ant) ?? (passes ? null : ["TU-6", why]);
  };
}

/** TU-6 */
export function chainSpan({ tables }: Battle, ants: readonly Ant[]): number {
  return sum(ants.map(({ size }) => tables.sizes[size].base));
}

function whyNoCrossing(battle: Battle, ants: readonly Ant[], { obstacle, cm }: ActionOf<"cross">): Refusal | null {
  if (obstacle === "bait" && !battle.marked.bait) return againstRule("TU-15", "No bait has been laid.");
  if (obstacle === "insecticide" && !battle.marked.insecticide)
    return againstRule("TU-14", "No insecticide has been used.");
  if (obstacle !== "gap") return null;
  if (cm === undefined) return againstRule("TU-6", "Say how wide the gap is.");
  const span = chainSpan(battle, ants);
  return span < cm ? againstRule("TU-6", `This chain spans ${span} cm, and the gap is ${cm} cm.`) : null;
}

/** Allowed in any phase, because a pheromone can move ants at any time. */
export function cross(step: Step, action: ActionOf<"cross">): Refusal | void {
  const { unitIds, obstacle } = action;
  const ants = requireAnts(step.battle, unitIds, "cross", whyCannotCross(obstacle));
  if (isRefusal(ants)) return ants;
  const refusal = whyNoCrossing(step.battle, ants, action);
  if (refusal) return refusal;
  step.emit({ type: "crossed", unitIds, obstacle });
  if (obstacle === "insecticide")
    rollKills(step, ants, () => ({ dice: 1, needed: INSECTICIDE_PATCH_KILLS_ON }), "TU-14");
}

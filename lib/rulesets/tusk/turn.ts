import { rollDie } from "@/lib/chance/dice";
import { byId } from "@/lib/util/lists";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import type { ActionOf } from "./actions";
import { antsOf, antsWaiting, huntersOf, isAlive, type Step, whyTaskPending } from "./battle";
import type { Phase } from "./constants";
import { rollArrivalDirection } from "./kill-rolls";
import type { Battle, Task } from "./schemas";
import { endIfDecided, runOutOfTime } from "./victory";

function beginPhase(step: Step, phase: Phase, turn = step.battle.turn): void {
  step.emit({ type: "phaseBegan", phase, turn });
  if (phase === "ants" && huntersOf(step.battle, "ants").length > 0) {
    step.emit({ type: "pointsRolled", points: rollDie(step, "The aliens’ control points", "TU-10") });
  }
}

function whyUnfinished(battle: Battle): Refusal | null {
  const [waiting] = antsWaiting(battle);
  if (battle.phase === "fire" && !battle.firesRolled) return againstRule("TU-1", "Roll for the fires first.");
  return battle.phase === "ants" && waiting ? againstRule("TU-4", `${waiting.name} has yet to act.`) : null;
}

export function nextPhase(step: Step): Refusal | void {
  const { phase, fires, turn, tables } = step.battle;
  const refusal = whyTaskPending(step.battle) ?? whyUnfinished(step.battle);
  if (refusal) return refusal;
  if (phase === "party") beginPhase(step, fires > 0 ? "fire" : "ants");
  else if (phase === "fire") beginPhase(step, "ants");
  else if (turn >= tables.rules.turns) runOutOfTime(step);
  else beginPhase(step, "party", turn + 1);
}

export function placeAnt(step: Step, { fits }: ActionOf<"placeAnt">): Refusal | void {
  const [task] = step.battle.tasks;
  if (task?.kind !== "place")
    return whyTaskPending(step.battle) ?? againstRule("TU-17", "No new ant is waiting to be placed.");
  step.emit({ type: "taskDone" });
  if (!fits) rollArrivalDirection(step, task.unitId);
}

/** A task with only one possible answer is dropped without asking the players. */
function isMoot(battle: Battle, task: Task): boolean {
  if (task.kind === "pheromone") return antsWaiting(battle).length === 0;
  if (task.kind === "repellent") return antsOf(battle).length < 2;
  const ant = antsOf(battle).find(({ id }) => id === task.unitId);
  return !ant || (task.kind === "strike" && ant.reaction !== "A");
}

export function dropMootTasks(step: Step): void {
  while (step.battle.tasks[0] && isMoot(step.battle, step.battle.tasks[0])) step.emit({ type: "taskDone" });
}

export function settle(step: Step): void {
  const { carrying, units } = step.battle;
  if (carrying && ![carrying.unitId, carrying.prizeId].every((id) => isAlive(byId(units, id))))
    step.emit({ type: "dropped" });
  dropMootTasks(step);
  endIfDecided(step);
}

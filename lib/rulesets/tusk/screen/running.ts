import { minBy } from "es-toolkit";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { facesOf } from "@/lib/chance/dice";
import { CM, distance, offset } from "@/lib/table/geometry";
import { faultInPlace } from "@/lib/table/moves";
import type { Base } from "@/lib/table/schemas";
import { nearestClear } from "@/lib/table/zones";
import { byId } from "@/lib/util/lists";
import { against, type Refusal } from "@/lib/util/refusal";
import { canKill } from "../ants";
import { antsOf, antsWaiting, huntersOf, type Step } from "../battle";
import { control, controlCost, whyUncontrollable } from "../control";
import { HOURS } from "../harm";
import { actionPoints } from "../hunting";
import { PHEROMONE } from "../odds";
import { MELEE_CM } from "../party";
import { react, whyUnmoved, within } from "../reactions";
import type { Ant, Battle, Task, TaskOf } from "../schemas";
import { fallShort, strike } from "../strikes";
import { dropMootTasks, nextPhase, placeAnt } from "../turn";
import { isDecided } from "../victory";
import { spreadAndBurn } from "./fires";
import { baseSizeOf } from "./lay-out";
import { cmBetween, isGirl, isPlaced, nearestPrey, situationOf, thoseWithin, victimOf } from "./measuring";
import { WALKING } from "./movers";
import { carryOut } from "./swarming";

/** TU-17 */
const NEW_ANT_CM = 30;

/** TU-8 */
function smelling(battle: Battle, { unitId }: TaskOf<"pheromone">): Ant[] {
  return thoseWithin(battle, placeOf(battle, { id: unitId }), PHEROMONE.cm, antsWaiting(battle));
}

function spreadScent(step: Step, task: TaskOf<"pheromone">): void {
  const { battle } = step;
  const ants = smelling(battle, task);
  within(step, { type: "within", unitIds: ants.map(({ id }) => id) });
  const followers = ants.filter(({ id }) => (byId(step.battle.units, id) as Ant).reaction);
  if (ants.length === 0) return;
  const [from, to] = [placeOf(battle, { id: task.unitId }), followers.map((ant) => placeOf(battle, ant))];
  step.emit({ type: "scented", scent: { reaction: task.reaction, from, to: to.map(({ x, y }) => ({ x, y })) } });
}

/** TU-16 */
function repel(step: Step, { unitId }: TaskOf<"repellent">): void {
  const { battle } = step;
  const staying = antsOf(battle).filter(
    (ant) => !whyUnmoved(battle, ant) && !battle.tasks.some((task) => task.kind === "move" && task.unitId === ant.id),
  );
  const ants = thoseWithin(battle, placeOf(battle, { id: unitId }), MELEE_CM, staying);
  within(step, { type: "within", unitIds: ants.map(({ id }) => id) });
}

/** TU-17: the direction is rolled again until it fits. If none would, the ant takes the nearest clear place. */
function bringOn(step: Step, { unitId, hour }: TaskOf<"place">): void {
  const { battle } = step;
  const [screen, ant] = [tableOf(battle), byId(battle.units, unitId)];
  const hero = placeOf(
    battle,
    huntersOf(battle, "humans").find((hunter) => !isGirl(hunter)) ?? byId(battle.units, screen.bases[0]?.id ?? ""),
  );
  const at = (time: number): Base => {
    const way = (time * 360) / HOURS;
    return {
      id: unitId,
      side: ant.side,
      ...baseSizeOf(battle, ant),
      ...offset(hero, way, NEW_ANT_CM * CM),
      facing: (way + 180) % 360,
    };
  };
  const mover = { allowance: 0, standOff: 0, going: WALKING };
  const isClear = (time: number): boolean => !faultInPlace(screen, at(time), mover);
  const fits = isClear(hour) || !facesOf(HOURS).some(isClear);
  if (fits) step.emit({ type: "baseAdded", base: isClear(hour) ? at(hour) : nearestClear(screen, at(hour), mover) });
  placeAnt(step, { type: "placeAnt", fits });
}

/** TU-10: the aliens drive on whichever ant is nearest to the enemy, while their points last. */
function driveOn(step: Step): boolean {
  const { battle } = step;
  const orders = huntersOf(battle, "ants").flatMap((alien) =>
    antsOf(battle)
      .filter((ant) => canKill(ant.caste) && !whyUncontrollable(battle, ant) && isPlaced(battle, ant))
      .map((ant) => ({ ant, unitId: alien.id, cm: cmBetween(battle, alien, ant) }))
      .filter(({ cm }) => controlCost(battle, cm, true) <= (battle.points ?? 0)),
  );
  const best = minBy(
    orders,
    ({ ant, cm }) => cm + distance(placeOf(battle, ant), nearestPrey(battle, ant) ?? placeOf(battle, ant)) / CM,
  );
  if (best) control(step, { type: "control", unitId: best.unitId, targetId: best.ant.id, cm: best.cm, order: "A" });
  return best !== undefined;
}

/** Each of these returns whether it has left something to stop and look at. */
function settleTask(step: Step, task: Task): boolean {
  const unit = byId(step.battle.units, task.unitId) as Ant;
  const watched = isWorthWatching(step.battle);
  if (task.kind === "pheromone") spreadScent(step, task);
  else if (task.kind === "repellent") repel(step, task);
  else if (task.kind === "place") bringOn(step, task);
  else if (task.kind === "move") {
    step.emit({ type: "taskDone" });
    carryOut(step, unit, task);
  } else {
    const victim = victimOf(step.battle, unit);
    if (victim) strike(step, { type: "strike", ...victim });
    else fallShort(step);
  }
  return watched;
}

/** A pheromone that reaches somebody, or a bite that can be tried, has a step to itself. */
function isWorthWatching(battle: Battle): boolean {
  const [task] = battle.tasks;
  if (task?.kind === "strike") return victimOf(battle, byId(battle.units, task.unitId) as Ant) !== undefined;
  return task?.kind === "pheromone" && smelling(battle, task).length > 0;
}

function next(step: Step): boolean {
  const { tasks, phase, points, firesRolled } = step.battle;
  const [ant] = antsWaiting(step.battle);
  if (tasks[0]) return settleTask(step, tasks[0]);
  if (phase === "fire" && !firesRolled) spreadAndBurn(step);
  else if (phase === "party" && points === null) actionPoints(step);
  else if (phase !== "ants" || !ant) {
    nextPhase(step);
    return phase === "ants";
  } else {
    if (!driveOn(step)) react(step, { type: "react", unitId: ant.id, situation: situationOf(step.battle, ant) });
    return false;
  }
  return true;
}

export function isPartysMove({ phase, tasks, points }: Battle): boolean {
  return phase === "party" && tasks.length === 0 && Boolean(points);
}

/** Plays all that needs no decision, as far as the next thing worth watching. */
export function playOn(step: Step): Refusal | void {
  if (isPartysMove(step.battle)) return against("TU-1", "It is for the party to act.");
  for (let shown = false; !shown;) {
    const busy = step.battle.tasks.length > 0 && step.battle.phase === "party";
    shown = next(step);
    dropMootTasks(step);
    const { battle } = step;
    shown ||= isWorthWatching(battle) || isDecided(battle) || (busy && battle.tasks.length === 0);
  }
}

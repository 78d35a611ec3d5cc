import { minBy } from "es-toolkit";
import type { ModuleTableRules } from "@/lib/battle/module/module";
import { placeOf, removeBases, tableOf } from "@/lib/battle/virtual-table";
import { facesOf } from "@/lib/chance/dice";
import { CM, distance, offset } from "@/lib/table/geometry";
import { faultInPlace } from "@/lib/table/moves";
import type { Base } from "@/lib/table/schemas";
import { nearestClear } from "@/lib/table/zones";
import { byId } from "@/lib/util/lists";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import type { Action } from "../actions";
import { fallShort, react, resolveScent, strike, whyCannotMove } from "../ant-actions";
import { canKill } from "../ants";
import { antsOf, antsWaiting, huntersOf, isAlive, type Step } from "../battle";
import { CLOCK_HOURS } from "../kill-rolls";
import { PHEROMONE } from "../odds";
import { MELEE_CM } from "../party";
import { control, controlCost, rollActionPoints, whyUncontrollable } from "../party-actions";
import type { Ant, Battle, Task, TaskOf, TuskEvent, Unit } from "../schemas";
import { dropMootTasks, nextPhase, placeAnt } from "../turn";
import { isDecided } from "../victory";
import { moveAnt } from "./ant-movement";
import { aim, measuredLightFire, spreadAndBurn } from "./bombs-and-fire";
import { baseSizeOf, layOut } from "./maps";
import {
  ANT_GOING,
  cmBetween,
  isGirl,
  isPlaced,
  moveRules,
  nearestPrey,
  situationOf,
  unitsWithin,
  victimOf,
} from "./measuring";
import { newsOf } from "./news";
import { measuredAttack, measuredControl, measuredStamp, moved } from "./party-actions";

/** TU-17 */
const NEW_ANT_CM = 30;

/** TU-8 */
function antsInScentRange(battle: Battle, { unitId }: TaskOf<"pheromone">): Ant[] {
  return unitsWithin(battle, placeOf(battle, { id: unitId }), PHEROMONE.cm, antsWaiting(battle));
}

function spreadScent(step: Step, task: TaskOf<"pheromone">): void {
  const { battle } = step;
  const ants = antsInScentRange(battle, task);
  resolveScent(step, { type: "within", unitIds: ants.map(({ id }) => id) });
  const followers = ants.filter(({ id }) => (byId(step.battle.units, id) as Ant).reaction);
  if (ants.length === 0) return;
  const [from, to] = [placeOf(battle, { id: task.unitId }), followers.map((ant) => placeOf(battle, ant))];
  step.emit({ type: "scented", scent: { reaction: task.reaction, from, to: to.map(({ x, y }) => ({ x, y })) } });
}

/** TU-16 */
function repel(step: Step, { unitId }: TaskOf<"repellent">): void {
  const { battle } = step;
  const staying = antsOf(battle).filter(
    (ant) =>
      !whyCannotMove(battle, ant) && !battle.tasks.some((task) => task.kind === "move" && task.unitId === ant.id),
  );
  const ants = unitsWithin(battle, placeOf(battle, { id: unitId }), MELEE_CM, staying);
  resolveScent(step, { type: "within", unitIds: ants.map(({ id }) => id) });
}

/** TU-17: the direction is rolled again until it fits. If none would, the ant takes the nearest clear place. */
function placeNewAnt(step: Step, { unitId, hour }: TaskOf<"place">): void {
  const { battle } = step;
  const [screen, ant] = [tableOf(battle), byId(battle.units, unitId)];
  const hero = placeOf(
    battle,
    huntersOf(battle, "humans").find((hunter) => !isGirl(hunter)) ?? byId(battle.units, screen.bases[0]?.id ?? ""),
  );
  const at = (time: number): Base => {
    const way = (time * 360) / CLOCK_HOURS;
    return {
      id: unitId,
      side: ant.side,
      ...baseSizeOf(battle, ant),
      ...offset(hero, way, NEW_ANT_CM * CM),
      facing: (way + 180) % 360,
    };
  };
  const mover = { allowance: 0, standOff: 0, going: ANT_GOING };
  const isClear = (time: number): boolean => !faultInPlace(screen, at(time), mover);
  const fits = isClear(hour) || !facesOf(CLOCK_HOURS).some(isClear);
  if (fits) step.emit({ type: "baseAdded", base: isClear(hour) ? at(hour) : nearestClear(screen, at(hour), mover) });
  placeAnt(step, { type: "placeAnt", fits });
}

/** TU-10: the aliens order the ant nearest the enemy to attack. False if they can give no order. */
function giveAlienOrder(step: Step): boolean {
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

/** Returns whether play should pause to show the result. */
function resolveTask(step: Step, task: Task): boolean {
  const unit = byId(step.battle.units, task.unitId) as Ant;
  const watched = isWorthWatching(step.battle);
  if (task.kind === "pheromone") spreadScent(step, task);
  else if (task.kind === "repellent") repel(step, task);
  else if (task.kind === "place") placeNewAnt(step, task);
  else if (task.kind === "move") {
    step.emit({ type: "taskDone" });
    moveAnt(step, unit, task);
  } else {
    const victim = victimOf(step.battle, unit);
    if (victim) strike(step, { type: "strike", ...victim });
    else fallShort(step);
  }
  return watched;
}

/** A pheromone that reaches an ant, or a bite in range, is shown as a step of its own. */
function isWorthWatching(battle: Battle): boolean {
  const [task] = battle.tasks;
  if (task?.kind === "strike") return victimOf(battle, byId(battle.units, task.unitId) as Ant) !== undefined;
  return task?.kind === "pheromone" && antsInScentRange(battle, task).length > 0;
}

/** Returns whether play should pause to show the result. */
function playNext(step: Step): boolean {
  const { tasks, phase, points, firesRolled } = step.battle;
  const [ant] = antsWaiting(step.battle);
  if (tasks[0]) return resolveTask(step, tasks[0]);
  if (phase === "fire" && !firesRolled) spreadAndBurn(step);
  else if (phase === "party" && points === null) rollActionPoints(step);
  else if (phase !== "ants" || !ant) {
    nextPhase(step);
    return phase === "ants";
  } else {
    if (!giveAlienOrder(step)) react(step, { type: "react", unitId: ant.id, situation: situationOf(step.battle, ant) });
    return false;
  }
  return true;
}

export function isPartysMove({ phase, tasks, points }: Battle): boolean {
  return phase === "party" && tasks.length === 0 && Boolean(points);
}

/** Plays all that needs no decision, as far as the next thing worth watching. */
function playOn(step: Step): Refusal | void {
  if (isPartysMove(step.battle)) return againstRule("TU-1", "It is for the party to act.");
  for (let shown = false; !shown;) {
    const busy = step.battle.tasks.length > 0 && step.battle.phase === "party";
    shown = playNext(step);
    dropMootTasks(step);
    const { battle } = step;
    shown ||= isWorthWatching(battle) || isDecided(battle) || (busy && battle.tasks.length === 0);
  }
}

/** TU-19: an egg falls where its carrier did. */
function dropEgg(step: Step): void {
  const { battle } = step;
  if (!battle.carrying) return;
  const [carrier, prize] = [byId(battle.units, battle.carrying.unitId), byId(battle.units, battle.carrying.prizeId)];
  if (isAlive(carrier) || isPlaced(battle, prize)) return;
  const egg = { ...placeOf(battle, carrier), ...baseSizeOf(battle, prize), id: prize.id, side: prize.side };
  step.emit({ type: "baseAdded", base: nearestClear(tableOf(battle), egg) }, { type: "dropped" });
}

/** A dead ant keeps its base until its alarm has spread. */
function tidy(step: Step): void {
  dropEgg(step);
  dropMootTasks(step);
  const { units, tasks, carrying } = step.battle;
  const stays = (unit: Unit): boolean =>
    isAlive(unit) ? isGirl(unit) || unit.id !== carrying?.prizeId : tasks.some(({ unitId }) => unitId === unit.id);
  step.emit(...removeBases(tableOf(step.battle), (id) => stays(byId(units, id))));
}

function endTurn(step: Step): Refusal | void {
  return isPartysMove(step.battle)
    ? nextPhase(step)
    : againstRule("TU-1", "The party can end only its own part of the turn.");
}

export const TABLE_RULES: ModuleTableRules<Battle, Action, TuskEvent> = {
  selfRun: "ants",
  layOut,
  moveRules,
  moved,
  plays: {
    attack: measuredAttack,
    aim,
    lightFire: measuredLightFire,
    stamp: measuredStamp,
    control: measuredControl,
    nextPhase: endTurn,
    playOn,
  },
  tidy,
  forced: (battle) => (isPartysMove(battle) ? null : { type: "playOn" }),
  news: newsOf,
};

import { maxBy } from "es-toolkit";
import { randomMoveOrder } from "@/lib/battle/bot-movement";
import type { Bot } from "@/lib/battle/bots";
import type { CommonAction } from "@/lib/battle/requests";
import { placeOf } from "@/lib/battle/virtual-table";
import { type Dice, randomBelow, randomItem } from "@/lib/chance/dice";
import { byId } from "@/lib/util/lists";
import type { Action } from "../actions";
import { whyNoOrder } from "../battle";
import { defaultCasualties, forcedCasualties, toughLeader } from "../casualties";
import { MOVE_INCHES, type Order, ORDERS } from "../constants";
import type { Battle, Squad, StageAt } from "../schemas";
import { moverFor, type Shot, shotsFrom } from "../screen/measuring";
import { bestOrder, bestShot, fireOrder, moveOrder, shotScore } from "./orders";

type BotAction = Action | CommonAction;

function shootAction(shot?: Shot): BotAction {
  return shot ? { type: "shoot", targetId: shot.target.id, scatter: shot.scatter } : { type: "holdFire" };
}

function awaitingOrders(battle: Battle): Squad[] {
  return battle.units.filter((squad) => !whyNoOrder(battle, squad));
}

/** The unit with the best shot goes first, while it still has the models to fire it. */
function nextToAct(battle: Battle): Squad {
  const ready = awaitingOrders(battle);
  const threat = (squad: Squad): number =>
    Math.max(0, ...shotsFrom(battle, squad).map((shot) => shotScore(battle, shot)));
  return (ready.length > 1 ? maxBy(ready, threat) : ready[0]) as Squad;
}

/** AT-6: a leader is one more model, so the re-roll costs nothing but his own weapon. */
function chooseLosses(battle: Battle, stage: StageAt<"casualties">): BotAction {
  const squad = byId(battle.units, stage.targetId);
  return toughLeader(squad, stage) ? { type: "tough" } : { type: "remove", modelIds: defaultCasualties(squad, stage) };
}

export const standard: Bot<Battle, BotAction> = (battle) => {
  const { stage, units } = battle;
  if (stage.at === "shoot") return shootAction(bestShot(battle, shotsFrom(battle, byId(units, stage.unitId))));
  if (stage.at === "critical") return { type: "critical" };
  return stage.at === "casualties" ? chooseLosses(battle, stage) : bestOrder(battle, nextToAct(battle));
};

function randomOrder(battle: Battle, dice: Dice): BotAction {
  const [squad, order] = [randomItem(dice, awaitingOrders(battle)) as Squad, randomItem(dice, ORDERS) as Order];
  const shot = order === "fire" && randomItem(dice, shotsFrom(battle, squad));
  if (shot) return fireOrder(shot);
  if (!MOVE_INCHES[order]) return { type: "order", unitId: squad.id, order };
  const { goal } = randomMoveOrder(placeOf(battle, squad), moverFor(order), dice);
  return moveOrder(battle, squad, order, goal)?.action ?? { type: "order", unitId: squad.id, order: "down" };
}

function randomLosses(battle: Battle, stage: StageAt<"casualties">, dice: Dice): BotAction {
  const squad = byId(battle.units, stage.targetId);
  if (toughLeader(squad, stage) && randomBelow(dice, 2) === 0) return { type: "tough" };
  const modelIds = forcedCasualties(stage);
  const free = squad.models.map(({ id }) => id).filter((id) => !modelIds.includes(id));
  while (modelIds.length < stage.hits.length) modelIds.push(...free.splice(randomBelow(dice, free.length), 1));
  return { type: "remove", modelIds };
}

/** The baseline: any unit, any order, any way and any target. */
export const random: Bot<Battle, BotAction> = (battle, _side, dice) => {
  const { stage, units } = battle;
  if (stage.at === "shoot") return shootAction(randomItem(dice, shotsFrom(battle, byId(units, stage.unitId))));
  if (stage.at === "critical")
    return { type: "critical", on: randomItem(dice, [undefined, ...byId(units, stage.targetId).models])?.id };
  return stage.at === "casualties" ? randomLosses(battle, stage, dice) : randomOrder(battle, dice);
};

import { maxBy } from "es-toolkit";
import type { Bot } from "@/lib/battle/bots";
import { wandering } from "@/lib/battle/manoeuvres";
import type { CommonAction } from "@/lib/battle/requests";
import { placeOf } from "@/lib/battle/virtual-table";
import type { Dice } from "@/lib/chance/dice";
import { anyOf, below } from "@/lib/chance/picks";
import { byId } from "@/lib/util/lists";
import type { Action } from "../actions";
import { whyNoOrder } from "../battle";
import { doomed, toughLeader, usualCasualties } from "../casualties";
import { MOVE_INCHES, type Order, ORDERS } from "../constants";
import type { Battle, Squad, StageAt } from "../schemas";
import { moverOn } from "../screen/measuring";
import { type Shot, shotsFrom } from "../screen/shots";
import { bestOrder, firing, going } from "./orders";
import { bestOf, worthOfShot } from "./worth";

type Choice = Action | CommonAction;

function shooting(shot?: Shot): Choice {
  return shot ? { type: "shoot", targetId: shot.target.id, scatter: shot.scatter } : { type: "holdFire" };
}

function awaitingOrders(battle: Battle): Squad[] {
  return battle.units.filter((squad) => !whyNoOrder(battle, squad));
}

/** The unit with the best shot goes first, while it still has the models to fire it. */
function nextToAct(battle: Battle): Squad {
  const ready = awaitingOrders(battle);
  const threat = (squad: Squad): number =>
    Math.max(0, ...shotsFrom(battle, squad).map((shot) => worthOfShot(battle, shot)));
  return (ready.length > 1 ? maxBy(ready, threat) : ready[0]) as Squad;
}

/** AT-6: a leader is one more model, so the re-roll costs nothing but his own weapon. */
function takingLosses(battle: Battle, stage: StageAt<"casualties">): Choice {
  const squad = byId(battle.units, stage.targetId);
  return toughLeader(squad, stage) ? { type: "tough" } : { type: "remove", modelIds: usualCasualties(squad, stage) };
}

export const standard: Bot<Battle, Choice> = (battle) => {
  const { stage, units } = battle;
  if (stage.at === "shoot") return shooting(bestOf(battle, shotsFrom(battle, byId(units, stage.unitId))));
  if (stage.at === "critical") return { type: "critical" };
  return stage.at === "casualties" ? takingLosses(battle, stage) : bestOrder(battle, nextToAct(battle));
};

function anyOrder(battle: Battle, dice: Dice): Choice {
  const [squad, order] = [anyOf(dice, awaitingOrders(battle)) as Squad, anyOf(dice, ORDERS) as Order];
  const shot = order === "fire" && anyOf(dice, shotsFrom(battle, squad));
  if (shot) return firing(shot);
  if (!MOVE_INCHES[order]) return { type: "order", unitId: squad.id, order };
  const { goal } = wandering(placeOf(battle, squad), moverOn(order), dice);
  return going(battle, squad, order, goal)?.action ?? { type: "order", unitId: squad.id, order: "down" };
}

function anyLosses(battle: Battle, stage: StageAt<"casualties">, dice: Dice): Choice {
  const squad = byId(battle.units, stage.targetId);
  if (toughLeader(squad, stage) && below(dice, 2) === 0) return { type: "tough" };
  const modelIds = doomed(stage);
  const free = squad.models.map(({ id }) => id).filter((id) => !modelIds.includes(id));
  while (modelIds.length < stage.hits.length) modelIds.push(...free.splice(below(dice, free.length), 1));
  return { type: "remove", modelIds };
}

/** The baseline: any unit, any order, any way and any target. */
export const random: Bot<Battle, Choice> = (battle, _side, dice) => {
  const { stage, units } = battle;
  if (stage.at === "shoot") return shooting(anyOf(dice, shotsFrom(battle, byId(units, stage.unitId))));
  if (stage.at === "critical")
    return { type: "critical", on: anyOf(dice, [undefined, ...byId(units, stage.targetId).models])?.id };
  return stage.at === "casualties" ? anyLosses(battle, stage, dice) : anyOrder(battle, dice);
};

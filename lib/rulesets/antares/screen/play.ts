import { uniq } from "es-toolkit";
import { requireUnit } from "@/lib/battle/battle";
import { fuelFor, whyUnaffordable } from "@/lib/battle/module/guests";
import type { ModuleTableRules } from "@/lib/battle/module/module";
import { whyNotPlaced } from "@/lib/battle/placing";
import { NOT_BY_HAND, placeOf, removeBases, tableOf } from "@/lib/battle/virtual-table";
import type { Move } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { againstRule, isRefusal, type Refusal } from "@/lib/util/refusal";
import type { Action, ActionOf } from "../actions";
import { isAlive, requireStage, type Step } from "../battle";
import { remove, resist, tough } from "../casualties";
import { MOVE_INCHES } from "../constants";
import { modelName } from "../log";
import type { AntaresEvent, Battle, Squad } from "../schemas";
import { critical, holdFire, shoot, whyNoTarget } from "../shooting";
import { breakTest, countObjectives, draw, order, requireOrderable } from "../turn";
import { layOut } from "./maps";
import { heldBy, moveRules, type Shot, shotOf, shotsFrom, sightingOf } from "./measuring";
import { newsOf } from "./news";

const ONLY_BY_ORDER = againstRule("AT-11", "A unit moves only on an order to Advance or Run.");

function shotBy(battle: Battle, squad: Squad, targetId: string, scatter = false): Shot | Refusal {
  const target = requireUnit(battle, targetId, "be shot at", whyNoTarget);
  if (isRefusal(target)) return target;
  const sighting = sightingOf(battle, placeOf(battle, squad), placeOf(battle, target));
  return shotOf(battle, squad, target, sighting, scatter);
}

function measuredShot(step: Step, action: ActionOf<"shoot">): Refusal | void {
  if ((action.inches ?? action.terrain ?? action.cover) !== undefined) return NOT_BY_HAND;
  const stage = requireStage(step.battle, "shoot");
  if (isRefusal(stage)) return stage;
  const { unitId } = stage;
  const shot = shotBy(step.battle, byId(step.battle.units, unitId), action.targetId, action.scatter);
  if (isRefusal(shot)) return shot;
  const { sighting, bursts } = shot;
  const modifiers = uniq(bursts.flatMap((burst) => burst.modifiers));
  step.emit({ type: "aimed", unitId, targetId: action.targetId, sighting, modifiers });
  return shoot(step, { ...action, inches: sighting.inches, terrain: sighting.terrain, cover: sighting.cover });
}

/** Asked before the order test, so that an order which cannot be carried out costs no roll. */
function whyNotOrdered(battle: Battle, squad: Squad, action: ActionOf<"order">, moves: Move[]): Refusal | null {
  const { order: given, targetId, scatter } = action;
  if (targetId !== undefined && given !== "fire")
    return againstRule("AT-10", "Only a Fire order names its target. An Advance picks one when it has moved.");
  if (!MOVE_INCHES[given]) {
    if (moves.length > 0) return ONLY_BY_ORDER;
    return targetId === undefined ? null : ([shotBy(battle, squad, targetId, scatter)].find(isRefusal) ?? null);
  }
  return (
    whyNotPlaced(tableOf(battle), moves, moveRules(battle, given)) ?? whyUnaffordable(battle.stores, fuelFor(squad))
  );
}

/** The order comes with its move or its target, which a failed order test cancels. */
function measuredOrder(step: Step, action: ActionOf<"order">): Refusal | void {
  const { unitId, path = [], targetId, scatter } = action;
  const squad = requireOrderable(step.battle, unitId);
  if (isRefusal(squad)) return squad;
  const moves = path.length > 0 ? [{ unitId, path, facing: placeOf(step.battle, squad).facing }] : [];
  const refusal = whyNotOrdered(step.battle, squad, action, moves) ?? order(step, action);
  if (refusal || byId(step.battle.units, unitId).order !== action.order) return refusal;
  if (moves.length > 0) step.emit({ type: "placed", moves });
  if (targetId !== undefined) return measuredShot(step, { type: "shoot", targetId, scatter });
}

function measuredObjectives(step: Step, action: ActionOf<"countObjectives">): Refusal | void {
  if ((action.algoryn ?? action.concord) !== undefined) return NOT_BY_HAND;
  const [algoryn, concord] = [heldBy(step.battle, "algoryn"), heldBy(step.battle, "concord")];
  return countObjectives(step, { ...action, algoryn, concord });
}

function forced(battle: Battle): Action | null {
  const { stage, units } = battle;
  switch (stage.at) {
    case "draw":
      return { type: "draw" };
    case "shoot":
      return shotsFrom(battle, byId(units, stage.unitId)).length === 0 ? { type: "holdFire" } : null;
    case "critical":
      // AT-7: among models that are all alike, placing a hit gains nothing.
      return uniq(byId(units, stage.targetId).models.map(modelName)).length === 1 ? { type: "critical" } : null;
    case "res":
      return { type: "resist" };
    case "break":
      return { type: "breakTest" };
    case "objectives":
      return { type: "countObjectives" };
    default:
      return null;
  }
}

export const TABLE_RULES: ModuleTableRules<Battle, Action, AntaresEvent> = {
  layOut,
  moveRules,
  moved: () => ONLY_BY_ORDER,
  plays: {
    draw: (step, action) => (action.side ? NOT_BY_HAND : draw(step, action)),
    order: measuredOrder,
    holdFire,
    shoot: measuredShot,
    critical,
    resist,
    tough,
    remove,
    breakTest,
    countObjectives: measuredObjectives,
  },
  tidy: (step) => step.emit(...removeBases(tableOf(step.battle), (id) => isAlive(byId(step.battle.units, id)))),
  forced,
  news: newsOf,
};

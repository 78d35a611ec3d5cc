import type { ModuleTableRules } from "@/lib/battle/module/module";
import { placeOf, removeBases, tableOf } from "@/lib/battle/virtual-table";
import { nearestClear } from "@/lib/table/zones";
import { byId } from "@/lib/util/lists";
import { against, type Refusal } from "@/lib/util/refusal";
import type { Action } from "../actions";
import { isAlive, type Step } from "../battle";
import type { Battle, TuskEvent, Unit } from "../schemas";
import { dropMootTasks, nextPhase } from "../turn";
import { jump, measuredAttack, measuredControl, moved } from "./hunting";
import { baseSizeOf, layOut } from "./lay-out";
import { isGirl, isPlaced } from "./measuring";
import { moveRules } from "./movers";
import { isPartysMove, playOn } from "./running";
import { aim, kindle } from "./templates";

/** TU-19: an egg falls where its carrier did. */
function letFall(step: Step): void {
  const { battle } = step;
  if (!battle.carrying) return;
  const [carrier, prize] = [byId(battle.units, battle.carrying.unitId), byId(battle.units, battle.carrying.prizeId)];
  if (isAlive(carrier) || isPlaced(battle, prize)) return;
  const egg = { ...placeOf(battle, carrier), ...baseSizeOf(battle, prize), id: prize.id, side: prize.side };
  step.emit({ type: "baseAdded", base: nearestClear(tableOf(battle), egg) }, { type: "dropped" });
}

/** A dead ant lies where it fell until its alarm has spread. */
function tidy(step: Step): void {
  letFall(step);
  dropMootTasks(step);
  const { units, tasks, carrying } = step.battle;
  const stays = (unit: Unit): boolean =>
    isAlive(unit) ? isGirl(unit) || unit.id !== carrying?.prizeId : tasks.some(({ unitId }) => unitId === unit.id);
  step.emit(...removeBases(tableOf(step.battle), (id) => stays(byId(units, id))));
}

function endTurn(step: Step): Refusal | void {
  return isPartysMove(step.battle)
    ? nextPhase(step)
    : against("TU-1", "The party can end only its own part of the turn.");
}

export const SCREEN: ModuleTableRules<Battle, Action, TuskEvent> = {
  selfRun: "ants",
  layOut,
  moveRules,
  moved,
  deployed: () => null,
  plays: {
    attack: measuredAttack,
    aim,
    lightFire: kindle,
    stamp: jump,
    control: measuredControl,
    nextPhase: endTurn,
    playOn,
  },
  tidy,
  forced: (battle) => (isPartysMove(battle) ? null : { type: "playOn" }),
};

import { type MoveOrder, movesFor } from "@/lib/battle/bot-movement";
import { overspending } from "@/lib/battle/stocks";
import type { Move } from "@/lib/table/schemas";
import type { Unit } from "../battle";
import { fuelFor, whyCannotMove } from "../movement";
import { moverFor, type ScreenBattle } from "../screen/measuring";
import type { UnitOnTable } from "./evaluation";
import { fightingGoal, type Goal } from "./goals";
import { missionGoal } from "./mission-goals";
import type { Situation } from "./situation";

export function goalFor(situation: Situation, me: UnitOnTable, allowance: number): Goal {
  const { task } = situation;
  return task ? missionGoal({ ...situation, task }, me, allowance) : fightingGoal(situation, me, allowance);
}

function orderFor(situation: Situation, me: UnitOnTable): MoveOrder {
  const mover = moverFor(situation.battle, me.unit);
  const { x, y } = goalFor(situation, me, mover.allowance).at;
  return { base: me.base, mover, goal: { x, y }, watching: situation.watching };
}

/** Those that may move, less any vehicles that the fuel would not stretch to. */
export function ableToMove(battle: ScreenBattle): Unit[] {
  const able: Unit[] = [];
  for (const unit of battle.units) {
    if (whyCannotMove(battle, unit)) continue;
    if (unit.profile.arm !== "vehicle" || !overspending(battle, fuelFor(battle, [...able, unit]))) able.push(unit);
  }
  return able;
}

export function chooseMoves(situation: Situation, movers = situation.friends): Move[] {
  const { battle } = situation;
  const able = ableToMove(battle);
  const orders = movers.filter(({ unit }) => able.includes(unit)).map((me) => orderFor(situation, me));
  return movesFor(battle.screen, orders);
}

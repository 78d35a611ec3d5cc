import { byId } from "@/lib/battle/lists";
import { against, isRefusal, type Refusal } from "@/lib/battle/refusal";
import { able, type Bar } from "../module/battle";
import { end } from "../module/step";
import type { ActionOf } from "./actions";
import {
  antsOf,
  type Battle,
  huntersOf,
  isAlive,
  livingHunter,
  type Side,
  type Step,
  type Unit,
  whyDead,
  whyNotNow,
} from "./battle";
import { rollTest } from "./harm";
import { move, whyIdle } from "./hunting";
import { goalOf } from "./scenarios";

/** TU-15 */
const BAIT_KILLS = 3;

function isA(what: string | undefined, unit: Unit): boolean {
  return (unit.kind === "ant" ? unit.caste : unit.type) === what;
}

export function whyNoPrize(battle: Battle, unit: Unit): Bar | null {
  return isA(goalOf(battle).bringOut, unit)
    ? whyDead(battle, unit)
    : [goalOf(battle).rule, "is not what the party came for"];
}

/** Touching her, or picking it up, is part of the move that got there. */
export function reach(step: Step, { unitId, targetId }: ActionOf<"reach">): Refusal | void {
  const { battle } = step;
  const hunter = whyNotNow(battle, "party") ?? livingHunter(battle, unitId, "take it along", whyIdle);
  const prize = isRefusal(hunter) ? hunter : able(battle, targetId, "be taken along", whyNoPrize);
  if (isRefusal(prize)) return prize;
  step.emit({ type: "reached", unitId, prizeId: targetId });
}

export function bringOut(step: Step): Refusal | void {
  const { carrying, units } = step.battle;
  if (!carrying) return against(goalOf(step.battle).rule, "The party has nothing to bring out yet.");
  const refusal = move(step, carrying);
  if (refusal) return refusal;
  finish(step, "humans", `${byId(units, carrying.unitId).name} brought ${byId(units, carrying.prizeId).name} out.`);
}

/** TU-15. The dead emit nothing now: the game is over. */
function takeBait(step: Step): void {
  const survivors = antsOf(step.battle);
  if (!survivors.some(({ baited }) => baited)) return;
  step.emit({ type: "baitTaken" });
  for (const { id, name } of survivors) {
    if (rollTest(step, { dice: 1, needed: BAIT_KILLS }, `The bait kills ${name}`, "TU-15"))
      step.emit({ type: "hit", unitId: id });
  }
}

function quarryIsDead(battle: Battle): boolean {
  const { kill } = goalOf(battle);
  const quarry = battle.units.filter((unit) => isA(kill, unit));
  return kill !== undefined && (antsOf(battle).length === 0 || (quarry.length > 0 && !quarry.some(isAlive)));
}

function finish(step: Step, winner: Side, why: string): void {
  takeBait(step);
  if (winner === "ants" && quarryIsDead(step.battle)) end(step, "humans", `${why} But the bait finished their work.`);
  else end(step, winner, why);
}

export function runOutOfTime(step: Step): void {
  finish(step, "ants", "The party ran out of time.");
}

export function judge(step: Step): void {
  const { battle } = step;
  const { bringOut: prize } = goalOf(battle);
  if (quarryIsDead(battle)) finish(step, "humans", "The colony is broken.");
  else if (huntersOf(battle, "humans").every(({ type }) => type === "girl")) finish(step, "ants", "The party is dead.");
  else if (prize && battle.units.every((unit) => whyNoPrize(battle, unit)))
    finish(step, "ants", "There is nothing left to bring out.");
}

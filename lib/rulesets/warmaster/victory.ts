import { sum } from "es-toolkit";
import { DRAW } from "@/lib/battle/battle";
import { endBattle } from "@/lib/battle/module/module";
import { recordOf } from "@/lib/util/lists";
import { figure } from "@/lib/util/words";
import { enemyOf, fateOf, isAlive, isCore, type WarmasterStep } from "./battle";
import { winnerOf } from "./combat";
import { SIDE_IDS, SIDES } from "./constants";
import { HOLDS_OUT } from "./scenarios";
import type { Battle } from "./schemas";

/** WM-7. An army of nothing but skirmishers counts them all. */
export function breakPoint(battle: Battle, side: string): { lost: number; limit: number } {
  const army = battle.units.filter((unit) => unit.side === side);
  const core = army.some(isCore) ? army.filter(isCore) : army;
  return { lost: core.filter((unit) => !isAlive(unit)).length, limit: Math.ceil(core.length / 2) };
}

export function withdrawIfBroken(step: WarmasterStep): void {
  const broken = SIDE_IDS.filter((side) => {
    const { lost, limit } = breakPoint(step.battle, side);
    return lost >= limit;
  });
  const [side] = broken;
  if (broken.length === 2) endBattle(step, DRAW, "Both armies have lost half their core units.");
  else if (side)
    endBattle(step, enemyOf(side), `The ${SIDES[side].toLowerCase()} has lost half its core units, and withdraws.`);
}

const WORTH = { unharmed: 0, wounded: 0.5, destroyed: 1 };

export function pointsScored({ units }: Battle, side: string): number {
  return sum(
    units.filter((unit) => unit.side !== side).map((unit) => Math.floor(unit.points * WORTH[fateOf(unit.hits)])),
  );
}

export function countTheCost(step: WarmasterStep): void {
  const holder = HOLDS_OUT[step.battle.scenario];
  if (holder)
    return endBattle(step, holder, `Night falls, and the ${SIDES[holder].toLowerCase()} still holds its ground.`);
  const scores = recordOf(SIDE_IDS, (side) => pointsScored(step.battle, side));
  endBattle(
    step,
    winnerOf(scores),
    `Night falls. Red has scored ${figure(scores.red)} points, and blue ${figure(scores.blue)}.`,
  );
}

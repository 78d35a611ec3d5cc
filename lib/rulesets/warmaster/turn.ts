import { sum } from "es-toolkit";
import { DRAW } from "@/lib/battle/battle";
import { endBattle } from "@/lib/battle/module/module";
import { recordOf } from "@/lib/util/lists";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";
import { enemyOf, fateOf, isAlive, isCore, isEngaged, type WarmasterStep, whyPending } from "./battle";
import { whyCannotFight, winnerOf } from "./combat";
import { checksDue } from "./command-rolls";
import { type Phase, SIDE_IDS, SIDES } from "./constants";
import { HOLDS_OUT } from "./scenarios";
import type { Battle, Unit } from "./schemas";
import { whyCannotShoot } from "./shooting";

/** WM-7. An army of nothing but skirmishers counts them all. */
export function breakPoint(battle: Battle, side: string): { lost: number; limit: number } {
  const army = battle.units.filter((unit) => unit.side === side);
  const core = army.some(isCore) ? army.filter(isCore) : army;
  return { lost: core.filter((unit) => !isAlive(unit)).length, limit: Math.ceil(core.length / 2) };
}

function withdrawIfBroken(step: WarmasterStep): void {
  const broken = SIDE_IDS.filter((side) => {
    const { lost, limit } = breakPoint(step.battle, side);
    return lost >= limit;
  });
  const [side] = broken;
  if (broken.length === 2) endBattle(step, DRAW, "Both armies have lost half their core units.");
  else if (side)
    endBattle(step, enemyOf(side), `The ${SIDES[side].toLowerCase()} has lost half its core units, and withdraws.`);
}

const SHARE_OF_POINTS = { unharmed: 0, wounded: 0.5, destroyed: 1 };

export function pointsScored({ units }: Battle, side: string): number {
  return sum(
    units
      .filter((unit) => unit.side !== side)
      .map((unit) => Math.floor(unit.points * SHARE_OF_POINTS[fateOf(unit.hits)])),
  );
}

function endAfterLastTurn(step: WarmasterStep): void {
  const holder = HOLDS_OUT[step.battle.scenario];
  if (holder)
    return endBattle(step, holder, `Night falls, and the ${SIDES[holder].toLowerCase()} still holds its ground.`);
  const scores = recordOf(SIDE_IDS, (side) => pointsScored(step.battle, side));
  endBattle(
    step,
    winnerOf(scores),
    `Night falls. Red has scored ${formatNumber(scores.red)} points, and blue ${formatNumber(scores.blue)}.`,
  );
}

const NEXT_PHASE: Record<Phase, Phase> = {
  command: "shooting",
  shooting: "checks",
  checks: "stragglers",
  stragglers: "combat",
  combat: "command",
};

export function fightsDue(battle: Battle): Unit[] {
  return battle.units.filter((unit) => !whyCannotFight(battle, unit));
}

/** A pursuit is fought out before the next melee. */
export function nextToFight(battle: Battle): Unit | undefined {
  const due = fightsDue(battle);
  return due.find(({ done }) => done > 0) ?? due[0];
}

/** The units with something to do in this phase, or null if only the player can end it. */
function stillToAct(battle: Battle): Unit[] | null {
  if (battle.phase === "command") return null;
  if (battle.phase === "shooting") return battle.units.filter((unit) => !whyCannotShoot(battle, unit));
  return battle.phase === "combat" ? fightsDue(battle) : checksDue(battle);
}

function idsWhere({ units }: Battle, wanted: (unit: Unit) => boolean): string[] {
  return units.filter(wanted).map(({ id }) => id);
}

/** WM-5 and WM-9 */
function clearConfusionAndSingleHits(step: WarmasterStep): void {
  const { phase, active, turn } = step.battle;
  const rallied = idsWhere(step.battle, (unit) => unit.side === active && (unit.confusedUntil ?? Infinity) <= turn);
  if (phase === "command" && rallied.length > 0) step.emit({ type: "confused", unitIds: rallied, until: null });
  const hitOnce = idsWhere(step.battle, (unit) => unit.hits === 1 && !isEngaged(unit));
  if (phase !== "shooting" && hitOnce.length > 0) step.emit({ type: "shakenOff", unitIds: hitOnce });
}

function endPhase(step: WarmasterStep): void {
  clearConfusionAndSingleHits(step);
  const { phase, active, turn, tables } = step.battle;
  if (phase !== "combat") return step.emit({ type: "phaseBegan", turn, active, phase: NEXT_PHASE[phase] });
  if (active === "blue" && turn >= tables.rules.turns) return endAfterLastTurn(step);
  step.emit({ type: "phaseBegan", turn: turn + Number(active === "blue"), active: enemyOf(active), phase: "command" });
}

export function nextPhase(step: WarmasterStep): Refusal | void {
  const { battle } = step;
  const refusal = whyPending(battle);
  if (refusal) return refusal;
  if (battle.phase === "command" || battle.phase === "shooting") return endPhase(step);
  const [due] = stillToAct(battle) ?? [];
  const [rule, what] = battle.phase === "combat" ? ["WM-6", "a round to fight"] : ["WM-18", "a check to make"];
  return againstRule(rule, `${due?.name} still has ${what}.`);
}

/** Ends each phase that has nothing left in it. On screen, measuring shows that more units have nothing to do. */
export function settle(step: WarmasterStep, hasNothingToDo: (battle: Battle, unit: Unit) => boolean): void {
  const isOver = (): boolean => stillToAct(step.battle)?.every((unit) => hasNothingToDo(step.battle, unit)) ?? false;
  withdrawIfBroken(step);
  while (!step.battle.outcome && !step.battle.pending && isOver()) endPhase(step);
}

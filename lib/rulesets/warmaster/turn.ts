import { against, type Refusal } from "@/lib/util/refusal";
import { enemyOf, isEngaged, type WarmasterStep } from "./battle";
import { checksDue } from "./checks";
import { whyWaiting } from "./command";
import type { Phase } from "./constants";
import { whyNoFight } from "./melee";
import type { Battle, Unit } from "./schemas";
import { whyNoShot } from "./shooting";
import { countTheCost, withdrawIfBroken } from "./victory";

const NEXT: Record<Phase, Phase> = {
  command: "shooting",
  shooting: "checks",
  checks: "stragglers",
  stragglers: "combat",
  combat: "command",
};

export function fightsDue(battle: Battle): Unit[] {
  return battle.units.filter((unit) => !whyNoFight(battle, unit));
}

/** Those who have something to do in the phase, or null if only the player can say that it is over. */
function stillToAct(battle: Battle): Unit[] | null {
  if (battle.phase === "command") return null;
  if (battle.phase === "shooting") return battle.units.filter((unit) => !whyNoShot(battle, unit));
  return battle.phase === "combat" ? fightsDue(battle) : checksDue(battle);
}

function idsWhere({ units }: Battle, wanted: (unit: Unit) => boolean): string[] {
  return units.filter(wanted).map(({ id }) => id);
}

/** WM-5 and WM-9 */
function tidyUp(step: WarmasterStep): void {
  const { phase, active, turn } = step.battle;
  const rallied = idsWhere(step.battle, (unit) => unit.side === active && (unit.confusedUntil ?? Infinity) <= turn);
  if (phase === "command" && rallied.length > 0) step.emit({ type: "confused", unitIds: rallied, until: null });
  const grazed = idsWhere(step.battle, (unit) => unit.hits === 1 && !isEngaged(unit));
  if (phase !== "shooting" && grazed.length > 0) step.emit({ type: "shakenOff", unitIds: grazed });
}

function endPhase(step: WarmasterStep): void {
  tidyUp(step);
  const { phase, active, turn, tables } = step.battle;
  if (phase !== "combat") return step.emit({ type: "phaseBegan", turn, active, phase: NEXT[phase] });
  if (active === "blue" && turn >= tables.rules.turns) return countTheCost(step);
  step.emit({ type: "phaseBegan", turn: turn + Number(active === "blue"), active: enemyOf(active), phase: "command" });
}

export function nextPhase(step: WarmasterStep): Refusal | void {
  const { battle } = step;
  const waiting = whyWaiting(battle);
  if (waiting) return waiting;
  if (battle.phase === "command" || battle.phase === "shooting") return endPhase(step);
  const [due] = stillToAct(battle) ?? [];
  const [rule, what] = battle.phase === "combat" ? ["WM-6", "a round to fight"] : ["WM-18", "a check to make"];
  return against(rule, `${due?.name} still has ${what}.`);
}

/** A phase with nothing left in it passes by itself. The virtual table knows of more units with nothing to do. */
export function settle(step: WarmasterStep, isExcused: (battle: Battle, unit: Unit) => boolean = () => false): void {
  const isOver = (): boolean => stillToAct(step.battle)?.every((unit) => isExcused(step.battle, unit)) ?? false;
  withdrawIfBroken(step);
  while (!step.battle.outcome && !step.battle.pending && isOver()) endPhase(step);
}

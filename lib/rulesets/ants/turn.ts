import { sum } from "es-toolkit";
import { DRAW } from "@/lib/battle/battle";
import { endBattle } from "@/lib/battle/module/module";
import type { ModuleOutcome } from "@/lib/battle/module/schemas";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { canAnyoneSquirt } from "./attacks";
import {
  type AntsStep,
  isAlive,
  isAmbush,
  isOnTable,
  meleesToFight,
  turnLimit,
  youngOnTable,
  youngSaved,
} from "./battle";
import { profileOf, type Side } from "./castes";
import { PHASES } from "./constants";
import { isMovementPhase } from "./movement";
import type { Battle, EventOf } from "./schemas";

function hasAnythingToDo(battle: Battle): boolean {
  if (isMovementPhase(battle)) return true;
  if (battle.phase === "melee") return battle.units.some((base) => base.front);
  return canAnyoneSquirt({
    ...battle,
    units: battle.units.map((base) => (base.acted ? { ...base, acted: false } : base)),
  });
}

/** AN-2: the next phase with something in it. */
export function nextPhaseEvent(battle: Battle): EventOf<"phaseBegan"> {
  const later = PHASES.slice(PHASES.findIndex((phase) => phase === battle.phase) + 1);
  const phase = later.find((candidate) => hasAnythingToDo({ ...battle, phase: candidate }));
  return { type: "phaseBegan", turn: battle.turn + (phase ? 0 : 1), phase: phase ?? "termitesMove" };
}

/** AN-16: the fewest young that win, and the fewest that draw. */
export function youngNeeded({ young }: Pick<Battle, "young">): { win: number; draw: number } {
  return { win: Math.ceil((young * 60) / 100), draw: Math.ceil((young * 40) / 100) };
}

function winnerWith(battle: Battle, saved: number): string {
  const { win, draw } = youngNeeded(battle);
  return saved >= win ? "termites" : saved >= draw ? DRAW : "ants";
}

/** AN-16: it ends as soon as the young still on the table can make no difference. */
function ambushOutcome(battle: Battle, timeUp: boolean): ModuleOutcome | null {
  const saved = youngSaved(battle);
  const hasCarriers = battle.units.some(
    (base) => base.side === "termites" && base.kind === "worker" && isOnTable(base),
  );
  const savable = hasCarriers && !timeUp ? youngOnTable(battle) : 0;
  const winner = winnerWith(battle, saved);
  if (winner !== winnerWith(battle, saved + savable)) return null;
  const rest = winner === "termites" || savable === 0 ? "" : `, and ${savable} more would make no difference`;
  return {
    winner,
    why: `${timeUp ? "Time is up. " : ""}The termites have saved ${saved} of ${battle.young} young${rest}.`,
  };
}

function hitsLost(battle: Battle, side: Side): number {
  const bases = battle.units.filter((base) => base.side === side);
  return sum(bases.map((base) => profileOf(base).insects * profileOf(base).hits - sum(base.insects)));
}

function battleOutcome(battle: Battle, timeUp: boolean): ModuleOutcome | null {
  const [first, second] = new Set(battle.units.filter(isAlive).map((base) => base.side));
  if (!second)
    return { winner: first ?? DRAW, why: first ? "The other colony is wiped out." : "Both colonies are wiped out." };
  if (!timeUp) return null;
  const [termites, ants] = [hitsLost(battle, "termites"), hitsLost(battle, "ants")];
  const winner = termites === ants ? DRAW : termites < ants ? "termites" : "ants";
  return { winner, why: `Time is up. The termites have taken ${counted(termites, "hit")}, and the ants ${ants}.` };
}

export function settle(step: AntsStep, timeUp = false): void {
  // AN-2: a turn's melees happen together, so the last to be rolled may still change the result.
  if (meleesToFight(step.battle).length > 0) return;
  const outcome = (isAmbush(step.battle) ? ambushOutcome : battleOutcome)(step.battle, timeUp);
  if (outcome) endBattle(step, outcome.winner, outcome.why);
}

export function endPhase(step: AntsStep): Refusal | void {
  const { battle } = step;
  const melees = meleesToFight(battle).length;
  if (melees > 0) return againstRule("AN-10", `The turn cannot end with ${counted(melees, "melee")} still to fight.`);
  const unmarked = battle.units.filter(
    (base) => battle.phase === "marking" && base.side === "ants" && !base.mark,
  ).length;
  if (unmarked > 0) return againstRule("AN-13", `Mark the other ${counted(unmarked, "base")} of ants first.`);
  const next = nextPhaseEvent(battle);
  return next.turn > turnLimit(battle) ? settle(step, true) : step.emit(next);
}

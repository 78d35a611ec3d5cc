import { type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { type Battle, isMovement, meleesToFight } from "./battle";
import { type Phase, PHASES } from "./constants";
import { applyEvents } from "./events";
import { move } from "./movement";
import type { BattleEvent, EventOf } from "./schemas";
import { canAnyoneShoot } from "./shooting";

function hasAnythingToDo(battle: Battle): boolean {
  if (isMovement(battle.phase)) return true;
  return battle.phase === "melee" ? battle.contacts.length > 0 : canAnyoneShoot(battle);
}

/** TC-12, TC-13: the next phase with something in it, or a draw when the last turn ends. */
export function nextPhaseEvent(battle: Battle): EventOf<"phaseBegan" | "ended"> {
  const later = PHASES.slice(PHASES.indexOf(battle.phase) + 1);
  const phase = later.find((candidate) => hasAnythingToDo({ ...battle, phase: candidate }));
  if (phase) return { type: "phaseBegan", turn: battle.turn, phase };
  if (battle.turn >= battle.rules.turnLimit) return { type: "ended", winner: "draw", how: "turnLimit" };
  return { type: "phaseBegan", turn: battle.turn + 1, phase: "attackerMoves" };
}

export function endPhase(battle: Battle, moved: readonly string[] = []): Decision<BattleEvent> {
  const melees = meleesToFight(battle).length;
  if (melees > 0) return refuse(`The turn cannot end with ${counted(melees, "melee")} still to fight.`);
  const moves = move(battle, moved);
  return isRefusal(moves) ? moves : [...moves, nextPhaseEvent(applyEvents(battle, moves))];
}

export function setPhase({ rules }: Battle, turn: number, phase: Phase): Decision<BattleEvent> {
  if (turn > rules.turnLimit)
    return refuse(`This battle lasts ${counted(rules.turnLimit, "turn")}, so it has no turn ${turn}.`);
  return [{ type: "phaseBegan", turn, phase, byHand: true }];
}

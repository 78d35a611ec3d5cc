import { type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { type Battle, meleesToFight } from "./battle";
import { applyEvents } from "./events";
import { move } from "./movement";
import { isMovement, PHASES } from "./phases";
import type { BattleEvent, EventOf } from "./schemas";
import { canAnyoneShoot } from "./shooting";

function hasAnythingToDo(battle: Battle): boolean {
  if (isMovement(battle.phase)) return true;
  return battle.phase === "melee" ? battle.contacts.length > 0 : canAnyoneShoot(battle);
}

/** TC-12, TC-13: the next phase with something in it, or a draw when the last turn ends. */
export function whatFollows(battle: Battle): EventOf<"phaseBegan" | "ended"> {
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
  return isRefusal(moves) ? moves : [...moves, whatFollows(applyEvents(battle, moves))];
}

import { type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { type Battle, isMovement, meleesToFight } from "./battle";
import { enemyOf, type Phase, PHASES } from "./constants";
import { applyEvents } from "./events";
import { holdingEvents, objectiveEvents, sideWithObjective, turnLimitOf } from "./missions/objectives";
import { move } from "./movement";
import type { BattleEvent } from "./schemas";
import { canAnyoneShoot } from "./shooting";

function hasAnythingToDo(battle: Battle): boolean {
  if (isMovement(battle.phase)) return true;
  return battle.phase === "melee" ? battle.contacts.length > 0 : canAnyoneShoot(battle);
}

/** TC-13, MS-3: the side with the objective loses when the last turn ends. With none, it is a draw. */
function nextTurnEvent(battle: Battle): BattleEvent {
  if (battle.turn < turnLimitOf(battle)) return { type: "phaseBegan", turn: battle.turn + 1, phase: "attackerMoves" };
  const side = sideWithObjective(battle);
  return { type: "ended", winner: side ? enemyOf(side) : "draw", how: "turnLimit" };
}

/** TC-12: the next phase with something in it. As a turn ends, its markers are scored first. */
export function nextPhaseEvents(battle: Battle): BattleEvent[] {
  const later = PHASES.slice(PHASES.indexOf(battle.phase) + 1);
  const phase = later.find((candidate) => hasAnythingToDo({ ...battle, phase: candidate }));
  if (phase) return [{ type: "phaseBegan", turn: battle.turn, phase }];
  const scored = holdingEvents(battle);
  const [won] = scored.length > 0 ? objectiveEvents(applyEvents(battle, scored)) : [];
  return [...scored, won ?? nextTurnEvent(battle)];
}

export function endPhase(battle: Battle, moved: readonly string[] = []): Decision<BattleEvent> {
  const melees = meleesToFight(battle).length;
  if (melees > 0) return refuse(`The turn cannot end with ${counted(melees, "melee")} still to fight.`);
  const moves = move(battle, moved);
  return isRefusal(moves) ? moves : [...moves, ...nextPhaseEvents(applyEvents(battle, moves))];
}

export function setPhase(battle: Battle, turn: number, phase: Phase): Decision<BattleEvent> {
  const turns = turnLimitOf(battle);
  if (turn > turns) return refuse(`This battle lasts ${counted(turns, "turn")}, so it has no turn ${turn}.`);
  return [{ type: "phaseBegan", turn, phase, byHand: true }];
}

import type { Chance } from "@/lib/chance/chance";
import { type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { type Battle, isMovement, isShooting, isTally, meleesToFight, phaseName } from "./battle";
import { enemyOf, type Phase, PHASES } from "./constants";
import { applyEvents } from "./events";
import { breakEvents } from "./losses";
import { fight } from "./melee";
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
  if (battle.turn < turnLimitOf(battle))
    return { type: "phaseBegan", turn: battle.turn + 1, phase: battle.tally ? "tally" : "attackerMoves" };
  const side = sideWithObjective(battle);
  return { type: "ended", winner: side ? enemyOf(side) : "draw", how: "turnLimit" };
}

/** MS-3: its markers are scored first. */
function endOfTurnEvents(battle: Battle): BattleEvent[] {
  const scored = holdingEvents(battle);
  const [won] = scored.length > 0 ? objectiveEvents(applyEvents(battle, scored)) : [];
  return [...scored, won ?? nextTurnEvent(battle)];
}

/** For a turn whose losses have yet to be reckoned. */
function lastEventsOfTurn(battle: Battle): BattleEvent[] {
  const [ended] = [...breakEvents(battle), ...objectiveEvents(battle)];
  return ended ? [ended] : endOfTurnEvents(battle);
}

/** TC-12: the next phase with something in it. A tally cannot tell which losses came together, so armies break as it ends. */
export function nextPhaseEvents(battle: Battle, holdFire = false): BattleEvent[] {
  if (isTally(battle)) return lastEventsOfTurn(battle);
  const place = PHASES.findIndex((phase) => phase === battle.phase);
  const later = PHASES.slice(place + 1).filter((phase, order) => !(holdFire && order === 0 && isShooting(phase)));
  const phase = later.find((candidate) => hasAnythingToDo({ ...battle, phase: candidate }));
  return phase ? [{ type: "phaseBegan", turn: battle.turn, phase }] : endOfTurnEvents(battle);
}

/** MS-3: at a real table, the players say who holds what before a turn ends. */
export function hasMarkersToAskAbout({ mission, screen }: Battle): boolean {
  return !screen && mission?.objective?.kind === "hold";
}

export function fightAll(before: Battle, chance: Chance): Decision<BattleEvent> {
  if (meleesToFight(before).length === 0) return refuse(`There is no melee to fight just now (${phaseName(before)}).`);
  const events: BattleEvent[] = [];
  let battle = before;
  // A unit that is eliminated takes its other melees with it.
  for (let [pair] = meleesToFight(battle); pair; [pair] = meleesToFight(battle)) {
    const fought = fight(battle, pair, chance);
    if (isRefusal(fought)) return fought;
    events.push(...fought);
    battle = applyEvents(battle, fought);
  }
  return hasMarkersToAskAbout(battle) ? events : [...events, ...lastEventsOfTurn(battle)];
}

export function endPhase(battle: Battle, moved: readonly string[] = [], holdFire = false): Decision<BattleEvent> {
  const melees = meleesToFight(battle).length;
  if (melees > 0) return refuse(`The turn cannot end with ${counted(melees, "melee")} still to fight.`);
  const moves = move(battle, moved);
  return isRefusal(moves) ? moves : [...moves, ...nextPhaseEvents(applyEvents(battle, moves), holdFire)];
}

export function setPhase(battle: Battle, turn: number, phase: Phase): Decision<BattleEvent> {
  const turns = turnLimitOf(battle);
  if (turn > turns) return refuse(`This battle lasts ${counted(turns, "turn")}, so it has no turn ${turn}.`);
  return [{ type: "phaseBegan", turn, phase, byHand: true }];
}

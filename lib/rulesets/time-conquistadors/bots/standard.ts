import type { Computer } from "@/lib/battle/schemas";
import type { Move } from "@/lib/table/schemas";
import type { Action } from "../actions";
import { type Battle, isInMelee, isMovement } from "../battle";
import { enemyOf, type Side } from "../constants";
import { breakPoint } from "../losses";
import { turnLimitOf } from "../missions/objectives";
import { mayWithdraw, retreatOf } from "../missions/withdrawal";
import { canShootAt, type ScreenBattle } from "../screen/measuring";
import { chooseCharge } from "./charges";
import { ammunitionPrice, type UnitOnTable } from "./evaluation";
import { chooseMoves } from "./movement";
import { chooseShot } from "./shooting";
import { type Situation, situationOf } from "./situation";
import { USUAL_TACTICS } from "./tactics";
import { turnsTo } from "./task";
import { chooseDismount, chooseMount } from "./transport";

export const END_PHASE: Action = { type: "endPhase" };

/** A bot charges and mounts first, and then moves all the rest at once. */
export function hasMoved(battle: Battle, side: string): boolean {
  return battle.units.some(
    (unit) => unit.side === side && unit.moved && unit.transportId === null && !isInMelee(battle, unit),
  );
}

export function place(moves: Move[]): Action | null {
  return moves.length > 0 ? { type: "place", moves } : null;
}

/** Whether the objective, or the turn limit, might yet give it the battle. */
function mightWinOnTheMission({ battle, task, friends }: Situation, turnsToLive: number): boolean {
  if (!task) return turnLimitOf(battle) === battle.turn;
  if (!task.isOurs) return turnLimitOf(battle) - battle.turn <= 1;
  const turns = Math.min(turnsToLive, task.turnsLeft);
  if (task.edge) return (task.turnsToExit ?? Infinity) <= turns + 0.2;
  const isInTime = (one: UnitOnTable): boolean =>
    task.points.some((point) => turnsTo(battle, one, point) <= turns + 0.7);
  return (
    friends.some(isInTime) || friends.some(({ unit }) => task.marked.some((one) => canShootAt(battle, unit, one.unit)))
  );
}

/** MS-5: it is nearly broken or out of time, the enemy is far from breaking, and few of its units would be caught. */
export function shouldWithdraw(situation: Situation, side: Side): boolean {
  const { battle, task, friends } = situation;
  if (!mayWithdraw(battle, side)) return false;
  const margin = (of: Side): number => breakPoint(battle, of).breaksAt - breakPoint(battle, of).lost;
  const isBeaten = margin(side) <= 1 && margin(enemyOf(side)) >= 3 && breakPoint(battle, side).lost > 0;
  const isOutOfTime = task?.isOurs === true && margin(enemyOf(side)) > task.turnsLeft + 1;
  if (!isBeaten && !isOutOfTime) return false;
  return (
    3 * retreatOf(battle, side).caught.length < friends.length &&
    !mightWinOnTheMission(situation, isBeaten ? 2 : Infinity)
  );
}

/** The next action of a side that plays by these tactics. */
export function chooseAction(battle: ScreenBattle, side: Side, settings: Computer, tactics = USUAL_TACTICS): Action {
  const price = tactics.thrift * ammunitionPrice(battle, settings);
  if (!isMovement(battle.phase)) return chooseShot(battle, price);
  const situation = (): Situation => situationOf(battle, side, settings.spending === "sparingly", tactics);
  if (hasMoved(battle, side)) return chooseDismount(battle, situation) ?? END_PHASE;
  const now = situation();
  if (shouldWithdraw(now, side)) return { type: "concede", side };
  return (
    chooseCharge(now, price) ??
    chooseMount(now) ??
    place(chooseMoves(now)) ??
    chooseDismount(battle, () => now) ??
    END_PHASE
  );
}

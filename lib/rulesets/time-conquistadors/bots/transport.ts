import { sortBy } from "es-toolkit";
import { movesFor } from "@/lib/battle/bot-movement";
import { distance, INCH, onTheWay } from "@/lib/table/geometry";
import { costOf } from "@/lib/table/moves";
import type { Point } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import type { Action } from "../actions";
import type { Unit } from "../battle";
import { whyCannotMove } from "../movement";
import { moverFor, type ScreenBattle } from "../screen/measuring";
import { measuredDismount, measuredMount } from "../screen/transport";
import { mostFire } from "../shooting";
import { currentMove } from "../supply";
import { type Ride, ridesOnOffer } from "../transport";
import { onlyCarries, type UnitOnTable } from "./evaluation";
import { escapeFor, nearestTo, type Situation } from "./situation";

/** Added to an enemy's move, since that is measured between edges and a goal between middles. */
const MARGIN = 5 * INCH;

export function ridesInReach(battle: ScreenBattle): Ride[] {
  return ridesOnOffer(battle).filter((ride) => !isRefusal(measuredMount(battle, ride)));
}

export function ableToDismount(battle: ScreenBattle): Unit[] {
  return battle.units.filter(({ id, transportId }) => transportId !== null && !isRefusal(measuredDismount(battle, id)));
}

/** Towards the nearest enemy, as far as the passenger's range, and never into reach of a charge. */
function dropPoint({ battle, enemies }: Situation, transport: UnitOnTable, passenger: Unit): Point {
  const enemy = nearestTo(transport, enemies);
  if (!enemy) return transport.base;
  const range = mostFire(battle, passenger) > 0 ? passenger.profile.range * INCH : 0;
  const apart = Math.max(range, currentMove(enemy.unit.profile, battle) * INCH + MARGIN);
  return distance(enemy.base, transport.base) > apart ? onTheWay(enemy.base, transport.base, apart) : transport.base;
}

export function drivingGoal(situation: Situation, transport: UnitOnTable, passenger: Unit): Point {
  const { allowance } = moverFor(situation.battle, transport.unit);
  return escapeFor(situation, transport, allowance) ?? dropPoint(situation, transport, passenger);
}

/** How many of the passenger's own moves the transport's next move is worth. Zero if the enemy is to be awaited. */
function movesSaved(situation: Situation, transportId: string, passenger: Unit): number {
  const { battle, friends, watching, waiting } = situation;
  const transport = friends.find(({ unit }) => unit.id === transportId);
  if (!transport || waiting) return 0;
  const [{ base }, mover] = [transport, moverFor(battle, transport.unit)];
  const [move] = movesFor(battle.screen, [{ base, mover, goal: dropPoint(situation, transport, passenger), watching }]);
  return move ? costOf(battle.screen, base, move.path, mover) / (passenger.profile.move * INCH) : 0;
}

/** Mounting and dismounting each take a move, so a short ride gains nothing. */
const LEAST_MOVES_SAVED = 1.5;

/** The slowest infantry that has far to go mounts a transport with nothing better to do. */
export function chooseMount(situation: Situation): Action | null {
  const { battle } = situation;
  const unitOf = (id: string): Unit => byId(battle.units, id);
  const ride = sortBy(ridesInReach(battle), [({ unitId }) => unitOf(unitId).profile.move]).find(
    ({ unitId, transportId }) =>
      onlyCarries(unitOf(transportId)) &&
      !whyCannotMove(battle, unitOf(transportId)) &&
      movesSaved(situation, transportId, unitOf(unitId)) >= LEAST_MOVES_SAVED,
  );
  return ride ? { type: "mount", ...ride } : null;
}

/** A passenger gets down once walking is as quick. The situation is worked out only if one can. */
export function chooseDismount(battle: ScreenBattle, situation: () => Situation): Action | null {
  const unit = ableToDismount(battle).find((one) => movesSaved(situation(), one.transportId as string, one) <= 1);
  return unit ? { type: "dismount", unitId: unit.id } : null;
}

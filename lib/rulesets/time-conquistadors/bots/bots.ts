import { movesFor, randomMoveOrder } from "@/lib/battle/bot-movement";
import type { Bot, Bots } from "@/lib/battle/bots";
import { randomBelow, randomItem } from "@/lib/chance/dice";
import { baseOf } from "@/lib/table/field";
import type { Move } from "@/lib/table/schemas";
import { isRefusal } from "@/lib/util/refusal";
import type { Action, OwnAction } from "../actions";
import { type Battle, isInMelee, isMovement, type Unit } from "../battle";
import type { Side } from "../constants";
import { canShootAt, moverFor, type ScreenBattle } from "../screen/measuring";
import { measuredCharge } from "../screen/play";
import { mostFire, whyCannotFire, whyNoTarget } from "../shooting";
import { chargesInReach, chooseCharge } from "./charges";
import { ammunitionPrice } from "./evaluation";
import { ableToMove, chooseMoves } from "./movement";
import { chooseShot, shootAction } from "./shooting";
import { type Situation, situationOf } from "./situation";
import { ableToDismount, chooseDismount, chooseMount, ridesInReach } from "./transport";

const END_PHASE: Action = { type: "endPhase" };

/** A bot charges and mounts first, and then moves all the rest at once. */
function hasMoved(battle: Battle, side: string): boolean {
  return battle.units.some(
    (unit) => unit.side === side && unit.moved && unit.transportId === null && !isInMelee(battle, unit),
  );
}

function place(moves: Move[]): Action | null {
  return moves.length > 0 ? { type: "place", moves } : null;
}

function mountOrMove(situation: Situation): Action | null {
  return chooseMount(situation) ?? place(chooseMoves(situation));
}

export const standard: Bot<Battle, Action> = (view, side, _, settings) => {
  const [battle, price] = [view as ScreenBattle, ammunitionPrice(view, settings)];
  if (!isMovement(battle.phase)) return chooseShot(battle, price);
  const situation = (): Situation => situationOf(battle, side as Side, settings.spending === "sparingly");
  const move = hasMoved(battle, side) ? null : (chooseCharge(battle, price) ?? mountOrMove(situation()));
  return move ?? chooseDismount(battle, situation) ?? END_PHASE;
};

function transportActions(battle: ScreenBattle): Action[] {
  return [
    ...ridesInReach(battle).map((ride): Action => ({ type: "mount", ...ride })),
    ...ableToDismount(battle).map(({ id }): Action => ({ type: "dismount", unitId: id })),
  ];
}

/** The baseline: each time, any one of the legal things that it can find to do, ending the phase among them. */
const random: Bot<Battle, Action> = (view, side, dice) => {
  const battle = view as ScreenBattle;
  if (!isMovement(battle.phase)) {
    const targets = battle.units.filter((unit) => !whyNoTarget(battle, unit));
    const targetsOf = (firer: Unit): Unit[] => targets.filter((target) => canShootAt(battle, firer, target));
    const firers = battle.units.filter((unit) => !whyCannotFire(battle, unit) && targetsOf(unit).length > 0);
    const firer = randomItem(dice, [...firers, null]);
    const target = firer && randomItem(dice, targetsOf(firer));
    if (!target) return END_PHASE;
    const fire = 1 + randomBelow(dice, mostFire(battle, firer));
    return shootAction(battle, [firer], target, { [firer.id]: fire }) ?? END_PHASE;
  }
  const rides = transportActions(battle);
  const ride = rides.length > 0 && randomBelow(dice, 2) === 0 && randomItem(dice, rides);
  if (ride) return ride;
  if (hasMoved(battle, side)) return END_PHASE;
  const charge = randomBelow(dice, 2) === 0 && randomItem(dice, chargesInReach(battle));
  const pair = charge && { attackerId: charge.attacker.unit.id, defenderId: charge.defender.unit.id };
  if (pair && !isRefusal(measuredCharge(battle, pair))) return { type: "charge", ...pair };
  const orders = ableToMove(battle)
    .filter(() => randomBelow(dice, 2) === 0)
    .map((unit) => randomMoveOrder(baseOf(battle.screen, unit.id), moverFor(battle, unit), dice));
  return place(movesFor(battle.screen, orders)) ?? END_PHASE;
};

export const BOTS: Bots<Battle, OwnAction> = { standard, random };

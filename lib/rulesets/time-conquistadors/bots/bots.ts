import { movesFor, randomMoveOrder } from "@/lib/battle/bot-movement";
import type { Bot, Bots } from "@/lib/battle/bots";
import { randomBelow, randomItem } from "@/lib/chance/dice";
import { baseOf } from "@/lib/table/field";
import type { Move } from "@/lib/table/schemas";
import { isRefusal } from "@/lib/util/refusal";
import type { Action, OwnAction } from "../actions";
import { type Battle, isInMelee, isMovement, type Unit } from "../battle";
import type { Side } from "../constants";
import { canReach, moverFor, type ScreenBattle } from "../screen/measuring";
import { measuredCharge } from "../screen/play";
import { mostFire, whyCannotFire, whyNoTarget } from "../shooting";
import { chargesInReach, chooseCharge } from "./charges";
import { ammunitionPrice } from "./evaluation";
import { ableToMove, chooseMoves } from "./movement";
import { chooseShot, shootAction } from "./shooting";

const END_PHASE: Action = { type: "endPhase" };

/** A bot charges first, and then moves all the rest at once. */
function hasMoved(battle: Battle, side: string): boolean {
  return battle.units.some((unit) => unit.side === side && unit.moved && !isInMelee(battle, unit));
}

function placeOrEndPhase(moves: Move[]): Action {
  return moves.length > 0 ? { type: "place", moves } : END_PHASE;
}

export const standard: Bot<Battle, Action> = (view, side, _, settings) => {
  const [battle, price] = [view as ScreenBattle, ammunitionPrice(view, settings)];
  if (!isMovement(battle.phase)) return chooseShot(battle, price);
  if (hasMoved(battle, side)) return END_PHASE;
  return (
    chooseCharge(battle, price) ?? placeOrEndPhase(chooseMoves(battle, side as Side, settings.spending === "sparingly"))
  );
};

/** The baseline: each time, any one of the legal things that it can find to do, ending the phase among them. */
const random: Bot<Battle, Action> = (view, side, dice) => {
  const battle = view as ScreenBattle;
  if (!isMovement(battle.phase)) {
    const targets = battle.units.filter((unit) => !whyNoTarget(battle, unit));
    const targetsOf = (firer: Unit): Unit[] => targets.filter((target) => canReach(battle, firer, target));
    const firers = battle.units.filter((unit) => !whyCannotFire(battle, unit) && targetsOf(unit).length > 0);
    const firer = randomItem(dice, [...firers, null]);
    const target = firer && randomItem(dice, targetsOf(firer));
    if (!target) return END_PHASE;
    const fire = 1 + randomBelow(dice, mostFire(battle, firer));
    return shootAction(battle, [firer], target, { [firer.id]: fire }) ?? END_PHASE;
  }
  if (hasMoved(battle, side)) return END_PHASE;
  const charge = randomBelow(dice, 2) === 0 && randomItem(dice, chargesInReach(battle));
  const pair = charge && { attackerId: charge.attacker.unit.id, defenderId: charge.defender.unit.id };
  if (pair && !isRefusal(measuredCharge(battle, pair))) return { type: "charge", ...pair };
  const orders = ableToMove(battle)
    .filter(() => randomBelow(dice, 2) === 0)
    .map((unit) => randomMoveOrder(baseOf(battle.screen, unit.id), moverFor(battle, unit), dice));
  return placeOrEndPhase(movesFor(battle.screen, orders));
};

export const BOTS: Bots<Battle, OwnAction> = { standard, random };

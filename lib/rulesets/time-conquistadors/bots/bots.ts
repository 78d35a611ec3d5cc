import { movesFor, randomMoveOrder } from "@/lib/battle/bot-movement";
import type { Bot, Bots } from "@/lib/battle/bots";
import { randomBelow, randomItem } from "@/lib/chance/dice";
import { baseOf } from "@/lib/table/field";
import { isRefusal } from "@/lib/util/refusal";
import type { Action, OwnAction } from "../actions";
import { type Battle, isMovement, type Unit } from "../battle";
import type { Side } from "../constants";
import { canShootAt, moverFor, type ScreenBattle } from "../screen/measuring";
import { measuredCharge } from "../screen/play";
import { mostFire, whyCannotFire, whyNoTarget } from "../shooting";
import { chargesInReach } from "./charges";
import { chooseDeployment } from "./deployment";
import { ableToMove } from "./movement";
import { shootAction } from "./shooting";
import { chooseAction, END_PHASE, hasMoved, place } from "./standard";
import { ableToDismount, ridesInReach } from "./transport";
import { veteran } from "./veteran";

export const standard: Bot<Battle, Action> = (view, side, _, settings) =>
  chooseAction(view as ScreenBattle, side as Side, settings);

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

export const BOTS: Bots<Battle, OwnAction> = {
  standard,
  random,
  veteran,
  deploy: (view, side, dice, { bot }) =>
    bot === "random" ? { type: "ready" } : chooseDeployment(view as ScreenBattle, side as Side, dice),
};

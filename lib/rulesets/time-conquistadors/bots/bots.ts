import type { Bot, Bots } from "@/lib/battle/bots";
import { movesFor, wandering } from "@/lib/battle/manoeuvres";
import { anyOf, below } from "@/lib/chance/picks";
import { baseOf } from "@/lib/table/field";
import type { Move } from "@/lib/table/schemas";
import { isRefusal } from "@/lib/util/refusal";
import { type Battle, isInMelee } from "../battle";
import { isMovement } from "../phases";
import type { Action, OwnAction } from "../requests";
import { canReach, moverFor, type ScreenBattle } from "../screen/measuring";
import { measuredCharge } from "../screen/situation";
import { mostFire, whyCannotFire, whyNoTarget } from "../shooting";
import type { Side } from "../sides";
import { chargesInReach, charging } from "./charging";
import { firing, volleyOf } from "./firing";
import { ableToMove, marching } from "./marching";
import { priceOf } from "./worth";

const DONE: Action = { type: "endPhase" };

/** A bot charges first, and then moves all the rest at once. */
function hasMarched(battle: Battle, side: string): boolean {
  return battle.units.some((unit) => unit.side === side && unit.moved && !isInMelee(battle, unit));
}

function placing(moves: Move[]): Action {
  return moves.length > 0 ? { type: "place", moves } : DONE;
}

export const standard: Bot<Battle, Action> = (view, side, _, settings) => {
  const [battle, price] = [view as ScreenBattle, priceOf(view, settings)];
  if (!isMovement(battle.phase)) return firing(battle, price);
  if (hasMarched(battle, side)) return DONE;
  return charging(battle, price) ?? placing(marching(battle, side as Side, settings.spending === "sparingly"));
};

/** The baseline: each time, any one of the legal things that it can find to do, ending the phase among them. */
export const random: Bot<Battle, Action> = (view, side, dice) => {
  const battle = view as ScreenBattle;
  if (!isMovement(battle.phase)) {
    const firers = battle.units.filter((unit) => !whyCannotFire(battle, unit));
    const targets = battle.units.filter((unit) => !whyNoTarget(battle, unit));
    const firer = anyOf(dice, [
      ...firers.filter((unit) => targets.some((target) => canReach(battle, unit, target))),
      null,
    ]);
    const target =
      firer &&
      anyOf(
        dice,
        targets.filter((unit) => canReach(battle, firer, unit)),
      );
    return (
      (target && volleyOf(battle, [firer], target, { [firer.id]: 1 + below(dice, mostFire(battle, firer)) })) ?? DONE
    );
  }
  if (hasMarched(battle, side)) return DONE;
  const charge = below(dice, 2) === 0 && anyOf(dice, chargesInReach(battle));
  const pair = charge && { attackerId: charge.attacker.unit.id, defenderId: charge.defender.unit.id };
  if (pair && !isRefusal(measuredCharge(battle, pair))) return { type: "charge", ...pair };
  const orders = ableToMove(battle)
    .filter(() => below(dice, 2) === 0)
    .map((unit) => wandering(baseOf(battle.screen, unit.id), moverFor(battle, unit), dice));
  return placing(movesFor(battle.screen, orders));
};

export const BOTS: Bots<Battle, OwnAction> = { standard, random };

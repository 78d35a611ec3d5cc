import { maxBy } from "es-toolkit";
import { movesFor, randomMoveOrder } from "@/lib/battle/bot-movement";
import type { Bot } from "@/lib/battle/bots";
import type { CommonAction } from "@/lib/battle/requests";
import { tableOf } from "@/lib/battle/virtual-table";
import { type Dice, randomBelow, randomItem } from "@/lib/chance/dice";
import { baseOf } from "@/lib/table/field";
import { straightTo } from "@/lib/table/moves";
import type { Move } from "@/lib/table/schemas";
import { inInches } from "@/lib/table/terrain";
import { lineUp } from "@/lib/table/zones";
import { isRefusal } from "@/lib/util/refusal";
import type { Action } from "../actions";
import { whyCannotSquirt } from "../attacks";
import { isAmbush } from "../battle";
import { isMovementPhase, targetsIn, whyCannotBePickedUp, whyCannotCarry } from "../movement";
import type { Base, Battle } from "../schemas";
import { CELL } from "../screen/lay-out";
import { areWithin, isInSquirtRange, measuredContact, moverFor, whyCannotMoveOrEnter } from "../screen/measuring";
import { chargeThreshold, chargeValue, squirtValue } from "./evaluation";
import { plannedMoves } from "./movement";

type BotAction = Action | CommonAction;
type Pairing = [base: Base, other: Base];

const END_PHASE: BotAction = { type: "endPhase" };

function pairings(
  bases: readonly Base[],
  others: readonly Base[],
  test: (base: Base, other: Base) => boolean,
): Pairing[] {
  return bases.flatMap((base) => others.filter((other) => test(base, other)).map((other): Pairing => [base, other]));
}

function withinAMove(battle: Battle, bases: readonly Base[], others: readonly Base[]): Pairing[] {
  const going = bases.filter((base) => !whyCannotMoveOrEnter(battle, base));
  return pairings(going, others, (base, other) => areWithin(battle, base, other, moverFor(battle, base).allowance));
}

function possibleCharges(battle: Battle): Pairing[] {
  return withinAMove(
    battle,
    battle.units.filter(({ carrying }) => carrying === 0),
    targetsIn(battle),
  );
}

function possibleSquirts(battle: Battle): Pairing[] {
  const ready = battle.units.filter((base) => !whyCannotSquirt(battle, base));
  return pairings(ready, targetsIn(battle), (base, target) => isInSquirtRange(battle, base, target));
}

function canMakeContact(battle: Battle): (pairing: Pairing) => boolean {
  return ([base, other]) => !isRefusal(measuredContact(battle, base, other));
}

const chargeAction = ([base, target]: Pairing): BotAction => ({
  type: "charge",
  baseIds: [base.id],
  targetId: target.id,
});
const squirtAction = ([base, target]: Pairing): BotAction => ({ type: "squirt", baseId: base.id, targetId: target.id });
const placeAction = (moves: Move[]): BotAction => (moves.length > 0 ? { type: "place", moves } : END_PHASE);

/** AN-13: the ants hide at random places, since the standard lay-out is no secret. */
export function deploy(battle: Battle, side: string, dice: Dice): BotAction {
  const screen = tableOf(battle);
  if (!isAmbush(battle) || side !== "ants") return { type: "ready" };
  const spots = [0, 48].map((edge) => inInches(42 + randomBelow(dice, 36), edge));
  const split = 6 + randomBelow(dice, 9);
  const ants = screen.bases.filter((base) => base.side === side);
  const arrivals = ants.map((base, index) => ({ ...base, near: spots[Number((index * 7) % 20 < split)] ?? base }));
  const hidden = lineUp({ ...screen, bases: [] }, screen.zones[side] ?? [], CELL, arrivals);
  return { type: "ready", moves: hidden?.bases.map(straightTo) };
}

function pickUpAction(battle: Battle): BotAction | undefined {
  const workers = battle.units.filter((base) => !whyCannotCarry(battle, base) && base.carrying === 0);
  const [base, young] =
    withinAMove(
      battle,
      workers,
      battle.units.filter((one) => !whyCannotBePickedUp(battle, one)),
    ).find(canMakeContact(battle)) ?? [];
  return base && young && { type: "pickUp", baseId: base.id, youngId: young.id };
}

function bestCharge(battle: Battle): BotAction | undefined {
  const threshold = chargeThreshold(battle);
  const value = ([base, target]: Pairing): number => chargeValue(battle, base, target);
  const worthwhile = possibleCharges(battle)
    .map((pairing) => ({ pairing, gain: value(pairing) }))
    .filter(({ gain }) => gain > threshold);
  const best = worthwhile
    .sort((a, b) => b.gain - a.gain)
    .map(({ pairing }) => pairing)
    .find(canMakeContact(battle));
  return best && chargeAction(best);
}

export const standard: Bot<Battle, BotAction> = (battle, side) => {
  if (isMovementPhase(battle))
    return pickUpAction(battle) ?? bestCharge(battle) ?? placeAction(plannedMoves(battle, side));
  const value = ([base, target]: Pairing): number => squirtValue(battle, base, target);
  const best = maxBy(possibleSquirts(battle), value);
  return best && value(best) > 0 ? squirtAction(best) : END_PHASE;
};

/** The baseline: any legal action that it can find, including ending the phase. */
export const random: Bot<Battle, BotAction> = (battle, _side, dice) => {
  if (!isMovementPhase(battle)) {
    const squirt = randomItem(dice, [...possibleSquirts(battle), null]);
    return squirt ? squirtAction(squirt) : END_PHASE;
  }
  const kind = randomBelow(dice, 3);
  const charge = kind === 0 && randomItem(dice, possibleCharges(battle));
  if (charge && canMakeContact(battle)(charge)) return chargeAction(charge);
  if (kind === 1) return END_PHASE;
  const going = battle.units.filter((base) => !whyCannotMoveOrEnter(battle, base) && randomBelow(dice, 2) === 0);
  const screen = tableOf(battle);
  return placeAction(
    movesFor(
      screen,
      going.map((base) => randomMoveOrder(baseOf(screen, base.id), moverFor(battle, base), dice)),
    ),
  );
};

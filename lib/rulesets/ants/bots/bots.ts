import { maxBy } from "es-toolkit";
import type { Bot } from "@/lib/battle/bots";
import { movesFor, wandering } from "@/lib/battle/manoeuvres";
import type { CommonAction } from "@/lib/battle/requests";
import { tableOf } from "@/lib/battle/virtual-table";
import type { Dice } from "@/lib/chance/dice";
import { anyOf, below } from "@/lib/chance/picks";
import { baseOf } from "@/lib/table/field";
import { straightTo } from "@/lib/table/moves";
import type { Move } from "@/lib/table/schemas";
import { inInches } from "@/lib/table/terrain";
import { linedUp } from "@/lib/table/zones";
import { isRefusal } from "@/lib/util/refusal";
import type { Action } from "../actions";
import { isAmbush } from "../battle";
import { isMovement, whyCannotCarry, whyNoEnemy, whyNotCarried } from "../movement";
import type { Base, Battle } from "../schemas";
import { CELL } from "../screen/lay-out";
import { areWithin, canReach, measuredContact, moverFor, whyCannotGo } from "../screen/measuring";
import { whyCannotSquirt } from "../squirting";
import { marching } from "./marching";
import { worthEnough, worthOfCharge, worthOfSquirt } from "./worth";

type Choice = Action | CommonAction;
type Pairing = [base: Base, other: Base];

const DONE: Choice = { type: "endPhase" };

function pairings(
  bases: readonly Base[],
  others: readonly Base[],
  test: (base: Base, other: Base) => boolean,
): Pairing[] {
  return bases.flatMap((base) => others.filter((other) => test(base, other)).map((other): Pairing => [base, other]));
}

function withinAMove(battle: Battle, bases: readonly Base[], others: readonly Base[]): Pairing[] {
  const going = bases.filter((base) => !whyCannotGo(battle, base));
  return pairings(going, others, (base, other) => areWithin(battle, base, other, moverFor(battle, base).allowance));
}

function enemiesIn(battle: Battle): Base[] {
  return battle.units.filter((base) => !whyNoEnemy(battle, base));
}

function charges(battle: Battle): Pairing[] {
  return withinAMove(
    battle,
    battle.units.filter(({ carrying }) => carrying === 0),
    enemiesIn(battle),
  );
}

function squirts(battle: Battle): Pairing[] {
  const ready = battle.units.filter((base) => !whyCannotSquirt(battle, base));
  return pairings(ready, enemiesIn(battle), (base, target) => canReach(battle, base, target));
}

function gets(battle: Battle): (pairing: Pairing) => boolean {
  return ([base, other]) => !isRefusal(measuredContact(battle, base, other));
}

const charging = ([base, target]: Pairing): Choice => ({ type: "charge", baseIds: [base.id], targetId: target.id });
const squirting = ([base, target]: Pairing): Choice => ({ type: "squirt", baseId: base.id, targetId: target.id });
const placing = (moves: Move[]): Choice => (moves.length > 0 ? { type: "place", moves } : DONE);

/** AN-13: a place of its own choosing, or the other side would know where to look. */
export function deploy(battle: Battle, side: string, dice: Dice): Choice {
  const screen = tableOf(battle);
  if (!isAmbush(battle) || side !== "ants") return { type: "ready" };
  const spots = [0, 48].map((edge) => inInches(42 + below(dice, 36), edge));
  const split = 6 + below(dice, 9);
  const ants = screen.bases.filter((base) => base.side === side);
  const arrivals = ants.map((base, index) => ({ ...base, near: spots[Number((index * 7) % 20 < split)] ?? base }));
  const hidden = linedUp({ ...screen, bases: [] }, screen.zones[side] ?? [], CELL, arrivals);
  return { type: "ready", moves: hidden?.bases.map(straightTo) };
}

function rescue(battle: Battle): Choice | undefined {
  const workers = battle.units.filter((base) => !whyCannotCarry(battle, base) && base.carrying === 0);
  const [base, young] =
    withinAMove(
      battle,
      workers,
      battle.units.filter((one) => !whyNotCarried(battle, one)),
    ).find(gets(battle)) ?? [];
  return base && young && { type: "pickUp", baseId: base.id, youngId: young.id };
}

function bestCharge(battle: Battle): Choice | undefined {
  const enough = worthEnough(battle);
  const worth = ([base, target]: Pairing): number => worthOfCharge(battle, base, target);
  const worthwhile = charges(battle)
    .map((pairing) => ({ pairing, gain: worth(pairing) }))
    .filter(({ gain }) => gain > enough);
  const best = worthwhile
    .sort((a, b) => b.gain - a.gain)
    .map(({ pairing }) => pairing)
    .find(gets(battle));
  return best && charging(best);
}

export const standard: Bot<Battle, Choice> = (battle, side) => {
  if (isMovement(battle)) return rescue(battle) ?? bestCharge(battle) ?? placing(marching(battle, side));
  const worth = ([base, target]: Pairing): number => worthOfSquirt(battle, base, target);
  const best = maxBy(squirts(battle), worth);
  return best && worth(best) > 0 ? squirting(best) : DONE;
};

/** The baseline: each time, any one of the legal things that it can find to do, ending the phase among them. */
export const random: Bot<Battle, Choice> = (battle, _side, dice) => {
  if (!isMovement(battle)) {
    const squirt = anyOf(dice, [...squirts(battle), null]);
    return squirt ? squirting(squirt) : DONE;
  }
  const kind = below(dice, 3);
  const charge = kind === 0 && anyOf(dice, charges(battle));
  if (charge && gets(battle)(charge)) return charging(charge);
  if (kind === 1) return DONE;
  const going = battle.units.filter((base) => !whyCannotGo(battle, base) && below(dice, 2) === 0);
  const screen = tableOf(battle);
  return placing(
    movesFor(
      screen,
      going.map((base) => wandering(baseOf(screen, base.id), moverFor(battle, base), dice)),
    ),
  );
};

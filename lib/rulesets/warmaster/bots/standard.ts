import { maxBy, minBy, sum } from "es-toolkit";
import { ammunitionFor } from "@/lib/battle/module/guests";
import type { CommonAction } from "@/lib/battle/requests";
import type { Computer } from "@/lib/battle/schemas";
import { tableOf } from "@/lib/battle/virtual-table";
import type { Dice } from "@/lib/chance/dice";
import { CM, distance } from "@/lib/table/geometry";
import { advance } from "@/lib/table/routes";
import { isRefusal } from "@/lib/util/refusal";
import type { Action } from "../actions";
import { commandersOf, generalOf, isEngaged, moveCm, ordersAreOver } from "../battle";
import { whyCannotCharge, whyCannotUseInitiative } from "../movement";
import { isFirstStandingOrder } from "../orders";
import { HOLDS_OUT } from "../scenarios";
import type { Battle, Pending, Unit } from "../schemas";
import { joinMove } from "../screen/automatic-moves";
import { chargeOnInitiative, workOutCharge } from "../screen/charging";
import { ownEdgeBearing } from "../screen/lay-out";
import { areWithin, baseFor, enemiesOf, friendsOf, touches } from "../screen/measuring";
import { commanderMover } from "../screen/orders";
import { roundAfterPursuit } from "../screen/previews";
import { affordableShooters, canShoot, positionOf, targetsOf } from "../screen/situations";
import { shotAt } from "../shooting";
import { chargeValue, expectedLoss, roundValue } from "./evaluation";
import {
  advanceOf,
  brigadesOf,
  type Candidate,
  candidatesOf,
  distanceToGo,
  freeUnits,
  isShooter,
  stationOf,
} from "./movement";

export type BotAction = Action | CommonAction;

/** Larger than any difference in the score needed, so that the general's orders come after his leaders'. */
const GENERAL_RANK_PENALTY = 10;

/** The first answer that is not null. Later ones are never worked out. */
function firstOf<Item, Answer>(items: readonly Item[], answer: (item: Item) => Answer | null): Answer | null {
  for (const item of items) {
    const found = answer(item);
    if (found) return found;
  }
  return null;
}

function holdsOut({ scenario, active }: Battle): boolean {
  return HOLDS_OUT[scenario] === active;
}

/** The value that a charge must beat, in points. It is low for a side that must attack, and high for one holding out. */
function chargeThreshold(battle: Battle, unit: Unit): number {
  if (holdsOut(battle) || isShooter(unit)) return 20;
  return HOLDS_OUT[battle.scenario] ? -15 : -3;
}

function answerPending(battle: Battle, pending: Pending): BotAction {
  if (pending.at === "charged") return { type: "evade", unitId: pending.unitIds[0] as string };
  if (pending.at !== "victory")
    return { type: "portents", reroll: pending.at === "portents" && pending.order.needed >= 7 };
  const round = roundAfterPursuit(battle, pending.unitIds);
  const enough = HOLDS_OUT[battle.scenario] === pending.side ? 15 : -5;
  return { type: "followUp", choice: round && roundValue(round, pending.side) > enough ? "pursue" : "stand" };
}

/** The first standing orders are free: Hold for an army that need only last, and Manoeuvre for one with far to go. */
function firstStandingOrder(battle: Battle): BotAction | null {
  const commander = commandersOf(battle, battle.active).find((one) => isFirstStandingOrder(battle, one));
  const storming = HOLDS_OUT[battle.scenario] && !holdsOut(battle);
  if (!commander || commander.briefed || storming || generalOf(battle, battle.active).failed) return null;
  return { type: "standingOrder", commanderId: commander.id, order: holdsOut(battle) ? "hold" : "manoeuvre", cm: 0 };
}

/** Every charge that is near enough and worth making, the best first. */
function worthwhileCharges(battle: Battle): { unit: Unit; target: Unit }[] {
  return freeUnits(battle)
    .flatMap((unit) =>
      enemiesOf(battle, unit)
        .filter((target) => areWithin(battle, unit, target, moveCm(battle, unit)))
        .map((target) => ({ unit, target, value: chargeValue(battle, unit, target) })),
    )
    .filter(
      ({ unit, target, value }) =>
        value > chargeThreshold(battle, unit) && !whyCannotCharge(battle, [unit], [target.id]),
    )
    .sort((a, b) => b.value - a.value);
}

function onInitiative(battle: Battle, unit: Unit, target: Unit): BotAction | null {
  if (whyCannotUseInitiative(battle, unit) || isRefusal(chargeOnInitiative(battle, unit.id, target.id))) return null;
  return { type: "initiative", unitId: unit.id, targetIds: [target.id] };
}

/** The likeliest go first, since a failure ends a commander's turn, and the general waits for his leaders. */
function nextOrder(battle: Battle, charges: readonly { unit: Unit; target: Unit }[]): BotAction | null {
  if (ordersAreOver(battle)) return null;
  const rank = ({ needed, commander, units }: Candidate): number =>
    needed + units.length / 2 - (commander.general ? GENERAL_RANK_PENALTY : 0);
  const wantsToMove = (unit: Unit): boolean =>
    charges.some((charge) => charge.unit === unit) || (!holdsOut(battle) && distanceToGo(battle, unit) > 0);
  function orderFor(candidate: Candidate): BotAction | null {
    const { commander, units } = candidate;
    const unitIds = units.map(({ id }) => id);
    const own = charges.filter(({ unit }) => units.includes(unit)).slice(0, 2);
    const charge = firstOf(own, ({ target }) => {
      const action = { type: "charge", commanderId: commander.id, unitIds, targetId: target.id } as const;
      return isRefusal(workOutCharge(battle, action)) ? null : action;
    });
    if (charge || holdsOut(battle)) return charge;
    const singly = (): BotAction | null =>
      units.length > 1 ? firstOf(units, (unit) => advanceOf(battle, { commander, units: [unit] })) : null;
    return advanceOf(battle, candidate) ?? singly();
  }
  const candidates = brigadesOf(battle, wantsToMove).flatMap((units) => candidatesOf(battle, units));
  return firstOf(
    candidates.sort((a, b) => rank(b) - rank(a)),
    orderFor,
  );
}

/** Each joins a melee that has no commander, or else keeps up with the army. */
function commanderMove(battle: Battle): BotAction | null {
  const commanders = commandersOf(battle, battle.active);
  const isLed = (unit: Unit): boolean => commanders.some((one) => touches(battle, one, unit));
  return firstOf(
    commanders.filter(({ moved }) => !moved),
    (commander) => {
      const [base, troops] = [baseFor(battle, commander), friendsOf(battle, commander)];
      const fighting = troops.filter(isEngaged);
      if (fighting.some((unit) => touches(battle, commander, unit))) return null;
      const needy = minBy(
        fighting.filter((unit) => !isLed(unit)),
        (unit) => distance(base, baseFor(battle, unit)),
      );
      const station = stationOf(battle, commander, troops, ownEdgeBearing(tableOf(battle), commander.side));
      const move =
        (needy && joinMove(battle, commander, needy)) ??
        (distance(base, station) > 6 * CM &&
          advance(tableOf(battle), base, commanderMover(battle), station, base.facing));
      return move ? { type: "place", moves: [move] } : null;
    },
  );
}

/** The points of harm that a round of the campaign's ammunition must be expected to do. */
const PRICE_OF_A_ROUND = { freely: 0, steadily: 2, sparingly: 8 };

/** All who should shoot at one enemy do so together, before it is driven out of range. */
function nextVolley(battle: Battle, { spending = "steadily" }: Computer): BotAction {
  const isWorthIt = (unit: Unit, target: Unit): boolean =>
    expectedLoss(target, shotAt(battle, unit, target, positionOf(battle, target))) >=
    PRICE_OF_A_ROUND[spending] * sum(ammunitionFor(unit).map(({ amount }) => amount));
  const shots = battle.units
    .filter((unit) => canShoot(battle, unit))
    .flatMap((unit) => targetsOf(battle, unit).map((target) => ({ unit, target })))
    .filter(({ unit, target }) => isWorthIt(unit, target));
  const { target } = maxBy(shots, (shot) => shot.target.hits) ?? {};
  if (!target) return { type: "nextPhase" };
  const volley = shots.filter((shot) => shot.target === target).map(({ unit }) => unit);
  return { type: "shoot", unitIds: affordableShooters(battle, volley).map(({ id }) => id), targetId: target.id };
}

export function standard(battle: Battle, _side: string, _dice: Dice, settings: Computer): BotAction {
  if (battle.pending) return answerPending(battle, battle.pending);
  if (battle.phase === "shooting") return nextVolley(battle, settings);
  // Commanders move last, so once one has moved there are no orders left to try.
  if (commandersOf(battle, battle.active).some(({ moved }) => moved))
    return commanderMove(battle) ?? { type: "nextPhase" };
  const charges = worthwhileCharges(battle);
  return (
    firstStandingOrder(battle) ??
    firstOf(charges, ({ unit, target }) => onInitiative(battle, unit, target)) ??
    nextOrder(battle, charges) ??
    commanderMove(battle) ?? { type: "nextPhase" }
  );
}

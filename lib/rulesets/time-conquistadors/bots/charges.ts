import { sumBy } from "es-toolkit";
import { nearest } from "@/lib/battle/bot-movement";
import { edgeTowards } from "@/lib/table/contact";
import { isWithin } from "@/lib/table/field";
import { distance, INCH } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import { isRefusal } from "@/lib/util/refusal";
import type { Action } from "../actions";
import { activeSide, isInMelee, passengerOf } from "../battle";
import { blacksForCharge, isProofAgainst } from "../combat";
import { strengthLeft } from "../losses";
import { canHold } from "../missions/objectives";
import { whyCannotCharge } from "../movement";
import { moverFor, reaches, type ScreenBattle } from "../screen/measuring";
import { measuredCharge } from "../screen/play";
import { mostFire } from "../shooting";
import {
  onlyCarries,
  shareUnclaimed,
  type UnitOnTable,
  unitsOnTable,
  VALUE_OF_A_BLACK,
  valueOfMelee,
} from "./evaluation";
import { isPressed } from "./mission-goals";
import type { Situation } from "./situation";
import { gateInTheWay, isAtFlag, weightOf } from "./task";

/** What a turn of one point of fire is worth: a unit in melee neither shoots nor is shot at. */
const VALUE_OF_FIRE = 0.05;

/** Every unit that may charge, with each enemy near enough to try for. */
export function chargesInReach(battle: ScreenBattle): { attacker: UnitOnTable; defender: UnitOnTable }[] {
  const side = activeSide(battle);
  const enemies = unitsOnTable(battle, (unit) => unit.side !== side);
  const pairs: { attacker: UnitOnTable; defender: UnitOnTable }[] = [];
  for (const attacker of unitsOnTable(battle, (unit) => unit.side === side && !whyCannotCharge(battle, unit))) {
    const { allowance } = moverFor(battle, attacker.unit);
    for (const defender of enemies)
      if (isWithin(attacker.base, defender.base, allowance)) pairs.push({ attacker, defender });
  }
  return pairs;
}

/** An enemy with less than this share of its value left by earlier charges is as good as beaten. */
const WORTH_ANOTHER_CHARGE = 0.15;

/** What stopping a unit that is making for the edge is worth, whoever wins the melee. */
const VALUE_OF_A_HALT = 0.4;

/** The fire that could be put into a gate in a turn. An assault would stop it. */
function shellsFor({ battle, friends }: Situation, gate: UnitOnTable): number {
  const able = friends.filter(
    ({ unit, base }) => !isProofAgainst(gate.unit, unit) && reaches(battle.screen, unit, base, gate.base),
  );
  return isInMelee(battle, gate.unit) ? 0 : sumBy(able, ({ unit }) => mostFire(battle, unit));
}

/** What the mission adds to a charge, or takes from it. */
function gainForMission(situation: Situation, attacker: UnitOnTable, defender: UnitOnTable): number {
  const { battle, task } = situation;
  if (!task) return 0;
  if (defender.unit.fixture === "gate" && shellsFor(situation, defender) * 2 >= strengthLeft(defender.unit))
    return -Infinity;
  const isInTheWay = (point: Point): boolean =>
    gateInTheWay(battle, task.gates, attacker.base, point)?.unit === defender.unit;
  if (defender.unit.fixture === "gate" && !task.points.some(isInTheWay)) return -Infinity;
  const isChosen = task.chosen.includes(attacker.unit);
  if (task.edge && task.isOurs) return isChosen && !defender.unit.fixture ? -1 : 0;
  if (task.edge)
    return task.marked.some(({ unit }) => unit === defender.unit) && !isInMelee(battle, defender.unit)
      ? VALUE_OF_A_HALT
      : 0;
  const point = nearest(attacker.base, task.points);
  if (!point || defender.unit.fixture) return 0;
  const isAtThePoint = distance(defender.base, point) <= 5 * INCH;
  if (isAtThePoint) return task.kind === "hold" && canHold(attacker.unit) && canHold(defender.unit) ? 0.2 : 0;
  if (isChosen && isAtFlag(attacker.base, point)) return -1;
  return task.isOurs && isPressed({ ...situation, task }, attacker, point) ? -0.25 : 0;
}

function gainOf(
  situation: Situation,
  charger: UnitOnTable,
  target: UnitOnTable,
  flank: boolean,
  price: number,
): number {
  const { battle, tactics } = situation;
  const [attacker, defender, weight] = [charger.unit, target.unit, weightOf(battle, target)];
  if (onlyCarries(attacker) || passengerOf(battle, attacker) || weight === 0) return 0;
  if (shareUnclaimed(battle, defender) < WORTH_ANOTHER_CHARGE) return 0;
  const terror = blacksForCharge(attacker) * VALUE_OF_A_BLACK;
  const silenced = isInMelee(battle, defender) ? 0 : mostFire(battle, defender);
  const fireGivenUp = mostFire(battle, attacker) * Math.max(0, VALUE_OF_FIRE - price);
  const melee = valueOfMelee(battle, attacker, defender, flank && !defender.fixture, weight);
  return (
    melee +
    terror +
    silenced * VALUE_OF_FIRE -
    fireGivenUp +
    gainForMission(situation, charger, target) -
    tactics.caution
  );
}

/** The charge with the best odds, if any is worth making. */
export function chooseCharge(situation: Situation, price: number): Action | null {
  const { battle } = situation;
  const weighed = chargesInReach(battle).map(({ attacker, defender }) => {
    // A front that is taken sends the charge round to the flank.
    const flank = isInMelee(battle, defender.unit) || edgeTowards(defender.base, attacker.base).face !== "front";
    return { attacker, defender, gain: gainOf(situation, attacker, defender, flank, price) };
  });
  for (const { attacker, defender } of weighed.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain)) {
    const pair = { attackerId: attacker.unit.id, defenderId: defender.unit.id };
    const contact = measuredCharge(battle, pair);
    if (!isRefusal(contact) && gainOf(situation, attacker, defender, contact.face !== "front", price) > 0)
      return { type: "charge", ...pair };
  }
  return null;
}

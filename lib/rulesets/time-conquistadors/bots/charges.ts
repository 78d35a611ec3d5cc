import { edgeTowards } from "@/lib/table/contact";
import { isWithin } from "@/lib/table/field";
import { isRefusal } from "@/lib/util/refusal";
import type { Action } from "../actions";
import { activeSide, isInMelee, passengerOf, type Unit } from "../battle";
import { blacksForCharge } from "../combat";
import { whyCannotCharge } from "../movement";
import { moverFor, type ScreenBattle } from "../screen/measuring";
import { measuredCharge } from "../screen/play";
import { mostFire } from "../shooting";
import { onlyCarries, type UnitOnTable, unitsOnTable, VALUE_OF_A_BLACK, valueOfMelee } from "./evaluation";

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

function gainOf(battle: ScreenBattle, attacker: Unit, defender: Unit, flank: boolean, price: number): number {
  if (onlyCarries(attacker) || passengerOf(battle, attacker)) return 0;
  const terror = blacksForCharge(attacker) * VALUE_OF_A_BLACK;
  const silenced = isInMelee(battle, defender) ? 0 : mostFire(battle, defender);
  const fireGivenUp = mostFire(battle, attacker) * Math.max(0, VALUE_OF_FIRE - price);
  return valueOfMelee(battle, attacker, defender, flank) + terror + silenced * VALUE_OF_FIRE - fireGivenUp;
}

/** The charge with the best odds, if any is worth making. */
export function chooseCharge(battle: ScreenBattle, price: number): Action | null {
  const weighed = chargesInReach(battle).map(({ attacker, defender }) => {
    // A front that is taken sends the charge round to the flank.
    const flank = isInMelee(battle, defender.unit) || edgeTowards(defender.base, attacker.base).face !== "front";
    const gain = gainOf(battle, attacker.unit, defender.unit, flank, price);
    return { attacker: attacker.unit, defender: defender.unit, gain };
  });
  for (const { attacker, defender } of weighed.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain)) {
    const pair = { attackerId: attacker.id, defenderId: defender.id };
    const contact = measuredCharge(battle, pair);
    if (!isRefusal(contact) && gainOf(battle, attacker, defender, contact.face !== "front", price) > 0)
      return { type: "charge", ...pair };
  }
  return null;
}

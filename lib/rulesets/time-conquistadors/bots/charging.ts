import { isRefusal } from "@/lib/battle/refusal";
import { edgeTowards } from "@/lib/table/contact";
import { baseOf, isWithin } from "@/lib/table/field";
import { type Fighter, isInMelee, standing } from "../battle";
import { whyCannotCharge } from "../movement";
import type { Action } from "../schemas";
import { moverFor, type ScreenBattle } from "../screen/measuring";
import { measuredCharge } from "../screen/situation";
import { mostFire } from "../shooting";
import { enemyOf } from "../sides";
import { worthOfMelee } from "./worth";

/** What a turn of one point of fire is worth: a unit in melee neither shoots nor is shot at. */
const WORTH_OF_FIRE = 0.05;

/** Every unit that may charge, with each enemy near enough to try for. */
export function chargesInReach(battle: ScreenBattle): [attacker: Fighter, defender: Fighter][] {
  const { screen } = battle;
  const able = battle.units.filter((unit) => !whyCannotCharge(battle, unit));
  const enemies = able[0] ? standing(battle, enemyOf(able[0].side)) : [];
  return able.flatMap((attacker) => {
    const [base, { allowance }] = [baseOf(screen, attacker.id), moverFor(battle, attacker)];
    return enemies
      .filter(({ id }) => isWithin(base, baseOf(screen, id), allowance))
      .map((defender): [Fighter, Fighter] => [attacker, defender]);
  });
}

function gainOf(battle: ScreenBattle, attacker: Fighter, defender: Fighter, flank: boolean, price: number): number {
  const silenced = isInMelee(battle, defender) ? 0 : mostFire(battle, defender);
  const fireGivenUp = mostFire(battle, attacker) * Math.max(0, WORTH_OF_FIRE - price);
  return worthOfMelee(battle, attacker, defender, flank) + silenced * WORTH_OF_FIRE - fireGivenUp;
}

/** The charge with the best odds, if any is worth making. */
export function charging(battle: ScreenBattle, price: number): Action | null {
  const weighed = chargesInReach(battle).map(([attacker, defender]) => {
    const { face } = edgeTowards(baseOf(battle.screen, defender.id), baseOf(battle.screen, attacker.id));
    // A front that is taken sends the charge round to the flank.
    return {
      attacker,
      defender,
      gain: gainOf(battle, attacker, defender, face !== "front" || isInMelee(battle, defender), price),
    };
  });
  for (const { attacker, defender } of weighed.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain)) {
    const pair = { attackerId: attacker.id, defenderId: defender.id };
    const contact = measuredCharge(battle, pair);
    if (!isRefusal(contact) && gainOf(battle, attacker, defender, contact.face !== "front", price) > 0)
      return { type: "charge", ...pair };
  }
  return null;
}

import { maxBy, minBy, sum } from "es-toolkit";
import { ammunitionFor, fuelFor, whyUnaffordable } from "@/lib/battle/module/guests";
import type { CommonAction } from "@/lib/battle/requests";
import type { Computer } from "@/lib/battle/schemas";
import { tableOf } from "@/lib/battle/virtual-table";
import type { Dice } from "@/lib/chance/dice";
import { CM, distance } from "@/lib/table/geometry";
import { advance } from "@/lib/table/routes";
import { isRefusal } from "@/lib/util/refusal";
import type { Action } from "../actions";
import { commandersOf, generalOf, isEngaged, moveOf } from "../battle";
import { whyNoCharge, whyNoInitiative, whyNoMove } from "../charges";
import { HOLDS_OUT } from "../scenarios";
import type { Battle, Pending, Unit } from "../schemas";
import { chargeOnInitiative, workOutCharge } from "../screen/charging";
import { joining } from "../screen/forced-moves";
import { homeward } from "../screen/lay-out";
import { areWithin, baseFor, enemiesTo, friendsOf, touches } from "../screen/measuring";
import { riderIn } from "../screen/movers";
import { roundAfterPursuit } from "../screen/prospects";
import { canShoot, positionOf, targetsOf, volleyFrom } from "../screen/situations";
import { shotAt } from "../shooting";
import { isFirstBriefing } from "../standing-orders";
import { advanceOf, brigadesOf, type Candidate, candidatesOf, isShooter, stationOf, wayToGo } from "./marching";
import { harmTo, worthOfCharge, worthOfRound } from "./worth";

export type Choice = Action | CommonAction;

/** More than any difference in the score needed. */
const AFTER_HIS_LEADERS = 10;

/** The first that comes to something. Later ones are never worked out. */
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

/** What a charge must be worth, in points. One who must win by nightfall takes worse, and one who need not, better. */
function leastWorth(battle: Battle, unit: Unit): number {
  if (holdsOut(battle) || isShooter(unit)) return 20;
  return HOLDS_OUT[battle.scenario] ? -15 : -3;
}

function answer(battle: Battle, pending: Pending): Choice {
  if (pending.at === "charged") return { type: "evade", unitId: pending.unitIds[0] as string };
  if (pending.at !== "victory")
    return { type: "portents", reroll: pending.at === "portents" && pending.order.needed >= 7 };
  const round = roundAfterPursuit(battle, pending.unitIds);
  const enough = HOLDS_OUT[battle.scenario] === pending.side ? 15 : -5;
  return { type: "followUp", choice: round && worthOfRound(round, pending.side) > enough ? "pursue" : "stand" };
}

/** The first standing orders are free: Hold for an army that need only last, and Manoeuvre for one with far to go. */
function briefing(battle: Battle): Choice | null {
  const commander = commandersOf(battle, battle.active).find((one) => isFirstBriefing(battle, one));
  const storming = HOLDS_OUT[battle.scenario] && !holdsOut(battle);
  if (!commander || commander.briefed || storming || generalOf(battle, battle.active).failed) return null;
  return { type: "standingOrder", commanderId: commander.id, order: holdsOut(battle) ? "hold" : "manoeuvre", cm: 0 };
}

/** Every charge that is near enough and worth making, the best first. */
function chargesInView(battle: Battle): { unit: Unit; target: Unit }[] {
  return battle.units
    .filter((unit) => !whyNoMove(battle, unit) && !whyUnaffordable(battle.stores, fuelFor(unit)))
    .flatMap((unit) =>
      enemiesTo(battle, unit)
        .filter((target) => areWithin(battle, unit, target, moveOf(battle, unit)))
        .map((target) => ({ unit, target, worth: worthOfCharge(battle, unit, target) })),
    )
    .filter(({ unit, target, worth }) => worth > leastWorth(battle, unit) && !whyNoCharge(battle, [unit], [target.id]))
    .sort((a, b) => b.worth - a.worth);
}

function onInitiative(battle: Battle, unit: Unit, target: Unit): Choice | null {
  if (whyNoInitiative(battle, unit) || isRefusal(chargeOnInitiative(battle, unit.id, target.id))) return null;
  return { type: "initiative", unitId: unit.id, targetIds: [target.id] };
}

/** The likeliest go first, since a failure ends a commander's turn, and the general waits for his leaders. */
function orders(battle: Battle, charges: readonly { unit: Unit; target: Unit }[]): Choice | null {
  if (commandersOf(battle, battle.active).every(({ failed }) => failed)) return null;
  const rank = ({ needed, commander, units }: Candidate): number =>
    needed + units.length / 2 - (commander.general ? AFTER_HIS_LEADERS : 0);
  const keen = (unit: Unit): boolean =>
    charges.some((charge) => charge.unit === unit) || (!holdsOut(battle) && wayToGo(battle, unit) > 0);
  function orderFor(party: Candidate): Choice | null {
    const { commander, units } = party;
    const unitIds = units.map(({ id }) => id);
    const own = charges.filter(({ unit }) => units.includes(unit)).slice(0, 2);
    const charge = firstOf(own, ({ target }) => {
      const action = { type: "charge", commanderId: commander.id, unitIds, targetId: target.id } as const;
      return isRefusal(workOutCharge(battle, action)) ? null : action;
    });
    if (charge || holdsOut(battle)) return charge;
    const singly = (): Choice | null =>
      units.length > 1 ? firstOf(units, (unit) => advanceOf(battle, { commander, units: [unit] })) : null;
    return advanceOf(battle, party) ?? singly();
  }
  const parties = brigadesOf(battle, keen).flatMap((units) => candidatesOf(battle, units));
  return firstOf(
    parties.sort((a, b) => rank(b) - rank(a)),
    orderFor,
  );
}

/** Each joins a melee that has no commander, or else keeps up with the army. */
function rides(battle: Battle): Choice | null {
  const staff = commandersOf(battle, battle.active);
  const isLed = (unit: Unit): boolean => staff.some((one) => touches(battle, one, unit));
  return firstOf(
    staff.filter(({ moved }) => !moved),
    (commander) => {
      const [base, troops] = [baseFor(battle, commander), friendsOf(battle, commander)];
      const fighting = troops.filter(isEngaged);
      if (fighting.some((unit) => touches(battle, commander, unit))) return null;
      const needy = minBy(
        fighting.filter((unit) => !isLed(unit)),
        (unit) => distance(base, baseFor(battle, unit)),
      );
      const station = stationOf(battle, commander, troops, homeward(tableOf(battle), commander.side));
      const move =
        (needy && joining(battle, commander, needy)) ??
        (distance(base, station) > 6 * CM && advance(tableOf(battle), base, riderIn(battle), station, base.facing));
      return move ? { type: "place", moves: [move] } : null;
    },
  );
}

/** The points of harm that a round of the campaign's ammunition must be expected to do. */
const PRICE_OF_A_ROUND = { freely: 0, steadily: 2, sparingly: 8 };

/** All who should shoot at one enemy do so together, before it is driven out of range. */
function shooting(battle: Battle, { spending = "steadily" }: Computer): Choice {
  const isWorthIt = (unit: Unit, target: Unit): boolean =>
    harmTo(target, shotAt(battle, unit, target, positionOf(battle, target))) >=
    PRICE_OF_A_ROUND[spending] * sum(ammunitionFor(unit).map(({ amount }) => amount));
  const shots = battle.units
    .filter((unit) => canShoot(battle, unit))
    .flatMap((unit) => targetsOf(battle, unit).map((target) => ({ unit, target })))
    .filter(({ unit, target }) => isWorthIt(unit, target));
  const { target } = maxBy(shots, (shot) => shot.target.hits) ?? {};
  if (!target) return { type: "nextPhase" };
  const volley = shots.filter((shot) => shot.target === target).map(({ unit }) => unit);
  return { type: "shoot", unitIds: volleyFrom(battle, volley).map(({ id }) => id), targetId: target.id };
}

export function standard(battle: Battle, _side: string, _dice: Dice, settings: Computer): Choice {
  if (battle.pending) return answer(battle, battle.pending);
  if (battle.phase === "shooting") return shooting(battle, settings);
  // Once a commander has ridden off, all else has been tried.
  if (commandersOf(battle, battle.active).some(({ moved }) => moved)) return rides(battle) ?? { type: "nextPhase" };
  const charges = chargesInView(battle);
  return (
    briefing(battle) ??
    firstOf(charges, ({ unit, target }) => onInitiative(battle, unit, target)) ??
    orders(battle, charges) ??
    rides(battle) ?? { type: "nextPhase" }
  );
}

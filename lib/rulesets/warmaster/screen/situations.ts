import { minBy } from "es-toolkit";
import { ammunitionFor, whyUnaffordable } from "@/lib/battle/module/guests";
import type { Spending } from "@/lib/battle/schemas";
import { tableOf } from "@/lib/battle/virtual-table";
import { edgeTowards } from "@/lib/table/contact";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import type { ActionOf, Stance } from "../actions";
import { commandersOf, unitsById } from "../battle";
import { meleeOf, whyCannotSupport } from "../combat";
import type { Distances } from "../command-rolls";
import { CLOSE_CM, type Position } from "../constants";
import { whyCannotUseInitiative } from "../movement";
import type { Battle, Unit } from "../schemas";
import { whyCannotBeShot, whyCannotShoot } from "../shooting";
import {
  areWithin,
  baseFor,
  cmBetween,
  commanderNear,
  enemiesInSight,
  friendsOf,
  positionAt,
  sees,
  touches,
} from "./measuring";

export function positionOf(battle: Battle, unit: Unit): Position {
  return positionAt(tableOf(battle), unit, baseFor(battle, unit));
}

/** WM-5: the nearest that it can see and may shoot at. There is a choice only between those equally near. */
export function targetsOf(battle: Battle, unit: Unit): Unit[] {
  const inSight = enemiesInSight(battle, unit, unit.range).filter((enemy) => !whyCannotBeShot(battle, enemy));
  const ranges = inSight.map((enemy) => cmBetween(battle, unit, enemy));
  return inSight.filter((_, place) => ranges[place] === Math.min(...ranges));
}

export function whyNotItsTarget(battle: Battle, unit: Unit, target: Unit): Refusal | null {
  const targets = targetsOf(battle, unit);
  if (targets.includes(target)) return null;
  const cm = cmBetween(battle, unit, target);
  if (cm > unit.range)
    return againstRule("WM-5", `${target.name} is ${cm} cm from ${unit.name}, whose range is ${unit.range} cm.`);
  if (!sees(battle, unit, target)) return againstRule("WM-5", `${unit.name} cannot see ${target.name}.`);
  return againstRule("WM-5", `${unit.name} must shoot at the nearest enemy, which is ${targets[0]?.name}.`);
}

export function canShoot(battle: Battle, unit: Unit): boolean {
  if (whyCannotShoot(battle, unit) || whyUnaffordable(battle.stores, ammunitionFor(unit))) return false;
  return targetsOf(battle, unit).length > 0;
}

/** As many of these units as the campaign's stores have ammunition for. */
export function affordableShooters(battle: Battle, units: readonly Unit[]): Unit[] {
  const cost = (volley: readonly Unit[]): Spending[] => volley.flatMap((one) => ammunitionFor(one));
  return units.reduce<Unit[]>(
    (volley, unit) => (whyUnaffordable(battle.stores, cost([...volley, unit])) ? volley : [...volley, unit]),
    [],
  );
}

/** WM-18 */
export function distancesTo(battle: Battle, unit: Unit): Distances {
  return Object.fromEntries(commandersOf(battle, unit.side).map((one) => [one.id, cmBetween(battle, unit, one)]));
}

/** WM-21 */
export function isIsolated(battle: Battle, unit: Unit): boolean {
  return (
    !commandersOf(battle, unit.side).some((commander) => areWithin(battle, unit, commander, CLOSE_CM)) &&
    !friendsOf(battle, unit).some((friend) => touches(battle, unit, friend))
  );
}

function isToTheFront(battle: Battle, unit: Unit, other: Unit): boolean {
  return edgeTowards(baseFor(battle, unit), baseFor(battle, other)).face === "front";
}

/** The enemy to its front before any other, and then the one nearest to being destroyed. */
export function mainFoeOf(battle: Battle, unit: Unit): Unit | undefined {
  return minBy(unitsById(battle, unit.foes), (foe) => (isToTheFront(battle, unit, foe) ? 0 : 10) - foe.hits);
}

/** WM-6: a commander fights with one unit that he touches, and stays with it for the phase. */
function stancesIn(battle: Battle, melee: readonly Unit[]): Record<string, Stance> {
  const free = new Set(battle.commanders.filter(({ joined }) => !joined).sort((a, b) => b.bonus - a.bonus));
  const stanceOf = (unit: Unit): Stance => {
    const commander =
      battle.commanders.find(({ joined }) => joined === unit.id) ??
      [...free].find((one) => one.side === unit.side && touches(battle, unit, one));
    if (commander) free.delete(commander);
    return {
      targetId: mainFoeOf(battle, unit)?.id,
      position: positionOf(battle, unit),
      flanked: unitsById(battle, unit.foes).some((foe) => !isToTheFront(battle, unit, foe)),
      joinedBy: commander?.id,
      near: commanderNear(battle, [unit])?.id,
    };
  };
  return Object.fromEntries(melee.map((unit) => [unit.id, stanceOf(unit)]));
}

/** WM-6: a round of combat as the table shows it. Support comes from beside or behind. */
export function measuredFight(battle: Battle, unit: Unit): ActionOf<"fight"> {
  const melee = meleeOf(battle, unit);
  const supports = (friend: Unit, fighter: Unit): boolean =>
    friend.side === fighter.side && touches(battle, friend, fighter) && !isToTheFront(battle, fighter, friend);
  const supporters = battle.units.filter(
    (one) => !whyCannotSupport(battle, one) && melee.some((to) => supports(one, to)),
  );
  return {
    type: "fight",
    unitId: unit.id,
    stances: stancesIn(battle, melee),
    supporters: supporters.map(({ id }) => id),
  };
}

/** WM-1: the enemies that it may charge or evade without an order. */
export function initiativeTargets(battle: Battle, unit: Unit): Unit[] {
  return whyCannotUseInitiative(battle, unit) ? [] : enemiesInSight(battle, unit, battle.tables.orders.initiative);
}

import { minBy } from "es-toolkit";
import { tableOf } from "@/lib/battle/virtual-table";
import { gapBetween, isOn, isWithin, shapeOf, sightBlocker } from "@/lib/table/field";
import { CM } from "@/lib/table/geometry";
import type { Base, Field } from "@/lib/table/schemas";
import { memoizeByObject } from "@/lib/util/memoize";
import { commandersOf, has, isAlive } from "../battle";
import { CLOSE_CM } from "../constants";
import type { Battle, Commander, Unit } from "../schemas";

/** A unit or a commander. */
export interface Placed {
  id: string;
}

/** Bases this near count as touching, since no finger can butt them together. */
export const TOUCHING = CM;

const basesById = memoizeByObject((bases: readonly Base[]) => new Map(bases.map((base) => [base.id, base])));

export function baseFor(battle: Battle, { id }: Placed): Base {
  return basesById(tableOf(battle).bases).get(id) as Base;
}

/** From edge to edge, in whole centimetres begun. */
export function cmBetween(battle: Battle, one: Placed, other: Placed): number {
  return Math.max(0, Math.ceil(gapBetween(baseFor(battle, one), baseFor(battle, other)) / CM - 0.05));
}

export function areWithin(battle: Battle, one: Placed, other: Placed, cm: number): boolean {
  return isWithin(baseFor(battle, one), baseFor(battle, other), (cm + 0.05) * CM);
}

export function touches(battle: Battle, one: Placed, other: Placed): boolean {
  return isWithin(baseFor(battle, one), baseFor(battle, other), TOUCHING);
}

/** Base to base, as enemies in melee are. */
export function isInContact(battle: Battle, one: Placed, other: Placed): boolean {
  return areWithin(battle, one, other, 0.05);
}

export function enemiesTo({ units }: Battle, { side }: Pick<Unit, "side">): Unit[] {
  return units.filter((unit) => unit.side !== side && isAlive(unit));
}

export function friendsOf({ units }: Battle, { id, side }: Pick<Unit, "id" | "side">): Unit[] {
  return units.filter((unit) => unit.side === side && unit.id !== id && isAlive(unit));
}

export function nearestTo<Other extends Placed>(battle: Battle, from: Placed, others: Other[]): Other | undefined {
  return minBy(others, (other) => gapBetween(baseFor(battle, from), baseFor(battle, other)));
}

const withTroopsAsTerrain = memoizeByObject((battle: Battle): Field => {
  const screen = tableOf(battle);
  const formed = battle.units.filter((unit) => isAlive(unit) && !has(unit, "skirmishers"));
  const troops = formed.map((unit) => ({ kind: "stone" as const, shape: shapeOf(baseFor(battle, unit)) }));
  return { ...screen, terrain: [...screen.terrain, ...troops] };
});

/** All that can hide something from a unit. Formed troops do, unless it looks over them from a hill. */
export function outlookOf(battle: Battle, unit: Placed): Field {
  const screen = tableOf(battle);
  return isOn(screen, baseFor(battle, unit), "hill") ? screen : withTroopsAsTerrain(battle);
}

export function sees(battle: Battle, unit: Placed, other: Placed): boolean {
  return !sightBlocker(outlookOf(battle, unit), baseFor(battle, unit), baseFor(battle, other));
}

export function enemiesInSight(battle: Battle, unit: Unit, cm: number): Unit[] {
  return enemiesTo(battle, unit).filter((enemy) => areWithin(battle, unit, enemy, cm) && sees(battle, unit, enemy));
}

/** WM-19 and WM-20: the nearest commander of their own contingent, if one is close enough to be felt. */
export function commanderNear(battle: Battle, units: readonly Unit[]): Commander | undefined {
  const near = commandersOf(battle, units[0]?.side ?? "").filter(
    (commander) =>
      units.every(({ allied }) => allied === commander.allied) &&
      units.some((unit) => areWithin(battle, unit, commander, CLOSE_CM)),
  );
  const apart = (commander: Commander): number =>
    Math.min(...units.map((unit) => gapBetween(baseFor(battle, unit), baseFor(battle, commander))));
  return near.length > 1 ? minBy(near, apart) : near[0];
}

import { minBy } from "es-toolkit";
import { nearest } from "@/lib/battle/manoeuvres";
import { placeOf, tableOf } from "@/lib/battle/virtual-table";
import { findBase, gapBetween, isOn, isWithin, shapeOf } from "@/lib/table/field";
import { CM, gap } from "@/lib/table/geometry";
import type { GroundKind } from "@/lib/table/grounds";
import type { Base, Feature, Point } from "@/lib/table/schemas";
import type { Situation } from "../ants";
import { huntersOf } from "../battle";
import { MELEE_CM, SPIT } from "../party";
import type { Ant, Battle, Unit } from "../schemas";
import { whyNotPrey } from "../strikes";

/** A new ant has no place yet, and a carried egg has none of its own. */
export function isPlaced(battle: Battle, { id }: Unit): boolean {
  return findBase(tableOf(battle), id) !== undefined;
}

export function isGirl(unit: Unit): boolean {
  return unit.kind === "hunter" && unit.type === "girl";
}

/** To the millimetre, rounded up, so that what reads as in reach is in reach. */
export function inCm(length: number): number {
  return Math.ceil((10 * length) / CM) / 10;
}

/** From edge to edge. */
export function cmBetween(battle: Battle, one: Unit, other: Unit): number {
  return inCm(gapBetween(placeOf(battle, one), placeOf(battle, other)));
}

export function thoseWithin<Some extends Unit>(battle: Battle, base: Base, cm: number, units: readonly Some[]): Some[] {
  return units.filter(
    (unit) => unit.id !== base.id && isPlaced(battle, unit) && isWithin(base, placeOf(battle, unit), cm * CM),
  );
}

export function groundsOf(battle: Battle, ...kinds: GroundKind[]): Feature[] {
  return tableOf(battle).terrain.filter(({ kind }) => kinds.includes(kind));
}

export function standsOn(battle: Battle, point: Point, kind: GroundKind): boolean {
  return isOn(tableOf(battle), point, kind);
}

/** TU-10 */
function preyOf(battle: Battle, ant: Ant): Unit[] {
  const whyNot = whyNotPrey(ant);
  return battle.units.filter((unit) => !whyNot(battle, unit) && isPlaced(battle, unit));
}

/** TU-17: ants cannot climb, so only one that spits or flies can get at a base on a ruin. */
function canGetAt(battle: Battle, ant: Ant, prey: Unit, cm: number): boolean {
  const sheltered = standsOn(battle, placeOf(battle, prey), "ruin") && !ant.traits.includes("wings");
  return cm <= MELEE_CM ? !sheltered : cm <= SPIT.cm && ant.traits.includes("spits");
}

/** The nearest that it can bite or spit at from where it stands. */
export function victimOf(battle: Battle, ant: Ant): { targetId: string; cm: number } | undefined {
  const inReach = thoseWithin(battle, placeOf(battle, ant), SPIT.cm, preyOf(battle, ant))
    .map((prey) => ({ prey, targetId: prey.id, cm: cmBetween(battle, ant, prey) }))
    .filter(({ prey, cm }) => canGetAt(battle, ant, prey, cm));
  return minBy(inReach, ({ cm }) => cm);
}

/** TU-12: a flamethrower that has attacked is a fire too. */
export function firesNear(battle: Battle, base: Base): Point[] {
  const { near } = battle.tables.rules;
  const flaming = huntersOf(battle, "humans").filter(({ type, attacked }) => type === "flamethrower" && attacked);
  return [
    ...groundsOf(battle, "fire").flatMap(({ shape }) => (gap(shapeOf(base), shape) <= near * CM ? shape : [])),
    ...thoseWithin(battle, base, near, flaming).map((hunter) => placeOf(battle, hunter)),
  ];
}

/** TU-1: the gravest that the table shows. */
export function situationOf(battle: Battle, ant: Ant): Situation {
  const [base, prey] = [placeOf(battle, ant), preyOf(battle, ant)];
  if (firesNear(battle, base).length > 0) return "fire";
  if (thoseWithin(battle, base, MELEE_CM, prey).length > 0) return "melee";
  return thoseWithin(battle, base, battle.tables.rules.near, prey).length > 0 ? "near" : "calm";
}

export function nearestPrey(battle: Battle, ant: Ant): Base | undefined {
  const places = preyOf(battle, ant).map((prey) => placeOf(battle, prey));
  return nearest(placeOf(battle, ant), places);
}

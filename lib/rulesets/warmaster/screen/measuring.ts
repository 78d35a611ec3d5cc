import { minBy } from "es-toolkit";
import { tableOf } from "@/lib/battle/virtual-table";
import { gapBetween, isInCover, isOn, isOnRoad, isWithin, shapeOf } from "@/lib/table/field";
import { CM, overlaps } from "@/lib/table/geometry";
import type { GroundKind } from "@/lib/table/grounds";
import type { TerrainLimits } from "@/lib/table/moves";
import type { Base, Feature, Field, Point } from "@/lib/table/schemas";
import { sightBlocker } from "@/lib/table/sight";
import { groundOf } from "@/lib/table/terrain";
import { memoizeByObject } from "@/lib/util/memoize";
import { commandersOf, hasTrait, isAlive } from "../battle";
import { CLOSE_CM, type Position } from "../constants";
import type { Battle, Commander, Unit } from "../schemas";
import type { Arm } from "../troops";

/** A unit or a commander. */
interface Placed {
  id: string;
}

/** Bases this near count as touching, since nobody can drag them exactly together. */
export const TOUCHING = CM;

const basesById = memoizeByObject((bases: readonly Base[]) => new Map(bases.map((base) => [base.id, base])));

export function baseFor(battle: Battle, { id }: Placed): Base {
  return basesById(tableOf(battle).bases).get(id) as Base;
}

/** From edge to edge, rounded up. */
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

export function enemiesOf({ units }: Battle, { side }: Pick<Unit, "side">): Unit[] {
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
  const formed = battle.units.filter((unit) => isAlive(unit) && !hasTrait(unit, "skirmishers"));
  const troops = formed.map((unit) => ({ kind: "stone" as const, shape: shapeOf(baseFor(battle, unit)) }));
  return { ...screen, terrain: [...screen.terrain, ...troops] };
});

/** The table with all that blocks this unit's sight. Formed troops do, unless it is on a hill. */
export function sightFieldOf(battle: Battle, unit: Placed): Field {
  const screen = tableOf(battle);
  return isOn(screen, baseFor(battle, unit), "hill") ? screen : withTroopsAsTerrain(battle);
}

export function sees(battle: Battle, unit: Placed, other: Placed): boolean {
  return !sightBlocker(sightFieldOf(battle, unit), baseFor(battle, unit), baseFor(battle, other));
}

export function enemiesInSight(battle: Battle, unit: Unit, cm: number): Unit[] {
  return enemiesOf(battle, unit).filter((enemy) => areWithin(battle, unit, enemy, cm) && sees(battle, unit, enemy));
}

/** WM-19 and WM-20: the nearest commander of their own contingent, if one is within 20 cm. */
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

const DENSE: readonly GroundKind[] = ["wood", "scree", "scrub", "river"];

/** Terrain never slows a unit. It either hampers the order or is impassable. */
const ON_FOOT: TerrainLimits = { going: { wood: "open", scree: "open", river: "open" } };
const NOT_ON_FOOT: TerrainLimits = {
  going: { wood: "impassable", scree: "impassable", river: "open" },
  usesRoads: true,
};

export function terrainLimitsOf(arm: Arm): TerrainLimits {
  return arm === "infantry" ? ON_FOOT : NOT_ON_FOOT;
}

/** WM-3 and WM-12: any part of the base, unless its centre is on a road. */
export function isInDense(field: Field, base: Base): boolean {
  const touched = field.terrain.some(({ kind, shape }) => DENSE.includes(kind) && overlaps(shapeOf(base), shape));
  return touched && !isOnRoad(field, base);
}

/** WM-5 and WM-6. Only foot and guns hold ground, and not while they attack. */
export function positionAt(field: Field, { arm, impetus }: Unit, centre: Point): Position {
  if (impetus || arm === "cavalry" || arm === "tank") return "open";
  if (isOn(field, centre, "earthworks")) return "fortified";
  return isOn(field, centre, "hill") || (isInCover(field, centre) && !isOnRoad(field, centre)) ? "defended" : "open";
}

export function describeTerrain(feature: Feature): string {
  const { kind } = feature;
  const { cover, blocksSight } = groundOf(feature);
  if (kind === "road") return "a unit with its centre on it is clear of dense terrain, and keeps full pace";
  const effects = [
    DENSE.includes(kind) && "dense",
    NOT_ON_FOOT.going?.[kind] === "impassable" && "infantry only",
    (cover || kind === "hill") && `foot and guns are ${kind === "earthworks" ? "fortified" : "defended"}`,
    blocksSight && "blocks sight",
  ];
  return effects.filter(Boolean).join(", ") || "open ground";
}

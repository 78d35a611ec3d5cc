import { minBy } from "es-toolkit";
import { nearest } from "@/lib/battle/bot-movement";
import { centimetres, type MoveRules } from "@/lib/battle/placing";
import { isDeploying, placeOf, tableOf } from "@/lib/battle/virtual-table";
import { findBase, gapBetween, isOn, isWithin, shapeOf } from "@/lib/table/field";
import { CM, gap, overlaps, TOUCH } from "@/lib/table/geometry";
import type { GroundKind } from "@/lib/table/grounds";
import { costOf, type Mover, type TerrainLimits } from "@/lib/table/moves";
import type { Base, Feature, Field, Point } from "@/lib/table/schemas";
import { byId } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";
import { whyNotPrey } from "../ant-actions";
import type { Situation } from "../ants";
import { huntersOf, requireHunter, whyNotNow } from "../battle";
import { MELEE_CM, SPIT } from "../party";
import { whyCannotAct } from "../party-actions";
import { goalOf } from "../scenarios";
import type { Ant, Battle, Hunter, Unit } from "../schemas";

/** False for a new ant that has yet to be placed, and for a carried egg. */
export function isPlaced(battle: Battle, { id }: Unit): boolean {
  return findBase(tableOf(battle), id) !== undefined;
}

export function isGirl(unit: Unit): boolean {
  return unit.kind === "hunter" && unit.type === "girl";
}

/** To the millimetre, rounded up, so that a distance shown as in range is in range. */
export function inCm(length: number): number {
  return Math.ceil((10 * length) / CM) / 10;
}

/** From edge to edge. */
export function cmBetween(battle: Battle, one: Unit, other: Unit): number {
  return inCm(gapBetween(placeOf(battle, one), placeOf(battle, other)));
}

export function unitsWithin<Some extends Unit>(battle: Battle, base: Base, cm: number, units: readonly Some[]): Some[] {
  return units.filter(
    (unit) => unit.id !== base.id && isPlaced(battle, unit) && isWithin(base, placeOf(battle, unit), cm * CM),
  );
}

export function terrainOf(battle: Battle, ...kinds: GroundKind[]): Feature[] {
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
function canAttack(battle: Battle, ant: Ant, prey: Unit, cm: number): boolean {
  const sheltered = standsOn(battle, placeOf(battle, prey), "ruin") && !ant.traits.includes("wings");
  return cm <= MELEE_CM ? !sheltered : cm <= SPIT.cm && ant.traits.includes("spits");
}

/** The nearest enemy that it can bite or spit at from where it stands. */
export function victimOf(battle: Battle, ant: Ant): { targetId: string; cm: number } | undefined {
  const inReach = unitsWithin(battle, placeOf(battle, ant), SPIT.cm, preyOf(battle, ant))
    .map((prey) => ({ prey, targetId: prey.id, cm: cmBetween(battle, ant, prey) }))
    .filter(({ prey, cm }) => canAttack(battle, ant, prey, cm));
  return minBy(inReach, ({ cm }) => cm);
}

/** TU-12: a flamethrower that has attacked is a fire too. */
export function firesNear(battle: Battle, base: Base): Point[] {
  const { near } = battle.tables.rules;
  const flaming = huntersOf(battle, "humans").filter(({ type, attacked }) => type === "flamethrower" && attacked);
  return [
    ...terrainOf(battle, "fire").flatMap(({ shape }) => (gap(shapeOf(base), shape) <= near * CM ? shape : [])),
    ...unitsWithin(battle, base, near, flaming).map((hunter) => placeOf(battle, hunter)),
  ];
}

/** TU-1: the gravest situation that can be measured on the table. */
export function situationOf(battle: Battle, ant: Ant): Situation {
  const [base, prey] = [placeOf(battle, ant), preyOf(battle, ant)];
  if (firesNear(battle, base).length > 0) return "fire";
  if (unitsWithin(battle, base, MELEE_CM, prey).length > 0) return "melee";
  return unitsWithin(battle, base, battle.tables.rules.near, prey).length > 0 ? "near" : "calm";
}

export function nearestPrey(battle: Battle, ant: Ant): Base | undefined {
  const places = preyOf(battle, ant).map((prey) => placeOf(battle, prey));
  return nearest(placeOf(battle, ant), places);
}

type Going = NonNullable<TerrainLimits["going"]>;

/** TU-6, TU-17: undergrowth does not slow an ant, but water and a climb stop it. */
export const ANT_GOING: Going = { wood: "open", scree: "open", river: "impassable", ruin: "impassable" };

export function isInFire(battle: Battle, base: Base): boolean {
  return terrainOf(battle, "fire").some(({ shape }) => overlaps(shape, shapeOf(base), 0));
}

/** Nothing walks into a fire, but what is caught in one may walk out. */
function avoidingFire(battle: Battle, base: Base, going: Going): Going {
  return isInFire(battle, base) ? going : { ...going, fire: "impassable" };
}

export function antMover(battle: Battle, ant: Ant, cm: number): Mover {
  const going: Going = ant.traits.includes("swims") ? { ...ANT_GOING, river: "rough" } : ANT_GOING;
  return { allowance: Math.round(cm * CM), standOff: 0, going: avoidingFire(battle, placeOf(battle, ant), going) };
}

export function movePerPoint({ tables }: Battle, { type }: Hunter): number {
  return tables.hunters[type].move * CM;
}

/** TU-1: one move for each action point. */
export function hunterMover(battle: Battle, hunter: Hunter, points = battle.points ?? 0): Mover {
  const going = avoidingFire(battle, placeOf(battle, hunter), {});
  return { allowance: movePerPoint(battle, hunter) * points, standOff: 0, going };
}

/** The action points that a path costs from `from`. */
export function pointsFor(battle: Battle, hunter: Hunter, field: Field, from: Point, path: readonly Point[]): number {
  return Math.max(1, Math.ceil((costOf(field, from, path, {}) - TOUCH) / (movePerPoint(battle, hunter) || 1)));
}

export function moveRules(battle: Battle): MoveRules {
  const { rule } = goalOf(battle);
  return {
    measure: centimetres,
    rule: ({ kind }) => (kind === "outsideZone" ? rule : kind === "tooFar" ? "TU-1" : "TU-20"),
    nameOf: (unitId) => byId(battle.units, unitId).name,
    moverOf(unitId) {
      const early = !isDeploying(battle) && whyNotNow(battle, "party");
      const hunter = early || requireHunter(battle, unitId, "move", whyCannotAct);
      return isRefusal(hunter) ? hunter : hunterMover(battle, hunter);
    },
  };
}

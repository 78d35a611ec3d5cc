import { maxBy, uniq } from "es-toolkit";
import { requireUnit } from "@/lib/battle/battle";
import { inches, type MoveRules } from "@/lib/battle/placing";
import { isDeploying, placeOf, tableOf } from "@/lib/battle/virtual-table";
import { gapBetween, shapeOf } from "@/lib/table/field";
import { contains, distance, gap, INCH, passesWithin, shareInside } from "@/lib/table/geometry";
import type { GroundKind } from "@/lib/table/grounds";
import type { Mover } from "@/lib/table/moves";
import type { Base, Feature, Point } from "@/lib/table/schemas";
import { depthBetween, type Eyesight } from "@/lib/table/sight";
import { byId } from "@/lib/util/lists";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { isAlive } from "../battle";
import { resOf } from "../casualties";
import { HOLDS_WITHIN_INCHES, MOVE_INCHES, type Order } from "../constants";
import { meanFailures, type Target } from "../odds";
import type { Burst } from "../rolls";
import type { Battle, Sighting, Squad } from "../schemas";
import { isInRange, SEES_THROUGH_INCHES, volleyAt, weaponsOf } from "../shooting";
import { requireOrderable } from "../turn";
import { BASE, objectivesOf } from "./maps";

export const EYESIGHT: Eyesight = { clear: BASE.width / 2, most: SEES_THROUGH_INCHES * INCH };

/** AT-9, AT-11 */
export function moverFor(order: Order): Mover {
  return { allowance: (MOVE_INCHES[order] ?? 0) * INCH, standOff: INCH };
}

/** Until its order is known, a unit may go as far as a Run. */
export function moveRules(battle: Battle, order: Order = "run"): MoveRules {
  const deploying = isDeploying(battle);
  return {
    measure: inches,
    rule: ({ kind }) => (kind === "tooFar" ? "AT-9" : "AT-11"),
    nameOf: (unitId) => byId(battle.units, unitId).name,
    moverOf(unitId) {
      const squad = deploying ? requireUnit(battle, unitId, "deploy", () => null) : requireOrderable(battle, unitId);
      return isRefusal(squad) ? squad : moverFor(order);
    },
  };
}

/** Rounded, so that the rules use the same figure that the player sees. */
function toATenth(length: number): number {
  return Math.round((10 * length) / INCH) / 10;
}

function isLining(base: Base, { kind, shape }: Feature): boolean {
  const own = shapeOf(base);
  return kind === "wall" && distance(own, shape) <= own.radius + shape.radius + INCH && gap(own, shape) <= INCH;
}

/** AT-12: all terrain obscures, except a wall within 1″ of the firer. */
export function obscuringFor(battle: Battle, firer: Base): Feature[] {
  return tableOf(battle).terrain.filter((feature) => !isLining(firer, feature));
}

export function coverFrom({ tables }: Battle, { kind }: Feature): number {
  return (tables.cover as Partial<Record<GroundKind, number>>)[kind] ?? 0;
}

/** AT-12: the best of the terrain that it stands in, and of the walls that it lines against a shot from there. */
export function coverOf(battle: Battle, base: Base, from: Point): Pick<Sighting, "cover" | "shelter"> {
  const shelters = tableOf(battle).terrain.filter(
    (feature) =>
      coverFrom(battle, feature) > 0 &&
      (contains(feature.shape, base) ||
        (feature.kind === "wall" && shareInside(feature.shape, from, base) > 0 && isLining(base, feature))),
  );
  const best = maxBy(shelters, (feature) => coverFrom(battle, feature));
  return best ? { cover: coverFrom(battle, best), shelter: best.kind } : { cover: 0, shelter: null };
}

/** AT-1, AT-3, AT-12. `obscuring` can be worked out once for all of a firer's targets. */
export function sightingOf(
  battle: Battle,
  firer: Base,
  target: Base,
  obscuring = obscuringFor(battle, firer),
): Sighting {
  const { depth, through } = depthBetween(obscuring, firer, target, EYESIGHT.clear);
  return {
    inches: toATenth(gapBetween(firer, target)),
    terrain: toATenth(depth),
    through: uniq(through.map(({ kind }) => kind)),
    ...coverOf(battle, target, firer),
  };
}

/** To the nearest tenth of an inch, so that a base which seems to touch the ring does. */
export function isAtObjective(base: Base, objective: Point, within = HOLDS_WITHIN_INCHES): boolean {
  return passesWithin(shapeOf(base), objective, objective, (within + 0.05) * INCH);
}

/** The sides that have a unit near enough to hold it. */
export function sidesAt(battle: Battle, objective: Point): string[] {
  return uniq(tableOf(battle).bases.flatMap((base) => (isAtObjective(base, objective) ? base.side : [])));
}

/** AT-10 */
export function heldBy(battle: Battle, side: string): number {
  return objectivesOf(battle).filter((objective) => sidesAt(battle, objective).join() === side).length;
}

/** A volley that the rules allow, as the table measures it. */
export interface Shot {
  squad: Squad;
  target: Squad;
  scatter: boolean;
  sighting: Sighting;
  bursts: Burst[];
}

export function targetOf(battle: Battle, { target, sighting: { cover } }: Shot): Target {
  const res = resOf(battle, { targetId: target.id, cover });
  return { res, models: target.models.length, down: target.order === "down" };
}

export function meanFailuresOf(battle: Battle, shot: Shot): number {
  return meanFailures(battle.tables.rules, shot.bursts, targetOf(battle, shot));
}

/** Scatter is a choice only for carbines, and only within its range. */
function scatterChoices({ tables }: Battle, squad: Squad, inches: number): boolean[] {
  return weaponsOf(squad).includes("carbine") && isInRange(tables.weapons.scatter, inches) ? [false, true] : [false];
}

export function shotOf(
  battle: Battle,
  squad: Squad,
  target: Squad,
  sighting: Sighting,
  scatter: boolean,
): Shot | Refusal {
  const bursts = volleyAt(battle, squad, target, { inches: sighting.inches, terrain: sighting.terrain, scatter });
  return isRefusal(bursts) ? bursts : { squad, target, scatter, sighting, bursts };
}

/** Every volley that it could fire, from where it is or from where it might go. */
export function shotsFrom(battle: Battle, squad: Squad, from = placeOf(battle, squad), targets = battle.units): Shot[] {
  const obscuring = obscuringFor(battle, from);
  return targets
    .filter((other) => other.side !== squad.side && isAlive(other))
    .flatMap((target) => {
      const sighting = sightingOf(battle, from, placeOf(battle, target), obscuring);
      return scatterChoices(battle, squad, sighting.inches).map((scatter) =>
        shotOf(battle, squad, target, sighting, scatter),
      );
    })
    .filter((shot): shot is Shot => !isRefusal(shot));
}

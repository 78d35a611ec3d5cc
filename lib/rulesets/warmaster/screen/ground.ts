import { isInCover, isOn, isOnRoad, shapeOf } from "@/lib/table/field";
import { overlaps } from "@/lib/table/geometry";
import type { GroundKind } from "@/lib/table/grounds";
import type { TerrainLimits } from "@/lib/table/moves";
import type { Base, Feature, Field, Point } from "@/lib/table/schemas";
import { groundOf } from "@/lib/table/terrain";
import type { Position } from "../constants";
import type { Unit } from "../schemas";
import type { Arm } from "../troops";

const DENSE: readonly GroundKind[] = ["wood", "scree", "scrub", "river"];

/** No ground slows a unit: it hampers the order, or bars the way. */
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

export function effectsOf(feature: Feature): string {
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

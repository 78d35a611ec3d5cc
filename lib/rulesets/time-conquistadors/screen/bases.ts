import { findBase } from "@/lib/table/field";
import { INCH, offset } from "@/lib/table/geometry";
import { GROUNDS } from "@/lib/table/grounds";
import { faultInPlace, type TerrainLimits } from "@/lib/table/moves";
import type { Base, Field, Size } from "@/lib/table/schemas";
import { lineUp } from "@/lib/table/zones";
import { keysOf, recordOf } from "@/lib/util/lists";
import type { Edge } from "../missions/constants";
import { edgeZone, INWARD } from "../missions/plan";
import type { Arm } from "../profiles";
import type { DeployedUnit, Profile } from "../schemas";
import { hasTrait } from "../traits";

export const sizeInInches = (width: number, depth: number): Size => ({ width: width * INCH, depth: depth * INCH });

export const BASES: Record<Arm, Size> = {
  foot: sizeInInches(3, 2),
  skirmisher: sizeInInches(3, 1.5),
  cavalry: sizeInInches(3, 2.5),
  gun: sizeInInches(2, 2),
  vehicle: sizeInInches(2, 3),
};

/** Holds any base. */
export const CELL = sizeInInches(3.5, 3);

/** How near to an enemy a unit may stop, short of a charge. */
export const STAND_OFF = INCH;
const STAND_OFF_ON_ARRIVAL = 3 * INCH;

const ROUGH_AS_OPEN = recordOf(
  keysOf(GROUNDS).filter((kind) => GROUNDS[kind].going === "rough"),
  () => "open" as const,
);

const OFF_THE_WALLS = { battlements: "impassable" } as const;

/** TC-12, CO-4: rough ground bars vehicles and guns, and is open ground to the sure-footed. No vehicle climbs a wall. */
export function terrainLimitsOf(profile: Profile): TerrainLimits {
  const going = hasTrait(profile, "sureFooted") ? ROUGH_AS_OPEN : undefined;
  return {
    barredByRough: profile.arm === "vehicle" || profile.arm === "gun",
    going: profile.arm === "vehicle" ? (going ? { ...going, ...OFF_THE_WALLS } : OFF_THE_WALLS) : going,
  };
}

function isClear(field: Field, base: Base, profile: Profile, standOff: number): boolean {
  return !faultInPlace(field, base, { ...terrainLimitsOf(profile), allowance: 0, standOff });
}

/** CO-3: the clear place nearest the middle of its side's edge. A second rank is allowed, since the sea may fill the first. */
export function placeAtEdge(field: Field, { id, side, profile }: DeployedUnit, edge: Edge): Base | undefined {
  const rank = edge === "north" || edge === "south" ? CELL.depth : CELL.width;
  const zones = [edgeZone(edge, (2 * rank) / INCH)];
  // Far behind the edge, so as to fill the rear rank first.
  const near = offset({ x: field.width / 2, y: field.depth / 2 }, INWARD[edge], -3 * field.depth);
  const unit = { id, side, ...BASES[profile.arm], near, ...terrainLimitsOf(profile) };
  const table = lineUp(field, zones, CELL, [unit], (base) => isClear(field, base, profile, STAND_OFF_ON_ARRIVAL));
  return table ? findBase(table, id) : undefined;
}

/** Steps ahead and to the right of a transport: its sides, its rear, its front, and then its corners. */
// prettier-ignore
const PLACES_BESIDE = [[0, 1], [0, -1], [-1, 0], [1, 0], [-1, 1], [-1, -1], [1, 1], [1, -1]] as const;

/** CO-4: the first clear place beside a transport, facing as it does. */
export function placeBeside(field: Field, { id, side, profile }: DeployedUnit, transport: Base): Base | undefined {
  const [size, { facing }] = [BASES[profile.arm], transport];
  const apart = (axis: keyof Size): number => (transport[axis] + size[axis]) / 2 + INCH / 4;
  return PLACES_BESIDE.map(([ahead, right]): Base => {
    const { x, y } = offset(transport, facing, ahead * apart("depth"), right * apart("width"));
    return { id, side, ...size, x, y, facing };
  }).find((base) => isClear(field, base, profile, STAND_OFF));
}

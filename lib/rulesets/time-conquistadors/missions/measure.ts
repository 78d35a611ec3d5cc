import { type Edge, EXIT_DEPTH, TABLE } from "./constants";
import { edgeArea } from "./plan";
import type { Area, BattleMission, MissionArmy } from "./schemas";

// A plan as it is measured out on a real table. Lengths are in inches until they are put into words.

export interface TableSize {
  width: number;
  depth: number;
}

export type LengthUnit = "inches" | "centimetres";

export const PER_INCH: Record<LengthUnit, number> = { inches: 1, centimetres: 2.54 };

/** A little under 2′, so that 60 cm will do, and a little over 12′. */
export const TABLE_SIDE = { least: 23.5, most: 150 } as const;

/** Null unless both are lengths that a table could have. */
export function typedSize(width: string, depth: string, unit: LengthUnit): TableSize | null {
  const inches = (typed: string): number => Number(typed.replace(",", ".")) / PER_INCH[unit];
  const size = { width: inches(width), depth: inches(depth) };
  return Object.values(size).every((side) => side >= TABLE_SIDE.least && side <= TABLE_SIDE.most) ? size : null;
}

export function scaledPlan(plan: BattleMission, size: TableSize): BattleMission {
  const [across, down] = [size.width / TABLE.width, size.depth / TABLE.depth];
  const moved = <Spot extends Pick<Area, "x" | "y">>(spot: Spot): Spot => ({
    ...spot,
    x: spot.x * across,
    y: spot.y * down,
  });
  const scaled = <Shape extends Area>(area: Shape): Shape => ({
    ...moved(area),
    width: area.width * across,
    depth: area.depth * down,
  });
  const army = (one: MissionArmy): MissionArmy => ({ ...one, zones: one.zones.map(scaled) });
  return {
    ...plan,
    terrain: plan.terrain.map(scaled),
    markers: plan.markers.map(moved),
    attacker: army(plan.attacker),
    defender: army(plan.defender),
  };
}

/** How near an edge a unit must be to leave by it is a rule, so the strip is as deep on any table. */
export function exitArea(edge: Edge, size: TableSize): Area {
  return edgeArea(edge, EXIT_DEPTH, size);
}

/** To the nearest half inch or whole centimetre, which is as fine as anyone lays out terrain. */
function figureOf(inches: number, unit: LengthUnit): string {
  if (unit === "centimetres") return String(Math.round(inches * PER_INCH.centimetres));
  const halves = Math.round(inches * 2);
  return halves % 2 === 0 ? String(halves / 2) : `${Math.floor(halves / 2) || ""}½`;
}

export function describeLength(inches: number, unit: LengthUnit): string {
  return `${figureOf(inches, unit)}${unit === "inches" ? "″" : "\u00a0cm"}`;
}

/** West to east, and then north to south. */
export function describeSize({ width, depth }: TableSize, unit: LengthUnit): string {
  return `${figureOf(width, unit)}${unit === "inches" ? "″" : ""}\u00a0×\u00a0${describeLength(depth, unit)}`;
}

const TOUCHING = 0.25;

/** Null if it reaches both edges. */
function nearerEdge(
  [first, second]: [Edge, Edge],
  middle: number,
  length: number,
  side: number,
): { edge: Edge; gap: number } | null {
  const [before, after] = [middle - length / 2, side - middle - length / 2];
  if (before < TOUCHING && after < TOUCHING) return null;
  return before <= after ? { edge: first, gap: before } : { edge: second, gap: after };
}

/** The gaps between an area and the two nearest edges: "5″ from west, on the north edge". */
export function describePlace({ x, y, width, depth }: Area, size: TableSize, unit: LengthUnit): string {
  const gaps = [
    nearerEdge(["west", "east"], x, width, size.width),
    nearerEdge(["north", "south"], y, depth, size.depth),
  ].flatMap((near) => {
    if (!near) return [];
    return near.gap < TOUCHING ? `on the ${near.edge} edge` : `${describeLength(near.gap, unit)} from ${near.edge}`;
  });
  // A narrow line then breaks only at the comma.
  return gaps.map((gap) => gap.replaceAll(" ", "\u00a0")).join(", ") || "the whole table";
}

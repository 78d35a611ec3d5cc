import { sortBy } from "es-toolkit";
import { bearing, INCH, middleOf, normalised } from "@/lib/table/geometry";
import type { Feature, Point, Size, Zone } from "@/lib/table/schemas";
import { block, inInches, patch } from "@/lib/table/terrain";
import { zoneInInches } from "@/lib/table/zones";
import { type Edge, EXIT_DEPTH, type MissionRole, type PieceKind, TABLE } from "./constants";
import type { Area, BattleMission, Marker, Piece } from "./schemas";

// From a mission's plan, in inches, to the shapes that the table measures.

type Plan = Pick<BattleMission, "terrain" | "markers" | "attacker" | "defender">;

/** In inches. */
const GATE = { width: 6, depth: 1 };
const PARAPET_DEPTH = 0.5;
const STORES = { width: 3, depth: 2 };

const ROUNDED: readonly PieceKind[] = ["wood", "hill", "scrub", "scree", "stone"];

/** The names of an area's long and short dimensions. */
function axesOf({
  width,
  depth,
}: Area): Record<"along" | "across", "x" | "y"> & Record<"length" | "thickness", "width" | "depth"> {
  return width >= depth
    ? { along: "x", across: "y", length: "width", thickness: "depth" }
    : { along: "y", across: "x", length: "depth", thickness: "width" };
}

export function areasOverlap(one: Area, other: Area): boolean {
  return (
    2 * Math.abs(one.x - other.x) < one.width + other.width && 2 * Math.abs(one.y - other.y) < one.depth + other.depth
  );
}

/** What is left of a wall or a river once these gaps are cut through it. */
function withGaps(piece: Piece, gaps: readonly Area[]): Piece[] {
  const { along, length } = axesOf(piece);
  const ends = (area: Area): [number, number] => [area[along] - area[length] / 2, area[along] + area[length] / 2];
  const crossing = gaps.filter((gap) => areasOverlap(piece, gap));
  const [start, end] = ends(piece);
  let from = start;
  return [...sortBy(crossing, [(gap) => ends(gap)[0]]).map(ends), [end, end] as const].flatMap(([opens, closes]) => {
    const part = { ...piece, [along]: (from + opens) / 2, [length]: opens - from };
    from = Math.max(from, closes);
    return part[length] > 0 ? part : [];
  });
}

/** The strip of a wall that faces away from the defenders. */
function outerFace({ defender }: Plan, wall: Area, thick: number): Area & { facing: number } {
  const { across, thickness } = axesOf(wall);
  const outward = middleOf(defender.zones)[across] <= wall[across] ? 1 : -1;
  const facing = across === "y" ? 90 + 90 * outward : 180 - 90 * outward;
  return { ...wall, [across]: wall[across] + (outward * (wall[thickness] - thick)) / 2, [thickness]: thick, facing };
}

function facingFrom(from: Point, zones: readonly Area[]): number {
  return normalised(90 * Math.round(bearing(from, middleOf(zones)) / 90));
}

/** The ground that a gate or stores cover, and the way that they face. A gate on a wall lies in its outer face. */
export function footprintOf(plan: Plan, { kind, x, y }: Marker): Area & { facing: number } {
  if (kind !== "gate") return { x, y, ...STORES, facing: 180 };
  const spot = { x, y, width: 1, depth: 1 };
  const wall = plan.terrain.find((piece) => piece.kind === "battlements" && areasOverlap(piece, spot));
  if (!wall) return { x, y, ...GATE, facing: 180 };
  const { along, length } = axesOf(wall);
  const { width, depth, facing, ...at } = outerFace(plan, wall, GATE.depth);
  return { x: at.x, y: at.y, width, depth, facing, [along]: spot[along], [length]: GATE.width };
}

function blockOf(kind: Feature["kind"], { x, y, width, depth }: Area): Feature {
  return block(kind, x, y, width, depth);
}

/** MS-4: a wall is a walk that hides what is behind it, and a parapet that nothing crosses. Bridges and gates cut gaps. */
export function featuresOf(plan: Plan): Feature[] {
  const gates = plan.markers.filter(({ kind }) => kind === "gate").map((gate) => footprintOf(plan, gate));
  const crossings = plan.terrain.filter(({ kind }) => kind === "bridge" || kind === "ford");
  const features = plan.terrain.flatMap((piece): Feature[] => {
    const { kind, x, y, width, depth } = piece;
    if (ROUNDED.includes(kind)) return [patch(kind, x, y, width, depth, Math.round(37 * x + 61 * y))];
    if (kind === "river") return withGaps(piece, crossings).map((reach) => blockOf(kind, reach));
    if (kind !== "battlements") return [blockOf(kind, piece)];
    const { across, thickness } = axesOf(piece);
    const face = outerFace(plan, piece, PARAPET_DEPTH);
    return withGaps(piece, gates).flatMap((wall) => [
      blockOf(kind, wall),
      blockOf("rampart", { ...wall, [across]: face[across], [thickness]: PARAPET_DEPTH }),
    ]);
  });
  return [...features, ...gates.map((gate) => blockOf("gate", gate))];
}

function zoneOf({ x, y, width, depth }: Area, facing: number): Zone {
  return zoneInInches(x - width / 2, y - depth / 2, width, depth, facing);
}

/** Each faces the enemy's. */
export function zonesOf(plan: Plan, role: MissionRole): Zone[] {
  const enemy = plan[role === "attacker" ? "defender" : "attacker"];
  return plan[role].zones.map((zone) => zoneOf(zone, facingFrom(zone, enemy.zones)));
}

/** The strip along an edge, so many inches deep. */
export function edgeArea(edge: Edge, deep = EXIT_DEPTH, { width, depth }: Size = TABLE): Area {
  return edge === "north" || edge === "south"
    ? { x: width / 2, y: edge === "north" ? deep / 2 : depth - deep / 2, width, depth: deep }
    : { x: edge === "west" ? deep / 2 : width - deep / 2, y: depth / 2, width: deep, depth };
}

export const INWARD: Record<Edge, number> = { south: 0, west: 90, north: 180, east: 270 };

export function edgeZone(edge: Edge, deep: number): Zone {
  return zoneOf(edgeArea(edge, deep), INWARD[edge]);
}

export function distanceToEdge(edge: Edge, { x, y }: Point): number {
  if (edge === "north") return y;
  if (edge === "west") return x;
  return edge === "south" ? TABLE.depth * INCH - y : TABLE.width * INCH - x;
}

export function pointOf({ x, y }: Marker | Area): Point {
  return inInches(x, y);
}

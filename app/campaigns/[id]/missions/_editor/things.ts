import { clamp, minBy, range } from "es-toolkit";
import { markerLetter } from "@/app/_ui/rulesets/time-conquistadors/missions/plan-drawing";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { USUAL_MARKER_HITS } from "@/lib/rulesets/time-conquistadors/missions/armies";
import {
  type MarkerKind,
  type MissionRole,
  PIECE_NAMES,
  type PieceKind,
  ROLES,
  TABLE,
} from "@/lib/rulesets/time-conquistadors/missions/constants";
import { areasOverlap, edgeArea } from "@/lib/rulesets/time-conquistadors/missions/plan";
import type { Area, Marker, Piece } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { distance } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import { distinctNamer } from "@/lib/util/names";

// Adding, moving and deleting what is on a mission's plan. Lengths are in inches.

/** A piece of terrain, a marker or one of a side's zones, by its place in its list. */
export interface ThingId {
  list: "terrain" | "markers" | MissionRole;
  place: number;
}

export interface Thing extends ThingId {
  key: string;
  /** With its letter or number on the plan. */
  name: string;
  /** A marker's has no size. */
  area: Area;
}

/** A rectangle by its north-west corner, as a tape measure finds it. */
export interface Box {
  left: number;
  top: number;
  width: number;
  depth: number;
}

export const STEP = 0.5;
export const LEAST_SIZE = 1;

function snapped(inches: number): number {
  return Math.round(inches / STEP) * STEP;
}

export function keyOf({ list, place }: ThingId): string {
  return `${list} ${place}`;
}

export function thingsOf(mission: Mission): Thing[] {
  const thing = (list: ThingId["list"], place: number, name: string, area: Area): Thing => ({
    list,
    place,
    key: keyOf({ list, place }),
    name,
    area,
  });
  return [
    ...mission.markers.map(({ name, x, y }, place) =>
      thing("markers", place, `${markerLetter(place)}. ${name}`, { x, y, width: 0, depth: 0 }),
    ),
    ...(mission.terrain ?? []).map((piece, place) =>
      thing("terrain", place, `${place + 1}. ${PIECE_NAMES[piece.kind]}`, piece),
    ),
    ...ROLES.flatMap((role) =>
      mission[role].zones.map((zone, place, { length }) =>
        thing(role, place, `The ${role}’s zone${length > 1 ? ` ${place + 1}` : ""}`, zone),
      ),
    ),
  ];
}

export function boxOf({ x, y, width, depth }: Area): Box {
  const tidy = (inches: number): number => Number(inches.toFixed(2));
  return { left: tidy(x - width / 2), top: tidy(y - depth / 2), width, depth };
}

/** Pushed back on to the table, if need be. */
function areaOf(box: Box): Area {
  const [width, depth] = [Math.min(box.width, TABLE.width), Math.min(box.depth, TABLE.depth)];
  return {
    x: clamp(box.left, 0, TABLE.width - width) + width / 2,
    y: clamp(box.top, 0, TABLE.depth - depth) + depth / 2,
    width,
    depth,
  };
}

export function movedBy(area: Area, by: Point): Box {
  const box = boxOf(area);
  return { ...box, left: snapped(box.left + by.x), top: snapped(box.top + by.y) };
}

/** Its north-west corner stays where it is. */
export function grownBy(area: Area, by: Point): Box {
  const box = boxOf(area);
  return {
    ...box,
    width: clamp(snapped(box.width + by.x), LEAST_SIZE, TABLE.width - box.left),
    depth: clamp(snapped(box.depth + by.y), LEAST_SIZE, TABLE.depth - box.top),
  };
}

function snappedBox(area: Area): Box {
  return movedBy(area, { x: 0, y: 0 });
}

export function quarterTurned({ x, y, width, depth }: Area): Box {
  return snappedBox({ x, y, width: depth, depth: width });
}

function withList(
  mission: Mission,
  list: ThingId["list"],
  change: <Item extends Point>(items: readonly Item[]) => Item[],
): Mission {
  if (list === "markers") return { ...mission, markers: change(mission.markers) };
  if (list === "terrain") return { ...mission, terrain: change(mission.terrain ?? []) };
  return { ...mission, [list]: { ...mission[list], zones: change(mission[list].zones) } };
}

export function withChanged(mission: Mission, { list, place }: ThingId, changes: Partial<Area | Marker>): Mission {
  return withList(mission, list, (items) => items.map((item, at) => (at === place ? { ...item, ...changes } : item)));
}

export function withPlaced(mission: Mission, thing: ThingId, box: Box): Mission {
  const area = areaOf(box);
  return withChanged(mission, thing, thing.list === "markers" ? { x: area.x, y: area.y } : area);
}

export function without(mission: Mission, { list, place }: ThingId): Mission {
  return withList(mission, list, (items) => items.filter((_, at) => at !== place));
}

const MIDDLE: Point = { x: TABLE.width / 2, y: TABLE.depth / 2 };

/** The nearest place where something of this size is clear of the others, so that it does not hide them. */
function clearOf(others: readonly Area[], wanted: Area): Area {
  const spots = range(2, TABLE.width, 2).flatMap((x) =>
    range(2, TABLE.depth, 2).map((y) => areaOf(boxOf({ ...wanted, x, y }))),
  );
  const clear = [wanted, ...spots].filter((spot) => !others.some((other) => areasOverlap(spot, other)));
  return minBy(clear, (spot) => distance(spot, wanted)) ?? wanted;
}

const USUAL_SIZE = { width: 8, depth: 6 };

/** These run across other terrain, so they start in the middle whatever is there. */
const STRIPS: Partial<Record<PieceKind, Pick<Area, "width" | "depth">>> = {
  river: { width: TABLE.width, depth: 3 },
  road: { width: 2, depth: TABLE.depth },
  battlements: { width: TABLE.width, depth: 3.5 },
  earthworks: { width: 12, depth: 2 },
  bridge: { width: 5, depth: 3 },
  ford: { width: 5, depth: 3 },
};

function crossingOf({ x, y, width, depth }: Area, breadth: number): Area {
  return width >= depth ? { x, y, width: breadth, depth } : { x, y, width, depth: breadth };
}

/** `ground` is the terrain on show, which is the town's if the mission has none of its own. */
export function withPiece(mission: Mission, ground: readonly Piece[], kind: PieceKind): Mission {
  const strip = STRIPS[kind];
  const river = kind === "bridge" || kind === "ford" ? ground.find((piece) => piece.kind === "river") : undefined;
  const wanted = strip ? { ...MIDDLE, ...strip } : clearOf(ground, { ...MIDDLE, ...USUAL_SIZE });
  const area = areaOf(snappedBox(river ? crossingOf(river, wanted.width) : wanted));
  return { ...mission, terrain: [...ground, { kind, ...area }] };
}

const FIRST_NAMES: Record<MarkerKind, string> = { flag: "The milestone", gate: "The gate", stores: "The stores" };
const MARKER_ROOM = { width: 6, depth: 6 };
const OBSTACLES: readonly PieceKind[] = ["stone", "sea", "battlements", "river"];

/** A gate starts in a wall, if there is one. */
export function withMarker(mission: Mission, kind: MarkerKind, near: Point = MIDDLE): Mission {
  const { markers } = mission;
  const terrain = mission.terrain ?? [];
  const wall = kind === "gate" && terrain.find((piece) => piece.kind === "battlements");
  const taken = [
    ...markers.map(({ x, y }) => ({ x, y, ...MARKER_ROOM })),
    ...terrain.filter((piece) => OBSTACLES.includes(piece.kind)),
  ];
  const { x, y } = wall || clearOf(taken, { x: near.x, y: near.y, ...MARKER_ROOM });
  const name = distinctNamer(markers.map(({ name }) => name))(FIRST_NAMES[kind]);
  const marker = { kind, name, x: snapped(x), y: snapped(y), ...(kind !== "flag" && { hits: USUAL_MARKER_HITS }) };
  return { ...mission, markers: [...markers, marker] };
}

const NEW_ZONE = { width: 12, depth: 8 };

export function withZone(mission: Mission, role: MissionRole): Mission {
  const army = mission[role];
  const wanted = areaOf(boxOf({ ...edgeArea(army.edge), ...NEW_ZONE }));
  const zone = clearOf([...mission.attacker.zones, ...mission.defender.zones], wanted);
  return { ...mission, [role]: { ...army, zones: [...army.zones, zone] } };
}

/** The earlier mission's plan, with all else as it is now. */
export function withPlanOf(mission: Mission, { terrain, markers, attacker, defender }: Mission): Mission {
  return {
    ...mission,
    terrain,
    markers,
    attacker: { ...mission.attacker, zones: attacker.zones },
    defender: { ...mission.defender, zones: defender.zones },
  };
}

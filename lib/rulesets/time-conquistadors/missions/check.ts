import { range } from "es-toolkit";
import { contains, distance, distanceToShape, INCH } from "@/lib/table/geometry";
import type { Going } from "@/lib/table/grounds";
import type { Field, Point, Zone } from "@/lib/table/schemas";
import { groundOf, inInches } from "@/lib/table/terrain";
import { lineUp } from "@/lib/table/zones";
import { firstRepeat } from "@/lib/util/lists";
import { nameKey } from "@/lib/util/names";
import { counted } from "@/lib/util/words";
import { BASES, CELL } from "../screen/bases";
import { emptyField } from "../screen/lay-out";
import { missionAt } from "../screen/maps";
import { EXIT_DEPTH, HOLDING_REACH, type MissionRole, PIECE_NAMES, ROLES, TABLE, UNIT_GROUPS } from "./constants";
import { areasOverlap, distanceToEdge, pointOf, zonesOf } from "./plan";
import type { Area, BattleMission, Marker, MissionTerms, Objective } from "./schemas";
import { PITCHED } from "./standard";

// Why a mission cannot be played or won. Each function gives a sentence, or nothing.

type Cause = string | false | undefined;

/** A zone with no stated limit must hold an army of this size. */
const USUAL_ARMY = 12;

/** The longest move of any ready unit type, in inches. */
const LONGEST_MOVE = 15;

function isOffTheTable({ x, y, width = 0, depth = 0 }: Point & Partial<Area>): boolean {
  return x < width / 2 || y < depth / 2 || x + width / 2 > TABLE.width || y + depth / 2 > TABLE.depth;
}

function placeCauses(mission: BattleMission): Cause[] {
  const { terrain, markers, attacker, defender } = mission;
  const twice = firstRepeat(markers.map(({ name }) => nameKey(name)));
  return [
    ...markers.map((marker) => isOffTheTable(marker) && `The marker “${marker.name}” is off the table.`),
    ...terrain.map(
      ({ kind, x, y }) => isOffTheTable({ x, y }) && `A piece of terrain (${PIECE_NAMES[kind]}) is off the table.`,
    ),
    ...ROLES.map((role) => mission[role].zones.length === 0 && `The ${role} has no zone to deploy in.`),
    ...ROLES.map((role) => mission[role].zones.some(isOffTheTable) && `A zone of the ${role}’s runs off the table.`),
    attacker.zones.some((zone) => defender.zones.some((other) => areasOverlap(zone, other))) &&
      "The attacker’s and the defender’s zones overlap.",
    twice !== undefined && `Two markers are called “${markers.find(({ name }) => nameKey(name) === twice)?.name}”.`,
  ];
}

function ofKind({ markers }: BattleMission, kind: Marker["kind"]): Marker[] {
  return markers.filter((marker) => marker.kind === kind);
}

function objectiveCauses(mission: BattleMission): Cause[] {
  const { id, objective, turnLimit } = mission;
  if (!objective)
    return [id !== PITCHED.id && "It has no objective. Give one side something to hold, reach or destroy."];
  if (id === PITCHED.id) return ["A pitched battle has no objective. Save this as a new mission."];
  const markers = ofKind(mission, objective.kind === "hold" ? "flag" : "stores").length;
  const what = objective.kind === "hold" ? "to hold" : "of stores to destroy";
  return [
    "count" in objective &&
      objective.count > markers &&
      `The objective needs ${counted(objective.count, "marker")} ${what}, and the table has ${markers || "none"}.`,
    objective.kind === "hold" &&
      objective.turns > (turnLimit ?? Infinity) &&
      `A marker cannot be held for ${objective.turns} turns in a battle of ${turnLimit}.`,
  ];
}

function armyCauses(mission: BattleMission, field: Field, role: MissionRole): Cause[] {
  const { mostUnits, reserve } = mission[role];
  const size = mostUnits ?? USUAL_ARMY;
  const units = range(size).map((place) => ({ id: `${place}`, side: role, ...BASES.cavalry, near: { x: 0, y: 0 } }));
  const zones = zonesOf(mission, role);
  const gun = { id: "gun", side: role, ...BASES.vehicle, near: { x: 0, y: 0 }, barredByRough: true };
  return [
    !lineUp(field, zones, CELL, units)
      ? `The ${role} has no room to deploy ${counted(size, "unit")}. Make its zones larger, clear them of obstacles, or allow it fewer units.`
      : !lineUp(field, zones, CELL, [gun]) &&
        `The ${role} has no room to deploy a gun or a vehicle: its zones are all rough ground.`,
    reserve !== null &&
      reserve.turn > (mission.turnLimit ?? Infinity) &&
      `The ${role}’s reserve is due on turn ${reserve.turn}, after the battle has ended.`,
  ];
}

function isInZone({ x, y, width, depth }: Zone, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + depth;
}

/** Every spot, an inch apart, that can be marched to from these zones once any gates are broken. */
function groundInReach({ terrain }: Field, zones: readonly Zone[], barring: readonly Going[]): Point[] {
  const barriers = terrain.filter((feature) => barring.includes(groundOf(feature).going));
  const clearance = BASES.foot.depth / 2;
  const open = new Map<string, Point>();
  for (const x of range(1, TABLE.width))
    for (const y of range(1, TABLE.depth)) {
      const spot = inInches(x, y);
      const isBarred = barriers.some(
        ({ shape }) => distance(spot, shape) < shape.radius + clearance && distanceToShape(spot, shape) < clearance,
      );
      if (!isBarred) open.set(`${spot.x} ${spot.y}`, spot);
    }
  const reached = new Set([...open.values()].filter((spot) => zones.some((zone) => isInZone(zone, spot))));
  for (const { x, y } of reached)
    for (const key of [`${x + INCH} ${y}`, `${x - INCH} ${y}`, `${x} ${y + INCH}`, `${x} ${y - INCH}`]) {
      const next = open.get(key);
      if (next) reached.add(next);
    }
  return [...reached];
}

/** What the objective's side must get to, and whether a spot is there. */
function goalsOf(mission: BattleMission, objective: Objective): { name: string; isAt(spot: Point): boolean }[] {
  if (objective.kind === "exit")
    return [
      { name: `The ${objective.edge} edge`, isAt: (spot) => distanceToEdge(objective.edge, spot) <= EXIT_DEPTH * INCH },
    ];
  if (objective.kind === "destroyUnits") {
    const zones = zonesOf(mission, objective.by === "attacker" ? "defender" : "attacker");
    return [{ name: "The enemy’s zone", isAt: (spot) => zones.some((zone) => isInZone(zone, spot)) }];
  }
  return ofKind(mission, objective.kind === "hold" ? "flag" : "stores").map((marker) => ({
    name: `The marker “${marker.name}”`,
    isAt: (spot) => distance(spot, pointOf(marker)) <= (HOLDING_REACH * INCH) / 2,
  }));
}

/** Whether only guns and vehicles can achieve it. */
function isForWheels(objective: Objective): boolean {
  if (objective.kind !== "exit") return false;
  return UNIT_GROUPS[objective.units].arms.every((arm) => arm === "gun" || arm === "vehicle");
}

function reachCauses(mission: BattleMission, field: Field): Cause[] {
  const { objective, turnLimit } = mission;
  if (!objective) return [];
  const zones = zonesOf(mission, objective.by);
  const ground = groundInReach(field, zones, ["impassable"]);
  const start = ground.filter((spot) => zones.some((zone) => isInZone(zone, spot)));
  const turns = (turnLimit ?? Infinity) - (objective.kind === "hold" ? objective.turns - 1 : 0);
  return goalsOf(mission, objective).map(({ name, isAt }) => {
    const there = ground.filter(isAt);
    if (there.length === 0)
      return `${name} is walled in or cut off: the ${objective.by} has no way to it. Leave a gap, or put a gate in a wall.`;
    if (isForWheels(objective) && !groundInReach(field, zones, ["impassable", "rough"]).some(isAt))
      return `${name} is beyond ground that guns and vehicles cannot cross. Leave a gap, or add a bridge.`;
    if (objective.kind === "exit" && start.some(isAt))
      return `The ${objective.by} deploys on the edge that it must leave by.`;
    const inTime = there.some((spot) =>
      start.some((from) => distance(from, spot) <= (turns * LONGEST_MOVE + HOLDING_REACH) * INCH),
    );
    return (
      !inTime &&
      objective.kind !== "destroyUnits" &&
      `${name} is too far for any unit of the ${objective.by}’s to reach in time.`
    );
  });
}

function buriedCauses({ markers }: BattleMission, { terrain }: Field): Cause[] {
  return markers.map((marker) => {
    const under = terrain.find(
      (feature) => groundOf(feature).going === "impassable" && contains(feature.shape, pointOf(marker)),
    );
    return (
      marker.kind !== "gate" &&
      under &&
      `The marker “${marker.name}” is in ${groundOf(under).name}, where no unit can go.`
    );
  });
}

const onlyCauses = (causes: Cause[]): string[] => [
  ...new Set(causes.filter((cause): cause is string => Boolean(cause))),
];

/** The reasons that take no measuring. A mission with none of them can be drawn and described. */
export function whyMisdrawn(terms: MissionTerms): string[] {
  const mission = missionAt(terms, { terrain: "plain", place: terms.id });
  return onlyCauses([...placeCauses(mission), ...objectiveCauses(mission)]);
}

/** A sentence for each reason that this mission cannot be played or won. One on the town's ground is judged on a plain. */
export function whyUnplayable(terms: MissionTerms): string[] {
  const misdrawn = whyMisdrawn(terms);
  if (misdrawn.length > 0) return misdrawn;
  const mission = missionAt(terms, { terrain: "plain", place: terms.id });
  const field = emptyField(mission, () => "");
  const crowded = onlyCauses([
    ...ROLES.flatMap((role) => armyCauses(mission, field, role)),
    ...buriedCauses(mission, field),
  ]);
  return crowded.length > 0 ? crowded : onlyCauses(reachCauses(mission, field));
}

import { groupBy, sortBy } from "es-toolkit";
import { SIDES } from "../constants";
import type { DeployedUnit, Setup } from "../schemas";
import { NIGHT_RANGE } from "./constants";
import { type HasMission, isMarked, roleOf, sideIn } from "./objectives";
import type { BattleMission, Marker, MissionArmy } from "./schemas";

/** Ordered so that any number taken from the front has each type in proportion. */
export function inProportion(units: readonly DeployedUnit[]): DeployedUnit[] {
  const ranked = Object.values(groupBy(units, ({ profile }) => profile.id)).flatMap((alike) =>
    alike.map((unit, place) => ({ unit, rank: (place + 0.5) / alike.length })),
  );
  return sortBy(ranked, ["rank"]).map(({ unit }) => unit);
}

/** MS-1: a mission about marked units needs one of them. */
export function hasWhatItNeeds(battle: HasMission, units: readonly Pick<DeployedUnit, "side" | "profile">[]): boolean {
  const objective = battle.mission?.objective;
  return !objective || !("units" in objective) || units.some((unit) => isMarked(battle, unit));
}

/** MS-1: those beyond the most allowed wait for a loss, and a share of the rest come late. Guns are kept on the table. */
function withReservesOf(army: readonly DeployedUnit[], { mostUnits, reserve }: MissionArmy): DeployedUnit[] {
  const ranked = sortBy(inProportion(army.filter((unit) => !unit.reserve)), [
    ({ profile }) => Number(profile.arm !== "gun"),
  ]);
  const fielded = Math.min(ranked.length, mostUnits ?? Infinity);
  // To the nearest unit, and half a unit stays on the table.
  const prompt = fielded - Math.min(fielded - 1, Math.ceil((fielded * (reserve?.percent ?? 0)) / 100 - 0.5));
  return army.map((unit) => {
    const place = ranked.indexOf(unit);
    if (place < prompt) return unit;
    return { ...unit, reserve: true, ...(place < fielded && { dueTurn: reserve?.turn }) };
  });
}

export const USUAL_MARKER_HITS = 6;

/** What the men above a gate, or the sentries at the stores, add in melee. */
export const FIXTURE_MELEE = { gate: 1, stores: 1 } as const;

const FIXTURE_PREFIX = "marker-";

export function fixtureId(place: number): string {
  return `${FIXTURE_PREFIX}${place + 1}`;
}

export function isFixtureId(id: string): boolean {
  return id.startsWith(FIXTURE_PREFIX);
}

/** MS-4: a gate or stores are shot at and charged as a unit is. A gate is the defender's, and stores are their guards'. */
function fixtureOf(
  battle: HasMission,
  { kind, name, hits = USUAL_MARKER_HITS }: Marker,
  place: number,
): DeployedUnit[] {
  if (kind === "flag") return [];
  const isAttackers = kind === "stores" && battle.mission?.objective?.by === "defender";
  const typeName = kind === "gate" ? "Gate" : "Stores";
  const factors = { move: 0, range: 0, fire: 0, melee: FIXTURE_MELEE[kind], morale: 0, strength: hits };
  return [
    {
      id: fixtureId(place),
      name,
      side: sideIn(battle, isAttackers ? "attacker" : "defender"),
      profile: {
        id: kind,
        name: typeName,
        unitName: typeName,
        era: "ancient",
        arm: "gun",
        weapon: null,
        retired: false,
        ...factors,
      },
      hits: 0,
      fixture: kind,
    },
  ];
}

/** MS-4 */
function atNight(unit: DeployedUnit): DeployedUnit {
  return { ...unit, profile: { ...unit.profile, range: Math.min(unit.profile.range, NIGHT_RANGE) } };
}

/** MS-1: the mission is copied into the battle. */
export function withMission(setup: Setup, mission: BattleMission): Setup {
  const battle = { attacker: setup.attacker, mission };
  const units = mission.night ? setup.units.map(atNight) : setup.units;
  const placed = SIDES.flatMap((side) =>
    withReservesOf(
      units.filter((unit) => unit.side === side),
      mission[roleOf(battle, side)],
    ),
  );
  const byId = new Map(placed.map((unit) => [unit.id, unit]));
  return {
    ...setup,
    units: units.map(({ id }) => byId.get(id) as DeployedUnit),
    mission,
    fixtures: mission.markers.flatMap((marker, place) => fixtureOf(battle, marker, place)),
  };
}

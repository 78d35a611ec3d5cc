import { SCENARIO_IDS, type Side } from "./constants";
import { FIRST_ROMAN_ARMY, LAST_ROMAN_ARMY, ROMAN_TYPES, type RomanArmy, SHIPS_FORCE } from "./forces";
import type { Terrain } from "./screen/maps";

interface Scenario {
  name: string;
  briefing: string;
  terrain: Terrain;
  /** The town whose field it borrows. */
  place: string;
  attacker: Side;
  /** TC-8: the blacks that the first use of a 1938 weapon adds. */
  shock: number;
  /** A unit type for each unit. */
  armies: Record<Side, string[]>;
}

function romans(army: Partial<RomanArmy>): string[] {
  return ROMAN_TYPES.flatMap((type) => Array<string>(army[type] ?? 0).fill(type));
}

export const SCENARIOS: Readonly<Record<(typeof SCENARIO_IDS)[number], Scenario>> = {
  landing: {
    name: "The landing",
    briefing: "The whole of the ship’s force is on the sand, and the garrison has come down to throw it back.",
    terrain: "shore",
    place: "Saguntum",
    shock: 3,
    attacker: "republic",
    armies: {
      republic: SHIPS_FORCE.filter((unit) => !unit.prisoners).map((unit) => unit.type),
      rome: romans(FIRST_ROMAN_ARMY),
    },
  },
  crossing: {
    name: "The river crossing",
    briefing: "Men can wade the river anywhere, slowly. The tank and the gun need the bridge or the ford.",
    terrain: "river",
    place: "Dertosa",
    shock: 1,
    attacker: "republic",
    armies: {
      republic: ["rifles", "rifles", "tank", "field-gun", "scutarii", "scutarii", "caetrati"],
      rome: romans({ cohort: 5, veterans: 1, auxiliaries: 2, slingers: 2, cavalry: 2 }),
    },
  },
  town: {
    name: "Holding the town",
    briefing: "Rome comes over open ground with its best. The defenders have the houses, and little else.",
    terrain: "walls",
    place: "Tarraco",
    shock: 1,
    attacker: "rome",
    armies: {
      republic: ["rifles", "rifles", "maxim", "tank", "field-gun", "scutarii", "scutarii", "caetrati"],
      rome: romans(LAST_ROMAN_ARMY),
    },
  },
};

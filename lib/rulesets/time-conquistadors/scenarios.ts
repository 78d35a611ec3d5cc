import { zipObject } from "es-toolkit";
import { SCENARIO_IDS, type Side } from "./constants";
import { FIRST_ROMAN_ARMY, LAST_ROMAN_ARMY, ROMAN_TYPES, type RomanArmy, SHIPS_FORCE } from "./forces";
import type { MissionTerms } from "./missions/schemas";
import { STANDARD_TERMS } from "./missions/standard";
import type { Site } from "./screen/maps";

/** A mission, with the armies that fight it in a one-off battle. */
interface Scenario {
  mission: MissionTerms;
  attacker: Side;
  /** TC-8: the blacks that the first use of a 1938 weapon adds. */
  shock: number;
  /** A unit type for each unit. */
  armies: Record<Side, string[]>;
}

/** The ground of a one-off mission that has none of its own. */
export const ONE_OFF_SITE: Site = { terrain: "plain", place: "Valentia" };

function scenario(
  mission: MissionTerms,
  attacker: Side,
  shock: number,
  republic: string[],
  rome: Partial<RomanArmy>,
): Scenario {
  const romans = ROMAN_TYPES.flatMap((type) => Array<string>(rome[type] ?? 0).fill(type));
  return { mission, attacker, shock, armies: { republic, rome: romans } };
}

const WHOLE_FORCE = SHIPS_FORCE.filter((unit) => !unit.prisoners).map((unit) => unit.type);
const COLUMN = ["rifles", "rifles", "tank", "field-gun", "scutarii", "scutarii", "caetrati"];
const GARRISON = ["rifles", "rifles", "maxim", "tank", "field-gun", "scutarii", "scutarii", "caetrati"];

const CONVOY = [...GARRISON, "field-gun"];

/** The number of each of `ROMAN_TYPES`, in its order. */
function romansOf(...counts: number[]): Partial<RomanArmy> {
  return zipObject([...ROMAN_TYPES], counts);
}

const { landing, bridge, gate, pass, convoy, raid, rearguard, pitched, lastAssault } = STANDARD_TERMS;

// prettier-ignore
export const SCENARIOS: Readonly<Record<(typeof SCENARIO_IDS)[number], Scenario>> = {
  landing:   scenario(landing,     "republic", 3, WHOLE_FORCE, FIRST_ROMAN_ARMY),
  crossing:  scenario(bridge,      "republic", 1, COLUMN,      romansOf(4, 1, 2, 1, 2)),
  gate:      scenario(gate,        "republic", 2, GARRISON,    romansOf(5, 2, 3, 1, 1, 1)),
  pass:      scenario(pass,        "republic", 1, GARRISON,    romansOf(4, 1, 2, 1, 2)),
  convoy:    scenario(convoy,      "republic", 2, CONVOY,      romansOf(3, 1, 2, 1, 1)),
  raid:      scenario(raid,        "rome",     1, GARRISON,    romansOf(2, 0, 1, 1, 1)),
  rearguard: scenario(rearguard,   "rome",     1, GARRISON,    romansOf(4, 2, 2, 1, 2)),
  pitched:   scenario(pitched,     "republic", 1, COLUMN,      romansOf(4, 1, 3, 1, 2)),
  town:      scenario(lastAssault, "rome",     1, COLUMN,      LAST_ROMAN_ARMY),
};

import type { RomanArmy } from "@/lib/rulesets/time-conquistadors/forces";
import type { Arm } from "@/lib/rulesets/time-conquistadors/profiles";
import type { Terrain } from "@/lib/rulesets/time-conquistadors/screen/maps";

interface TerrainDetails {
  name: string;
  /** Reads before the town's name. */
  headline: string;
  /** What Rome buys first for it, from a budget. */
  favours?: Arm;
  /** The one unit that Rome changes to suit it, in a fixed list. */
  swap?: { out: keyof RomanArmy; in: keyof RomanArmy };
}

export const TERRAIN_DETAILS: Readonly<Record<Terrain, TerrainDetails>> = {
  shore: {
    name: "Shore",
    headline: "The beach at",
  },
  river: {
    name: "River",
    headline: "The crossing at",
    favours: "skirmisher",
    swap: { out: "cavalry", in: "slingers" },
  },
  plain: {
    name: "Plain",
    headline: "The fields of",
    favours: "cavalry",
    swap: { out: "auxiliaries", in: "cavalry" },
  },
  hills: {
    name: "Hills",
    headline: "The heights of",
    favours: "foot",
    swap: { out: "cavalry", in: "auxiliaries" },
  },
  walls: {
    name: "Walled town",
    headline: "The walls of",
    favours: "gun",
    swap: { out: "slingers", in: "scorpion" },
  },
};

/** The same number of units, with one changed for the ground. */
export function armyForTerrain(terrain: Terrain | undefined, army: RomanArmy): RomanArmy {
  const swap = terrain && TERRAIN_DETAILS[terrain].swap;
  if (!swap || army[swap.out] === 0) return army;
  return { ...army, [swap.out]: army[swap.out] - 1, [swap.in]: army[swap.in] + 1 };
}

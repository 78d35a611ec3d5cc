import type { GroundKind } from "@/lib/table/grounds";
import type { Arm } from "../profiles";

/** In inches. Every plan is drawn for this table. */
export const TABLE = { width: 48, depth: 48 } as const;

export const ROLES = ["attacker", "defender"] as const;
export type MissionRole = (typeof ROLES)[number];

/** North is the top of a plan. */
export const EDGES = ["north", "east", "south", "west"] as const;
export type Edge = (typeof EDGES)[number];

/** What a plan may be made of. */
export const PIECE_NAMES = {
  wood: "Wood",
  hill: "Hill",
  town: "Buildings",
  scrub: "Scrub",
  crops: "Crops",
  scree: "Rough ground",
  stone: "Crag",
  earthworks: "Earthworks",
  battlements: "Town wall",
  river: "River",
  bridge: "Bridge",
  ford: "Ford",
  road: "Road",
  sand: "Sand",
  sea: "Sea",
} as const satisfies Partial<Record<GroundKind, string>>;
export type PieceKind = keyof typeof PIECE_NAMES;

export const MARKER_NAMES = { flag: "Ground to hold", gate: "Gate", stores: "Stores to destroy" } as const;
export type MarkerKind = keyof typeof MARKER_NAMES;

/** MS-2: which units an objective marks. The name reads after "its". */
export const UNIT_GROUPS = {
  formed: { name: "units, not counting skirmishers", arms: ["foot", "cavalry", "gun", "vehicle"] },
  troops: { name: "infantry and cavalry", arms: ["foot", "cavalry"] },
  gunsAndVehicles: { name: "guns and vehicles", arms: ["gun", "vehicle"] },
  guns: { name: "guns", arms: ["gun"] },
  vehicles: { name: "vehicles", arms: ["vehicle"] },
  cavalry: { name: "cavalry", arms: ["cavalry"] },
} as const satisfies Record<string, { name: string; arms: readonly Arm[] }>;

/** MS-2, in inches: from a marker to a unit that holds it, and from an edge to the middle of a unit that leaves by it. */
export const HOLDING_REACH = 3;
export const EXIT_DEPTH = 3;

/** MS-4, in inches. */
export const NIGHT_RANGE = 9;

/** MS-5 */
export const FIRST_TURN_TO_WITHDRAW = 3;

import { z } from "zod";
import { LIMITS } from "@/lib/util/limits";
import { keysOf } from "@/lib/util/lists";
import { intSchema, keySchema, lineSchema, listSchema, nameSchema } from "@/lib/util/schemas";
import { formatNumber } from "@/lib/util/words";
import { EDGES, MARKER_NAMES, PIECE_NAMES, ROLES, UNIT_GROUPS } from "./constants";

// Lengths are in inches, from the north-west corner of a table 48 inches square. `whyUnplayable` keeps them on it.

function inchesSchema(label: string, min: number): z.ZodNumber {
  const error = `${label} must be a number of inches from ${min} to ${LIMITS.inches}.`;
  return z.number({ error }).min(min, { error }).max(LIMITS.inches, { error });
}

const spot = { x: inchesSchema("A place", -LIMITS.inches), y: inchesSchema("A place", -LIMITS.inches) };

/** A rectangle, by its middle. */
const area = z.strictObject({ ...spot, width: inchesSchema("A width", 1), depth: inchesSchema("A depth", 1) });
export type Area = z.infer<typeof area>;

const piece = area.extend({ kind: z.enum(keysOf(PIECE_NAMES)) });
export type Piece = z.infer<typeof piece>;
const pieces = listSchema(piece, LIMITS.terrainPieces, "pieces of terrain");

const marker = z.strictObject({
  kind: z.enum(keysOf(MARKER_NAMES)),
  name: nameSchema,
  ...spot,
  hits: intSchema("A marker’s hits", 1, LIMITS.factor).optional().describe("Of a gate or stores. Left out, 6"),
});
export type Marker = z.infer<typeof marker>;

const army = z.strictObject({
  zones: listSchema(area, LIMITS.zones, "zones for a side"),
  edge: z.enum(EDGES).describe("Where its reserves come on"),
  mostUnits: intSchema("The most units", 1, LIMITS.army).nullable().describe("On the table at once"),
  reserve: z
    .strictObject({
      percent: intSchema("The share in reserve", 1, 90),
      turn: intSchema("The reserve’s turn", 2, LIMITS.turns),
    })
    .nullable(),
});
export type MissionArmy = z.infer<typeof army>;

const by = z.enum(ROLES);
const count = intSchema("The number of markers", 1, LIMITS.markers);
const marked = { units: z.enum(keysOf(UNIT_GROUPS)), percent: intSchema("The share of units", 1, 100) };

/** MS-2 */
const objective = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("hold"), by, count, turns: intSchema("The turns to hold", 1, LIMITS.turns) }),
  z.strictObject({ kind: z.literal("exit"), by, edge: z.enum(EDGES), ...marked }),
  z.strictObject({ kind: z.literal("destroyMarkers"), by, count }),
  z.strictObject({ kind: z.literal("destroyUnits"), by, ...marked }),
]);
export type Objective = z.infer<typeof objective>;

/** MS-1: the part of a mission that a battle needs. A campaign adds when it comes, and what is at stake. */
export const missionTermsSchema = z.strictObject({
  id: keySchema,
  name: nameSchema,
  briefing: z
    .string()
    .trim()
    .max(LIMITS.briefing, { error: `A briefing can be ${formatNumber(LIMITS.briefing)} characters at most.` }),
  special: z.literal("").or(lineSchema("A special rule", LIMITS.specialRule)).describe("The players apply it"),
  terrain: pieces.nullable().describe("Null for the town's own ground"),
  markers: listSchema(marker, LIMITS.markers, "markers"),
  attacker: army,
  defender: army,
  night: z.boolean(),
  turnLimit: intSchema("The turn limit", 1, LIMITS.turns).nullable().describe("Null for the house rule's"),
  objective: objective.nullable().describe("Null only in a pitched battle"),
});
export type MissionTerms = z.infer<typeof missionTermsSchema>;

/** As it is copied into a battle, on the ground where that is fought. */
export const storedBattleMission = missionTermsSchema.extend({ terrain: pieces });
export type BattleMission = z.infer<typeof storedBattleMission>;

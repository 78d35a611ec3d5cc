import { z } from "zod";
import { sideSchema } from "@/lib/rulesets/time-conquistadors/schemas";
import { TERRAINS } from "@/lib/rulesets/time-conquistadors/screen/battlefields";
import { LIMITS } from "@/lib/util/limits";
import { idSchema, lineSchema, nameSchema } from "@/lib/util/schemas";
import { BOUNDS } from "./hispania";

function degrees(label: string, min: number, max: number): z.ZodNumber {
  const error = `To be on the map, the ${label} must be from ${min} to ${max}.`;
  return z.number({ error }).min(min, { error }).max(max, { error });
}

export const MAP_COMMANDS = [
  z.strictObject({
    type: z.literal("planMarch"),
    town: nameSchema,
    leftBehind: z.array(idSchema).max(LIMITS.roster).optional().describe("Republican vehicles that stay out of it"),
  }),
  z.strictObject({ type: z.literal("giveTown"), town: nameSchema, side: sideSchema }),
  z.strictObject({
    type: z.literal("addTown"),
    name: nameSchema,
    latitude: degrees("latitude", BOUNDS.south, BOUNDS.north),
    longitude: degrees("longitude", BOUNDS.west, BOUNDS.east),
    people: nameSchema,
    recruit: idSchema.describe("The ancient unit type that a win there brings"),
    terrain: z.enum(TERRAINS),
    briefing: lineSchema("A briefing", LIMITS.reason).optional(),
    roadsTo: z.array(nameSchema).min(1, { error: "Give the town a road to at least one other." }).max(LIMITS.towns),
  }),
  z.strictObject({ type: z.literal("nameGeneral"), name: nameSchema }),
] as const;

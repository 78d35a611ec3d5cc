import { z } from "zod";
import { MOST_LEGS } from "@/lib/table/routes";
import { LIMITS } from "@/lib/util/limits";
import { idSchema, intSchema } from "@/lib/util/schemas";
import { BOTS, SPENDINGS } from "./computer";

const coordinate = intSchema("A coordinate", -LIMITS.coordinate, LIMITS.coordinate);

const computerSchema = z
  .strictObject({ bot: z.enum(BOTS), spending: z.enum(SPENDINGS).optional() })
  .meta({ id: "Computer" });

export const moveSchema = z
  .strictObject({
    unitId: idSchema,
    path: z
      .array(z.strictObject({ x: coordinate, y: coordinate }))
      .max(MOST_LEGS, { error: `A move has ${MOST_LEGS} legs at most.` })
      .describe("Where its middle goes, in tenths of a millimetre from the top left corner. Empty, it only turns."),
    facing: intSchema("A facing", 0, 359).describe("Degrees clockwise from the top"),
  })
  .meta({ id: "Move" });

export const onScreenSchema = z
  .strictObject({ computer: z.record(idSchema, computerSchema).optional().describe("By the side that it plays") })
  .meta({ id: "OnScreen", description: "Given, the battle is fought on a virtual table" });

export type OnScreen = z.infer<typeof onScreenSchema>;

export const movesSchema = z.array(moveSchema).min(1, { error: "Name at least one unit." }).max(LIMITS.army);

export const SCREEN_ACTIONS = [
  z.strictObject({ type: z.literal("place"), moves: movesSchema }).describe("Deploys, moves or turns bases on screen"),
  z.strictObject({ type: z.literal("ready"), moves: movesSchema.optional() }).describe("Ends a side's deployment"),
  z.strictObject({ type: z.literal("handOver"), side: idSchema, computer: computerSchema.nullable() }),
  z.strictObject({ type: z.literal("pause") }).describe("Stops the computer, for every device"),
  z.strictObject({ type: z.literal("resume") }),
] as const;

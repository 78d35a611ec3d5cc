import { z } from "zod";
import { stakesSchema } from "@/lib/battle/module/schemas";
import { allowIllegalSchema, forceSchema } from "@/lib/battle/module/server-module";
import { cellsSchema, drawnSchema, onScreenSchema, rolledSchema } from "@/lib/battle/requests";
import { MODULES } from "@/lib/rulesets/registry";
import { LIMITS } from "@/lib/util/limits";
import { idSchema, nameSchema } from "@/lib/util/schemas";

const moduleId = z.enum(MODULES.map(({ id }) => id));

export const EPISODE_COMMANDS = [
  z.strictObject({
    type: z.literal("startEpisode"),
    module: moduleId,
    scenario: idSchema.optional().describe("Left out, the module's ready episode"),
    side: idSchema.optional().describe("The module's side that the Republic plays"),
    unitIds: z.array(idSchema).max(LIMITS.army).optional().describe("Left out, those that the scenario suggests"),
    stakes: stakesSchema.optional(),
    town: nameSchema.nullable().optional().describe("Left out, one that counts as a battle is for the next town"),
    forces: z.record(idSchema, forceSchema).optional(),
    allowIllegal: allowIllegalSchema,
    onScreen: onScreenSchema.optional(),
  }),
  z.strictObject({
    type: z.literal("actEpisode"),
    episodeId: idSchema,
    action: z.looseObject({ type: z.string() }).describe("As in a one-off battle of the same module"),
    drawn: drawnSchema,
    rolled: rolledSchema,
  }),
  z.strictObject({ type: z.literal("abandonEpisode"), episodeId: idSchema }),
  z.strictObject({ type: z.literal("changeTables"), module: moduleId, tables: cellsSchema }),
] as const;

import { z } from "zod";
import { cellsSchema, drawnSchema, rolledSchema } from "@/lib/battle/schemas";
import { onScreenSchema } from "@/lib/battle/screen-schemas";
import { allowIllegalSchema, forceSchema } from "@/lib/rulesets/module/ruleset";
import { MODULES } from "@/lib/rulesets/registry";
import { stocksSchema } from "@/lib/rulesets/time-conquistadors/schemas";
import { SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { LIMITS } from "@/lib/util/limits";
import { recordOf } from "@/lib/util/lists";
import { idSchema, intSchema, nameSchema } from "@/lib/util/schemas";
import { MOST_AT_STAKE } from "./stakes";

const moduleId = z.enum(MODULES.map(({ id }) => id));
const counters = intSchema("The counters at stake", 0, MOST_AT_STAKE.counters);

const prize = z
  .strictObject({
    recruit: idSchema.describe("The ancient unit type that offers to join"),
    counters: z
      .strictObject(recordOf(SIDES, () => z.strictObject({ white: counters, black: counters }).partial()))
      .partial()
      .describe("For the next battle only"),
    hitsRecovered: intSchema("The hits recovered", 0, MOST_AT_STAKE.hits),
    stocksLost: stocksSchema.partial(),
  })
  .partial();

export const stakesSchema = z
  .strictObject({ countsAsBattle: z.boolean(), win: prize, loss: prize })
  .meta({ id: "Stakes" });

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

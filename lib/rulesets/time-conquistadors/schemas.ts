import { z } from "zod";
import { bagSchema, settingShape } from "@/lib/battle/schemas";
import { onScreenSchema, SCREEN_ACTIONS } from "@/lib/battle/screen-schemas";
import { STOCK_NAMES, STOCKS } from "@/lib/battle/stocks";
import { LIMITS } from "@/lib/util/limits";
import { recordOf } from "@/lib/util/lists";
import { idSchema, intSchema } from "@/lib/util/schemas";
import { FATES } from "./battle";
import { BATTLE_SETTINGS, type BattleOptions } from "./battle-rules";
import { PHASES } from "./phases";
import { SCENARIO_IDS } from "./scenarios";
import { SIDES } from "./sides";

export const sideSchema = z.enum(SIDES);
export const winnerSchema = z.enum([...SIDES, "draw"]);
export const fateSchema = z.enum(FATES);
export const hitsSchema = intSchema("Hits", 0, LIMITS.factor);
export const stocksSchema = z.strictObject(recordOf(STOCKS, (stock) => intSchema(STOCK_NAMES[stock], 0, LIMITS.stock)));

export const battleRulesSchema = z.strictObject({
  bags: z.strictObject({ republic: bagSchema, rome: bagSchema }).partial().optional(),
  stocks: stocksSchema.partial().optional().describe("The cargo"),
  shock: z
    .array(intSchema("Each shock figure", 0, LIMITS.countersOfAColour))
    .min(1, { error: "The shock list needs at least one figure." })
    .max(LIMITS.shockSteps, { error: `The shock list takes ${LIMITS.shockSteps} figures at most.` })
    .optional(),
  ...settingShape<BattleOptions>(BATTLE_SETTINGS),
});

export function armySchema<Entry extends z.ZodType>(entry: Entry): z.ZodArray<Entry> {
  return z.array(entry).max(LIMITS.army, { error: `An army is ${LIMITS.army} units at most.` });
}

export const requestSchema = z.strictObject({
  scenario: z
    .enum(SCENARIO_IDS)
    .optional()
    .describe("Gives the attacker, the armies and the field. Left out, the landing."),
  onScreen: onScreenSchema.optional(),
  attacker: sideSchema.optional(),
  armies: z
    .strictObject({ republic: armySchema(idSchema), rome: armySchema(idSchema) })
    .partial()
    .optional()
    .describe("A unit type for each unit."),
  rules: battleRulesSchema.optional(),
});

const pair = { attackerId: idSchema, defenderId: idSchema };
const firer = z.strictObject({ unitId: idSchema, fire: intSchema("Fire", 1, LIMITS.factor) });

export const actionSchema = z
  .discriminatedUnion("type", [
    z.strictObject({
      type: z.literal("endPhase"),
      moved: armySchema(idSchema).optional().describe("The vehicles and guns that moved"),
    }),
    z
      .strictObject({
        type: z.literal("move"),
        unitIds: armySchema(idSchema).min(1, { error: "Name at least one unit." }),
      })
      .describe("Reports moves without ending the phase"),
    z
      .strictObject({ type: z.literal("takeBackMove"), unitId: idSchema })
      .describe("Withdraws a move that was reported in this phase, and returns its fuel"),
    z.strictObject({ type: z.literal("charge"), ...pair, flank: z.boolean().optional() }),
    z.strictObject({
      type: z.literal("shoot"),
      firers: armySchema(firer).min(1, { error: "A shot needs a firer." }),
      targetId: idSchema,
      cover: z.boolean().optional(),
    }),
    z.strictObject({ type: z.literal("fight"), ...pair }),
    z.strictObject({ type: z.literal("concede"), side: sideSchema }),
    z.strictObject({ type: z.literal("declare"), winner: winnerSchema }),
    z.strictObject({ type: z.literal("setUnit"), unitId: idSchema, hits: hitsSchema, fate: fateSchema.optional() }),
    z.strictObject({ type: z.literal("setBag"), side: sideSchema, bag: bagSchema }),
    z.strictObject({
      type: z.literal("setPhase"),
      turn: intSchema("The turn", 1, BATTLE_SETTINGS.turnLimit.max),
      phase: z.enum(PHASES),
    }),
    z.strictObject({ type: z.literal("separate"), ...pair }),
    ...SCREEN_ACTIONS,
  ])
  .meta({ id: "TimeConquistadorsAction" });

export type Action = z.infer<typeof actionSchema>;
export type BattleRequest = z.infer<typeof requestSchema>;

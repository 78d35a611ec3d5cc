import { z } from "zod";
import { actionSchemaOf, bagSchema, type CommonAction, onScreenSchema, stocksSchema } from "@/lib/battle/requests";
import { LIMITS } from "@/lib/util/limits";
import { idSchema, intSchema } from "@/lib/util/schemas";
import { PHASES } from "./phases";
import { SCENARIO_IDS } from "./scenarios";
import { fateSchema, sideSchema, storedBattleRules } from "./schemas";

export const hitsSchema = intSchema("Hits", 0, LIMITS.factor);

/** Any of the rules, to change. */
export const battleRulesSchema = z
  .strictObject({
    ...storedBattleRules.shape,
    bags: z.strictObject({ republic: bagSchema, rome: bagSchema }).partial(),
    stocks: stocksSchema.partial().describe("The cargo"),
  })
  .partial();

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

export type BattleRequest = z.infer<typeof requestSchema>;

const pair = { attackerId: idSchema, defenderId: idSchema };
const firer = z.strictObject({ unitId: idSchema, fire: intSchema("Fire", 1, LIMITS.factor) });

export const ACTIONS = [
  actionSchemaOf("endPhase", { moved: armySchema(idSchema).optional().describe("The vehicles and guns that moved") }),
  actionSchemaOf("move", { unitIds: armySchema(idSchema).min(1, { error: "Name at least one unit." }) }).describe(
    "Reports moves without ending the phase",
  ),
  actionSchemaOf("takeBackMove", { unitId: idSchema }).describe(
    "Withdraws a move that was reported in this phase, and returns its fuel",
  ),
  actionSchemaOf("charge", { ...pair, flank: z.boolean().optional() }),
  actionSchemaOf("shoot", {
    firers: armySchema(firer).min(1, { error: "A shot needs a firer." }),
    targetId: idSchema,
    cover: z.boolean().optional(),
  }),
  actionSchemaOf("fight", pair),
  actionSchemaOf("setUnit", { unitId: idSchema, hits: hitsSchema, fate: fateSchema.optional() }),
  actionSchemaOf("setBag", { side: sideSchema, bag: bagSchema }),
  actionSchemaOf("setPhase", { turn: intSchema("The turn", 1, LIMITS.turns), phase: z.enum(PHASES) }),
  actionSchemaOf("separate", pair),
] as const;

export type OwnAction = z.infer<(typeof ACTIONS)[number]>;
export type Action = OwnAction | CommonAction;

import { z } from "zod";
import { actionOf, idsSchema, someIdsSchema } from "@/lib/rulesets/module/ruleset";
import { idSchema, intSchema } from "@/lib/util/schemas";
import { EDGES, TABLE_FEET } from "./battle";

export const ACTIONS = [
  actionOf("endPhase", {}),
  actionOf("mark", {
    baseIds: someIdsSchema,
    edge: z.enum(EDGES),
    foot: intSchema("The foot of the edge", 1, TABLE_FEET),
  }),
  actionOf("enter", { baseIds: someIdsSchema }),
  actionOf("leave", { baseIds: someIdsSchema }),
  actionOf("charge", { baseIds: someIdsSchema, targetId: idSchema }),
  actionOf("drop", { baseId: idSchema }),
  actionOf("pickUp", { baseId: idSchema, youngId: idSchema }),
  actionOf("squirt", {
    baseId: idSchema,
    targetId: idSchema,
    splashIds: idsSchema.optional().describe("Other bases within one move of an area target"),
  }),
  actionOf("fight", { baseId: idSchema.describe("Any base in the melee"), toTheEnd: z.boolean().optional() }),
] as const;

export type Action = z.infer<(typeof ACTIONS)[number]>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

import { z } from "zod";
import { actionSchemaOf, idsSchema, someIdsSchema } from "@/lib/battle/requests";
import { idSchema, intSchema } from "@/lib/util/schemas";
import { EDGES, TABLE_FEET } from "./constants";

export const ACTIONS = [
  actionSchemaOf("endPhase", {}),
  actionSchemaOf("mark", {
    baseIds: someIdsSchema,
    edge: z.enum(EDGES),
    foot: intSchema("The foot of the edge", 1, TABLE_FEET),
  }),
  actionSchemaOf("enter", { baseIds: someIdsSchema }),
  actionSchemaOf("leave", { baseIds: someIdsSchema }),
  actionSchemaOf("charge", { baseIds: someIdsSchema, targetId: idSchema }),
  actionSchemaOf("drop", { baseId: idSchema }),
  actionSchemaOf("pickUp", { baseId: idSchema, youngId: idSchema }),
  actionSchemaOf("squirt", {
    baseId: idSchema,
    targetId: idSchema,
    splashIds: idsSchema.optional().describe("Other bases within one move of an area target"),
  }),
  actionSchemaOf("fight", { baseId: idSchema.describe("Any base in the melee"), toTheEnd: z.boolean().optional() }),
] as const;

export type Action = z.infer<(typeof ACTIONS)[number]>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

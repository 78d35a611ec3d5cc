import { z } from "zod";
import { actionSchemaOf, moveSchema } from "@/lib/battle/requests";
import { idSchema, intSchema } from "@/lib/util/schemas";
import { ORDERS, SIDE_IDS } from "./constants";

const modelId = intSchema("A model’s number", 1, 200);
const held = intSchema("Objectives held", 0, 20).optional().describe("At a real table. Left out, none");
const scatter = z.boolean().optional().describe("Plasma carbines fire two shots at SV 0");

export const ACTIONS = [
  actionSchemaOf("draw", { side: z.enum(SIDE_IDS).optional().describe("The die drawn from a real bag") }),
  actionSchemaOf("order", {
    unitId: idSchema,
    order: z.enum(ORDERS),
    path: moveSchema.shape.path.optional().describe("On screen: the way that an Advance or a Run goes"),
    targetId: idSchema.optional().describe("On screen: a Fire order's target, which it shoots at once"),
    scatter,
  }),
  actionSchemaOf("holdFire", {}),
  actionSchemaOf("shoot", {
    targetId: idSchema,
    inches: z
      .number()
      .min(0)
      .max(1000)
      .optional()
      .describe("The range. Needed at a real table, and measured on screen"),
    terrain: z.number().min(0).max(1000).optional().describe("Inches of obscuring terrain in the line of sight"),
    cover: intSchema("Cover", 0, 2).optional(),
    scatter,
  }),
  actionSchemaOf("critical", {
    on: modelId.optional().describe("The model to place it on. Left out, it is one more hit"),
  }),
  actionSchemaOf("resist", {}),
  actionSchemaOf("tough", {
    test: intSchema("The failed test", 0, 1000).optional().describe("Its place among the failures"),
  }),
  actionSchemaOf("remove", { modelIds: z.array(modelId).max(200) }),
  actionSchemaOf("breakTest", {}),
  actionSchemaOf("countObjectives", { algoryn: held, concord: held }),
] as const;

export type Action = z.infer<(typeof ACTIONS)[number]>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

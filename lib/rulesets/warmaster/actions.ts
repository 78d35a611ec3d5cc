import { z } from "zod";
import { actionSchemaOf, idsSchema, movesSchema, someIdsSchema } from "@/lib/battle/requests";
import { LIMITS } from "@/lib/util/limits";
import { idSchema, intSchema } from "@/lib/util/schemas";

const cm = intSchema("The distance", 0, LIMITS.inches);
const position = z.enum(["open", "defended", "fortified"]).optional();
const yes = z.boolean().optional();

const stance = z.strictObject({
  targetId: idSchema.optional(),
  position,
  flanked: yes,
  joinedBy: idSchema.optional().describe("A commander who fights with it"),
  near: idSchema.optional().describe("The nearest commander within 20 cm"),
});
export type Stance = z.infer<typeof stance>;

export const ACTIONS = [
  actionSchemaOf("initiative", {
    unitId: idSchema,
    targetIds: idsSchema.describe("Whom it charges. With none, it evades"),
  }),
  actionSchemaOf("order", {
    commanderId: idSchema,
    unitIds: someIdsSchema,
    cm,
    enemy: z.enum(["far", "near", "flank"]).optional(),
    dense: yes,
    sharpTurn: yes,
    nearer: idSchema.optional().describe("Another commander who is nearer, and within 20 cm"),
    targetIds: idsSchema.optional().describe("Whom it charges"),
  }),
  actionSchemaOf("march", { commanderId: idSchema, moves: movesSchema }).describe("On screen, an order to move"),
  actionSchemaOf("charge", { commanderId: idSchema, unitIds: someIdsSchema, targetId: idSchema }).describe(
    "On screen, an order to charge",
  ),
  actionSchemaOf("portents", { reroll: z.boolean() }),
  actionSchemaOf("evade", { unitId: idSchema }),
  actionSchemaOf("standFirm", { unitId: idSchema }).describe("On screen, charged skirmishers decline to evade"),
  actionSchemaOf("standingOrder", { commanderId: idSchema, order: z.enum(["none", "manoeuvre", "hold"]), cm }),
  actionSchemaOf("muddle", { unitIds: idsSchema }),
  actionSchemaOf("shoot", { unitIds: someIdsSchema, targetId: idSchema, position }),
  actionSchemaOf("check", {
    unitId: idSchema,
    distances: z.record(idSchema, cm).describe("To the general, and to any other commander in reach"),
  }),
  actionSchemaOf("steady", { unitIds: someIdsSchema }),
  actionSchemaOf("fight", {
    unitId: idSchema.describe("Any unit of the melee"),
    stances: z.record(idSchema, stance).optional(),
    supporters: idsSchema.optional(),
  }),
  actionSchemaOf("followUp", { choice: z.enum(["stand", "fallBack", "pursue"]) }),
  actionSchemaOf("nextPhase", {}),
] as const;

export type Action = z.infer<(typeof ACTIONS)[number]>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

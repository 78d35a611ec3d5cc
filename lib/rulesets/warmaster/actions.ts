import { z } from "zod";
import { movesSchema } from "@/lib/battle/screen-schemas";
import { actionOf, idsSchema, someIdsSchema } from "@/lib/rulesets/module/ruleset";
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
  actionOf("initiative", { unitId: idSchema, targetIds: idsSchema.describe("Whom it charges. With none, it evades") }),
  actionOf("order", {
    commanderId: idSchema,
    unitIds: someIdsSchema,
    cm,
    enemy: z.enum(["far", "near", "flank"]).optional(),
    dense: yes,
    sharpTurn: yes,
    nearer: idSchema.optional().describe("Another commander who is nearer, and within 20 cm"),
    targetIds: idsSchema.optional().describe("Whom it charges"),
  }),
  actionOf("march", { commanderId: idSchema, moves: movesSchema }).describe("On screen, an order to move"),
  actionOf("charge", { commanderId: idSchema, unitIds: someIdsSchema, targetId: idSchema }).describe(
    "On screen, an order to charge",
  ),
  actionOf("portents", { reroll: z.boolean() }),
  actionOf("evade", { unitId: idSchema }),
  actionOf("standFirm", { unitId: idSchema }).describe("On screen, charged skirmishers decline to evade"),
  actionOf("standingOrder", { commanderId: idSchema, order: z.enum(["none", "manoeuvre", "hold"]), cm }),
  actionOf("muddle", { unitIds: idsSchema }),
  actionOf("shoot", { unitIds: someIdsSchema, targetId: idSchema, position }),
  actionOf("check", {
    unitId: idSchema,
    distances: z.record(idSchema, cm).describe("To the general, and to any other commander in reach"),
  }),
  actionOf("steady", { unitIds: someIdsSchema }),
  actionOf("fight", {
    unitId: idSchema.describe("Any unit of the melee"),
    stances: z.record(idSchema, stance).optional(),
    supporters: idsSchema.optional(),
  }),
  actionOf("followUp", { choice: z.enum(["stand", "fallBack", "pursue"]) }),
  actionOf("nextPhase", {}),
] as const;

export type Action = z.infer<(typeof ACTIONS)[number]>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

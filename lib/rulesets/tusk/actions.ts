import { z } from "zod";
import { actionSchemaOf, idsSchema, moveSchema, someIdsSchema } from "@/lib/battle/requests";
import { LIMITS } from "@/lib/util/limits";
import { idSchema, intSchema } from "@/lib/util/schemas";
import { REACTION_IDS, SITUATION_IDS } from "./ants";
import { OBSTACLE_IDS } from "./constants";
import { MISSILE_IDS, PHEROMONE_SETTINGS } from "./party";

const { path, facing: facingSchema } = moveSchema.shape;
const pointSchema = path.element;
const unitId = idSchema;
const targetId = idSchema;
const setting = z.enum(PHEROMONE_SETTINGS).optional();
const cm = z.number().min(0).max(LIMITS.inches);

export const ACTIONS = [
  actionSchemaOf("actionPoints", {}),
  actionSchemaOf("move", { unitId }),
  actionSchemaOf("stamp", { unitId, targetId }),
  actionSchemaOf("attack", { unitId, targetId, cm }),
  actionSchemaOf("throw", {
    unitId,
    missile: z.enum(MISSILE_IDS),
    cm,
    targetIds: idsSchema,
    setting,
  }),
  actionSchemaOf("aim", {
    unitId,
    missile: z.enum(MISSILE_IDS),
    at: pointSchema,
    facing: facingSchema.optional(),
    setting,
  }).describe("Throws a missile on screen"),
  actionSchemaOf("lightFire", { unitId, at: pointSchema.optional().describe("Where, on screen") }),
  actionSchemaOf("control", { unitId, targetId, cm, order: z.enum(REACTION_IDS).optional() }),
  actionSchemaOf("reach", { unitId, targetId }),
  actionSchemaOf("bringOut", {}),
  actionSchemaOf("spread", {}),
  actionSchemaOf("burn", { unitIds: someIdsSchema }),
  actionSchemaOf("react", { unitId, situation: z.enum(SITUATION_IDS) }),
  actionSchemaOf("rest", {}),
  actionSchemaOf("within", { unitIds: idsSchema }),
  actionSchemaOf("strike", { targetId, cm }),
  actionSchemaOf("fallShort", {}),
  actionSchemaOf("cross", {
    unitIds: someIdsSchema,
    obstacle: z.enum(OBSTACLE_IDS),
    cm: intSchema("The gap", 1, LIMITS.inches).optional(),
  }),
  actionSchemaOf("placeAnt", { fits: z.boolean() }),
  actionSchemaOf("nextPhase", {}),
  actionSchemaOf("playOn", {}).describe("On screen, plays what needs no decision"),
] as const;

export type Action = z.infer<(typeof ACTIONS)[number]>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

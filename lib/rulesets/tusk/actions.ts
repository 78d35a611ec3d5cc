import { z } from "zod";
import { moveSchema } from "@/lib/battle/screen-schemas";
import { actionOf, idsSchema, someIdsSchema } from "@/lib/rulesets/module/ruleset";
import { LIMITS } from "@/lib/util/limits";
import { idSchema, intSchema } from "@/lib/util/schemas";
import { REACTION_IDS, SITUATION_IDS } from "./ants";
import { OBSTACLE_IDS } from "./obstacles";
import { MISSILE_IDS, SCENTS } from "./party";

const { path, facing: facingSchema } = moveSchema.shape;
const pointSchema = path.element;
const unitId = idSchema;
const targetId = idSchema;
const setting = z.enum(SCENTS).optional();
const cm = z.number().min(0).max(LIMITS.inches);

export const ACTIONS = [
  actionOf("actionPoints", {}),
  actionOf("move", { unitId }),
  actionOf("stamp", { unitId, targetId }),
  actionOf("attack", { unitId, targetId, cm }),
  actionOf("throw", {
    unitId,
    missile: z.enum(MISSILE_IDS),
    cm,
    targetIds: idsSchema,
    setting,
  }),
  actionOf("aim", {
    unitId,
    missile: z.enum(MISSILE_IDS),
    at: pointSchema,
    facing: facingSchema.optional(),
    setting,
  }).describe("Throws a missile on screen"),
  actionOf("lightFire", { unitId, at: pointSchema.optional().describe("Where, on screen") }),
  actionOf("control", { unitId, targetId, cm, order: z.enum(REACTION_IDS).optional() }),
  actionOf("reach", { unitId, targetId }),
  actionOf("bringOut", {}),
  actionOf("spread", {}),
  actionOf("burn", { unitIds: someIdsSchema }),
  actionOf("react", { unitId, situation: z.enum(SITUATION_IDS) }),
  actionOf("rest", {}),
  actionOf("within", { unitIds: idsSchema }),
  actionOf("strike", { targetId, cm }),
  actionOf("fallShort", {}),
  actionOf("cross", {
    unitIds: someIdsSchema,
    obstacle: z.enum(OBSTACLE_IDS),
    cm: intSchema("The gap", 1, LIMITS.inches).optional(),
  }),
  actionOf("placeAnt", { fits: z.boolean() }),
  actionOf("nextPhase", {}),
  actionOf("playOn", {}).describe("On screen, plays what needs no decision"),
] as const;

export type Action = z.infer<(typeof ACTIONS)[number]>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

import { z } from "zod";
import { actionSchemaOf, bagSchema, type CommonAction } from "@/lib/battle/requests";
import { LIMITS } from "@/lib/util/limits";
import { idSchema, intSchema, nameSchema } from "@/lib/util/schemas";
import { PHASES } from "./constants";
import { armySchema, fateSchema, hitsSchema, sideSchema } from "./schemas";

const pair = { attackerId: idSchema, defenderId: idSchema };
const firer = z.strictObject({ unitId: idSchema, fire: intSchema("Fire", 1, LIMITS.factor) });

export const ACTIONS = [
  actionSchemaOf("endPhase", {
    moved: armySchema(idSchema).optional().describe("The vehicles and guns that moved"),
    holdFire: z.boolean().optional().describe("At a real table, ends the side's shooting with its movement"),
  }),
  actionSchemaOf("move", { unitIds: armySchema(idSchema).min(1, { error: "Name at least one unit." }) }).describe(
    "Reports moves without ending the phase",
  ),
  actionSchemaOf("takeBackMove", { unitId: idSchema }).describe(
    "Withdraws a move that was reported in this phase, and returns its fuel",
  ),
  actionSchemaOf("charge", { ...pair, flank: z.boolean().optional() }),
  actionSchemaOf("mount", { unitId: idSchema, transportId: idSchema }).describe(
    "Puts an infantry unit aboard a transport, as its move",
  ),
  actionSchemaOf("dismount", { unitId: idSchema }).describe("Sets a passenger down beside its transport, as its move"),
  actionSchemaOf("exit", { unitId: idSchema }).describe("Takes a unit off the mission's edge, at a real table"),
  actionSchemaOf("setHolder", { marker: nameSchema, side: sideSchema.nullable() }).describe(
    "Says who holds a marker, at a real table. It counts as each turn ends, until it is changed",
  ),
  actionSchemaOf("shoot", {
    firers: armySchema(firer).min(1, { error: "A shot needs a firer." }),
    targetId: idSchema,
    cover: z.boolean().optional(),
  }),
  actionSchemaOf("fight", pair),
  actionSchemaOf("fightAll", {}).describe(
    "Fights every melee that is left, and ends the turn unless the players must say who holds a marker",
  ),
  actionSchemaOf("setTally", { tally: z.boolean() }).describe(
    "At a real table, switches to the tally or back as the turn ends, or at once if nothing has happened in it",
  ),
  actionSchemaOf("tallyShot", { unitId: idSchema, fire: firer.shape.fire.optional().describe("Left out, all it can") }),
  actionSchemaOf("tallyHit", { unitId: idSchema }),
  actionSchemaOf("tallyRout", { unitId: idSchema }).describe("The rout, and the hit that comes with it"),
  actionSchemaOf("rubOut", { unitId: idSchema, kind: z.enum(["shot", "hit"]) }).describe(
    "Takes back a mark of this turn's tally. A rout goes with its hit",
  ),
  actionSchemaOf("setUnit", { unitId: idSchema, hits: hitsSchema, fate: fateSchema.optional() }),
  actionSchemaOf("setBag", { side: sideSchema, bag: bagSchema }),
  actionSchemaOf("setPhase", { turn: intSchema("The turn", 1, LIMITS.turns), phase: z.enum(PHASES) }),
  actionSchemaOf("separate", pair),
] as const;

export type OwnAction = z.infer<(typeof ACTIONS)[number]>;
export type Action = OwnAction | CommonAction;

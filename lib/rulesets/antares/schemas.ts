import { z } from "zod";
import { storedModuleBattle, storedPiece, storedTables } from "@/lib/battle/module/schemas";
import { storedFeature } from "@/lib/table/schemas";
import { keysOf } from "@/lib/util/lists";
import { eventSchema, storedCount, storedInt, storedNumber } from "@/lib/util/schemas";
import { MODIFIER_IDS, ORDERS, SIDE_IDS } from "./constants";
import { TABLES, TROOP_NAMES, WEAPON_NAMES } from "./tables";

const unitId = z.string();
const targetId = z.string();
const modelIds = z.array(storedInt);
const side = z.enum(SIDE_IDS);
const order = z.enum(ORDERS);
const weapon = z.enum(keysOf(WEAPON_NAMES));
const groundKind = storedFeature.shape.kind;

const model = z.object({
  /** Its place in the squad at full strength, from 1. */
  id: storedInt,
  leader: z.boolean(),
  /** Null for the crew of a team's weapon. */
  weapon: weapon.nullable(),
});
export type Model = z.infer<typeof model>;

const squad = storedPiece.extend({
  troops: z.enum(keysOf(TROOP_NAMES)),
  /** The models that it began with. */
  raised: z.array(model),
  models: z.array(model),
  /** A weapon that the whole unit serves, and the crew that it needs. */
  served: z.object({ weapon, crew: storedInt }).nullable(),
  inexperienced: z.boolean(),
  pins: storedInt,
  order: order.nullable(),
});
export type Squad = z.infer<typeof squad>;

const hit = z.object({
  sv: storedInt,
  /** The model that must take it, after a critical or a failed Tough re-roll. */
  on: storedInt.nullable(),
});
export type Hit = z.infer<typeof hit>;

const volley = z.object({
  targetId,
  cover: storedInt,
  /** Before the Res tests, all the hits. After them, those whose test failed. */
  hits: z.array(hit),
});
export type Volley = z.infer<typeof volley>;

const stage = z.discriminatedUnion("at", [
  z.object({ at: z.literal("draw") }),
  z.object({ at: z.literal("order"), side }),
  z.object({ at: z.literal("shoot"), unitId }),
  volley.extend({ at: z.literal("critical"), sv: storedInt }),
  volley.extend({ at: z.literal("res") }),
  volley.extend({ at: z.literal("casualties"), toughUsed: z.boolean() }),
  z.object({ at: z.literal("break"), unitId }),
  z.object({ at: z.literal("objectives") }),
]);
/** What the battle is waiting for. */
export type Stage = z.infer<typeof stage>;
export type StageAt<At extends Stage["at"]> = Extract<Stage, { at: At }>;

export const storedBattle = storedModuleBattle.extend({ units: z.array(squad), tables: storedTables(TABLES), stage });
export type Battle = z.infer<typeof storedBattle>;

const sighting = z.object({
  inches: storedNumber,
  /** Inches of obscuring terrain, of the kinds in `through`. */
  terrain: storedNumber,
  through: z.array(groundKind),
  /** The bonus to Res, from the terrain in `shelter`. */
  cover: storedInt,
  shelter: groundKind.nullable(),
});
/** What the virtual table measures for a shot. */
export type Sighting = z.infer<typeof sighting>;

export const antaresEvent = z.discriminatedUnion("type", [
  eventSchema("stageSet", { stage }),
  eventSchema("turnBegan", { turn: storedCount }),
  eventSchema("drawn", { side, by: z.enum(["app", "table", "default"]) }),
  eventSchema("ordered", { unitId, order, failed: z.boolean() }),
  eventSchema("heldFire", { unitId }),
  eventSchema("aimed", { unitId, targetId, sighting, modifiers: z.array(z.enum(MODIFIER_IDS)) }),
  eventSchema("shot", { unitId, targetId, hits: storedInt, critical: z.boolean() }),
  eventSchema("criticalChosen", { targetId, on: storedInt.nullable() }),
  eventSchema("resisted", { targetId, failed: storedInt }),
  eventSchema("toughTried", { targetId, saved: z.boolean() }),
  eventSchema("fell", { unitId, modelIds }),
  eventSchema("pinsSet", { unitId, pins: storedInt, change: storedInt }),
  eventSchema("breakTested", { unitId, result: z.enum(["holds", "down", "destroyed"]) }),
  eventSchema("squadSet", { unitId, modelIds, pins: storedInt, order: order.nullable() }),
]);
export type AntaresEvent = z.infer<typeof antaresEvent>;
export type EventOf<Type extends AntaresEvent["type"]> = Extract<AntaresEvent, { type: Type }>;

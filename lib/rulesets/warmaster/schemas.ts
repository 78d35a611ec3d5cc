import { z } from "zod";
import { storedModuleBattle, storedPiece, storedTables } from "@/lib/battle/module/schemas";
import { storedMove } from "@/lib/table/schemas";
import { keysOf } from "@/lib/util/lists";
import { eventSchema, storedCount, storedIds, storedInt } from "@/lib/util/schemas";
import { PHASES, SIDE_IDS, STANDING_ORDERS } from "./constants";
import { BLUNDERS, TABLES } from "./tables";
import { ARMS, TRAITS } from "./troops";

const side = z.enum(SIDE_IDS);
const phase = z.enum(keysOf(PHASES));
const standingOrder = z.enum(keysOf(STANDING_ORDERS));
const unitId = z.string();
const unitIds = storedIds;
const commanderId = z.string();

const unit = storedPiece.extend({
  arm: z.enum(ARMS),
  traits: z.array(z.enum(keysOf(TRAITS))),
  attack: storedCount,
  range: storedInt,
  shots: storedCount,
  save: storedInt,
  points: storedInt,
  allied: z.boolean(),
  hits: storedCount,
  /** Its confusion ends with its own command phase of this turn. */
  confusedUntil: storedInt.nullable(),
  /** The enemies that it is in melee with. */
  foes: unitIds,
  impetus: z.enum(["charging", "pursuing"]).nullable(),
  /** Set from the first round of its melee until it is free again. */
  hasFought: z.literal(true).optional(),
  /** The standing order that it last moved under. */
  movedUnder: standingOrder,
  /** What it has done this phase: orders taken, volleys shot, checks made or rounds fought. */
  done: storedInt,
});
export type Unit = z.infer<typeof unit>;

const commander = z.object({
  id: commanderId,
  name: z.string(),
  side: z.string(),
  general: z.boolean(),
  command: storedInt,
  /** Attack dice for the unit that he joins. */
  bonus: storedCount,
  allied: z.boolean(),
  portents: z.boolean(),
  standing: standingOrder,
  /** He can give no more orders, for whatever reason. This and the next three are reset each phase. */
  failed: z.boolean(),
  moved: z.boolean(),
  /** He has been sent a standing order. */
  briefed: z.boolean(),
  joined: unitId.nullable(),
});
export type Commander = z.infer<typeof commander>;

/** On screen: where an order takes its units, and whom each of them meets there. */
const manoeuvre = z.object({ moves: z.array(storedMove), charges: z.array(z.object({ unitId, targetId: unitId })) });
export type Manoeuvre = z.infer<typeof manoeuvre>;

const order = z.object({
  commanderId,
  unitIds,
  targetIds: unitIds,
  /** The most that two dice may show. Modifiers can take it below zero. */
  needed: storedInt,
  under: standingOrder,
  manoeuvre: manoeuvre.optional(),
});
export type Order = z.infer<typeof order>;

/** A question that must be answered before play goes on. */
const pending = z.discriminatedUnion("at", [
  z.object({ at: z.literal("portents"), order, blundered: z.boolean() }),
  z.object({ at: z.literal("muddle"), commanderId }),
  z.object({ at: z.literal("charged"), side: z.string(), unitIds }),
  z.object({ at: z.literal("victory"), side: z.string(), unitIds }),
]);
export type Pending = z.infer<typeof pending>;

export const storedBattle = storedModuleBattle.extend({
  units: z.array(unit),
  tables: storedTables(TABLES),
  commanders: z.array(commander),
  active: side,
  phase,
  pending: pending.nullable(),
});
export type Battle = z.infer<typeof storedBattle>;

/** Strict, since `evolve` spreads it over the unit. */
const unitChanges = unit.pick({ hits: true, confusedUntil: true }).strict();

export const warmasterEvent = z.discriminatedUnion("type", [
  eventSchema("phaseBegan", { turn: storedCount, active: side, phase }),
  eventSchema("asked", { pending: pending.nullable() }),
  eventSchema("moved", { unitIds, under: standingOrder, charging: z.boolean() }),
  eventSchema("actedAlone", { unitId, done: storedInt, evading: z.boolean() }),
  eventSchema("charged", { unitIds, targetIds: unitIds }),
  eventSchema("evaded", { unitId }),
  eventSchema("orderFailed", { commanderId, stopped: z.array(commanderId) }),
  eventSchema("rode", { commanderId }),
  eventSchema("heldUp", { unitId }),
  eventSchema("lostTouch", { unitIds: z.tuple([unitId, unitId]) }),
  eventSchema("stoodFirm", { unitId }),
  eventSchema("portentsRead", { commanderId }),
  eventSchema("blundered", { unitIds, blunder: z.enum(keysOf(BLUNDERS)) }),
  eventSchema("briefed", { commanderId, standing: standingOrder, understood: z.boolean() }),
  eventSchema("confused", { unitIds, until: storedInt.nullable() }),
  eventSchema("shot", { unitIds, targetId: unitId, hits: storedInt }),
  eventSchema("drivenBack", { unitId, cm: storedInt }),
  eventSchema("hurt", { unitId, hits: storedCount }),
  eventSchema("shakenOff", { unitIds }),
  eventSchema("checked", { unitId, commanderId, passed: z.boolean() }),
  eventSchema("steadied", { unitIds }),
  eventSchema("retreated", { unitId }),
  eventSchema("joined", { commanderId, unitId }),
  eventSchema("fought", { unitIds, scores: z.record(side, storedInt) }),
  eventSchema("locked", { unitIds, done: storedInt }),
  eventSchema("pursued", { unitIds }),
  eventSchema("parted", { unitIds, how: z.enum(["stand", "fallBack"]) }),
  eventSchema("unitSet", { unitId, changes: unitChanges, freed: z.boolean() }),
]);
export type WarmasterEvent = z.infer<typeof warmasterEvent>;
export type EventOf<Type extends WarmasterEvent["type"]> = Extract<WarmasterEvent, { type: Type }>;

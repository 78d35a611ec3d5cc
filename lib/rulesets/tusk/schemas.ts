import { z } from "zod";
import { storedModuleBattle, storedPiece, storedTables } from "@/lib/battle/module/schemas";
import { storedBase, storedPoint } from "@/lib/table/schemas";
import { keysOf } from "@/lib/util/lists";
import { eventSchema, storedCount, storedIds, storedInt, storedNumber } from "@/lib/util/schemas";
import { CASTE_IDS, REACTION_IDS, SITUATION_IDS, SIZES, TRAITS } from "./ants";
import { OBSTACLE_IDS, PHASES, SIDES } from "./constants";
import { HUNTERS, MISSILE_IDS } from "./party";
import { TABLES } from "./tables";

const unitId = z.string();
const phase = z.enum(keysOf(PHASES));
const missile = z.enum(MISSILE_IDS);
const reaction = z.enum(REACTION_IDS);
const control = z.object({ by: z.enum(keysOf(SIDES)), order: reaction.nullable() });
const carrying = z.object({ unitId, prizeId: z.string() });
const antMove = z.object({ unitId, reaction, cm: storedNumber, leapt: z.boolean() });

const hunter = storedPiece.extend({
  kind: z.literal("hunter"),
  type: z.enum(keysOf(HUNTERS)),
  /** One kill removes a base. A campaign unit takes a hit instead, until it has no strength left. */
  hits: storedCount,
  strength: storedCount,
  missiles: z.partialRecord(missile, storedInt),
  /** The bombs that it never runs out of. */
  endless: z.array(missile),
  repellent: z.boolean(),
  attacked: z.boolean(),
  repellentTested: z.boolean(),
});
/** Any base that is not an ant, the aliens included. */
export type Hunter = z.infer<typeof hunter>;

const ant = storedPiece.extend({
  kind: z.literal("ant"),
  size: z.enum(keysOf(SIZES)),
  caste: z.enum(CASTE_IDS),
  traits: z.array(z.enum(keysOf(TRAITS))),
  dead: z.boolean(),
  baited: z.boolean(),
  /** The last turn in which it is stunned. */
  stunnedUntil: storedInt,
  /** What it did this turn, once it has acted. */
  reaction: reaction.nullable(),
  /** The worst attack on it this turn. */
  suffered: z.enum(["shot", "fire"]).nullable(),
  control: control.nullable(),
});
export type Ant = z.infer<typeof ant>;

const unit = z.discriminatedUnion("kind", [hunter, ant]);
export type Unit = z.infer<typeof unit>;

const task = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("pheromone"), unitId, reaction }),
  z.object({ kind: z.literal("repellent"), unitId }),
  z.object({ kind: z.literal("move"), ...antMove.shape }),
  z.object({ kind: z.literal("strike"), unitId }),
  z.object({ kind: z.literal("place"), unitId, hour: storedInt }),
]);
/** Something to resolve on the table before play goes on. */
export type Task = z.infer<typeof task>;
export type TaskOf<Kind extends Task["kind"]> = Extract<Task, { kind: Kind }>;

const scent = z.object({ reaction, from: storedBase, to: z.array(storedPoint) });
/** One link of a pheromone chain on screen: where the emitter stood, and where its followers stood. */
export type Scent = z.infer<typeof scent>;

export const storedBattle = storedModuleBattle.extend({
  units: z.array(unit),
  tables: storedTables(TABLES),
  phase,
  /** The party's action points, or in the ants' phase the aliens'. Null until they are rolled. */
  points: storedCount.nullable(),
  fires: storedCount,
  firesRolled: z.boolean(),
  /** Whether any such patch is marked on the table. */
  marked: z.object({ insecticide: z.boolean(), bait: z.boolean() }),
  /** Who has the girl or the egg. */
  carrying: carrying.nullable(),
  tasks: z.array(task),
  /** The pheromone links made since the party last ended its phase. */
  scents: z.array(scent),
});
export type Battle = z.infer<typeof storedBattle>;

const weapon = z.enum(["melee", "shot", "flame", ...MISSILE_IDS]);
export type Weapon = z.infer<typeof weapon>;

const cause = z.enum([...SITUATION_IDS, "pheromone", "order", "repellent", "confusion"]);
/** Why an ant reacts as it does: a situation on its table, or something that overrules the table. */
export type Cause = z.infer<typeof cause>;

export const tuskEvent = z.discriminatedUnion("type", [
  eventSchema("phaseBegan", { phase, turn: storedCount }),
  eventSchema("pointsRolled", { points: storedCount }),
  eventSchema("pointsSpent", { points: storedCount }),
  eventSchema("moved", { unitId }),
  eventSchema("attacked", { unitId, weapon, targetIds: storedIds }),
  eventSchema("struck", { unitId, targetId: z.string(), spit: z.boolean() }),
  eventSchema("hit", { unitId }),
  eventSchema("unharmed", { unitIds: storedIds }),
  eventSchema("stunned", { unitId, until: storedInt }),
  eventSchema("fireLit", {}),
  eventSchema("firesRolled", { out: storedCount, spread: storedCount }),
  eventSchema("controlled", { unitId, ...control.shape }),
  eventSchema("reacted", { cause, ...antMove.shape }),
  eventSchema("ignored", { unitId }),
  eventSchema("repellentTested", { unitId, worked: z.boolean() }),
  eventSchema("crossed", { unitIds: storedIds, obstacle: z.enum(OBSTACLE_IDS) }),
  eventSchema("chained", { unitId }),
  eventSchema("scented", { scent }),
  eventSchema("reached", carrying.shape),
  eventSchema("dropped", {}),
  eventSchema("antArrived", { ant }),
  eventSchema("baitTaken", {}),
  eventSchema("unitSet", { unit }),
  eventSchema("taskSet", { task }),
  eventSchema("taskDone", {}),
]);
export type TuskEvent = z.infer<typeof tuskEvent>;
export type EventOf<Type extends TuskEvent["type"]> = Extract<TuskEvent, { type: Type }>;

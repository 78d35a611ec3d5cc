import { z } from "zod";
import { storedModuleBattle, storedPiece, storedTables } from "@/lib/battle/module/schemas";
import { keysOf } from "@/lib/util/lists";
import { eventSchema, storedCount, storedIds, storedInt } from "@/lib/util/schemas";
import { KIND_NAMES, SIDES } from "./castes";
import { EDGES, PHASE_NAMES, PLACES } from "./constants";
import { TABLES } from "./tables";

const phase = z.enum(keysOf(PHASE_NAMES));
const place = z.enum(keysOf(PLACES));

/** The hits that each living insect has left, the most wounded first. */
const insects = z.array(storedCount).readonly();
export type Insects = z.infer<typeof insects>;

/** AN-13: a long edge, and how far along it, both as the termites see them. */
const mark = z.object({ edge: z.enum(EDGES), foot: storedInt });
export type Mark = z.infer<typeof mark>;

const base = storedPiece.extend({
  side: z.enum(keysOf(SIDES)),
  kind: z.enum(keysOf(KIND_NAMES)),
  insects,
  place,
  mark: mark.nullable(),
  /** AN-9: the enemy base to its front. */
  front: z.string().nullable(),
  /** How many young. */
  carrying: storedCount,
  /** Whether it has moved on screen, charged, squirted or fought in this phase. */
  acted: z.boolean(),
});
export type Base = z.infer<typeof base>;

export const storedBattle = storedModuleBattle.extend({
  units: z.array(base),
  tables: storedTables(TABLES),
  phase,
  /** How many young the termites set out with. */
  young: storedInt,
});
export type Battle = z.infer<typeof storedBattle>;

const baseId = z.string();
const baseIds = storedIds;

export const antsEvent = z.discriminatedUnion("type", [
  eventSchema("phaseBegan", { turn: storedCount, phase }),
  eventSchema("marked", { baseIds, mark }),
  eventSchema("entered", { baseIds }),
  eventSchema("moved", { baseIds }),
  eventSchema("fled", { baseId }),
  eventSchema("left", { baseIds }),
  eventSchema("charged", { baseId, targetId: baseId }),
  eventSchema("faced", { baseId, front: baseId.nullable() }),
  eventSchema("dropped", { baseId, young: base }),
  eventSchema("pickedUp", { baseId, youngId: baseId, count: storedCount }),
  eventSchema("squirted", { baseId, targetId: baseId }),
  eventSchema("roundBegan", { baseIds, round: storedInt }),
  eventSchema("harmed", { baseId, hits: storedInt, killed: storedInt, insects }),
  eventSchema("baseSet", { baseId, insects, place }),
]);
export type AntsEvent = z.infer<typeof antsEvent>;
export type EventOf<Type extends AntsEvent["type"]> = Extract<AntsEvent, { type: Type }>;

import { z } from "zod";
import { sideSchema } from "@/lib/rulesets/time-conquistadors/schemas";
import { eventSchema, storedIds, storedInt } from "@/lib/util/schemas";
import { realDaySchema } from "../evenings/schemas";

const id = z.string();

/** A named player as they were called then, or whoever held a side's own link. */
const author = z.object({ side: sideSchema, playerId: id.optional(), name: z.string().optional() });
export type Author = z.infer<typeof author>;

/** Someone's own words and photos in the chronicle. */
const chronicleNote = z.object({
  id,
  /** Null for a note on the campaign as a whole. */
  battleId: id.nullable(),
  text: z.string(),
  private: z.boolean(),
  photoIds: storedIds,
  /** Left out for the GM. */
  author: author.optional(),
  editedByGm: z.boolean().optional(),
});
export type ChronicleNote = z.infer<typeof chronicleNote>;

/** The GM's words, in place of the app's report. */
const rewrittenReport = z.object({
  text: z.string(),
  /** How many corrections the campaign had had by then. */
  correctionsBefore: storedInt,
});
export type RewrittenReport = z.infer<typeof rewrittenReport>;

export const CHRONICLE_EVENTS = [
  eventSchema("noteWritten", { note: chronicleNote }),
  eventSchema("noteRemoved", { noteId: id }),
  eventSchema("reportRewritten", { battleId: id, report: rewrittenReport.nullable() }),
  eventSchema("fightDated", { battleId: id, playedOn: realDaySchema.nullable() }),
] as const;

import { z } from "zod";
import { eventSchema, storedCount, storedInt } from "@/lib/util/schemas";
import { storedSpending, storedStores, storedVirtualTable } from "../schemas";
import { fitsSheet, type Sheet } from "../sheet";

/** LK-3: a campaign unit, as it crossed over. */
const storedGuest = z.object({
  /** The module's profile that it fights with. */
  as: z.string(),
  hits: storedCount,
  strength: storedCount,
  ammunition: z.string().nullable(),
  shotCost: storedInt,
  moveCost: storedInt,
});
export type Guest = z.infer<typeof storedGuest>;

/** What every module's units have in common. */
export const storedPiece = z.object({
  id: z.string(),
  name: z.string(),
  side: z.string(),
  /** Set for a unit that has crossed over from a campaign, whose id it keeps. */
  guest: storedGuest.nullable(),
});
export type Piece = z.infer<typeof storedPiece>;

const storedOutcome = z.object({ winner: z.string(), why: z.string() });
export type ModuleOutcome = z.infer<typeof storedOutcome>;

/** Each module extends this with its own `units`, `tables` and turn. A battle is stored whole as it begins. */
export const storedModuleBattle = z.object({
  scenario: z.string(),
  /** The battle's own copy, so that later edits cannot reach it. */
  tables: z.unknown(),
  turn: storedCount,
  units: z.array(storedPiece),
  /** LK-4: the campaign's stocks. Null outside a campaign, where nothing is counted. */
  stores: storedStores.nullable(),
  outcome: storedOutcome.nullable(),
  screen: storedVirtualTable.optional(),
});
export type ModuleBattle = z.infer<typeof storedModuleBattle>;

/** A module's `tables` as they are stored: each figure of the sheet, under its dotted path. */
export function storedTables<Values>(sheet: Sheet<Values>): z.ZodType<Values> {
  return z.custom<Values>((values) => fitsSheet(sheet, values));
}

export const moduleEvent = z.discriminatedUnion("type", [
  eventSchema("spent", { spending: z.array(storedSpending) }),
  eventSchema("setByHand", { unitId: z.string(), changes: z.string() }),
  eventSchema("ended", storedOutcome.shape),
]);
export type ModuleEvent = z.infer<typeof moduleEvent>;

import { z } from "zod";
import { storedRoll } from "@/lib/chance/schemas";
import { storedBase, storedFeature, storedField, storedMove, storedZone } from "@/lib/table/schemas";
import { eventSchema, storedIds, storedInt } from "@/lib/util/schemas";

export const stockSchema = z.enum(["fuel", "smallArms", "tankShells", "artilleryShells"]);
export type Stock = z.infer<typeof stockSchema>;

export const storedStocks = z.record(stockSchema, storedInt);
export type Stocks = z.infer<typeof storedStocks>;

export const storedSpending = z.object({
  /** Null when only a total is known. */
  unitId: z.string().nullable(),
  stock: stockSchema,
  amount: storedInt,
});
export type Spending = z.infer<typeof storedSpending>;

/** What a battle has left to spend, and what it has spent. */
export const storedStores = z.object({ stocks: storedStocks, spending: z.array(storedSpending) });
export type Stores = z.infer<typeof storedStores>;

/** How the computer plays one side. */
export const computerSchema = z
  .strictObject({
    bot: z.enum(["standard", "random"]),
    /** Of ammunition and fuel, in a game that counts them. */
    spending: z.enum(["freely", "steadily", "sparingly"]).optional(),
  })
  .meta({ id: "Computer" });
export type Computer = z.infer<typeof computerSchema>;

/** A battle at a real table has none. */
export const storedVirtualTable = storedField.extend({
  zones: z.record(z.string(), z.array(storedZone).readonly()),
  /** The sides that have yet to deploy, in order. */
  deploying: storedIds.readonly(),
  /** The sides that the computer plays. */
  computer: z.record(z.string(), computerSchema.optional()),
  /** While it is set, nothing happens without a person. */
  paused: z.boolean().optional(),
});
export type VirtualTable = z.infer<typeof storedVirtualTable>;

const tableEvent = z.discriminatedUnion("type", [
  eventSchema("placed", { moves: z.array(storedMove) }),
  eventSchema("baseAdded", { base: storedBase }),
  eventSchema("lifted", { unitIds: storedIds }),
  eventSchema("terrainChanged", {
    added: z.array(storedFeature),
    /** By their places in the list. */
    removed: z.array(storedInt),
  }),
  eventSchema("sideReady", { side: z.string() }),
  eventSchema("handedOver", { side: z.string(), computer: computerSchema.nullable() }),
  eventSchema("pauseChanged", { paused: z.boolean() }),
]);
export type TableEvent = z.infer<typeof tableEvent>;

/** The events that every game has, and that shared code folds. */
export const commonEvent = z.discriminatedUnion("type", [tableEvent, eventSchema("rolled", { roll: storedRoll })]);
export type CommonEvent = z.infer<typeof commonEvent>;

import { z } from "zod";
import { storedRoll } from "@/lib/chance/schemas";
import { storedBase, storedFeature, storedField, storedMove, storedZone } from "@/lib/table/schemas";
import { eventSchema, storedCount, storedIds, storedInt } from "@/lib/util/schemas";

/** The id of one of a game's stocks. */
export type Stock = string;

/** Every game has the standard four, and a campaign may add its own. */
export const storedStocks = z
  .object({ fuel: storedInt, smallArms: storedInt, tankShells: storedInt, artilleryShells: storedInt })
  .catchall(storedInt);
export type Stocks = z.infer<typeof storedStocks>;

const stockDetails = z.object({
  id: z.string(),
  name: z.string(),
  /** What one point of it is called, in mid-sentence. */
  one: z.string(),
  /** CO-5: what each unit uses on a march. */
  perMarch: storedCount.optional(),
});
export type StockDetails = z.infer<typeof stockDetails>;

/** CO-5: a game's stocks, in the order that they are shown. */
export const storedStockList = z.array(stockDetails).readonly();

export const storedSpending = z.object({
  /** Null when only a total is known. */
  unitId: z.string().nullable(),
  stock: z.string(),
  amount: storedInt,
});
export type Spending = z.infer<typeof storedSpending>;

/** What a battle has left to spend, and what it has spent. */
export const storedStores = z.object({
  stockList: storedStockList,
  stocks: storedStocks,
  spending: z.array(storedSpending),
});
export type Stores = z.infer<typeof storedStores>;

/** How the computer plays one side. */
export const computerSchema = z
  .strictObject({
    bot: z.enum(["standard", "random", "veteran"]).describe("`veteran` plays Time Conquistadors only"),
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

/** The named players who are ready for one phase to end. */
export const storedReady = z.object({ phaseKey: z.string(), playerIds: storedIds });
export type Ready = z.infer<typeof storedReady>;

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

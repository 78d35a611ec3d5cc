import { z } from "zod";
import { storedCount, storedInt } from "@/lib/util/schemas";

export const storedBag = z.object({ white: storedInt, black: storedInt });
export type Bag = z.infer<typeof storedBag>;

/** What came out of a bag, with the bag as it was at that moment. */
export const storedDraw = z.object({
  bag: storedBag,
  count: storedCount,
  blacks: storedCount,
  /** A person said what came out, where the app would have drawn. */
  stated: z.literal(true).optional(),
});
export type Draw = z.infer<typeof storedDraw>;

export const storedRoll = z.object({
  count: storedCount,
  sides: storedCount,
  /** Reads as a prompt and in the log: "Workers 1 attacks". */
  purpose: z.string(),
  rule: z.string(),
  /** The faces that succeed, where each die stands alone. */
  scoring: z.array(storedInt).readonly().optional(),
  faces: z.array(storedInt),
  /** A person said what some or all of them showed. */
  stated: z.literal(true).optional(),
});
export type Roll = z.infer<typeof storedRoll>;

/** Dice that the rules call for. */
export type Throw = Omit<Roll, "faces" | "stated">;

import { z } from "zod";
import { stocksSchema } from "@/lib/battle/requests";
import { storedDraw } from "@/lib/chance/schemas";
import { sideSchema } from "@/lib/rulesets/time-conquistadors/schemas";
import { LIMITS } from "@/lib/util/limits";
import { keysOf } from "@/lib/util/lists";
import { idSchema, intSchema, keySchema, lineSchema, nameSchema } from "@/lib/util/schemas";
import { effectsSchema } from "../effects/schemas";
import { OCCASIONS, TARGET_KINDS, YIELDS } from "./constants";

// Orders and story events are cards: they outlive any roster, and so their effects name a `target` and a `donor`.

const cardEffects = effectsSchema
  .omit({ town: true })
  .describe("A unit, town, weapon or recruit is written as `target`, and the second of a pair as `donor`");

const about = z.enum(keysOf(TARGET_KINDS)).optional().describe("What its `target` is");

/** BB-3, BB-4 */
export const orderSchema = z
  .strictObject({
    id: keySchema,
    name: nameSchema,
    side: sideSchema,
    about,
    cost: stocksSchema.partial().optional().describe("It cannot be given without these, and they are spent"),
    draw: z
      .strictObject({
        count: intSchema("The counters drawn", 1, LIMITS.draw),
        mostBlacks: intSchema("The blacks allowed", 0, LIMITS.draw),
      })
      .optional()
      .describe("It works only if a draw from its side's bag has no more blacks than this"),
    foiledBy: idSchema.optional().describe("An order of the other side's"),
    effects: cardEffects,
    ifFoiled: cardEffects.optional(),
  })
  .meta({ id: "Order" });
export type Order = z.infer<typeof orderSchema>;

const answer = z.strictObject({
  label: nameSchema,
  effects: cardEffects,
  ripple: idSchema.optional().describe("The module whose episode it opens"),
});
export type Answer = z.infer<typeof answer>;

/** BB-5 */
export const storyEventSchema = z
  .strictObject({
    id: keySchema,
    title: nameSchema,
    text: lineSchema("An event’s text", LIMITS.briefing).describe("`{target}` stands for the name of its unit"),
    history: lineSchema("The history", LIMITS.reason).optional().describe("What is true in it. The rest is invented"),
    side: sideSchema.describe("The side that chooses"),
    when: z.enum(keysOf(OCCASIONS)),
    about,
    answers: z.tuple([answer, answer]).readonly(),
    off: z.boolean().optional().describe("It is never drawn, though the GM may play it"),
  })
  .meta({ id: "StoryEvent" });
export type StoryEvent = z.infer<typeof storyEventSchema>;

/** BB-6 */
export const yieldSchema = z.enum(keysOf(YIELDS));
export const yieldsSchema = z.record(nameSchema, yieldSchema);

/** What a card is aimed at. A pair of units has a `donorId` too. */
export const storedTarget = z.object({ id: z.string(), donorId: z.string().optional() });
export type Target = z.infer<typeof storedTarget>;

/** It keeps a copy of its card. */
export const storedGivenOrder = z.object({ order: orderSchema, target: storedTarget.nullable() });
export type GivenOrder = z.infer<typeof storedGivenOrder>;

/** Why a correction has left it out of place. It stands all the same. */
const misfit = z.string().optional();

export const storedRevealedOrder = storedGivenOrder.extend({
  /** `void`: it could no longer be carried out when it was revealed. */
  outcome: z.enum(["done", "foiled", "failed", "void"]),
  draw: storedDraw.optional(),
  /** What it set out to do, with its cost. */
  effects: effectsSchema,
  misfit,
});
export type RevealedOrder = z.infer<typeof storedRevealedOrder>;

export const storedDrawnEvent = z.object({
  id: z.string(),
  event: storyEventSchema,
  target: storedTarget.nullable(),
  byHand: z.boolean(),
  misfit,
});
export type StoredDrawnEvent = z.infer<typeof storedDrawnEvent>;

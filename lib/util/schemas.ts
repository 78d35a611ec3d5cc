import { z } from "zod";
import { LIMITS } from "./limits";
import { hasVisibleText, isPlainLine } from "./names";
import { type Refusal, refuse } from "./refusal";
import { formatNumber, listed } from "./words";

// Zod tries `eval` for speed, which the content security policy forbids in a page and in its workers.
if ("location" in globalThis) z.config({ jitless: true });

// The `stored…` schemas describe what is in a game's log. They are wider than any request, and only an import can fail them.

/** A number that pages draw as that many boxes or counters, so a huge one would hang them. */
export const storedCount = z.int().min(0).max(10_000);
/** Any other whole number. */
export const storedInt = z.int().min(-1e12).max(1e12);
/** A length, an angle or the like. */
export const storedNumber = z.number().min(-1e12).max(1e12);
export const storedIds = z.array(z.string());

/** An event: its `type`, and what else it holds. */
export function eventSchema<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

export function intSchema(label: string, min: number, max: number): z.ZodNumber {
  const error = `${label} must be a whole number from ${formatNumber(min)} to ${formatNumber(max)}.`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

export function lineSchema(label: string, max: number): z.ZodString {
  return z
    .string({ error: `${label} is needed, as text.` })
    .trim()
    .max(max, { error: `${label} can be ${max} characters at most.` })
    .refine(hasVisibleText, { error: `${label} cannot be blank.` })
    .refine(isPlainLine, { error: `${label} must be one line of plain text.` });
}

export const nameSchema = lineSchema("A name", LIMITS.name);

export const idSchema = z.string().min(1).max(200);

/** It is used as a key, so it cannot be a name that every object has. */
export const keySchema = z
  .string({ error: "An id is needed, as text." })
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u, {
    error: "An id is up to 60 letters, digits and hyphens, with no spaces.",
  })
  .refine((id) => !(id in Object.prototype), { error: "That id is reserved. Choose another." });

export function listSchema<Entry extends z.ZodType>(
  entry: Entry,
  most: number,
  what: string,
): z.ZodReadonly<z.ZodArray<Entry>> {
  return z
    .array(entry)
    .max(most, { error: `There can be ${formatNumber(most)} ${what} at most.` })
    .readonly();
}

/** Zod's own words for a fault. */
export function standardMessage(issue: z.core.$ZodRawIssue): string {
  const standard = z.config().localeError?.(issue);
  return typeof standard === "string" ? standard : (standard?.message ?? "It is not valid");
}

function explain(issue: z.core.$ZodRawIssue): string {
  const path = issue.path?.join(".");
  const field = path ? `“${path}”` : "the request";
  if (issue.code === "unrecognized_keys") {
    return `Unknown field in ${field}: ${listed(issue.keys.slice(0, 5).map((key) => `“${key.slice(0, 40)}”`))}.`;
  }
  if (issue.input === undefined) return `The field ${field} is missing.`;
  return `Check ${field}. ${standardMessage(issue)}.`;
}

export function parse<T>(schema: z.ZodType<T>, input: unknown): T | Refusal {
  const parsed = schema.safeParse(input, { error: explain });
  if (parsed.success) return parsed.data;
  const faults = new Set(parsed.error.issues.map((issue) => issue.message));
  return refuse([...faults].slice(0, 5).join(" "), "malformed");
}

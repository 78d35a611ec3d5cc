import { z } from "zod";
import { countersIn } from "@/lib/chance/bag";
import { LIMITS } from "./limits";
import { type Refusal, refuse } from "./refusal";
import type { Setting, Settings } from "./settings";
import { figure, listed } from "./words";

// Zod tries `eval` for speed, which the content security policy forbids in a page and in its workers.
if ("location" in globalThis) z.config({ jitless: true });

export function whole(label: string, min: number, max: number): z.ZodNumber {
  const error = `${label} must be a whole number from ${figure(min)} to ${figure(max)}.`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

const VISIBLE = /[^\s\p{C}]/u;
const CONTROL = /[\p{Cc}\p{Cs}]/u;

export function line(label: string, max: number): z.ZodString {
  return z
    .string({ error: `${label} is needed, as text.` })
    .trim()
    .max(max, { error: `${label} can be ${max} characters at most.` })
    .refine((text) => VISIBLE.test(text), { error: `${label} cannot be blank.` })
    .refine((text) => !CONTROL.test(text), { error: `${label} must be one line of plain text.` });
}

export const nameSchema = line("A name", LIMITS.name);

export const idSchema = z.string().min(1).max(200);

export const bagSchema = z
  .strictObject({
    white: whole("White counters", 0, LIMITS.countersOfAColour),
    black: whole("Black counters", 0, LIMITS.countersOfAColour),
  })
  .refine((bag) => countersIn(bag) > 0, { error: "A bag needs at least one counter." })
  .meta({ id: "Bag" });

export const drawnSchema = z
  .array(whole("Blacks drawn", 0, LIMITS.countersOfAColour).nullable())
  .max(LIMITS.draw)
  .optional()
  .describe(
    "Blacks in each draw made from a real bag, in order. The app makes a draw that is null, or all if left out.",
  );

// Any whole number passes here, so that the refusal of a wrong face can name its rule.
export const rolledSchema = z
  .array(
    z
      .array(z.int({ error: "A die shows a whole number." }).nullable())
      .max(LIMITS.dice)
      .nullable(),
  )
  .max(LIMITS.throws)
  .optional()
  .describe(
    "The faces of each throw of real dice, in order. The app rolls a die or a throw that is null, and after a last null all that remain. Left out, it rolls them all.",
  );

export const cellsSchema = z
  .record(idSchema, z.union([z.number(), idSchema, z.boolean()]))
  .meta({ id: "Cells", description: "Values by their dotted paths" });

function settingSchema(setting: Setting): z.ZodType {
  if (setting.kind === "number") return whole(setting.label, setting.min, setting.max);
  if (setting.kind === "switch") return z.boolean();
  return z.enum(Object.keys(setting.options));
}

type SettingShape<Values> = { [Key in keyof Values]: z.ZodOptional<z.ZodType<Values[Key]>> };

/** The form and the API take their bounds from the same table. */
export function settingShape<Values>(settings: Settings<Values>): SettingShape<Values> {
  const fields = Object.entries<Setting>(settings).map(([key, setting]) => [
    key,
    settingSchema(setting).optional().describe(setting.label),
  ]);
  return Object.fromEntries(fields) as SettingShape<Values>;
}

function explain(issue: z.core.$ZodRawIssue): string {
  const path = issue.path?.join(".");
  const field = path ? `“${path}”` : "the request";
  if (issue.code === "unrecognized_keys") {
    return `Unknown field in ${field}: ${listed(issue.keys.slice(0, 5).map((key) => `“${key.slice(0, 40)}”`))}.`;
  }
  if (issue.input === undefined) return `The field ${field} is missing.`;
  const stock = z.config().localeError?.(issue);
  return `Check ${field}. ${typeof stock === "string" ? stock : (stock?.message ?? "It is not valid")}.`;
}

export function parse<T>(schema: z.ZodType<T>, input: unknown): T | Refusal {
  const parsed = schema.safeParse(input, { error: explain });
  if (parsed.success) return parsed.data;
  const faults = new Set(parsed.error.issues.map((issue) => issue.message));
  return refuse([...faults].slice(0, 5).join(" "), "malformed");
}

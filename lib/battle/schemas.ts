import { z } from "zod";
import { countersIn } from "@/lib/chance/bag";
import { LIMITS } from "@/lib/util/limits";
import { idSchema, intSchema } from "@/lib/util/schemas";
import type { Setting, Settings } from "./settings";

// Zod tries `eval` for speed, which the content security policy forbids in a page and in its workers.
if ("location" in globalThis) z.config({ jitless: true });

export const bagSchema = z
  .strictObject({
    white: intSchema("White counters", 0, LIMITS.countersOfAColour),
    black: intSchema("Black counters", 0, LIMITS.countersOfAColour),
  })
  .refine((bag) => countersIn(bag) > 0, { error: "A bag needs at least one counter." })
  .meta({ id: "Bag" });

export const drawnSchema = z
  .array(intSchema("Blacks drawn", 0, LIMITS.countersOfAColour).nullable())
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
  if (setting.kind === "number") return intSchema(setting.label, setting.min, setting.max);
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

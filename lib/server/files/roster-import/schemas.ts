import { z } from "zod";
import { newUnitSchema } from "@/lib/campaign/commands";
import { LIMITS } from "@/lib/util/limits";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { idSchema, intSchema, parse } from "@/lib/util/schemas";
import { type Choices, type Encoding, ENCODINGS, FIELDS } from "./choices";

export const rosterPreviewSchema = z.object({
  units: z.array(newUnitSchema).describe("As the command `addUnits` takes them"),
  warnings: z.array(z.string()),
});

export const rosterInspectionSchema = z
  .object({
    problem: z.string().nullable().describe("With `inspect`: why nothing would be added"),
    layout: z.looseObject({}).describe("With `inspect`: the encoding, sheet, headings and columns that were used"),
  })
  .partial();

export const rosterQuerySchema = z
  .object({
    preview: z.string().describe("If present, nothing is added"),
    inspect: z.string().describe("As `preview`, but adds `layout`, and answers a fault in the rows as `problem`"),
    choices: z.string().describe("JSON with any of `encoding`, `sheet`, `headingRow`, `columns` and `types`"),
  })
  .partial();

const choicesSchema = z
  .strictObject({
    encoding: z.enum(Object.keys(ENCODINGS) as Encoding[]),
    sheet: z.string().max(LIMITS.name),
    headingRow: intSchema("The row of headings", 0, LIMITS.csvRows),
    columns: z.partialRecord(z.enum(FIELDS), intSchema("A column", 0, LIMITS.csvColumns - 1).nullable()),
    types: z.record(z.string(), idSchema.nullable()),
  })
  .partial();

export function parseChoices(json: string | null): Choices | Refusal {
  try {
    return parse(choicesSchema, JSON.parse(json ?? "{}"));
  } catch {
    return refuse("“choices” is not valid JSON.", "malformed");
  }
}

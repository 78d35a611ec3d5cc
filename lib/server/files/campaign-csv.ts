import { z } from "zod";
import type { Stock } from "@/lib/battle/schemas";
import { amountIn, stockIds } from "@/lib/battle/stocks";
import { type Campaign, typeOf } from "@/lib/campaign/campaign";
import { newUnitSchema } from "@/lib/campaign/commands";
import { entriesOf, type History } from "@/lib/campaign/history/history";
import { ledger, type LedgerEntry } from "@/lib/campaign/stores/ledger";
import { LIMITS } from "@/lib/util/limits";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { idSchema, intSchema, parse } from "@/lib/util/schemas";
import { toCsv } from "./csv";
import { type Choices, type Encoding, ENCODINGS, FIELDS } from "./roster-import/choices";

export function rosterCsv(campaign: Campaign): string {
  const rows = campaign.units.map((unit) => {
    const { name, side, status, hits, commander, hidden } = unit;
    return [name, typeOf(campaign, unit).name, side, status, hits, commander ?? "", hidden ? "yes" : "no"];
  });
  return toCsv([["name", "type", "side", "status", "hits", "commander", "hidden"], ...rows]);
}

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

export function choicesIn(json: string | null): Choices | Refusal {
  try {
    return parse(choicesSchema, JSON.parse(json ?? "{}"));
  } catch {
    return refuse("“choices” is not valid JSON.", "malformed");
  }
}

/** A row for each unit's spending, so that every column of changes adds up to what is in hand. */
function rowsOf(stocks: readonly Stock[], { title, change, balance, byUnit }: LedgerEntry): (string | number)[][] {
  const shares = byUnit.map(({ name, spent }) => [name, ...stocks.map((stock) => 0 - amountIn(spent, stock))]);
  const lines = shares.length > 0 ? shares : [["", ...stocks.map((stock) => amountIn(change, stock))]];
  const left = (last: boolean): (string | number)[] => stocks.map((stock) => (last ? amountIn(balance, stock) : ""));
  return lines.map((line, index) => [title, ...line, ...left(index === lines.length - 1)]);
}

export function ledgerCsv(campaign: Campaign, history: History): string {
  const names = campaign.stockList.map(({ name }) => name);
  const header = ["Entry", "Unit", ...names, ...names.map((name) => `${name} left`)];
  return toCsv([header, ...ledger(campaign, entriesOf(history)).flatMap((entry) => rowsOf(stockIds(campaign), entry))]);
}

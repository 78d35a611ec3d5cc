import { group } from "d3-array";
import { sum, uniq } from "es-toolkit";
import type { Campaign } from "@/lib/campaign/campaign";
import { checkAndNameUnits, type NewUnit } from "@/lib/campaign/roster/roster";
import { SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { LIMITS } from "@/lib/util/limits";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { counted, formatNumber, listed, looseKey } from "@/lib/util/words";
import { type Choices, ENCODINGS, FIELDS, type Layout } from "./choices";
import { columnName, columnsInUse, columnsOf, likeliestSheet, looksLikeUnit, tableIn, valuesIn } from "./columns";
import { type ReadRow, readRows, type RowReader, shortened } from "./rows";
import { filledCells, readSpreadsheet, type Sheet, type Spreadsheet } from "./spreadsheet";
import { headingRank, typeLookup } from "./vocabulary";

function listing(words: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${words}: ${listed(items)}.`] : [];
}

/** Whatever was assumed, or is in the file and will not reach the roster. */
function layoutWarnings({ table, typeIn }: RowReader, layout: Layout, rows: readonly ReadRow[]): string[] {
  const { encoding, sheet, sheets, columns } = layout;
  const { header, above } = table;
  const isUsual = header.cells.some((cell) => (headingRank("name", cell) ?? headingRank("type", cell)) !== undefined);
  const leftOut = [
    ...above.filter((row) => looksLikeUnit(row, typeIn)),
    ...rows.filter(({ outcome }) => !outcome).map(({ row }) => row),
  ];
  const unused = columnsInUse(table).filter((index) => !Object.values(columns).includes(index));
  return [
    ...(encoding ? [`This file is not Unicode, so it is read as ${ENCODINGS[encoding]}. Check the accents.`] : []),
    ...listing(
      `Only the sheet “${sheet}” is read. Import these by themselves`,
      sheets.filter((name) => name !== sheet),
    ),
    ...listing(`Row ${header.number} is taken for the headings`, isUsual ? [] : filledCells(header).map(shortened)),
    ...(columns.name === null ? ["No column gives names, so the units are named after their types."] : []),
    ...listing(
      "These rows are left out",
      leftOut.map((row) => `${row.number} (“${shortened(filledCells(row)[0] as string)}”)`),
    ),
    ...listing(
      "Subheadings give the units under them a side",
      rows.flatMap(({ row, side }) => (side ? `${SIDE_NAMES[side]} from row ${row.number}` : [])),
    ),
    ...listing(
      "These columns are left out",
      unused.map((index) => shortened(columnName(table, index))),
    ),
  ];
}

function quantityWarnings({ table, columns }: RowReader, quantities: readonly number[]): string[] {
  if (quantities.every((quantity) => quantity === 1)) return [];
  const column = columnName(table, columns.quantity as number);
  return [`The column “${column}” makes ${counted(sum(quantities), "unit")} of ${counted(quantities.length, "row")}.`];
}

function namesakeWarnings(wanted: readonly NewUnit[], added: readonly NewUnit[]): string[] {
  const numbered = wanted.flatMap(({ name }, index) => (name && name !== added[index]?.name ? name : []));
  return listing("These names are on the roster already or repeated, and are numbered", uniq(numbered));
}

interface RosterReading {
  layout: Layout;
  /** The units as they would be added, or why they cannot be. */
  units: NewUnit[] | Refusal;
  warnings: string[];
}

const FAULTS_SHOWN = 5;
const TOP_ROWS = 20;

function whyUnsettled({ table, columns }: RowReader, choices: Choices): Refusal | null {
  const keys = table.header.cells.map(looseKey);
  const twice = FIELDS.find(
    (field) => choices.columns?.[field] === undefined && keys.indexOf(field) !== keys.lastIndexOf(field),
  );
  if (twice) return refuse(`Two columns are headed “${twice}”. Say which to use.`, "malformed");
  const missing = [
    ...(columns.name === undefined ? ["name"] : []),
    ...(typeof columns.type === "number" ? [] : ["type"]),
  ];
  const headings = missing.map((field) => `“${field}”`).join(" or ");
  return headings
    ? refuse(`No column is headed ${headings}. Say which holds the units’ ${missing.join("s and ")}s.`, "malformed")
    : null;
}

function whyNotAll(rows: readonly ReadRow[]): Refusal | null {
  const faults = rows.flatMap(({ row, outcome }) => (isRefusal(outcome) ? `Row ${row.number}: ${outcome.detail}` : []));
  if (faults.length === 0) return null;
  const more = faults.length - FAULTS_SHOWN;
  const rest = more > 0 ? [`${counted(more, "more row is", "more rows are")} at fault.`] : [];
  return refuse(["Nothing was imported.", ...faults.slice(0, FAULTS_SHOWN), ...rest].join(" "));
}

function whyNotThatMany(count: number): Refusal | null {
  if (count === 0) return refuse("There is no unit under the headings.");
  const tooMany = `This file has ${formatNumber(count)} units. Add ${formatNumber(LIMITS.roster)} at most at a time.`;
  return count > LIMITS.roster ? refuse(tooMany, "malformed") : null;
}

function layoutOf(file: Spreadsheet, sheet: Sheet, { table, columns }: RowReader, rows: readonly ReadRow[]): Layout {
  const unknown = group(
    rows.flatMap(({ unknownType }) => unknownType ?? []),
    ({ text }) => text,
  );
  const samples = { ...table, rows: table.rows.filter((row) => filledCells(row).length > 1) };
  return {
    encoding: file.encoding,
    sheets: file.sheets.flatMap(({ name, rows }) => (name !== null && rows.length > 0 ? name : [])),
    sheet: sheet.name,
    headingRow: table.header.number,
    topRows: sheet.rows
      .filter((row, index) => index < TOP_ROWS || row === table.header)
      .map((row) => ({ number: row.number, text: shortened(filledCells(row).join(", ")) })),
    columnNames: columnsInUse(table).map((index) => ({
      index,
      name: shortened([columnName(table, index), ...valuesIn(samples, index).slice(0, 1)].join(": ")),
    })),
    columns,
    unknownTypes: [...unknown].map(([text, alike]) => ({
      text,
      blank: alike.every(({ blank }) => blank),
      rows: alike.length,
    })),
  };
}

function readSheet(campaign: Campaign, file: Spreadsheet, sheet: Sheet, choices: Choices): RosterReading {
  const typeIn = typeLookup(campaign.types);
  const table = tableIn(sheet, typeIn, choices.headingRow);
  const reader = {
    campaign,
    table,
    typeIn,
    columns: columnsOf(table, typeIn, choices.columns),
    chosenTypes: choices.types,
  };
  const unsettled = sheet.fault ?? whyUnsettled(reader, choices);
  const rows = unsettled ? [] : readRows(reader, sheet.name);
  const layout = layoutOf(file, sheet, reader, rows);
  const warnings = layoutWarnings(reader, layout, rows);
  const lines = rows.flatMap(({ outcome }) => (outcome && !isRefusal(outcome) ? outcome : []));
  const quantities = lines.map(({ quantity }) => quantity);
  const fault = unsettled ?? whyNotAll(rows) ?? whyNotThatMany(sum(quantities));
  if (fault) return { layout, units: fault, warnings };
  const wanted = lines.flatMap(({ unit, quantity }) => Array<NewUnit>(quantity).fill(unit));
  const units = checkAndNameUnits(campaign, wanted);
  const namesakes = isRefusal(units) ? [] : namesakeWarnings(wanted, units);
  return { layout, units, warnings: [...warnings, ...quantityWarnings(reader, quantities), ...namesakes] };
}

/** It is a refusal only where no choice of the GM's could help. */
export async function readRoster(
  campaign: Campaign,
  bytes: Buffer,
  choices: Choices = {},
): Promise<RosterReading | Refusal> {
  const file = await readSpreadsheet(bytes, choices.encoding);
  if (isRefusal(file)) return file;
  const candidates = file.sheets.filter(({ name }) => choices.sheet === undefined || name === choices.sheet);
  const sheet = likeliestSheet(candidates, typeLookup(campaign.types));
  if (!sheet) return refuse(`This file has no sheet called “${choices.sheet}”.`, "malformed");
  if (sheet.rows.length === 0) return sheet.fault ?? refuse("This file is empty.", "malformed");
  return readSheet(campaign, file, sheet, choices);
}

export interface Inspection {
  layout: Layout;
  units: NewUnit[];
  warnings: string[];
  problem: string | null;
}

/** For the import dialog, which needs the layout most when the file is at fault. */
export function inspected({ layout, units, warnings }: RosterReading): Inspection {
  return { layout, warnings, ...(isRefusal(units) ? { units: [], problem: units.detail } : { units, problem: null }) };
}

/** For a program, which has no list of types to choose from. */
export function withTypeNames({ types }: Campaign, { unknownTypes }: Layout, fault: Refusal): Refusal {
  const names = types.filter(({ retired }) => !retired).map(({ name }) => name);
  return unknownTypes.length > 0 ? { ...fault, detail: `${fault.detail} The types are ${listed(names)}.` } : fault;
}

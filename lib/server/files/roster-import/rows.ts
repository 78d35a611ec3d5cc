import type { Campaign } from "@/lib/campaign/campaign";
import { newUnitSchema } from "@/lib/campaign/commands";
import { type NewUnit, whyNotAdded } from "@/lib/campaign/roster/roster";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { ROMAN_TYPES } from "@/lib/rulesets/time-conquistadors/forces";
import { LIMITS } from "@/lib/util/limits";
import { recordOf } from "@/lib/util/lists";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { parse } from "@/lib/util/schemas";
import { formatNumber, looseKey } from "@/lib/util/words";
import { type Choices, type Columns, type Field, FIELDS } from "./choices";
import type { Table } from "./columns";
import { filledCells, type Row } from "./spreadsheet";
import {
  isBlank,
  isSectionTitle,
  isSideTitle,
  type Lookup,
  quantityIn,
  sideIn,
  sideNamedIn,
  statusIn,
  TOTAL,
  wholeNumberIn,
  yesOrNoIn,
} from "./vocabulary";

type Cells = Record<Field, string>;

export interface RowReader {
  campaign: Campaign;
  table: Table;
  columns: Columns;
  typeIn: Lookup<string>;
  chosenTypes: Choices["types"];
}

export interface ReadRow {
  row: Row;
  /** Null if the row is left out. */
  outcome: { unit: NewUnit; quantity: number } | Refusal | null;
  /** Set where the row's type is the GM's to choose. */
  unknownType?: { text: string; blank: boolean };
  /** Set for a subheading that names a side. */
  side?: Side;
}

export function shortened(text: string): string {
  const letters = [...text];
  return letters.length > 60 ? `${letters.slice(0, 59).join("")}…` : text;
}

/** A value merged down several rows holds for each of them that has a name of its own. */
function cellsOf({ cells, fromAbove = {} }: Row, columns: Columns): Cells {
  const shared: Record<number, string> = cells[columns.name ?? -1] ? fromAbove : {};
  const cell = (column: number, field: Field): string =>
    cells[column] || (field !== "quantity" && shared[column]) || "";
  return recordOf(FIELDS, (field) => cell(columns[field] ?? -1, field));
}

function isCapitals(text: string): boolean {
  return text === text.toUpperCase() && text !== text.toLowerCase();
}

function isTotal(row: Row, { type }: Cells): boolean {
  const label = filledCells(row).find((cell) => TOTAL.test(cell));
  return label !== undefined && (isBlank(type) || type === label || /^\W*\d/.test(type));
}

function repeatsHeadings({ cells }: Row, { header }: Table): boolean {
  return cells.every((cell, index) => looseKey(cell) === looseKey(header.cells[index] ?? "")) && header.number > 0;
}

/** A lone name could be a unit whose type was forgotten, so a subheading must be set apart in some way. */
function subheadingsIn({ table: { rows }, columns, typeIn }: RowReader): Set<Row> {
  const names = rows.map((row) => cellsOf(row, columns)).flatMap(({ name, type }) => (type ? name : []));
  const capitalsStandOut = names.filter(isCapitals).length * 2 < names.length;
  function isSubheading(row: Row, index: number): boolean {
    const [text = "", ...others] = filledCells(row);
    const { name, type } = cellsOf(row, columns);
    if (others.length > 0 || (name && type) || (columns.name === null && typeIn(type))) return false;
    const followsGap = row.number > (rows[index - 1]?.number ?? Infinity) + 1;
    return (
      (!name && !type) ||
      followsGap ||
      (isSectionTitle(text) ?? isSideTitle(text)) ||
      /^[#*=_`\-–—([]|:$/.test(text) ||
      (capitalsStandOut && isCapitals(text) && index < rows.length - 1)
    );
  }
  return new Set(rows.filter(isSubheading));
}

function valueOf<Value>(field: Field, cells: Cells, read: Lookup<Value>, takes: string): Value | undefined | Refusal {
  if (isBlank(cells[field])) return undefined;
  return read(cells[field]) ?? refuse(`The ${field} column says “${shortened(cells[field])}”. It takes ${takes}.`);
}

function unitIn({ campaign, columns }: RowReader, cells: Cells, unitType: string, sideAbove?: Side): NewUnit | Refusal {
  const usualSide = ROMAN_TYPES.some((type) => type === unitType) ? "rome" : "republic";
  const fields = {
    name: columns.name === null ? undefined : cells.name,
    unitType,
    side: valueOf("side", cells, sideIn, "republic and rome") ?? sideAbove ?? usualSide,
    status: valueOf("status", cells, statusIn, "ready, prisoner, eliminated and retired") ?? "ready",
    hits: isBlank(cells.hits) ? 0 : (wholeNumberIn(cells.hits) ?? NaN),
    commander: isBlank(cells.commander) ? undefined : cells.commander,
    hidden: valueOf("hidden", cells, yesOrNoIn, "yes and no"),
  };
  const unit = Object.values(fields).find(isRefusal) ?? parse(newUnitSchema, fields);
  return isRefusal(unit) ? unit : (whyNotAdded(campaign, unit) ?? unit);
}

function outcomeOf(reader: RowReader, row: Row, unitType: string, sideAbove?: Side): ReadRow["outcome"] {
  const { header } = reader.table;
  // An unquoted comma in a name would have moved every cell after it.
  if (header.cells.length > 0 && row.cells.slice(header.cells.length).some(Boolean)) {
    return refuse("It has more cells than there are headings.");
  }
  const cells = cellsOf(row, reader.columns);
  const quantity = valueOf("quantity", cells, quantityIn, `a whole number up to ${formatNumber(LIMITS.roster)}`) ?? 1;
  if (quantity === 0) return null;
  if (isRefusal(quantity)) return quantity;
  const unit = unitIn(reader, cells, unitType, sideAbove);
  return isRefusal(unit) ? unit : { unit, quantity };
}

function readUnknown(reader: RowReader, row: Row, sideAbove?: Side): ReadRow {
  const { name, type } = cellsOf(row, reader.columns);
  const blank = isBlank(type);
  const text = shortened(blank ? name || (filledCells(row)[0] as string) : type);
  const chosen = new Map(Object.entries(reader.chosenTypes ?? {})).get(text);
  const unknown = refuse(blank ? "The type is blank." : `“${text}” is not one of this campaign’s unit types.`);
  const outcome = chosen === undefined ? unknown : chosen === null ? null : outcomeOf(reader, row, chosen, sideAbove);
  return { row, outcome, unknownType: { text, blank } };
}

/** A sheet or a subheading that is called after a side gives that side to the units under it. */
export function readRows(reader: RowReader, sheetName: string | null): ReadRow[] {
  const { table, columns, typeIn } = reader;
  const titles = [sheetName ?? "", ...table.above.map((row) => filledCells(row).join(" "))];
  let sideAbove = sideNamedIn(titles.findLast(isSideTitle)?.replace(/[([].*/, "") ?? "");
  const subheadings = subheadingsIn(reader);
  return table.rows.map((row) => {
    const cells = cellsOf(row, columns);
    if (subheadings.has(row)) {
      const side = sideNamedIn(filledCells(row)[0] as string);
      sideAbove = side ?? sideAbove;
      return { row, outcome: null, side };
    }
    const unitType = typeIn(cells.type);
    if (unitType) return { row, outcome: outcomeOf(reader, row, unitType, sideAbove) };
    return isTotal(row, cells) || repeatsHeadings(row, table)
      ? { row, outcome: null }
      : readUnknown(reader, row, sideAbove);
  });
}

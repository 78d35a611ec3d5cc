import { maxBy } from "es-toolkit";
import { type Columns, type Field, FIELDS } from "./choices";
import { filledCells, type Row, type Sheet } from "./spreadsheet";
import { headingRank, isBlank, type Lookup, sideIn, statusIn, wholeNumberIn, yesOrNoIn } from "./vocabulary";

export interface Table {
  /** Its number is 0 if the sheet has no headings. */
  header: Row;
  above: Row[];
  rows: Row[];
}

function heads({ cells }: Row, field: Field): boolean {
  return cells.some((cell) => headingRank(field, cell) !== undefined);
}

function headsBoth(row: Row): boolean {
  return heads(row, "name") && heads(row, "type");
}

export function looksLikeUnit(row: Row, typeIn: Lookup<string>): boolean {
  return filledCells(row).length > 1 && row.cells.some(typeIn);
}

/** The first of those that look most like a roster. */
export function likeliestSheet(sheets: readonly Sheet[], typeIn: Lookup<string>): Sheet | undefined {
  const signs = [headsBoth, (row: Row) => looksLikeUnit(row, typeIn)];
  return maxBy(sheets, ({ rows }: Sheet) => signs.filter((sign) => rows.some(sign)).length + Math.sign(rows.length));
}

/** Without the usual headings, it is the first row as wide as a unit's, unless that is a unit. */
function headingRowOf(rows: readonly Row[], typeIn: Lookup<string>): number {
  const usual = rows.find(headsBoth);
  if (usual) return usual.number;
  const unit = rows.find((row) => looksLikeUnit(row, typeIn));
  const width = unit ? filledCells(unit).length : 2;
  const isHeader = (row: Row): boolean => heads(row, "name") || heads(row, "type") || filledCells(row).length >= width;
  const first = rows.find(isHeader);
  return first && first !== unit ? first.number : 0;
}

export function tableIn({ rows }: Sheet, typeIn: Lookup<string>, number = headingRowOf(rows, typeIn)): Table {
  return {
    header: rows.find((row) => row.number === number) ?? { number, cells: [] },
    above: rows.filter((row) => row.number < number),
    rows: rows.filter((row) => row.number > number),
  };
}

export function valuesIn({ rows }: Table, index: number): string[] {
  return rows.map(({ cells }) => cells[index] ?? "").filter((cell) => !isBlank(cell));
}

/** The columns that have a heading or a value. */
export function columnsInUse({ header, rows }: Table): number[] {
  const used = new Set([header, ...rows].flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? index : []))));
  return [...used].sort((a, b) => a - b);
}

/** A heading such as "Army" or "Damage" may mean something else, so its column must hold a value that fits. */
const VALUES: Partial<Record<Field, Lookup<unknown>>> = {
  quantity: (cell) => cell.match(/\p{Nd}/u)?.[0],
  side: sideIn,
  status: statusIn,
  hits: wholeNumberIn,
  hidden: yesOrNoIn,
};

function headedColumns(table: Table, field: Field): number[] {
  const rankOf = (index: number): number => headingRank(field, table.header.cells[index] ?? "") ?? Infinity;
  const read = VALUES[field];
  const fits = (index: number): boolean => !read || valuesIn(table, index).some((cell) => read(cell) !== undefined);
  return [...table.header.cells.keys()]
    .filter((index) => rankOf(index) < 0 || (rankOf(index) < Infinity && fits(index)))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** What a column holds counts for more than its heading: "Unit" is as often the type as the name. */
function typeColumn(table: Table, typeIn: Lookup<string>, free: readonly number[]): number | undefined {
  const known = (index: number): number => valuesIn(table, index).filter(typeIn).length;
  const headed = headedColumns(table, "type").filter((index) => free.includes(index));
  const [named] = headedColumns(table, "name");
  const isMostlyTypes = (index: number): boolean => index !== named && known(index) * 2 > valuesIn(table, index).length;
  const likely = maxBy([...headed, ...free.filter(isMostlyTypes)], known);
  return (
    likely ??
    maxBy(
      free.filter((index) => index !== named && known(index)),
      known,
    ) ??
    free.find(known)
  );
}

export function columnsOf(table: Table, typeIn: Lookup<string>, chosen: Columns = {}): Columns {
  const columns = { ...chosen };
  const inUse = columnsInUse(table);
  const isFree = (index: number): boolean => !Object.values(columns).includes(index);
  columns.type ??= typeColumn(table, typeIn, inUse.filter(isFree));
  for (const field of FIELDS.filter((field) => field !== "type" && columns[field] === undefined)) {
    columns[field] = headedColumns(table, field).find(isFree) ?? null;
  }
  // Units are named after their types only if no column could be their names.
  const couldBeNames = (index: number): boolean => valuesIn(table, index).some((cell) => /\p{L}/u.test(cell));
  const unsettled = columns.name === null && chosen.name !== null && inUse.filter(isFree).some(couldBeNames);
  return unsettled ? { ...columns, name: undefined } : columns;
}

export function columnName({ header }: Table, index: number): string {
  const letters = (at: number): string =>
    at < 0 ? "" : letters(Math.floor(at / 26) - 1) + String.fromCharCode(65 + (at % 26));
  return header.cells[index] || `column ${letters(index)}`;
}

import { type Refusal, refuse } from "@/lib/util/refusal";
import { formatNumber, listed } from "@/lib/util/words";

interface Labelled {
  label: string;
  hint?: string;
}

export interface NumberType extends Labelled {
  kind: "number";
  min: number;
  max: number;
}

export interface SwitchType extends Labelled {
  kind: "switch";
}

export interface ChoiceType<Option extends string = string> extends Labelled {
  kind: "choice";
  options: Record<Option, string>;
}

/** What a field holds, and its bounds. */
export type FieldType = NumberType | SwitchType | ChoiceType;

export type Cell = number | string | boolean;

/** Cells by their dotted paths, as a form or a request gives them. */
export type Cells = Readonly<Record<string, Cell>>;

export interface SheetField {
  path: string;
  type: FieldType;
  /** The row of a grid, or the heading in a form, that it stands under. */
  row: string | null;
  standard: Cell;
}

/** Values that a form can show, check and change, with no code of its own. */
export interface Sheet<Values = unknown> {
  title: string;
  note: string;
  fields: SheetField[];
  standard: Values;
}

type ValueOf<S> = S extends NumberType ? number : S extends ChoiceType<infer Option> ? Option : boolean;

export function intField(label: string, min: number, max: number, hint?: string): NumberType {
  return { kind: "number", label, min, max, hint };
}

export function switchField(label: string, hint?: string): SwitchType {
  return { kind: "switch", label, hint };
}

export function choiceField<Option extends string>(label: string, options: Record<Option, string>): ChoiceType<Option> {
  return { kind: "choice", label, options };
}

/** A sheet of separate values, each given as its type, its standard value and any heading. */
export function fields<Given extends Record<string, readonly [FieldType, Cell, string?]>>(
  title: string,
  note: string,
  given: Given,
): Sheet<{ [Key in keyof Given]: ValueOf<Given[Key][0]> }> {
  const fields = Object.entries(given).map(([path, [type, standard, row = null]]) => ({ path, type, row, standard }));
  return { title, note, fields, standard: nestedValues(fields, {}) };
}

/** A table. Each row is its name, then a value for each column in order. */
export function grid<Columns extends Record<string, FieldType>, Row extends string>(
  title: string,
  note: string,
  columns: Columns,
  rows: Record<Row, readonly [name: string, ...cells: Cell[]]>,
): Sheet<Record<Row, { [Key in keyof Columns]: ValueOf<Columns[Key]> }>> {
  const fields = Object.entries<readonly [string, ...Cell[]]>(rows).flatMap(([id, [row, ...cells]]) =>
    Object.entries(columns).map(([column, type], index) => ({
      path: `${id}.${column}`,
      type,
      row,
      standard: cells[index] as Cell,
    })),
  );
  return { title, note, fields, standard: nestedValues(fields, {}) };
}

function nestedValues<Values>(fields: readonly SheetField[], changes: Cells): Values {
  const values: Record<string, unknown> = {};
  for (const { path, standard } of fields) {
    const keys = path.split(".");
    const leaf = keys.pop() as string;
    const parent = keys.reduce((branch, key) => (branch[key] ??= {}) as Record<string, unknown>, values);
    parent[leaf] = changes[path] ?? standard;
  }
  return values as Values;
}

export function cellAt(values: unknown, path: string): Cell {
  return path
    .split(".")
    .reduce((branch, key) => (branch as Record<string, unknown> | undefined)?.[key], values) as Cell;
}

/** Several sheets as one, each under its own key. */
export function sections<Sheets extends Record<string, Sheet>>(
  sheets: Sheets,
): Sheet<{ [Key in keyof Sheets]: Sheets[Key]["standard"] }> & { sheets: Sheet[] } {
  const parts = Object.entries(sheets).map(([key, sheet]) => ({
    ...sheet,
    fields: sheet.fields.map((field) => ({ ...field, path: `${key}.${field.path}` })),
  }));
  const fields = parts.flatMap((part) => part.fields);
  return { title: "The tables", note: "", fields, standard: nestedValues(fields, {}), sheets: parts };
}

/** What a value must be, if it is not that. */
function whyInvalid(type: FieldType, value: Cell): string | null {
  if (type.kind === "switch") return typeof value === "boolean" ? null : "true or false";
  if (type.kind === "choice") {
    const known = typeof value === "string" && Object.hasOwn(type.options, value);
    return known ? null : `one of ${listed(Object.keys(type.options))}`;
  }
  const fits = typeof value === "number" && Number.isInteger(value) && value >= type.min && value <= type.max;
  return fits ? null : `a whole number from ${formatNumber(type.min)} to ${formatNumber(type.max)}`;
}

export function parseCells<Values>(sheet: Sheet<Values>, changes: Cells = {}): Values | Refusal {
  for (const [path, value] of Object.entries(changes)) {
    const field = sheet.fields.find((candidate) => candidate.path === path);
    if (!field) return refuse(`There is no figure “${path.slice(0, 60)}” to set.`, "malformed");
    const must = whyInvalid(field.type, value);
    if (must) return refuse(`${field.row ? `${field.row}: ` : ""}${field.type.label} must be ${must}.`, "malformed");
  }
  return nestedValues(sheet.fields, changes);
}

export function cellInWords(type: FieldType, value: Cell): string {
  if (type.kind === "choice") return type.options[String(value)] ?? "";
  return type.kind === "switch" ? (value ? "Yes" : "No") : String(value);
}

/** Whether `values` has a valid figure for every field. */
export function fitsSheet({ fields }: Sheet, values: unknown): boolean {
  return fields.every(({ path, type }) => !whyInvalid(type, cellAt(values, path)));
}

/** The sheet with these values as its standard ones. */
export function withValues(sheet: Sheet, values: unknown): Sheet {
  return { ...sheet, fields: sheet.fields.map((field) => ({ ...field, standard: cellAt(values, field.path) })) };
}

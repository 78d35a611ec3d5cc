import { type Refusal, refuse } from "@/lib/util/refusal";
import { figure, listed } from "@/lib/util/words";
import type { ChoiceSetting, NumberSetting, Setting, SwitchSetting } from "./settings";

export type Cell = number | string | boolean;

/** Cells by their dotted paths, as a form or a request gives them. */
export type Cells = Readonly<Record<string, Cell>>;

export interface SheetField {
  path: string;
  setting: Setting;
  /** The row that it stands in, if the sheet is a grid. */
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

type ValueOf<S> = S extends NumberSetting ? number : S extends ChoiceSetting<infer Option> ? Option : boolean;

export function intField(label: string, min: number, max: number, hint?: string): NumberSetting {
  return { kind: "number", label, min, max, hint };
}

export function switchField(label: string): SwitchSetting {
  return { kind: "switch", label };
}

export function choiceField<Option extends string>(
  label: string,
  options: Record<Option, string>,
): ChoiceSetting<Option> {
  return { kind: "choice", label, options };
}

/** A sheet of separate values, each given as its setting and its standard value. */
export function fields<Given extends Record<string, readonly [Setting, Cell]>>(
  title: string,
  note: string,
  given: Given,
): Sheet<{ [Key in keyof Given]: ValueOf<Given[Key][0]> }> {
  const fields = Object.entries(given).map(([path, [setting, standard]]) => ({ path, setting, row: null, standard }));
  return { title, note, fields, standard: nested(fields, {}) };
}

/** A table. Each row is its name, then a value for each column in order. */
export function grid<Columns extends Record<string, Setting>, Row extends string>(
  title: string,
  note: string,
  columns: Columns,
  rows: Record<Row, readonly [name: string, ...cells: Cell[]]>,
): Sheet<Record<Row, { [Key in keyof Columns]: ValueOf<Columns[Key]> }>> {
  const fields = Object.entries<readonly [string, ...Cell[]]>(rows).flatMap(([id, [row, ...cells]]) =>
    Object.entries(columns).map(([column, setting], index) => ({
      path: `${id}.${column}`,
      setting,
      row,
      standard: cells[index] as Cell,
    })),
  );
  return { title, note, fields, standard: nested(fields, {}) };
}

function nested<Values>(fields: readonly SheetField[], changes: Cells): Values {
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
  return path.split(".").reduce((branch, key) => (branch as Record<string, unknown>)[key], values) as Cell;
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
  return { title: "The tables", note: "", fields, standard: nested(fields, {}), sheets: parts };
}

/** What a value must be, if it is not that. */
function misfit(setting: Setting, value: Cell): string | null {
  if (setting.kind === "switch") return typeof value === "boolean" ? null : "true or false";
  if (setting.kind === "choice") {
    const known = typeof value === "string" && Object.hasOwn(setting.options, value);
    return known ? null : `one of ${listed(Object.keys(setting.options))}`;
  }
  const fits = typeof value === "number" && Number.isInteger(value) && value >= setting.min && value <= setting.max;
  return fits ? null : `a whole number from ${figure(setting.min)} to ${figure(setting.max)}`;
}

export function filledIn<Values>(sheet: Sheet<Values>, changes: Cells = {}): Values | Refusal {
  for (const [path, value] of Object.entries(changes)) {
    const field = sheet.fields.find((candidate) => candidate.path === path);
    if (!field) return refuse(`There is no figure “${path.slice(0, 60)}” to set.`, "malformed");
    const must = misfit(field.setting, value);
    if (must) return refuse(`${field.row ? `${field.row}: ` : ""}${field.setting.label} must be ${must}.`, "malformed");
  }
  return nested(sheet.fields, changes);
}

export function cellInWords(setting: Setting, value: Cell): string {
  if (setting.kind === "choice") return setting.options[String(value)] ?? "";
  return setting.kind === "switch" ? (value ? "Yes" : "No") : String(value);
}

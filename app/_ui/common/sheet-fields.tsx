import { uniq } from "es-toolkit";
import type { ReactNode } from "react";
import {
  type Cell,
  cellAt,
  cellInWords,
  type Cells,
  type FieldType,
  type Sheet,
  type SheetField,
} from "@/lib/battle/sheet";
import { Checkbox, NumberField, Select } from "./fields";

function SheetInput({ name, type, value }: { name: string; type: FieldType; value: unknown }): ReactNode {
  const { label, hint } = type;
  if (type.kind === "number") {
    return <NumberField {...{ name, label, hint }} min={type.min} max={type.max} defaultValue={Number(value)} />;
  }
  return (
    <div className="col-span-full">
      {type.kind === "switch" ? (
        <Checkbox name={name} defaultChecked={Boolean(value)}>
          {label} {hint && <span className="hint">({hint})</span>}
        </Checkbox>
      ) : (
        <Select {...{ name, label, hint }} options={type.options} defaultValue={String(value)} />
      )}
    </div>
  );
}

function rowsOf({ fields }: Sheet): [row: string | null, fields: SheetField[]][] {
  return uniq(fields.map(({ row }) => row)).map((row) => [row, fields.filter((field) => field.row === row)]);
}

export function SheetFields({ sheet, cells = {} }: { sheet: Sheet; cells?: Cells }): ReactNode {
  return rowsOf(sheet).map(([row, fields]) => (
    <fieldset key={row} className={`min-w-0 ${row ? "mt-2" : ""}`}>
      {row && <legend className="display tracking-wide">{row}</legend>}
      <div
        className={`grid items-end gap-x-3 gap-y-2 ${row ? "grid-cols-[repeat(auto-fill,minmax(6rem,1fr))]" : "grid-cols-[repeat(auto-fill,minmax(9rem,1fr))]"}`}
      >
        {fields.map(({ path, type, standard }) => (
          <div key={path} className={type.kind === "choice" && row ? "col-span-2" : ""}>
            <SheetInput name={path} type={type} value={cells[path] ?? standard} />
          </div>
        ))}
      </div>
    </fieldset>
  ));
}

/** The inputs of one row of a sheet, or of all of it, with no frame of their own. */
export function SheetInputs({ sheet, row, values }: { sheet: Sheet; row?: string; values: object }): ReactNode {
  return sheet.fields
    .filter((field) => row === undefined || field.row === row)
    .map(({ path, type }) => <SheetInput key={path} name={path} type={type} value={cellAt(values, path)} />);
}

function cellIn(form: Pick<FormData, "get" | "has">, { path, type }: SheetField): Cell {
  if (type.kind === "switch") return form.has(path);
  const text = String(form.get(path) ?? "");
  // A blank stays text, so that it is refused by name and not read as zero.
  return type.kind === "number" && text.trim() !== "" ? Number(text) : text;
}

export function cellsIn(form: FormData, sheet: Sheet): Cells {
  return Object.fromEntries(sheet.fields.map((field) => [field.path, cellIn(form, field)]));
}

/** The cells that differ from the sheet's standard values. */
export function changesIn(form: Pick<FormData, "get" | "has">, sheet: Sheet): Cells {
  const changed = sheet.fields.filter((field) => cellIn(form, field) !== field.standard);
  return Object.fromEntries(changed.map((field) => [field.path, cellIn(form, field)]));
}

export function SheetTable({ sheet }: { sheet: Sheet }): ReactNode {
  const rows = rowsOf(sheet);
  const [[firstRow, columns] = [null, []]] = rows;
  const words = (field: SheetField): string => cellInWords(field.type, field.standard);
  const lines = firstRow
    ? rows.map(([row, fields]) => ({ row, cells: fields.map(words) }))
    : columns.map((field) => ({ row: field.type.label, cells: [words(field)] }));
  return (
    <div role="group" aria-label={sheet.title} tabIndex={0} className="overflow-x-auto">
      <table className="w-full text-sm">
        {firstRow && (
          <thead className="text-muted">
            <tr>
              <td />
              {columns.map(({ path, type }) => (
                <th key={path} scope="col" className="px-1.5 text-right align-bottom font-normal">
                  {type.label}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {lines.map(({ row, cells }) => (
            <tr key={row} className="border-t border-line">
              <th scope="row" className="py-1 text-left font-semibold">
                {row}
              </th>
              {cells.map((cell, index) => (
                <td key={index} className="px-1.5 text-right tabular-nums">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

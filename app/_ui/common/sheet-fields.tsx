import { uniq } from "es-toolkit";
import type { ReactNode } from "react";
import { type Cell, cellInWords, type Cells, type Sheet, type SheetField } from "@/lib/battle/sheet";
import { SettingField } from "./setting-fields";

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
        {fields.map(({ path, setting, standard }) => (
          <div key={path} className={setting.kind === "choice" && row ? "col-span-2" : ""}>
            <SettingField name={path} setting={setting} value={cells[path] ?? standard} />
          </div>
        ))}
      </div>
    </fieldset>
  ));
}

function cellIn(form: Pick<FormData, "get" | "has">, { path, setting }: SheetField): Cell {
  if (setting.kind === "switch") return form.has(path);
  const text = String(form.get(path) ?? "");
  // A blank stays text, so that it is refused by name and not read as zero.
  return setting.kind === "number" && text.trim() !== "" ? Number(text) : text;
}

/** The cells that differ from the sheet's standard values. */
export function changesIn(form: Pick<FormData, "get" | "has">, sheet: Sheet): Cells {
  const changed = sheet.fields.filter((field) => cellIn(form, field) !== field.standard);
  return Object.fromEntries(changed.map((field) => [field.path, cellIn(form, field)]));
}

export function SheetTable({ sheet, valueOf }: { sheet: Sheet; valueOf(field: SheetField): Cell }): ReactNode {
  const rows = rowsOf(sheet);
  const [[firstRow, columns] = [null, []]] = rows;
  const words = (field: SheetField): string => cellInWords(field.setting, valueOf(field));
  const lines = firstRow
    ? rows.map(([row, fields]) => ({ row, cells: fields.map(words) }))
    : columns.map((field) => ({ row: field.setting.label, cells: [words(field)] }));
  return (
    <div role="group" aria-label={sheet.title} tabIndex={0} className="overflow-x-auto">
      <table className="w-full text-sm">
        {firstRow && (
          <thead className="text-muted">
            <tr>
              <td />
              {columns.map(({ path, setting }) => (
                <th key={path} scope="col" className="px-1.5 text-right align-bottom font-normal">
                  {setting.label}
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

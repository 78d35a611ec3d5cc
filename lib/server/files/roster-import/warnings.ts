import { sum, uniq } from "es-toolkit";
import type { NewUnit } from "@/lib/campaign/roster/roster";
import { SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/sides";
import { counted, listed } from "@/lib/util/words";
import { ENCODINGS, type Layout } from "./choices";
import { columnName, columnsInUse, looksLikeUnit } from "./columns";
import { type ReadRow, type RowReader, shortened } from "./rows";
import { filledCells } from "./spreadsheet";
import { headingRank } from "./vocabulary";

function listing(words: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${words}: ${listed(items)}.`] : [];
}

/** Whatever was assumed, or is in the file and will not reach the roster. */
export function layoutWarnings({ table, typeIn }: RowReader, layout: Layout, rows: readonly ReadRow[]): string[] {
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

export function quantityWarnings({ table, columns }: RowReader, quantities: readonly number[]): string[] {
  if (quantities.every((quantity) => quantity === 1)) return [];
  const column = columnName(table, columns.quantity as number);
  return [`The column “${column}” makes ${counted(sum(quantities), "unit")} of ${counted(quantities.length, "row")}.`];
}

export function namesakeWarnings(wanted: readonly NewUnit[], added: readonly NewUnit[]): string[] {
  const numbered = wanted.flatMap(({ name }, index) => (name && name !== added[index]?.name ? name : []));
  return listing("These names are on the roster already or repeated, and are numbered", uniq(numbered));
}

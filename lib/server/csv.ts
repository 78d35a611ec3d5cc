import { decode } from "iconv-lite";
import { detect } from "jschardet";
import Papa from "papaparse";
import { type Refusal, refuse } from "@/lib/battle/refusal";
import { looseKey } from "@/lib/battle/words";

/** A spreadsheet would run these as formulas, so they go out behind an apostrophe, and come back without it. */
const FORMULA = /^'*[=+\-@\t\r]/;

export function toCsv(rows: (string | number)[][]): string {
  // Without the byte-order mark, Excel mangles accents.
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}

function tidied(cell: string): string {
  const text = cell.replace(/\s+/g, " ").trim().normalize();
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** The rows under a header, each with the number that a spreadsheet shows beside it. */
export interface Table {
  header: string[];
  rows: { number: number; cells: string[] }[];
}

function tableIn(text: string, delimiter: string, required: readonly string[]): Table | Refusal | null {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const all = data.map((cells, index) => ({ number: index + 1, cells: cells.map(tidied) }));
  const header = all.find(({ cells }) => required.every((name) => cells.some((cell) => looseKey(cell) === name)));
  if (!header) return null;
  const [error] = errors;
  if (error) return refuse(`Row ${(error.row ?? 0) + 1} has a quotation mark that is not closed.`, "malformed");
  return { header: header.cells, rows: all.slice(header.number).filter(({ cells }) => cells.some(Boolean)) };
}

/** The header is the first row that names the required columns, and the separator is whichever reveals it. */
export function readTable(bytes: Buffer, required: readonly string[]): Table | Refusal {
  const { encoding } = detect(bytes, { detectEncodings: ["UTF-8", "UTF-16", "windows-1252"] });
  if (!encoding) return refuse("This is not a CSV file. In the spreadsheet, use Save As and choose CSV.", "malformed");
  const text = decode(bytes, encoding).replace(/\r\n?/g, "\n");
  for (const delimiter of [",", ";", "\t", "|"]) {
    const table = tableIn(text, delimiter, required);
    if (table) return table;
  }
  return refuse(`No row has the headings ${required.map((name) => `“${name}”`).join(" and ")}.`, "malformed");
}

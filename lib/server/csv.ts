import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { decode } from "iconv-lite";
import { detect } from "jschardet";
import { LIMITS } from "@/lib/battle/limits";
import { type Refusal, refuse } from "@/lib/battle/refusal";
import { figure, looseKey } from "@/lib/battle/words";

/** A spreadsheet would run these as formulas, so they go out behind an apostrophe, and come back without it. */
const FORMULA = /^'*[=+\-@\t\r]/;

export function toCsv(rows: (string | number)[][]): string {
  const string = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);
  // Without the byte-order mark, Excel mangles accents. One that splits on semicolons must not split a name.
  return stringify(rows, { bom: true, record_delimiter: "windows", quoted_match: /[;,|]/, cast: { string } });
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

const LENIENT = { ltrim: true, relax_quotes: true, relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] };

function rowsIn(text: string, delimiter: string): { rows: Table["rows"]; whole: boolean } {
  const rows: Table["rows"] = [];
  // `to` counts only the records for which this returns something.
  const keep = (cells: string[]): string[] => (rows.push({ number: rows.length + 1, cells: cells.map(tidied) }), []);
  try {
    parse(text, { ...LENIENT, delimiter, on_record: keep, to: LIMITS.csvRows + 1 });
    return { rows, whole: true };
  } catch {
    return { rows, whole: false };
  }
}

function tableIn(text: string, delimiter: string, required: readonly string[]): Table | Refusal | null {
  const { rows, whole } = rowsIn(text, delimiter);
  const header = rows.find(({ cells }) => required.every((name) => cells.some((cell) => looseKey(cell) === name)));
  if (!header) return null;
  if (rows.length > LIMITS.csvRows || header.cells.length > LIMITS.csvColumns) {
    const most = `${figure(LIMITS.csvRows)} rows and ${figure(LIMITS.csvColumns)} columns`;
    return refuse(`A file can have ${most} at most. Copy the units to a new sheet, and save that.`, "tooLarge");
  }
  if (!whole) return refuse(`Row ${rows.length + 1} has a quotation mark that is not closed.`, "malformed");
  return { header: header.cells, rows: rows.slice(header.number).filter(({ cells }) => cells.some(Boolean)) };
}

/** The header is the first row that names the required columns, and the separator is whichever reveals it. */
export function readTable(bytes: Buffer, required: readonly string[]): Table | Refusal {
  const { encoding } = detect(bytes, { detectEncodings: ["UTF-8", "UTF-16", "windows-1252"] });
  if (!encoding) return refuse("This is not a CSV file. In the spreadsheet, use Save As and choose CSV.", "malformed");
  const text = decode(bytes, encoding);
  for (const delimiter of [",", ";", "\t", "|"]) {
    const table = tableIn(text, delimiter, required);
    if (table) return table;
  }
  return refuse(`No row has the headings ${required.map((name) => `“${name}”`).join(" and ")}.`, "malformed");
}

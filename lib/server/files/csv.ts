import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";

/** A spreadsheet would run these as formulas, so they go out behind an apostrophe, and come back without it. */
const FORMULA = /^'*[=+\-@\t\r]/;

export function toCsv(rows: (string | number)[][]): string {
  const string = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);
  // Without the byte-order mark, Excel mangles accents. One that splits on semicolons must not split a name.
  return stringify(rows, { bom: true, record_delimiter: "windows", quoted_match: /[;,|]/, cast: { string } });
}

/** Takes off the apostrophe that `toCsv` puts before a formula. */
export function unescaped(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

const LENIENT = { ltrim: true, relax_quotes: true, relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] };

/** Up to `most` records. If a quotation mark is never closed, those before it. */
export function fromCsv(text: string, delimiter: string, most: number): { records: string[][]; whole: boolean } {
  const records: string[][] = [];
  // `to` counts only the records for which this returns something.
  const keep = (cells: string[]): string[] => (records.push(cells), []);
  try {
    parse(text, { ...LENIENT, delimiter, on_record: keep, to: most });
    return { records, whole: true };
  } catch {
    return { records, whole: false };
  }
}

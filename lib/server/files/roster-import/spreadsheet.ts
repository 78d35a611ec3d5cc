import { sum } from "es-toolkit";
import { strFromU8, type UnzipFileInfo, unzipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { LIMITS } from "@/lib/util/limits";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";
import { fromCsv, unescaped } from "../csv";
import { decodeText } from "../text";
import type { Encoding } from "./choices";

/** Cells merged down one column. Rows and columns count from 0. */
interface Merge {
  column: number;
  first: number;
  last: number;
}

function attribute(tag: string, name: string): string | undefined {
  return tag.match(new RegExp(`[\\s:]${name}=["']([^"']*)`))?.[1];
}

function tags(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(\\w+:)?${name}\\s[^<>]*>`, "g")) ?? [];
}

function mergeIn(tag: string): Merge[] {
  const [, letters, first, last] = attribute(tag, "ref")?.match(/^([A-Z]+)(\d+):[A-Z]+(\d+)$/) ?? [];
  if (!letters) return [];
  const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return [{ column, first: Number(first) - 1, last: Number(last) - 1 }];
}

/** For each sheet of a workbook, in order. read-excel-file gives a merged value to its first cell alone. */
function mergesIn(workbook: Uint8Array): Merge[][] {
  const parts = unzipSync(workbook, {
    filter: ({ name }) => /^xl\/(_rels\/workbook|workbook|worksheets\/)/.test(name),
  });
  const text = (path: string): string => strFromU8(parts[path] ?? new Uint8Array());
  const relations = tags(text("xl/_rels/workbook.xml.rels"), "Relationship");
  return tags(text("xl/workbook.xml"), "sheet").map((sheet) => {
    const relation = relations.find((tag) => attribute(tag, "Id") === attribute(sheet, "id")) ?? "";
    const path = attribute(relation, "Target")?.replace(/^(\/xl\/)?/, "xl/") ?? "";
    return tags(text(path), "mergeCell").flatMap(mergeIn);
  });
}

// Unlike the build for Node.js, this one inflates no entry past its stated size.

/** `number` is the one that a spreadsheet shows beside it. */
export interface Row {
  number: number;
  cells: string[];
  /** The values of cells that are merged with one above, by column. */
  fromAbove?: Record<number, string>;
}

export interface Sheet {
  /** Null in a CSV file. */
  name: string | null;
  /** Empty rows are left out. */
  rows: Row[];
  fault: Refusal | null;
}

export interface Spreadsheet {
  /** A workbook's sheets, or a CSV file as each separator would split it. */
  sheets: Sheet[];
  /** Null for Unicode. */
  encoding: Encoding | null;
}

const UNPACKED_MB = 50;
const SAVE_AS = "save it as an Excel workbook (.xlsx) or as CSV.";
const COPY_OUT = "Copy the units to a new workbook, and save that.";

const UNSUPPORTED = {
  battleScribe:
    "BattleScribe rosters (.rosz and .ros) are not supported. List the units in a spreadsheet, with a name and one of this campaign’s types for each, or use Add a unit.",
  ods: `OpenDocument spreadsheets (.ods) are not supported. In LibreOffice, use Save As to ${SAVE_AS}`,
  numbers: "Numbers spreadsheets (.numbers) are not supported. In Numbers, use File, Export To, and choose Excel.",
  xls: `Excel 97–2003 workbooks (.xls) and workbooks with a password are not supported. In Excel, take off any password, and ${SAVE_AS}`,
  damaged: "This file is damaged, or has been cut short. Save it again from the spreadsheet.",
  other: `This is not a CSV file or an Excel workbook. Put the roster in a spreadsheet, and ${SAVE_AS}`,
};

function unsupported(kind: keyof typeof UNSUPPORTED): Refusal {
  return refuse(UNSUPPORTED[kind], "malformed");
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

function textOf(value: unknown): string {
  const text = value instanceof Date ? value.toJSON()?.slice(0, 10) : value;
  return unescaped(
    String(text ?? "")
      .replace(/\s+/g, " ")
      .trim()
      .normalize(),
  );
}

function sheetOf(name: string | null, records: readonly unknown[][], whole = true): Sheet {
  const tooLarge = records.length > LIMITS.csvRows || records.some(({ length }) => length > LIMITS.csvColumns);
  const rows = records
    .slice(0, LIMITS.csvRows)
    .map((cells, index) => ({ number: index + 1, cells: cells.slice(0, LIMITS.csvColumns).map(textOf) }))
    .filter(({ cells }) => cells.some(Boolean));
  const most = `${formatNumber(LIMITS.csvRows)} rows and ${formatNumber(LIMITS.csvColumns)} columns`;
  if (tooLarge) return { name, rows, fault: refuse(`A sheet can have ${most} at most. ${COPY_OUT}`, "tooLarge") };
  const unclosed = `Row ${records.length + 1} has a quotation mark that is not closed.`;
  return { name, rows, fault: whole ? null : refuse(unclosed, "malformed") };
}

function readCsv(bytes: Buffer, chosen?: Encoding): Spreadsheet | Refusal {
  const decoded = decodeText(bytes, chosen);
  if (!decoded) return unsupported("other");
  const { text, encoding } = decoded;
  if (/^\s*(<\?xml[^>]*>\s*)?<roster\b/.test(text)) return unsupported("battleScribe");
  if (/^\s*(<[?!]|<html|%PDF|\{\\rtf|[[{]\s*["{])/i.test(text)) return unsupported("other");
  const sheets = [",", ";", "\t", "|"].map((delimiter) => {
    const { records, whole } = fromCsv(text, delimiter, LIMITS.csvRows + 1);
    return sheetOf(null, records, whole);
  });
  const splitRows = ({ rows }: Sheet): number => rows.filter(({ cells }) => cells.length > 1).length;
  return {
    sheets: sheets.sort((a, b) => splitRows(b) - splitRows(a)),
    encoding: /^(utf|ascii)/i.test(encoding) ? null : (encoding.toLowerCase() as Encoding),
  };
}

function withMerges(sheet: Sheet, merges: readonly Merge[] = []): Sheet {
  const rows = new Map(sheet.rows.map((row): [number, Row] => [row.number - 1, { ...row }]));
  for (const { column, first, last } of merges) {
    const value = rows.get(first)?.cells[column] ?? "";
    for (let index = first + 1; index <= Math.min(last, LIMITS.csvRows); index++) {
      const row = rows.get(index);
      if (row) row.fromAbove = { ...row.fromAbove, [column]: value };
    }
  }
  return { ...sheet, rows: [...rows.values()] };
}

async function readWorkbook(bytes: Buffer): Promise<Spreadsheet | Refusal> {
  const entries: UnzipFileInfo[] = [];
  unzipSync(bytes, { filter: (entry) => (entries.push(entry), false) });
  const holds = (path: RegExp): boolean => entries.some(({ name }) => path.test(name));
  if (holds(/\.ros$/i)) return unsupported("battleScribe");
  if (holds(/^content\.xml$/) && bytes.includes("opendocument.spreadsheet")) return unsupported("ods");
  if (holds(/\.iwa$|(^|\/)Index\.zip$/)) return unsupported("numbers");
  if (!holds(/^xl\/workbook\.xml$/)) return unsupported("other");
  if (sum(entries.map(({ size, originalSize }) => Math.max(size, originalSize))) > UNPACKED_MB * 1024 ** 2) {
    return refuse(`This workbook unpacks to more than ${UNPACKED_MB} MB. ${COPY_OUT}`, "tooLarge");
  }
  const sheets = await readExcelFile(new Blob([new Uint8Array(bytes)]));
  const merges = mergesIn(bytes);
  // A sheet that is only a chart has no data.
  const read = sheets.map(({ sheet, data = [] }, place) => withMerges(sheetOf(sheet, data), merges[place]));
  return { sheets: read, encoding: null };
}

/** The kind of file goes by its first bytes, since the API is not told its name. */
export async function readSpreadsheet(bytes: Buffer, encoding?: Encoding): Promise<Spreadsheet | Refusal> {
  const signature = bytes.toString("hex", 0, 4);
  if (signature === "d0cf11e0") return unsupported("xls");
  return signature === "504b0304" ? readWorkbook(bytes).catch(() => unsupported("damaged")) : readCsv(bytes, encoding);
}

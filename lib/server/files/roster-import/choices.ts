// The import dialog loads this too, so it must not import zod.

export const ENCODINGS = {
  "windows-1252": "Windows-1252 (Western European)",
  macintosh: "Mac Roman (Western European)",
  cp850: "DOS 850 (Western European)",
  "windows-1250": "Windows-1250 (Central European)",
  "windows-1251": "Windows-1251 (Cyrillic)",
  "windows-1253": "Windows-1253 (Greek)",
  "windows-1254": "Windows-1254 (Turkish)",
  "windows-1257": "Windows-1257 (Baltic)",
  shift_jis: "Shift JIS (Japanese)",
  gbk: "GBK (Simplified Chinese)",
  big5: "Big5 (Traditional Chinese)",
  "euc-kr": "EUC-KR (Korean)",
} as const;
export type Encoding = keyof typeof ENCODINGS;

export const FIELDS = ["name", "type", "quantity", "side", "status", "hits", "commander", "hidden"] as const;
export type Field = (typeof FIELDS)[number];

/** Each field's column, from 0. Null is none, and a field that is left out is not settled. */
export type Columns = Partial<Record<Field, number | null>>;

/** What the GM says about a file. Whatever is left out is worked out from the file. */
export interface Choices {
  encoding?: Encoding;
  sheet?: string;
  /** 0 if there are no headings. */
  headingRow?: number;
  columns?: Columns;
  /** A unit type's id for each unknown type, or null to leave its rows out. */
  types?: Record<string, string | null>;
}

/** How a file was read, for the GM to correct. */
export interface Layout {
  encoding: Encoding | null;
  sheets: string[];
  sheet: string | null;
  headingRow: number;
  /** The first rows, any of which could be the headings. */
  topRows: { number: number; text: string }[];
  columnNames: { index: number; name: string }[];
  columns: Columns;
  /** `text` is the row's name where its type is blank. */
  unknownTypes: { text: string; blank: boolean; rows: number }[];
}

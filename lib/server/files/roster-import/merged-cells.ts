import { strFromU8, unzipSync } from "fflate";

/** Cells merged down one column. Rows and columns count from 0. */
export interface Merge {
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
export function mergesIn(workbook: Uint8Array): Merge[][] {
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

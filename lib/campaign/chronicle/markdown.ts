import type { Paragraph, PhrasingContent, RootContent, Table } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import { describeHoldings } from "../map/drawing";
import { type Chart, tableOf } from "./charts";
import type { Block, PhotoSource } from "./document";
import { PHOTO_ALT } from "./notes";

// Every word goes in as a text node, so the writer escapes whatever would read as markup.
const words = (value: string): PhrasingContent[] => [{ type: "text", value }];
const line = (...children: PhrasingContent[]): Paragraph => ({ type: "paragraph", children });

function lines(text: string): Paragraph[] {
  return text
    .split(/\s*\n\s*/)
    .filter(Boolean)
    .map((one) => line(...words(one)));
}

function markdownTable(chart: Chart): Table {
  return {
    type: "table",
    children: tableOf(chart).map((row) => ({
      type: "tableRow",
      children: row.map((cell) => ({ type: "tableCell", children: words(cell) })),
    })),
  };
}

function nodesOf(block: Block): RootContent[] {
  switch (block.kind) {
    case "heading":
      return [{ type: "heading", depth: block.depth, children: words(block.text) }];
    case "paragraph":
      return lines(block.text);
    case "aside":
      return [line({ type: "emphasis", children: words(block.text) })];
    case "note":
      return [{ type: "blockquote", children: lines(block.text) }];
    case "photo":
      return [
        line({ type: "imageReference", referenceType: "full", identifier: block.photoId, alt: PHOTO_ALT }),
        ...lines(block.caption),
      ];
    case "map":
      return lines(describeHoldings(block.campaign));
    case "charts":
      if (block.drawnOnly) return [];
      return block.charts.flatMap((chart) => [line({ type: "strong", children: words(chart.title) }), markdownTable(chart)]);
  }
}

/** Photos go at the foot, so that the text above stays fit to edit. */
export function asMarkdown(blocks: readonly Block[], photo: PhotoSource): string {
  const photos = blocks.flatMap((block): RootContent[] =>
    block.kind === "photo" ? [{ type: "definition", identifier: block.photoId, url: photo(block.photoId) ?? "" }] : [],
  );
  return toMarkdown(
    { type: "root", children: [...blocks.flatMap(nodesOf), ...photos] },
    { extensions: [gfmToMarkdown()] },
  );
}

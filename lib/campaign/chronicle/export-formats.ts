import type { Element } from "hast";
import { toHtml } from "hast-util-to-html";
import { h } from "hastscript";
import type { Paragraph, PhrasingContent, RootContent, Table } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import { describeHoldings, drawMap } from "../map/drawing";
import { type Chart, chartRows, drawChart } from "./charts";
import type { Block, PhotoSource } from "./document";
import { PHOTO_ALT } from "./notes";

const STYLE = `
:root { --color-ink: #211b17; --color-muted: #625646; --color-line: #cdbf9b; --color-republic: #55286b;
  --color-rome: #a23b1e; --color-attention: #d99a14; --color-land: #ebdfbd; --color-sea: #cfdcd8 }
body { margin: 0; background: #f5eedd; color: var(--color-ink); font: 1.125rem/1.55 Georgia, serif }
main { max-width: 44rem; margin: auto; padding: 1rem 1rem 3rem; overflow-wrap: anywhere }
h1, h2 { font-family: "Barlow Condensed", "Arial Narrow", sans-serif; line-height: 1.1; text-transform: uppercase }
h1 { font-size: 2.6rem; margin-bottom: .3em }
h2 { margin: 2.2em 0 .3em; border-bottom: 2px solid }
.aside, figcaption, .chart { font: .9rem/1.4 system-ui, sans-serif; color: var(--color-muted) }
blockquote, figcaption { white-space: pre-line }
blockquote { margin: 1em 0; padding-left: 1em; border-left: 4px solid var(--color-attention) }
figure { margin: 1em 0 }
img { max-width: 100%; max-height: 80vh }
.photo figcaption { font: inherit; color: inherit }
.chart b { display: block; font-size: 1.1rem; color: var(--color-ink) }
.map { max-width: 32rem }
.charts { display: grid; gap: 0 2rem; grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr)) }
table { width: 100%; border-collapse: collapse; color: var(--color-ink) }
th, td { padding: .15em .4em .15em 0; border-top: 1px solid var(--color-line); text-align: left }
`;

function elementOf(block: Block, photo: PhotoSource): Element {
  switch (block.kind) {
    case "heading":
      return h(`h${block.depth}`, block.text);
    case "paragraph":
      return h("p", block.text);
    case "aside":
      return h("p.aside", block.text);
    case "note":
      return h("blockquote", block.text);
    case "photo":
      return h("figure.photo", h("img", { src: photo(block.photoId), alt: PHOTO_ALT }), h("figcaption", block.caption));
    case "map":
      return h("figure.map", drawMap(block.campaign), h("figcaption", describeHoldings(block.campaign)));
    case "charts":
      return h("div.charts", block.charts.map(drawChart));
  }
}

/** One page that runs no script and fetches nothing. */
export function asHtml(title: string, blocks: readonly Block[], photo: PhotoSource): string {
  const head = h(
    "head",
    h("meta", { charSet: "utf-8" }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", title),
    h("style", STYLE),
  );
  const body = h(
    "body",
    h(
      "main",
      blocks.map((block) => elementOf(block, photo)),
    ),
  );
  return toHtml([{ type: "doctype" }, h("html", { lang: "en-GB" }, head, body)]);
}

// Every word goes in as a text node, so the writer escapes whatever would read as markup.
const words = (value: string): PhrasingContent[] => [{ type: "text", value }];
const paragraphOf = (...children: PhrasingContent[]): Paragraph => ({ type: "paragraph", children });

function paragraphsOf(text: string): Paragraph[] {
  return text
    .split(/\s*\n\s*/)
    .filter(Boolean)
    .map((one) => paragraphOf(...words(one)));
}

function markdownTable(chart: Chart): Table {
  return {
    type: "table",
    children: chartRows(chart).map((row) => ({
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
      return paragraphsOf(block.text);
    case "aside":
      return [paragraphOf({ type: "emphasis", children: words(block.text) })];
    case "note":
      return [{ type: "blockquote", children: paragraphsOf(block.text) }];
    case "photo":
      return [
        paragraphOf({ type: "imageReference", referenceType: "full", identifier: block.photoId, alt: PHOTO_ALT }),
        ...paragraphsOf(block.caption),
      ];
    case "map":
      return paragraphsOf(describeHoldings(block.campaign));
    case "charts":
      if (block.drawnOnly) return [];
      return block.charts.flatMap((chart) => [
        paragraphOf({ type: "strong", children: words(chart.title) }),
        markdownTable(chart),
      ]);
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

import type { Element } from "hast";
import { toHtml } from "hast-util-to-html";
import { type Child, h } from "hastscript";
import type { Paragraph, PhrasingContent, RootContent, Table } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import { counted, linesOf } from "@/lib/util/words";
import { COLOURS, describeHoldings, drawMap } from "../map/drawing";
import { type Chart, chartRows, drawChart } from "./charts";
import { type Block, photosIn, type PhotoSource } from "./document";
import { PHOTO_ALT } from "./notes";

const STYLE = `
:root { ${Object.entries(COLOURS)
  .map(([name, colour]) => `--color-${name}: ${colour}`)
  .join("; ")} }
body { margin: 0; background: var(--color-paper); color: var(--color-ink); font: 1.125rem/1.55 Georgia, serif }
main { max-width: 44rem; margin: auto; padding: 1rem 1rem 3rem; overflow-wrap: anywhere }
h1, h2 { font-family: "Barlow Condensed", "Arial Narrow", sans-serif; line-height: 1.1; text-transform: uppercase }
h1 { font-size: 2.6rem; margin-bottom: .3em }
h2 { margin: 2.2em 0 .3em; border-bottom: 2px solid }
.aside, figcaption, .chart { font: .9rem/1.4 system-ui, sans-serif; color: var(--color-muted) }
blockquote p { margin: .3em 0; white-space: pre-line }
blockquote { margin: 1em 0; padding-left: 1em; border-left: 4px solid var(--color-attention) }
figure { margin: 1em 0 }
img { display: block; margin: .5em 0; max-width: 100%; max-height: 80vh }
.chart b { display: block; font-size: 1.1rem; color: var(--color-ink) }
.map { max-width: 32rem }
.charts { display: grid; gap: 0 2rem; grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr)) }
table { width: 100%; border-collapse: collapse; color: var(--color-ink) }
th, td { padding: .15em .4em .15em 0; border-top: 1px solid var(--color-line); text-align: left }
`;

function noteElement({ text, photoIds, byline }: Extract<Block, { kind: "note" }>, photo: PhotoSource): Element {
  const sources = photoIds.flatMap((id) => photo(id) ?? []);
  const missing = photoIds.length - sources.length;
  return h(
    "blockquote",
    byline && h("p.aside", byline),
    text ? h("p", text) : null,
    sources.map((src) => h("img", { src, alt: PHOTO_ALT })),
    missing > 0 ? h("p.aside", `${counted(missing, "photo")} left out. See the chronicle in the app.`) : null,
  );
}

export function elementOf(block: Block, photo: PhotoSource): Element {
  switch (block.kind) {
    case "heading":
      return h(`h${block.depth}`, block.text);
    case "paragraph":
      return h("p", block.text);
    case "aside":
      return h("p.aside", block.text);
    case "note":
      return noteElement(block, photo);
    case "map":
      return h("figure.map", drawMap(block.campaign), h("figcaption", describeHoldings(block.campaign)));
    case "charts":
      return h("div.charts", block.charts.map(drawChart));
  }
}

/** One page that runs no script and fetches nothing. */
export function htmlPage(title: string, content: Child[], moreStyle = ""): string {
  const head = h(
    "head",
    h("meta", { charSet: "utf-8" }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", title),
    h("style", STYLE + moreStyle),
  );
  return toHtml([{ type: "doctype" }, h("html", { lang: "en-GB" }, head, h("body", ...content))]);
}

export function asHtml(title: string, blocks: readonly Block[], photo: PhotoSource): string {
  return htmlPage(title, [
    h(
      "main",
      blocks.map((block) => elementOf(block, photo)),
    ),
  ]);
}

// Every word goes in as a text node, so the writer escapes whatever would read as markup.
const words = (value: string): PhrasingContent[] => [{ type: "text", value }];
const paragraphOf = (...children: PhrasingContent[]): Paragraph => ({ type: "paragraph", children });

const asideOf = (text: string): Paragraph => paragraphOf({ type: "emphasis", children: words(text) });
const paragraphsOf = (text: string): Paragraph[] => linesOf(text).map((one) => paragraphOf(...words(one)));

function markdownTable(chart: Chart): Table {
  return {
    type: "table",
    children: chartRows(chart).map((row) => ({
      type: "tableRow",
      children: row.map((cell) => ({ type: "tableCell", children: words(cell) })),
    })),
  };
}

/** What the Markdown calls each picture. */
interface Pictures {
  labelOf(photoId: string): string;
  mapFile?: string;
}

function noteNodes({ text, photoIds, byline }: Extract<Block, { kind: "note" }>, { labelOf }: Pictures): RootContent[] {
  const said = [...(byline ? [asideOf(byline)] : []), ...paragraphsOf(text)];
  return [
    ...(said.length > 0 ? [{ type: "blockquote", children: said } satisfies RootContent] : []),
    ...photoIds.map((id) =>
      paragraphOf({ type: "imageReference", referenceType: "full", identifier: labelOf(id), alt: PHOTO_ALT }),
    ),
  ];
}

function nodesOf(block: Block, pictures: Pictures): RootContent[] {
  switch (block.kind) {
    case "heading":
      return [{ type: "heading", depth: block.depth, children: words(block.text) }];
    case "paragraph":
      return paragraphsOf(block.text);
    case "aside":
      return [asideOf(block.text)];
    case "note":
      return noteNodes(block, pictures);
    case "map":
      return [
        ...(pictures.mapFile
          ? [paragraphOf({ type: "image", url: pictures.mapFile, alt: "A map of Hispania Citerior" })]
          : []),
        ...paragraphsOf(describeHoldings(block.campaign)),
      ];
    case "charts":
      if (block.drawnOnly) return [];
      return block.charts.flatMap((chart) => [
        paragraphOf({ type: "strong", children: words(chart.title) }),
        markdownTable(chart),
      ]);
  }
}

/** The photos' addresses go at the foot, so that the text above stays fit to edit. */
export function asMarkdown(blocks: readonly Block[], photo: PhotoSource, mapFile?: string): string {
  const photoIds = photosIn(blocks);
  const labelOf = (id: string): string => `photo-${photoIds.indexOf(id) + 1}`;
  const photos = photoIds.map((id): RootContent => ({
    type: "definition",
    identifier: labelOf(id),
    url: photo(id) ?? "",
  }));
  return toMarkdown(
    { type: "root", children: [...blocks.flatMap((block) => nodesOf(block, { labelOf, mapFile })), ...photos] },
    { extensions: [gfmToMarkdown()] },
  );
}

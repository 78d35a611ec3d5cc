import { VERDICTS } from "@/lib/rulesets/time-conquistadors/sides";
import type { Campaign } from "../campaign";
import { verdictOf } from "../map/verdict";
import type { ChronicleNote } from "../schemas";
import { campaignDate } from "./calendar";
import { battleCharts, campaignCharts, type Chart } from "./charts";
import type { ChronicleEntry } from "./chronicle";
import { epilogueOf } from "./epilogue";
import { notesOn } from "./notes";

/** A chronicle for publishing, before it is given a format. */
export type Block =
  | { kind: "heading"; depth: 1 | 2; text: string }
  | { kind: "paragraph" | "aside" | "note"; text: string }
  | { kind: "photo"; photoId: string; caption: string }
  | { kind: "charts"; charts: Chart[]; /** Too long to give as tables alone. */ drawnOnly?: boolean }
  | { kind: "map"; campaign: Campaign };

const CREDITS =
  "Time Conquistadors is a game by Vicki (2017). Towns are from Pleiades (CC BY 3.0), by the Ancient World Mapping Center and the Institute for the Study of the Ancient World, and the coast is from Natural Earth.";

export const MARKS_HEADING = "An earlier battle was changed after this one was fought. Its result and draws stand.";

const prose = (text: string): Block => ({ kind: "paragraph", text });

function noteBlock({ photoId, text }: ChronicleNote): Block {
  return photoId ? { kind: "photo", photoId, caption: text } : { kind: "note", text };
}

function entryBlocks(entry: ChronicleEntry, depth: 1 | 2): Block[] {
  const { headline, dateline, paragraphs, notes, marks } = entry;
  const marked = [MARKS_HEADING, ...marks].join(" ");
  return [
    { kind: "heading", depth, text: headline },
    { kind: "aside", text: dateline },
    ...paragraphs.map(prose),
    ...notes.map(noteBlock),
    ...(marks.length > 0 ? [{ kind: "aside", text: marked } as const] : []),
    { kind: "charts", charts: depth === 1 ? battleCharts(entry) : [], drawnOnly: true },
  ];
}

export function battleDocument(campaign: Campaign, entry: ChronicleEntry): Block[] {
  return [...entryBlocks(entry, 1), { kind: "aside", text: `From “${campaign.name}”. ${CREDITS}` }];
}

function epilogueBlocks(campaign: Campaign): Block[] {
  const verdict = verdictOf(campaign);
  if (!verdict) return [];
  return [
    { kind: "heading", depth: 2, text: `Epilogue: ${VERDICTS[verdict.winner]}` },
    ...epilogueOf(campaign, verdict).map(prose),
  ];
}

export function prologueOf({ general }: Campaign): string {
  return `On 23 July 1938 a Republican ship left Valencia. It came in sight of the same coast on ${campaignDate(0)}, with all the fuel and ammunition that it would ever have. The province was in the hands of ${general}.`;
}

export function campaignDocument(campaign: Campaign, entries: readonly ChronicleEntry[]): Block[] {
  const charts = campaignCharts(entries);
  return [
    { kind: "heading", depth: 1, text: campaign.name },
    prose(prologueOf(campaign)),

    ...notesOn(campaign).map(noteBlock),
    ...entries.flatMap((entry) => entryBlocks(entry, 2)),
    ...epilogueBlocks(campaign),
    ...(campaign.rules.map ? [{ kind: "map", campaign } as const] : []),
    ...(charts.length > 0
      ? [{ kind: "heading", depth: 2, text: "In figures" } as const, { kind: "charts", charts } as const]
      : []),
    { kind: "aside", text: CREDITS },
  ];
}

/** A photo as a `data:` address, or nothing if it is not stored. */
export type PhotoSource = (photoId: string) => string | undefined;

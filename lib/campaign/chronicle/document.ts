import { maxBy, uniq } from "es-toolkit";
import { amountIn, stockIds } from "@/lib/battle/stocks";
import { VERDICTS } from "@/lib/rulesets/time-conquistadors/constants";
import { capitalised, listed } from "@/lib/util/words";
import { type Campaign, republicanUnits } from "../campaign";
import { lastBattleDecides } from "../fights/next-battle";
import { interludeAfter } from "../interval/interval-words";
import { capitalsHeld } from "../map/march";
import { type Verdict, verdictOf } from "../map/verdict";
import type { Origin, Unit } from "../schemas";
import { campaignDate } from "./calendar";
import { battleCharts, campaignCharts, type Chart } from "./charts";
import type { ChronicleEntry } from "./chronicle";
import { bylineOf, notesOn } from "./notes";
import { inWords, paragraph, shortList, stocksInWords } from "./phrasing";
import type { ChronicleNote } from "./schemas";

const TOWNS_IN_A_PROVINCE = 4;

function hasAProvince(campaign: Campaign): boolean {
  return campaign.held.length >= TOWNS_IN_A_PROVINCE && capitalsHeld(campaign).length > 0;
}

/** BB-8: the towns held grade a victory. */
function describeFoothold({ general, held }: Campaign): string {
  return held.length === 0
    ? `It holds no town, only a beach and a ship, but ${general} will not come down to the sand again. They take the ship apart and build a village of it, which is left alone.`
    : `With ${shortList(held)} it has too little to rule Hispania, and too much to be dug out. ${general} signs a treaty, and Rome learns to live with a small and very odd ally.`;
}

function describeFuture(campaign: Campaign, { winner }: Verdict, survivors: readonly Unit[]): string {
  const { general, held } = campaign;
  const seat = capitalsHeld(campaign)[0] ?? held[0];
  if (winner === "draw") return `Both sides go into winter quarters. ${general} writes to the Senate that he has won.`;
  if (winner === "republic" && lastBattleDecides(campaign) && !hasAProvince(campaign))
    return describeFoothold(campaign);
  if (winner === "republic") {
    return `The Senate has Catiline to worry about, and sends no second army. ${general} is called home to explain himself. ${seat ? `In ${seat}` : "In Hispania"} a Republic is proclaimed, two thousand years early, and the first thing that it opens is a school.`;
  }
  if (survivors.length === 0) {
    return `${general} has his triumph. Behind his chariot go some iron tubes that no smith in Rome can explain, and within a lifetime they are thought to be a fable.`;
  }
  return seat
    ? `The Republic keeps ${shortList(held)} for one more winter, but the province stays Rome’s, and ${general} has only to wait. In spring he offers terms, and they are taken.`
    : `The survivors burn the ship and go up into the hills, where they marry and grow old. ${general} reports a raid by pirates.`;
}

function describeSurvivors({ units, results }: Campaign, survivors: readonly Unit[]): string {
  const from = (among: readonly Unit[], ...origins: Origin[]): Unit[] =>
    among.filter(({ origin }) => origins.includes(origin));
  const [landed, left] = [from(units, "ship", "prisoners"), from(survivors, "ship", "prisoners")];
  const fallen = landed.filter(({ status }) => status === "eliminated");
  const won = [
    ...(from(survivors, "local").length > 0 ? [inWords(from(survivors, "local").length, "Iberian unit")] : []),
    ...(from(survivors, "defector").length > 0
      ? [`${inWords(from(survivors, "defector").length)} that once served Rome`]
      : []),
  ];
  const battlesOf = ({ id }: Unit): number =>
    results.filter((result) => result.units.some(({ unitId, side }) => unitId === id && side === "republic")).length;
  const veteran = maxBy(survivors, battlesOf);
  return paragraph(
    `${capitalised(inWords(landed.length, "unit"))} came off the ship, and ${left.length === 0 ? "none" : inWords(left.length)} answered the last roll call.`,
    fallen.length > 0 && `${shortList(fallen.map(({ name }) => name))} did not live to see it.`,
    won.length > 0 && `With the Republic at the end stood ${listed(won)}.`,
    veteran &&
      battlesOf(veteran) > 1 &&
      `${shortList(survivors.filter((unit) => battlesOf(unit) === battlesOf(veteran)).map(({ name }) => name))} came through ${inWords(battlesOf(veteran), "battle")}.`,
  );
}

function describeWins({ results }: Campaign): string {
  const wins = results.filter(({ winner }) => winner === "republic").length;
  return `The Republic won ${wins === 0 ? "none" : inWords(wins)} of its ${inWords(results.length, "battle")}.`;
}

export function epilogueOf(campaign: Campaign, verdict: Verdict): string[] {
  const survivors = republicanUnits(campaign.units);
  const left = stockIds(campaign).filter((stock) => amountIn(campaign.stocks, stock) > 0);
  const stores =
    left.length > 0
      ? `In the stores there remained ${stocksInWords(campaign, campaign.stocks, left)}.`
      : "The stores were bare.";
  return [
    paragraph(
      lastBattleDecides(campaign) && describeWins(campaign),
      verdict.why,
      describeFuture(campaign, verdict, survivors),
    ),
    paragraph(describeSurvivors(campaign, survivors), stores),
  ];
}

/** A chronicle for publishing, before it is given a format. */
export type Block =
  | { kind: "heading"; depth: 1 | 2; text: string }
  | { kind: "paragraph" | "aside"; text: string }
  | { kind: "note"; text: string; photoIds: readonly string[]; byline: string | null }
  | { kind: "charts"; charts: Chart[]; /** Too long to give as tables alone. */ drawnOnly?: boolean }
  | { kind: "map"; campaign: Campaign };

export const CREDITS =
  "Time Conquistadors is a game by Vicki (2017). Towns are from Pleiades (CC BY 3.0), by the Ancient World Mapping Center and the Institute for the Study of the Ancient World, and the coast is from Natural Earth.";

export const MARKS_HEADING = "An earlier battle was changed after this one was fought. Its result and draws stand.";

const prose = (text: string): Block => ({ kind: "paragraph", text });

export const OUTDATED = "This report was written before the battle was corrected.";

function noteBlocks(campaign: Campaign, notes: readonly ChronicleNote[]): Block[] {
  return notes.map((note) => ({
    kind: "note",
    text: note.text,
    photoIds: note.photoIds,
    byline: bylineOf(campaign, note),
  }));
}

function entryBlocks(campaign: Campaign, entry: ChronicleEntry, depth: 1 | 2): Block[] {
  const { headline, dateline, paragraphs, interlude, notes, marks } = entry;
  const marked = [MARKS_HEADING, ...marks].join(" ");
  return [
    { kind: "heading", depth, text: headline },
    { kind: "aside", text: dateline },
    ...paragraphs.map(prose),
    ...(entry.isOutdated ? [{ kind: "aside", text: OUTDATED } as const] : []),
    ...noteBlocks(campaign, notes),
    ...interlude.map(prose),
    ...(marks.length > 0 ? [{ kind: "aside", text: marked } as const] : []),
  ];
}

function mapBlocks(campaign: Campaign): Block[] {
  return campaign.rules.map ? [{ kind: "map", campaign }] : [];
}

export function battleDocument(campaign: Campaign, entry: ChronicleEntry): Block[] {
  return [
    ...entryBlocks(campaign, entry, 1),
    { kind: "charts", charts: battleCharts(entry), drawnOnly: true },
    ...mapBlocks({ ...campaign, held: entry.snapshot.closed.held }),
    { kind: "aside", text: `From “${campaign.name}”. ${CREDITS}` },
  ];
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

/** From the landing until today. */
export function storyBlocks(campaign: Campaign, entries: readonly ChronicleEntry[]): Block[] {
  return [
    prose(prologueOf(campaign)),
    ...interludeAfter(campaign, 0).map(prose),
    ...noteBlocks(campaign, notesOn(campaign)),
    ...entries.flatMap((entry) => entryBlocks(campaign, entry, 2)),
    ...epilogueBlocks(campaign),
  ];
}

export function campaignDocument(campaign: Campaign, entries: readonly ChronicleEntry[]): Block[] {
  const charts = campaignCharts(entries);
  return [
    { kind: "heading", depth: 1, text: campaign.name },
    ...storyBlocks(campaign, entries),
    ...mapBlocks(campaign),
    ...(charts.length > 0
      ? [{ kind: "heading", depth: 2, text: "In figures" } as const, { kind: "charts", charts } as const]
      : []),
    { kind: "aside", text: CREDITS },
  ];
}

export function photosIn(blocks: readonly Block[]): string[] {
  return uniq(blocks.flatMap((block) => (block.kind === "note" ? block.photoIds : [])));
}

/** A photo's address, or nothing if the file does not have it. */
export type PhotoSource = (photoId: string) => string | undefined;

import { groupBy, sortBy, sumBy, uniq } from "es-toolkit";
import { capitalised, listedBriefly, midSentence } from "@/lib/util/words";
import type { BattleUnit } from "./battle";

/** Who struck at whom, by their ids. In a melee either may be the one that is hurt. */
export interface Blow {
  from: string;
  to: string;
  melee?: true;
}

/** Blacks that go into a side's bag before any draw. `cause` reads as a heading, and `bag` in mid-sentence. */
export interface Shock {
  kind: "shock";
  side: string;
  blacks: number;
  cause: string;
  bag: string;
}

/** What a player on screen needs to know of one event. */
export type News =
  /** `state` is how the unit is left: "3 of 5 left", "routed". */
  | { kind: "harm"; unitId: string; state: string }
  | { kind: "arrival"; unitId: string }
  /** `did` is in the past tense, so that it reads after one name or several. */
  | { kind: "deed"; unitId: string; did: string }
  | Shock
  | { kind: "note"; text: string };

export function deeds(unitIds: readonly string[], did: string): News[] {
  return unitIds.map((unitId) => ({ kind: "deed", unitId, did }));
}

export function note(text: string): News[] {
  return [{ kind: "note", text }];
}

export function shocksIn({ news }: StepNews): Shock[] {
  return news.filter((one) => one.kind === "shock");
}

/** For shocks to one side. */
export function describeShocks(shocks: readonly Shock[]): string {
  const causes = uniq(shocks.map(({ cause }) => cause));
  const blacks = sumBy(shocks, (shock) => shock.blacks);
  return `${causes.length > 1 ? "Several shocks" : causes[0]}: ${blacks} black into ${shocks[0]?.bag}.`;
}

export interface StepNews {
  blows: Blow[];
  news: News[];
}

/** A sentence, and the place of the latest step that it tells of. */
type Line = [place: number, text: string];

type Namer = (ids: readonly string[]) => string;

function namerFor(units: readonly BattleUnit[], you: string | undefined): Namer {
  return (ids) => {
    const named = uniq(ids).flatMap((id) => units.filter((unit) => unit.id === id));
    const names = named.map(({ name }) => midSentence(name));
    const isYours = named.every(({ side }) => side === you) && !/^(the|an?) /.test(names[0] ?? "");
    return `${isYours ? "your " : ""}${listedBriefly(names)}`;
  };
}

function newsOf<Kind extends News["kind"]>(
  steps: readonly StepNews[],
  kind: Kind,
): (Extract<News, { kind: Kind }> & { place: number })[] {
  return steps.flatMap(({ news }, place) =>
    news.filter((one): one is Extract<News, { kind: Kind }> => one.kind === kind).map((one) => ({ ...one, place })),
  );
}

/** Who in this blow could have hurt the unit. */
function strikerOf({ from, to, melee }: Blow, unitId: string): string[] {
  return to === unitId ? [from] : melee && from === unitId ? [to] : [];
}

/** Makes one line of each group, given its members and the latest of them. */
function linesBy<Item extends { place: number }>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
  say: (group: Item[], last: Item) => string,
): Line[] {
  return Object.values(groupBy(items, keyOf)).map((group) => {
    const last = group.at(-1) as Item;
    return [last.place, say(group, last)];
  });
}

/** A few sentences on these steps, the latest first: who hit whom, what did no harm, and what arrived. */
export function summarise(steps: readonly StepNews[], units: readonly BattleUnit[], you?: string): string[] {
  const names = namerFor(units, you);
  const sideOf = (id: string): string => units.find((unit) => unit.id === id)?.side ?? "";
  const harms = newsOf(steps, "harm");
  const harmless = steps
    .flatMap(({ blows }, place) => blows.map((blow) => ({ ...blow, place })))
    .filter((blow) => !harms.some(({ place, unitId }) => place === blow.place && strikerOf(blow, unitId).length > 0));
  const lines = [
    ...linesBy(
      harms,
      ({ unitId }) => unitId,
      (group, { unitId, state }) => {
        const blows = group.flatMap(({ place }) => steps[place]?.blows ?? []);
        const by = blows.flatMap((blow) => strikerOf(blow, unitId));
        const cause = by.length > 0 ? `${names(by)} hit ` : blows.length > 0 ? "That also hit " : "";
        return `${cause}${names([unitId])}: ${state}.`;
      },
    ),
    ...linesBy(
      harmless,
      ({ from }) => sideOf(from),
      (group) => `${names(group.map(({ from }) => from))} did no harm to ${names(group.map(({ to }) => to))}.`,
    ),
    ...linesBy(
      newsOf(steps, "arrival"),
      ({ unitId }) => sideOf(unitId),
      (group) => `${names(group.map(({ unitId }) => unitId))} arrived.`,
    ),
    ...linesBy(
      newsOf(steps, "note"),
      ({ text }) => text,
      (_, { text }) => text,
    ),
  ];
  const shocks = linesBy(newsOf(steps, "shock"), ({ side }) => side, describeShocks);
  // Players know what their own units did. The others' deeds matter least, so they come last.
  const done = linesBy(
    newsOf(steps, "deed").filter(({ unitId }) => sideOf(unitId) !== you),
    ({ unitId, did }) => `${sideOf(unitId)} ${did}`,
    (group, { did }) => `${names(group.map(({ unitId }) => unitId))} ${did}.`,
  );
  return [lines, shocks, done]
    .flatMap((some) => sortBy(some, [([place]) => -place]))
    .map(([, text]) => capitalised(text));
}

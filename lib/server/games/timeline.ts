import type { Entry } from "@/db/event-store";
import { isDamage, storageError } from "@/db/faults";
import type { AnyDecider, Scope } from "@/lib/battle/decider";
import { campaignDecider } from "@/lib/campaign/decider";
import { isRefusal } from "@/lib/util/refusal";
import { upgrade } from "../formats/upgrade";
import type { Host, LogRow, Timeline, Undone } from "../host";
import type { Slices } from "@/lib/util/slices";
import { orStorageFault, whyStorageFailed } from "../storage-faults";
import { deciderOf, DECIDERS } from "./deciders";
import { dependsOn, isAutomatic, scopeOfRow } from "./undo";

const CHECKPOINT_EVERY = 32;

function fold({ decider }: Timeline, state: unknown, entries: readonly LogRow[]): unknown {
  return entries.flatMap((entry) => entry.events).reduce(decider.evolve, state);
}

function advance(timeline: Timeline, entry: LogRow): void {
  const { activeRows, checkpoints } = timeline;
  if (activeRows.length % CHECKPOINT_EVERY === 0) checkpoints[activeRows.length / CHECKPOINT_EVERY] = timeline.state;
  timeline.state = fold(timeline, timeline.state, [entry]);
  activeRows.push(entry);
}

const WHOLE_GAME: Scope = { fightIds: [], isStep: false };

/** Rows that came after it are folded again without it. */
function takeBack(timeline: Timeline, undo: LogRow): Scope {
  const [{ activeRows, checkpoints }, version] = [timeline, undo.undoes];
  const scopeOf = (row: LogRow): Scope => scopeOfRow(timeline, row);
  const place = activeRows.findLastIndex((row) => row.version === version);
  const [undone, ...later] = place < 0 ? [] : activeRows.slice(place);
  if (!undone || later.some((row) => dependsOn(scopeOf(row), scopeOf(undone))))
    throw new Error(`Version ${version} cannot have been undone`);
  const checkpoint = Math.floor(place / CHECKPOINT_EVERY);
  timeline.state = checkpoints[checkpoint];
  for (const row of activeRows.splice(checkpoint * CHECKPOINT_EVERY)) if (row !== undone) advance(timeline, row);
  timeline.undone = [...timeline.undone, { row: undone, undo }];
  return scopeOf(undone);
}

/** A new command ends the chance to redo whatever it would have stood in the way of, and whatever needed that. */
function redoableAfter(timeline: Timeline, scope: Scope): Undone[] {
  const lost: Scope[] = [];
  const kept = timeline.undone.toReversed().filter(({ row }) => {
    const own = scopeOfRow(timeline, row);
    const isLost = dependsOn(scope, own) || lost.some((earlier) => dependsOn(own, earlier));
    if (isLost) lost.push(own);
    return !isLost;
  });
  return kept.reverse();
}

function apply(timeline: Timeline, row: LogRow): Scope {
  const redone = timeline.undone.find(({ undo }) => undo.version === row.undoes);
  if (row.undoes !== null && !redone) return takeBack(timeline, row);
  advance(timeline, redone && isAutomatic(redone.row) ? { ...row, redoesAutomatic: true } : row);
  const scope = timeline.decider.fights?.scopeOf(row.events) ?? WHOLE_GAME;
  timeline.undone = redone ? timeline.undone.filter((one) => one !== redone) : redoableAfter(timeline, scope);
  return scope;
}

function newTimeline(id: string, decider: AnyDecider, opening: unknown, deleted: boolean): Timeline {
  return {
    id,
    decider,
    opening,
    deleted,
    version: 0,
    activeRows: [],
    undone: [],
    scopes: [],
    state: decider.begin(opening),
    checkpoints: [],
  };
}

function catchUp(timeline: Timeline, entries: readonly LogRow[]): Timeline {
  for (const entry of entries) {
    if (entry.version !== timeline.version + 1) throw new Error(`Version ${timeline.version + 1} is missing`);
    timeline.scopes.push(apply(timeline, entry));
    timeline.version = entry.version;
  }
  return timeline;
}

/** What a log would leave, without storing any of it. */
export function foldLog(decider: AnyDecider, opening: unknown, log: readonly LogRow[]): Timeline {
  return catchUp(newTimeline("", decider, opening, false), log);
}

function readOpening(host: Host, id: string): Timeline | undefined {
  const game = host.events.game(id);
  return game && newTimeline(id, deciderOf(game.kind), upgrade(game.kind, game).opening, game.deleted);
}

/** A game's rows after a version, in today's format. */
export function readEntries(host: Host, { id, decider }: Timeline, after: number, most?: number): Entry[] {
  return host.events.entriesAfter(id, after, most).map((entry) => upgrade(decider.id, entry));
}

/** Folds in the rows that it has yet to see, and throws if they make no sense. */
export function foldNewRows(host: Host, timeline: Timeline): Timeline {
  const entries = readEntries(host, timeline, timeline.version);
  catchUp(timeline, entries);
  // Our own rows are not checked against the schemas, and an unknown event folds to nothing without throwing.
  if (entries.length > 0 || timeline.version === 0) timeline.decider.headline(timeline.state);
  return timeline;
}

function fromMemory(host: Host, id: string): Timeline | undefined {
  const timeline = host.timelines.get(id);
  try {
    return timeline && foldNewRows(host, timeline);
  } catch {
    // The fault may be in the cache alone, so read the rows again.
    host.timelines.delete(id);
    return undefined;
  }
}

function fromRows(host: Host, id: string): Timeline | undefined {
  const timeline = readOpening(host, id);
  if (timeline) host.timelines.set(id, foldNewRows(host, timeline));
  host.unreadable.delete(id);
  return timeline;
}

/** It throws only when its state or steps are used, so a list of games, a link and deleting it all still work. */
function unreadableTimeline(host: Host, id: string, cause: unknown): Timeline {
  if (isDamage(cause)) host.damage = cause as Error;
  const label = host.events.label(id);
  if (!label) throw cause;
  if (!host.unreadable.has(id)) console.error(`The game ${id} cannot be read: ${(cause as Error).message}`);
  host.unreadable.add(id);
  const fail = (): never => {
    throw whyStorageFailed(cause) ? cause : storageError("TC_UNREADABLE", `The game ${id} cannot be read`, cause);
  };
  return {
    id,
    decider: DECIDERS.find(({ id }) => id === label.kind) ?? campaignDecider,
    deleted: label.deleted,
    opening: null,
    version: 0,
    undone: [],
    scopes: [],
    checkpoints: [],
    get activeRows() {
      return fail();
    },
    get state() {
      return fail();
    },
  };
}

/** State comes from stored rows alone, so playing on and reloading cannot differ. */
export function loadTimeline(host: Host, id: string): Timeline | undefined {
  try {
    return fromMemory(host, id) ?? fromRows(host, id);
  } catch (cause) {
    return unreadableTimeline(host, id, cause);
  }
}

const ROWS_A_SLICE = 200;

/** Folds a game that is not in memory bit by bit, so that `loadTimeline` need not hold the server up for a long one. */
export function* preloadTimeline(host: Host, id: string): Slices<void> {
  if (host.timelines.has(id) || host.unreadable.has(id)) return;
  try {
    const timeline = readOpening(host, id);
    if (!timeline) return;
    for (;;) {
      const entries = readEntries(host, timeline, timeline.version, ROWS_A_SLICE);
      catchUp(timeline, entries);
      if (entries.length < ROWS_A_SLICE) break;
      yield;
    }
    timeline.decider.headline(timeline.state);
    // It may have been loaded, deleted or purged between the slices.
    if (!host.timelines.has(id) && host.events.label(id)?.deleted === timeline.deleted)
      host.timelines.set(id, timeline);
  } catch {
    // `loadTimeline` meets the same fault, and explains it.
  }
}

/** For a list of games, which one that cannot be read must not bring down. */
export function headlineOf(timeline: Timeline): { name: string; progress: string; fault?: string } {
  const headline = orStorageFault(() => timeline.decider.headline(timeline.state));
  return isRefusal(headline)
    ? { name: `Game ${timeline.id}`, progress: "cannot be opened", fault: headline.detail }
    : headline;
}

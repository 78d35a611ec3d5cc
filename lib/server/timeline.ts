import type { Entry } from "@/db/event-store";
import type { AnyGameKind } from "@/lib/battle/game";
import type { Host } from "./host";
import { kindOf } from "./kinds";

type Step = Omit<Entry, "gameId">;

/** A game's log, folded. It is only a cache: dropping it loses nothing. */
export interface Timeline {
  id: string;
  kind: AnyGameKind;
  opening: unknown;
  deleted: boolean;
  version: number;
  /** The commands that have not been undone, oldest first. */
  standing: Step[];
  state: unknown;
  /** The state before every `STRIDE`th standing command, so that an undo never refolds the whole log. */
  checkpoints: unknown[];
}

const STRIDE = 32;

function fold({ kind }: Timeline, state: unknown, entries: readonly Step[]): unknown {
  return entries.flatMap((entry) => entry.events).reduce(kind.evolve, state);
}

function advance(timeline: Timeline, entry: Step): void {
  const { standing, checkpoints } = timeline;
  if (standing.length % STRIDE === 0) checkpoints[standing.length / STRIDE] = timeline.state;
  timeline.state = fold(timeline, timeline.state, [entry]);
  standing.push(entry);
}

function takeBack(timeline: Timeline): void {
  const { standing, checkpoints } = timeline;
  standing.pop();
  const checkpoint = Math.floor(standing.length / STRIDE);
  timeline.state = fold(timeline, checkpoints[checkpoint], standing.slice(checkpoint * STRIDE));
}

function opened(id: string, kind: AnyGameKind, opening: unknown, deleted: boolean): Timeline {
  return { id, kind, opening, deleted, version: 0, standing: [], state: kind.begin(opening), checkpoints: [] };
}

function catchUp(timeline: Timeline, entries: readonly Step[]): Timeline {
  for (const entry of entries) {
    if (entry.undoes === null) advance(timeline, entry);
    else takeBack(timeline);
    timeline.version = entry.version;
  }
  return timeline;
}

/** The state that a log would leave, without storing any of it. */
export function foldAfresh(kind: AnyGameKind, opening: unknown, log: readonly Step[]): unknown {
  return catchUp(opened("", kind, opening, false), log).state;
}

function unread(host: Host, id: string): Timeline | undefined {
  const game = host.events.game(id);
  return game && opened(id, kindOf(game.kind), game.opening, game.deleted);
}

/** State comes from stored rows alone, so playing on and reloading cannot differ. */
export function loadTimeline(host: Host, id: string): Timeline | undefined {
  const timeline = host.timelines.get(id) ?? unread(host, id);
  if (timeline) host.timelines.set(id, catchUp(timeline, host.events.entriesAfter(id, timeline.version)));
  return timeline;
}

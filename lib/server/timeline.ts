import type { Entry } from "@/db/event-store";
import type { AnyGameKind } from "@/lib/battle/game";
import type { Host } from "./host";
import { kindOf } from "./kinds";

/** A game's log, folded. It is only a cache: dropping it loses nothing. */
export interface Timeline {
  id: string;
  kind: AnyGameKind;
  opening: unknown;
  version: number;
  /** The commands that have not been undone, oldest first. */
  standing: Entry[];
  state: unknown;
  /** The state before every `STRIDE`th standing command, so that an undo never refolds the whole log. */
  checkpoints: unknown[];
}

const STRIDE = 32;

function fold({ kind }: Timeline, state: unknown, entries: readonly Entry[]): unknown {
  return entries.flatMap((entry) => entry.events).reduce(kind.evolve, state);
}

function advance(timeline: Timeline, entry: Entry): void {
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

function unread(host: Host, id: string): Timeline | undefined {
  const game = host.events.game(id);
  if (!game) return undefined;
  const kind = kindOf(game.kind);
  return {
    id,
    kind,
    opening: game.opening,
    version: 0,
    standing: [],
    state: kind.begin(game.opening),
    checkpoints: [],
  };
}

/** State comes from stored rows alone, so playing on and reloading cannot differ. */
export function loadTimeline(host: Host, id: string): Timeline | undefined {
  const timeline = host.timelines.get(id) ?? unread(host, id);
  if (!timeline) return undefined;
  for (const entry of host.events.entriesAfter(id, timeline.version)) {
    if (entry.undoes === null) advance(timeline, entry);
    else takeBack(timeline);
    timeline.version = entry.version;
  }
  host.timelines.set(id, timeline);
  return timeline;
}

import { type Refusal, refuse } from "@/lib/util/refusal";
import type { Host } from "./host";
import type { Slices } from "./slices";
import type { Timeline } from "./timeline";

/** For a game that has no token. */
export function* removeRows(host: Host, id: string): Slices<void> {
  while (host.events.transaction(() => host.events.removeSome(id))) yield;
  host.timelines.delete(id);
  host.unreadable.delete(id);
}

/** The links go first, so the game is gone at once, and the next start finishes a purge that a kill has cut short. */
export function* purge(host: Host, { id, deleted }: Timeline): Slices<{ purged: true } | Refusal> {
  if (!deleted) return refuse("Only a deleted game can be purged. Delete it first.");
  host.events.transaction(() => host.tokens.removeAll(id));
  yield* removeRows(host, id);
  return { purged: true };
}

/** Only at the start, when no import can be under way. */
export function* removeUnlinkedGames(host: Host): Slices<void> {
  for (const id of host.events.unlinkedGameIds()) yield* removeRows(host, id);
}

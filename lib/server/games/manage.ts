import { GM } from "@/lib/battle/battle";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { newSecret } from "../access/random";
import { type Access, linksOf } from "../access/seats";
import type { Host, Timeline } from "../host";
import type { Slices } from "@/lib/util/slices";
import { collectionOf } from "./deciders";
import { closeRevokedStreams } from "./live";

export function whyNotGm({ role }: Access): Refusal | null {
  return role === GM ? null : refuse("Only the GM can do that.", "forbidden");
}

/** The GM's browser keeps its seat when it replaces the GM's own link. */
export function replaceLink(
  host: Host,
  { timeline }: Access,
  role: string,
  browser?: string,
): { token: string } | Refusal {
  const { id: gameId, decider } = timeline;
  const old = linksOf(host, timeline).find(({ seatName }) => seatName === role);
  if (!old) return refuse("This game has no such seat.", "notFound");
  const token = newSecret();
  host.events.transaction(() => {
    host.tokens.remove(old.token);
    host.tokens.add([{ token, gameId, role }]);
    if (role === GM && browser) host.tokens.seat(browser, token, Date.now());
  });
  closeRevokedStreams(host, collectionOf(decider.id), gameId);
  return { token };
}

/** A deleted game is only put out of reach, so that it can be brought back. */
export function setDeleted(host: Host, { timeline }: Access, deleted: boolean): { deleted: boolean } {
  host.events.setDeleted(timeline.id, deleted);
  host.timelines.delete(timeline.id);
  closeRevokedStreams(host, collectionOf(timeline.decider.id), timeline.id);
  return { deleted };
}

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

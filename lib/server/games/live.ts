import { isRefusal } from "@/lib/util/refusal";
import { type Access, checkAccess } from "../access/seats";
import type { Credentials, Host, Watcher } from "../host";
import { type Collection, collectionOf } from "./deciders";
import { type FightUpdate, type FightView, fightViewer, updateTo } from "./fight-view";

/** A browser treats a longer silence as a lost connection. */
const HEARTBEAT_MS = 10_000;

// The last two tell a proxy to pass each message on as it comes.
export const STREAM_HEADERS = {
  "Content-Type": "text/event-stream",
  "Cache-Control": "no-cache, no-transform",
  "X-Accel-Buffering": "no",
};

const HEARTBEAT = Buffer.from("event: heartbeat\ndata: {}\n\n");
const SHUT_OUT = Buffer.from("event: shutOut\ndata: {}\n\n");

/** A stream's message, and a command's answer. */
export interface Change {
  version: number;
  restoreId?: number;
  fight?: FightUpdate;
}

/** A fight that a page shows, and the version of it that the page has. */
export interface Following {
  fightId: string;
  since?: number;
}

function message({ restoreId }: Host, version: number, fight?: FightUpdate): Uint8Array {
  const change: Change = { version, restoreId: restoreId || undefined, fight };
  return Buffer.from(`data: ${JSON.stringify(change)}\n\n`);
}

export function announce(host: Host, gameId: string, version: number): void {
  for (const watcher of host.watchers.get(gameId) ?? []) watcher.tell(version);
  host.wakeNotifier?.(gameId);
}

/** Gives what has changed since it was last called. The seat is looked up each time, since a browser can change seats. */
export function follower(
  host: Host,
  access: Access,
  credentials: Credentials,
  { fightId, since }: Following,
): () => FightUpdate | undefined {
  const { id, decider, version } = access.timeline;
  const viewFor = fightViewer(fightId);
  let sent: FightView | null = since === version ? viewFor(access) : null;
  return () => {
    const now = checkAccess(host, collectionOf(decider.id), id, credentials);
    const before = sent;
    sent = isRefusal(now) ? null : viewFor(now);
    return sent ? updateTo(sent, before) : undefined;
  };
}

/**
 * Opens with the present version, so that a page which reconnects catches up. `disconnected` is the request's signal:
 * Next.js never cancels the stream of a client that left before the response began.
 */
export function streamOf(
  host: Host,
  access: Access,
  credentials: Credentials,
  following: Following | null,
  disconnected: AbortSignal,
): ReadableStream<Uint8Array> {
  const { id, version } = access.timeline;
  const nextUpdate = following && follower(host, access, credentials, following);
  let leave = (): void => {};
  return new ReadableStream({
    start(stream) {
      if (disconnected.aborted) return stream.close();
      const watchers = host.watchers.get(id) ?? new Set();
      const watcher: Watcher = {
        credentials,
        send: (bytes) => stream.enqueue(bytes),
        tell: (version) => watcher.send(message(host, version, nextUpdate?.())),
        close() {
          leave();
          stream.close();
        },
      };
      const heartbeat = setInterval(watcher.send, HEARTBEAT_MS, HEARTBEAT).unref();
      leave = () => {
        clearInterval(heartbeat);
        if (watchers.delete(watcher) && watchers.size === 0) host.watchers.delete(id);
      };
      disconnected.addEventListener("abort", leave);
      host.watchers.set(id, watchers.add(watcher));
      watcher.tell(version);
    },
    cancel: () => leave(),
  });
}

/** Ends every stream whose link would no longer let it in. */
export function closeRevokedStreams(host: Host, collection: Collection, gameId: string): void {
  for (const watcher of host.watchers.get(gameId) ?? []) {
    if (!isRefusal(checkAccess(host, collection, gameId, watcher.credentials))) continue;
    watcher.send(SHUT_OUT);
    watcher.close();
  }
}

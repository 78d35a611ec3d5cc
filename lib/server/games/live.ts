import { isRefusal } from "@/lib/util/refusal";
import { checkAccess } from "../access/seats";
import type { Credentials, Host, Timeline, Watcher } from "../host";
import type { Collection } from "./deciders";

/** A browser that hears nothing for longer than this knows that it has lost the network. */
const HEARTBEAT_MS = 10_000;

// The last two tell a proxy to pass each message on as it comes.
export const STREAM_HEADERS = {
  "Content-Type": "text/event-stream",
  "Cache-Control": "no-cache, no-transform",
  "X-Accel-Buffering": "no",
};

const HEARTBEAT = Buffer.from("event: heartbeat\ndata: {}\n\n");
const SHUT_OUT = Buffer.from("event: shutOut\ndata: {}\n\n");

function change({ restoreId }: Host, version: number): Uint8Array {
  return Buffer.from(`data: ${JSON.stringify({ version, restoreId: restoreId || undefined })}\n\n`);
}

export function announce(host: Host, gameId: string, version: number): void {
  const message = change(host, version);
  for (const watcher of host.watchers.get(gameId) ?? []) watcher.send(message);
}

/**
 * Opens with the present version, so that a page which reconnects catches up. `disconnected` is the request's signal:
 * Next.js never cancels the stream of a client that left before the response began.
 */
export function streamOf(
  host: Host,
  { id, version }: Timeline,
  credentials: Credentials,
  disconnected: AbortSignal,
): ReadableStream<Uint8Array> {
  let leave = (): void => {};
  return new ReadableStream({
    start(stream) {
      if (disconnected.aborted) return stream.close();
      const watchers = host.watchers.get(id) ?? new Set();
      const watcher: Watcher = {
        credentials,
        send: (message) => stream.enqueue(message),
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
      watcher.send(change(host, version));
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

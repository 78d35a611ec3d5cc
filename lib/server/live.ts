import { isRefusal } from "@/lib/util/refusal";
import { admit, type Credentials } from "./access";
import type { Host } from "./host";
import type { Collection } from "./kinds";
import type { Timeline } from "./timeline";

/** One open stream. It carries only versions, so it has no secret to leak: a page fetches its own seat's view. */
export interface Watcher {
  credentials: Credentials;
  send(message: Uint8Array): void;
  close(): void;
}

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

/** Opens with the present version, which is how a page that was away catches up. Returns the way to stop. */
export function watch(host: Host, { id, version }: Timeline, { credentials, send, close }: Watcher): () => void {
  const watchers = host.watchers.get(id) ?? new Set();
  const heartbeat = setInterval(send, HEARTBEAT_MS, HEARTBEAT).unref();
  const watcher = { credentials, send, close: () => (leave(), close()) };
  function leave(): void {
    clearInterval(heartbeat);
    if (watchers.delete(watcher) && watchers.size === 0) host.watchers.delete(id);
  }
  host.watchers.set(id, watchers.add(watcher));
  send(change(host, version));
  return leave;
}

export function streamOf(host: Host, timeline: Timeline, credentials: Credentials): ReadableStream<Uint8Array> {
  let leave: () => void;
  return new ReadableStream({
    start(stream) {
      leave = watch(host, timeline, {
        credentials,
        send: (message) => stream.enqueue(message),
        close: () => stream.close(),
      });
    },
    cancel: () => leave(),
  });
}

/** Ends every stream whose link would no longer let it in. */
export function shutOutStrangers(host: Host, collection: Collection, gameId: string): void {
  for (const watcher of host.watchers.get(gameId) ?? []) {
    if (!isRefusal(admit(host, collection, gameId, watcher.credentials))) continue;
    watcher.send(SHUT_OUT);
    watcher.close();
  }
}

import { isRefusal } from "@/lib/battle/refusal";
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

const HEARTBEAT = Buffer.from("event: heartbeat\ndata: {}\n\n");
const SHUT_OUT = Buffer.from("event: shutOut\ndata: {}\n\n");

function change(version: number): Uint8Array {
  return Buffer.from(`data: ${JSON.stringify({ version })}\n\n`);
}

export function announce(host: Host, gameId: string, version: number): void {
  const message = change(version);
  for (const watcher of host.watchers.get(gameId) ?? []) watcher.send(message);
}

/** Opens with the present version, which is how a page that was away catches up. */
export function watch(host: Host, { id, version }: Timeline, credentials: Credentials): ReadableStream<Uint8Array> {
  const watchers = host.watchers.get(id) ?? new Set();
  host.watchers.set(id, watchers);
  let leave: () => void;
  return new ReadableStream({
    start(stream) {
      const send = (message: Uint8Array): void => stream.enqueue(message);
      const heartbeat = setInterval(send, HEARTBEAT_MS, HEARTBEAT).unref();
      const watcher = { credentials, send, close: () => (leave(), stream.close()) };
      leave = () => {
        clearInterval(heartbeat);
        watchers.delete(watcher);
        if (watchers.size === 0) host.watchers.delete(id);
      };
      watchers.add(watcher);
      send(change(version));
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

import { resolve } from "node:path";
import envPaths from "env-paths";
import { LRUCache } from "lru-cache";
import { type EventStore, eventStore } from "@/db/event-store";
import { openDatabase } from "@/db/open";
import { type PhotoStore, photoStore } from "@/db/photo-store";
import { type TokenStore, tokenStore } from "@/db/token-store";
import type { Watcher } from "./live";
import type { Timeline } from "./timeline";

/** The database, and the games last read from it. */
export interface Host {
  events: EventStore;
  tokens: TokenStore;
  photos: PhotoStore;
  timelines: LRUCache<string, Timeline>;
  /** The open streams of each game. */
  watchers: Map<string, Set<Watcher>>;
  /** Set by the launcher when other devices can connect. */
  onLan?: boolean;
  close(): void;
}

const GAMES_KEPT_IN_MEMORY = 50;

export function dataFolder(): string {
  return resolve(
    /* turbopackIgnore: true */ process.env.TC_DATA_DIR || envPaths("time-conquistadors", { suffix: "" }).data,
  );
}

export function openHost(folder: string): Host {
  const db = openDatabase(folder);
  return {
    events: eventStore(db),
    tokens: tokenStore(db),
    photos: photoStore(db),
    timelines: new LRUCache({ max: GAMES_KEPT_IN_MEMORY }),
    watchers: new Map(),
    close: () => void db.$client.close(),
  };
}

// The launcher, the routes and the pages each load their own copy of this module.
const shared = globalThis as { timeConquistadorsHost?: Host };

export function theHost(): Host {
  try {
    return (shared.timeConquistadorsHost ??= openHost(dataFolder()));
  } catch (cause) {
    throw new Error(`The campaigns in ${dataFolder()} cannot be opened: ${(cause as Error).message}`, { cause });
  }
}

import { resolve } from "node:path";
import envPaths from "env-paths";
import { LRUCache } from "lru-cache";
import { type Entry, eventStore, type EventStore } from "@/db/event-store";
import { isDamage } from "@/db/faults";
import { bytesIn, checkpoint, type Database, limitSize, openDatabase, restoreIdOf, turnOnShrinking } from "@/db/open";
import { photoStore, type PhotoStore } from "@/db/photo-store";
import { tokenStore, type TokenStore } from "@/db/token-store";
import { webhookStore, type WebhookStore } from "@/db/webhook-store";
import type { AnyDecider, Scope } from "@/lib/battle/decider";

/** The database, and the games last read from it. */
export interface Host {
  events: EventStore;
  tokens: TokenStore;
  photos: PhotoStore;
  webhooks: WebhookStore;
  timelines: LRUCache<string, Timeline>;
  /** The games whose rows could not be folded when they were last asked for. */
  unreadable: Set<string>;
  /** Set once the file is known to be damaged. Commands are then refused, since a restore would lose them. */
  damage?: Error;
  /** The open streams of each game. */
  watchers: Map<string, Set<Watcher>>;
  /** Set by the launcher when other devices can connect. */
  onLan?: boolean;
  port?: number;
  /** Set by the launcher. It has a game's notices looked at in a moment, and returns at once. */
  wakeNotifier?(gameId: string): void;
  /** Changes when a backup is restored. */
  restoreId: number;
  /** Brings the main file up to date, so that it is whole without its `-wal`. */
  checkpoint(): void;
  turnOnShrinking(): void;
  bytesStored(): number;
  limitSize(bytes: number): void;
  close(): void;
}

const GAMES_KEPT_IN_MEMORY = 50;

export function dataFolder(): string {
  return resolve(
    /* turbopackIgnore: true */ process.env.TC_DATA_DIR || envPaths("time-conquistadors", { suffix: "" }).data,
  );
}

function guardedTransaction<T>(host: Host, events: EventStore, work: () => T): T {
  if (host.damage) throw host.damage;
  let begun = false;
  try {
    return events.transaction(() => {
      begun = true;
      return work();
    });
  } catch (error) {
    // A timeline may have folded rows that have now been rolled back.
    if (begun) host.timelines.clear();
    if (isDamage(error)) host.damage = error as Error;
    throw error;
  }
}

export function hostOn(db: Database): Host {
  const events = eventStore(db);
  const host: Host = {
    events: { ...events, transaction: (work) => guardedTransaction(host, events, work) },
    tokens: tokenStore(db),
    photos: photoStore(db),
    webhooks: webhookStore(db),
    timelines: new LRUCache({ max: GAMES_KEPT_IN_MEMORY }),
    unreadable: new Set(),
    watchers: new Map(),
    restoreId: restoreIdOf(db.$client),
    checkpoint: () => checkpoint(db.$client),
    turnOnShrinking: () => turnOnShrinking(db.$client),
    bytesStored: () => bytesIn(db.$client),
    limitSize: (bytes) => limitSize(db.$client, bytes),
    close: () => void db.$client.close(),
  };
  return host;
}

export function openHost(folder: string): Host {
  return hostOn(openDatabase(folder));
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

export type LogRow = Omit<Entry, "gameId"> & {
  /** Worked out as the log is folded, and never stored. */
  redoesAutomatic?: true;
};

/** A command that has been taken back, and the undo that did it. */
export interface Undone {
  row: LogRow;
  undo: LogRow;
}

/** A game's log, folded. It is only a cache: dropping it loses nothing. */
export interface Timeline {
  id: string;
  decider: AnyDecider;
  opening: unknown;
  deleted: boolean;
  version: number;
  /** The commands that have not been undone, oldest first. */
  activeRows: LogRow[];
  /** Those that can still be redone, in the order that they were undone. */
  undone: Undone[];
  /** For each version from 1, undone or not. An undo has the scope of what it took back. */
  scopes: Scope[];
  state: unknown;
  /** The state before every 32nd active row, so that an undo never refolds the whole log. */
  checkpoints: unknown[];
}

export interface Credentials {
  bearer?: string;
  browser?: string;
}

/** One open stream. */
export interface Watcher {
  credentials: Credentials;
  send(message: Uint8Array): void;
  /** Sends the game's new version, and what has changed in any fight that it follows. */
  tell(version: number): void;
  close(): void;
}

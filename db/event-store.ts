import { and, asc, count, desc, eq, gt, inArray, notInArray, type SQL, sql } from "drizzle-orm";
import { damageIn, type Database } from "./open";
import { entries, EVENT_FORMAT, games, photos, tokens } from "./schema";

export type GameRow = typeof games.$inferSelect;
export type Entry = typeof entries.$inferSelect;

export interface EventStore {
  /** Takes the write lock first, so what `work` reads still holds when it writes. */
  transaction<T>(work: () => T): T;
  addGame(game: Omit<GameRow, "deleted" | "eventFormat">): void;
  setDeleted(id: string, deleted: boolean): void;
  game(id: string): GameRow | undefined;
  /** What can be known of a game whose opening cannot be read. */
  label(id: string): Pick<GameRow, "kind" | "deleted" | "createdAt"> | undefined;
  gameIds(): string[];
  /** Every game, the one last changed first. */
  lastPlayed(): { id: string; steps: number; at: number }[];
  /** The games that no link leads to, since an import or a purge has yet to finish. */
  unlinkedGameIds(): string[];
  /** Removes a few photos or steps of a game that has no token, and last of all the game. False once it is gone. */
  removeSome(id: string): boolean;
  append(entry: Omit<Entry, "eventFormat">): void;
  entriesAfter(gameId: string, version: number, most?: number): Entry[];
  entryFor(gameId: string, commandId: string): Pick<Entry, "version" | "role"> | undefined;
  /** Commits a row and its removal, so it throws if a command would, and leaves nothing behind. */
  tryWriting(): void;
  findDamage(): Error | undefined;
}

const slot = sql.placeholder;

/** More than a command takes, since a full disk may still have room for a page or two. */
const TRIAL_BYTES = 64 * 1024;

function writeAndRemove(db: Database): void {
  const trial = { id: "trial", kind: "", opening: " ".repeat(TRIAL_BYTES), eventFormat: EVENT_FORMAT, createdAt: 0 };
  db.insert(games).values(trial).run();
  db.delete(games).where(eq(games.id, trial.id)).run();
}

const REMOVED_AT_ONCE = { photos: 4, entries: 250 };

function removeSome(db: Database, id: string): boolean {
  const album = db.delete(photos).where(eq(photos.gameId, id)).limit(REMOVED_AT_ONCE.photos);
  const log = db.delete(entries).where(eq(entries.gameId, id)).orderBy(desc(entries.version));
  if (album.run().changes > 0 || log.limit(REMOVED_AT_ONCE.entries).run().changes > 0) return true;
  db.delete(games).where(eq(games.id, id)).run();
  return false;
}

export function eventStore(db: Database): EventStore {
  const linked = db.select({ id: tokens.gameId }).from(tokens);
  const lastChange = sql<number>`max(${games.createdAt}, coalesce(max(${entries.createdAt}), 0))`;
  const idsWhere = (condition: SQL): string[] =>
    db
      .select({ id: games.id })
      .from(games)
      .where(condition)
      .orderBy(asc(games.createdAt))
      .all()
      .map((game) => game.id);
  const ofGame = eq(entries.gameId, slot("gameId"));
  const after = db
    .select()
    .from(entries)
    .where(and(ofGame, gt(entries.version, slot("version"))))
    .orderBy(asc(entries.version))
    .limit(slot("most"))
    .prepare();
  const forCommand = db
    .select({ version: entries.version, role: entries.role })
    .from(entries)
    .where(and(ofGame, eq(entries.commandId, slot("commandId"))))
    .prepare();
  const insert = db
    .insert(entries)
    .values({
      gameId: slot("gameId"),
      version: slot("version"),
      commandId: slot("commandId"),
      role: slot("role"),
      summary: slot("summary"),
      events: slot("events"),
      eventFormat: EVENT_FORMAT,
      drew: slot("drew"),
      undoes: slot("undoes"),
      createdAt: slot("createdAt"),
    })
    .prepare();

  return {
    transaction: (work) => db.$client.transaction(work).immediate(),
    addGame: (game) =>
      void db
        .insert(games)
        .values({ ...game, eventFormat: EVENT_FORMAT })
        .run(),
    setDeleted: (id, deleted) => void db.update(games).set({ deleted }).where(eq(games.id, id)).run(),
    game: (id) => db.select().from(games).where(eq(games.id, id)).get(),
    label: (id) =>
      db
        .select({ kind: games.kind, deleted: games.deleted, createdAt: games.createdAt })
        .from(games)
        .where(eq(games.id, id))
        .get(),
    gameIds: () => idsWhere(inArray(games.id, linked)),
    lastPlayed: () =>
      db
        .select({ id: games.id, steps: count(entries.version), at: lastChange })
        .from(games)
        .leftJoin(entries, eq(entries.gameId, games.id))
        .where(inArray(games.id, linked))
        .groupBy(games.id)
        .orderBy(desc(lastChange))
        .all(),
    unlinkedGameIds: () => idsWhere(notInArray(games.id, linked)),
    removeSome: (id) => removeSome(db, id),
    append: (entry) => void insert.run(entry),
    entriesAfter: (gameId, version, most = Number.MAX_SAFE_INTEGER) => after.all({ gameId, version, most }),
    entryFor: (gameId, commandId) => forCommand.get({ gameId, commandId }),
    tryWriting: () => db.$client.transaction(writeAndRemove).immediate(db),
    findDamage: () => damageIn(db.$client, "quick_check"),
  };
}

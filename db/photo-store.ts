import { and, asc, eq, lt, notInArray, type SQL, sql } from "drizzle-orm";
import type { Database } from "./open";
import { photos } from "./schema";

export type Photo = typeof photos.$inferInsert;

export interface PhotoStore {
  /** The same photo twice is kept once, as its latest sender's. */
  add(photo: Photo): void;
  jpeg(gameId: string, id: string): Buffer | undefined;
  senderOf(gameId: string, id: string): string | null | undefined;
  ofGame(gameId: string): Photo[];
  /** Removes those that were sent before then, and are not named. */
  removeUnused(gameId: string, used: readonly string[], sentBefore: number): void;
  bytesHeld(gameId: string): number;
}

export function photoStore(db: Database): PhotoStore {
  const one = (gameId: string, id: string): SQL | undefined => and(eq(photos.gameId, gameId), eq(photos.id, id));
  return {
    add({ sentBy = null, sentAt = null, ...photo }) {
      const set = { sentBy, sentAt };
      db.insert(photos)
        .values({ ...photo, ...set })
        .onConflictDoUpdate({ target: [photos.gameId, photos.id], set })
        .run();
    },
    senderOf: (gameId, id) => db.select({ sentBy: photos.sentBy }).from(photos).where(one(gameId, id)).get()?.sentBy,
    removeUnused: (gameId, used, sentBefore) =>
      void db
        .delete(photos)
        .where(and(eq(photos.gameId, gameId), lt(photos.sentAt, sentBefore), notInArray(photos.id, [...used])))
        .run(),
    jpeg: (gameId, id) => db.select().from(photos).where(one(gameId, id)).get()?.jpeg,
    ofGame: (gameId) => db.select().from(photos).where(eq(photos.gameId, gameId)).orderBy(asc(photos.id)).all(),
    bytesHeld: (gameId) =>
      db
        .select({ bytes: sql<number>`total(length(${photos.jpeg}))` })
        .from(photos)
        .where(eq(photos.gameId, gameId))
        .get()?.bytes ?? 0,
  };
}

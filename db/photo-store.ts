import { and, asc, eq, sql } from "drizzle-orm";
import type { Database } from "./open";
import { photos } from "./schema";

export type Photo = typeof photos.$inferSelect;

export interface PhotoStore {
  /** The same photo twice is kept once. */
  add(photo: Photo): void;
  jpeg(gameId: string, id: string): Buffer | undefined;
  ofGame(gameId: string): Photo[];
  bytesHeld(gameId: string): number;
}

export function photoStore(db: Database): PhotoStore {
  return {
    add: (photo) => void db.insert(photos).values(photo).onConflictDoNothing().run(),
    jpeg: (gameId, id) =>
      db
        .select()
        .from(photos)
        .where(and(eq(photos.gameId, gameId), eq(photos.id, id)))
        .get()?.jpeg,
    ofGame: (gameId) => db.select().from(photos).where(eq(photos.gameId, gameId)).orderBy(asc(photos.id)).all(),
    bytesHeld: (gameId) =>
      db
        .select({ bytes: sql<number>`total(length(${photos.jpeg}))` })
        .from(photos)
        .where(eq(photos.gameId, gameId))
        .get()?.bytes ?? 0,
  };
}

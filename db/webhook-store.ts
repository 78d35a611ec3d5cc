import { and, eq } from "drizzle-orm";
import type { Database } from "./open";
import { sentNotices, webhooks } from "./schema";

export type Webhook = typeof webhooks.$inferSelect;

export interface WebhookStore {
  find(gameId: string): Webhook | undefined;
  gameIds(): string[];
  save(webhook: Webhook): void;
  /** The record of what was sent goes too. */
  remove(gameId: string): void;
  sentKeys(gameId: string): Set<string>;
  markSent(gameId: string, keys: readonly string[]): void;
  markUnsent(gameId: string, key: string): void;
}

export function webhookStore(db: Database): WebhookStore {
  return {
    find: (gameId) => db.select().from(webhooks).where(eq(webhooks.gameId, gameId)).get(),
    gameIds: () =>
      db
        .select({ id: webhooks.gameId })
        .from(webhooks)
        .all()
        .map(({ id }) => id),
    save: (webhook) =>
      void db.insert(webhooks).values(webhook).onConflictDoUpdate({ target: webhooks.gameId, set: webhook }).run(),
    remove: (gameId) => void db.delete(webhooks).where(eq(webhooks.gameId, gameId)).run(),
    sentKeys: (gameId) =>
      new Set(
        db
          .select()
          .from(sentNotices)
          .where(eq(sentNotices.gameId, gameId))
          .all()
          .map(({ key }) => key),
      ),
    markSent(gameId, keys) {
      for (const key of keys) db.insert(sentNotices).values({ gameId, key }).onConflictDoNothing().run();
    },
    markUnsent: (gameId, key) =>
      void db
        .delete(sentNotices)
        .where(and(eq(sentNotices.gameId, gameId), eq(sentNotices.key, key)))
        .run(),
  };
}

import { and, desc, eq, getTableColumns, notInArray, sql } from "drizzle-orm";
import type { Database } from "./open";
import { joinOrigins, seats, tokens } from "./schema";

export type Token = typeof tokens.$inferSelect;

export interface TokenStore {
  add(issued: Token[]): void;
  /** Every seat taken with it goes too. */
  remove(token: string): void;
  removeAll(gameId: string): void;
  find(token: string): Token | undefined;
  ofGame(gameId: string): Token[];
  /** The latest opened comes first. */
  ofBrowser(browser: string): Token[];
  seat(browser: string, token: string, joinedAt: number): void;
  unseat(browser: string, token: string): void;
  /** Unseats all but the latest so many browsers to have opened it. */
  keepLatestSeats(token: string, most: number): void;
  /** By the seat's name. */
  joinOrigins(gameId: string): Map<string, string>;
  setJoinOrigin(gameId: string, seat: string, origin: string): void;
}

export function tokenStore(db: Database): TokenStore {
  const byToken = db
    .select()
    .from(tokens)
    .where(eq(tokens.token, sql.placeholder("token")))
    .prepare();
  const byBrowser = db
    .select(getTableColumns(tokens))
    .from(seats)
    .innerJoin(tokens, eq(tokens.token, seats.token))
    .where(eq(seats.browser, sql.placeholder("browser")))
    .orderBy(desc(seats.joinedAt))
    .prepare();

  return {
    add: (issued) => void db.insert(tokens).values(issued).run(),
    remove: (token) => void db.delete(tokens).where(eq(tokens.token, token)).run(),
    removeAll: (gameId) => void db.delete(tokens).where(eq(tokens.gameId, gameId)).run(),
    find: (token) => byToken.get({ token }),
    ofGame: (gameId) => db.select().from(tokens).where(eq(tokens.gameId, gameId)).all(),
    ofBrowser: (browser) => byBrowser.all({ browser }),
    seat: (browser, token, joinedAt) =>
      void db
        .insert(seats)
        .values({ browser, token, joinedAt })
        .onConflictDoUpdate({ target: [seats.browser, seats.token], set: { joinedAt } })
        .run(),
    keepLatestSeats(token, most) {
      const ofLink = eq(seats.token, token);
      const latest = db.select({ browser: seats.browser }).from(seats).where(ofLink).orderBy(desc(seats.joinedAt));
      db.delete(seats)
        .where(and(ofLink, notInArray(seats.browser, latest.limit(most))))
        .run();
    },
    joinOrigins: (gameId) =>
      new Map(
        db
          .select()
          .from(joinOrigins)
          .where(eq(joinOrigins.gameId, gameId))
          .all()
          .map(({ seat, origin }) => [seat, origin]),
      ),
    setJoinOrigin: (gameId, seat, origin) =>
      void db
        .insert(joinOrigins)
        .values({ gameId, seat, origin })
        .onConflictDoUpdate({ target: [joinOrigins.gameId, joinOrigins.seat], set: { origin } })
        .run(),
    unseat: (browser, token) =>
      void db
        .delete(seats)
        .where(and(eq(seats.browser, browser), eq(seats.token, token)))
        .run(),
  };
}

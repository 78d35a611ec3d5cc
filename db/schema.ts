import { blob, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

/** The format in which openings and events are written. Older rows stay as they are, and are upgraded as they are read. */
export const EVENT_FORMAT = 2;

/**
 * A campaign, or a battle on its own. `opening` is the state that its log starts from. One with no token is being
 * imported or purged.
 */
export const games = sqliteTable("games", {
  id: text().primaryKey(),
  kind: text().notNull(),
  opening: text({ mode: "json" }).notNull(),
  eventFormat: integer("event_format").notNull(),
  createdAt: integer("created_at").notNull(),
  deleted: integer({ mode: "boolean" }).notNull().default(false),
});

/** One row for each accepted command. Rows are only ever added, until their game is purged. */
export const entries = sqliteTable(
  "entries",
  {
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    version: integer().notNull(),
    commandId: text("command_id").notNull(),
    /** The name of the seat that sent it. */
    role: text().notNull(),
    summary: text().notNull(),
    events: text({ mode: "json" }).$type<unknown[]>().notNull(),
    eventFormat: integer("event_format").notNull(),
    /** Whether a draw, a roll or a secret was seen, which a player may not take back. */
    drew: integer({ mode: "boolean" }).notNull(),
    /** The version that it takes back: for an undo a command's, and for a redo that undo's. A redo has the events again. */
    undoes: integer(),
    createdAt: integer("created_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.version] }),
    uniqueIndex("entries_command").on(table.gameId, table.commandId),
  ],
);

/** Once a note has shown one, it is kept as long as its game, since an undo may bring that note back. */
export const photos = sqliteTable(
  "photos",
  {
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    id: text().notNull(),
    jpeg: blob({ mode: "buffer" }).notNull(),
    /** The seat that sent it, and when. Both are null for one that was imported. */
    sentBy: text("sent_by"),
    sentAt: integer("sent_at"),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.id] })],
);

/** Kept readable, so that the host can print a lost link again. */
export const tokens = sqliteTable(
  "tokens",
  {
    token: text().primaryKey(),
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    role: text().notNull(),
  },
  (table) => [uniqueIndex("tokens_role").on(table.gameId, table.role)],
);

/** The links that a browser has opened. One cookie names them all, however many there are. */
export const seats = sqliteTable(
  "seats",
  {
    browser: text().notNull(),
    token: text()
      .notNull()
      .references(() => tokens.token, { onDelete: "cascade" }),
    joinedAt: integer("joined_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.browser, table.token] }), index("seats_token").on(table.token)],
);

/** The network address at which each seat was last taken. */
export const joinOrigins = sqliteTable(
  "join_origins",
  {
    gameId: text("game_id")
      .notNull()
      .references(() => games.id, { onDelete: "cascade" }),
    seat: text().notNull(),
    origin: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.seat] })],
);

/** Where a campaign's notices go. The address is a secret, so it is not in the log. */
export const webhooks = sqliteTable("webhooks", {
  gameId: text("game_id")
    .primaryKey()
    .references(() => games.id, { onDelete: "cascade" }),
  url: text().notNull(),
  /** Why the last try failed, and how many have in a row. */
  fault: text(),
  failures: integer().notNull(),
  /** Nothing is sent before then. Null when only the GM may try again. */
  nextTryAt: integer("next_try_at"),
  lastSentAt: integer("last_sent_at"),
});

/** What has been told. What is still to tell is worked out from the campaign, so a crash cannot lose it. */
export const sentNotices = sqliteTable(
  "sent_notices",
  {
    gameId: text("game_id")
      .notNull()
      .references(() => webhooks.gameId, { onDelete: "cascade" }),
    key: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.key] })],
);

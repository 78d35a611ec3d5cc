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

/** Kept as long as its game, since an undo may bring back the note that shows one. */
export const photos = sqliteTable(
  "photos",
  {
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    id: text().notNull(),
    jpeg: blob({ mode: "buffer" }).notNull(),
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

import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

const rows = sqliteTable("rows", { id: integer().primaryKey(), body: text({ mode: "json" }) });

function open(): (body: unknown) => number {
  const sqlite = new Sqlite(join(process.env.TC_DATA_DIR ?? "", "baseline.sqlite"));
  sqlite.exec(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (id INTEGER PRIMARY KEY, body TEXT)",
  );
  const insert = drizzle(sqlite)
    .insert(rows)
    .values({ body: sql.placeholder("body") })
    .prepare();
  return (body) => Number(insert.run({ body }).lastInsertRowid);
}

let insert: ReturnType<typeof open> | undefined;

/** The least that this stack can do for a write: read JSON, insert one synced row, answer. */
export async function POST(request: Request): Promise<Response> {
  insert ??= open();
  return Response.json({ version: insert(await request.json()) });
}

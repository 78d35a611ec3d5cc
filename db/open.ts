import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

export const DATABASE_FILE = "time-conquistadors.sqlite";

// Found from the working directory, which the launcher sets to the package root.
const MIGRATIONS = { migrationsFolder: "db/migrations" };

/** Below zero for a database that this version would migrate, and above for one from a newer version. */
export function migrationsAhead(sqlite: Sqlite.Database): number {
  const begun = sqlite.prepare("select 1 from sqlite_master where name = '__drizzle_migrations'").get();
  const applied = begun ? sqlite.prepare("select count(*) from __drizzle_migrations").pluck().get() : 0;
  return Number(applied) - readMigrationFiles(MIGRATIONS).length;
}

export function openDatabase(folder: string): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const sqlite = new Sqlite(join(folder, DATABASE_FILE));
  if (migrationsAhead(sqlite) > 0) {
    sqlite.close();
    throw new Error("they were saved by a newer Time Conquistadors. Update this one.");
  }
  sqlite.pragma("journal_mode = WAL");
  // A command is acknowledged only once it is on the disk.
  sqlite.pragma("synchronous = FULL");
  sqlite.pragma("foreign_keys = ON");
  const db = drizzle(sqlite);
  migrate(db, MIGRATIONS);
  return db;
}

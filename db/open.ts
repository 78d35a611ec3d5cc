import { randomInt } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { isDamage, storageError } from "./faults";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

export const DATABASE_FILE = "time-conquistadors.sqlite";
/** What follows the file's name in each of the files that make up a database. */
export const DATABASE_PARTS = ["", "-wal", "-shm"];

/** Waiting for a lock stops the whole server, so a command gives up almost at once and says why. */
const LOCK_WAIT_MS = 25;

// Found from the working directory, which the launcher sets to the package root.
const MIGRATIONS = { migrationsFolder: "db/migrations" };

/** Below zero for a database that this version would migrate, and above for one from a newer version. */
export function migrationsAhead(sqlite: Sqlite.Database): number {
  const begun = sqlite.prepare("select 1 from sqlite_master where name = '__drizzle_migrations'").get();
  const applied = begun ? sqlite.prepare("select max(created_at) from __drizzle_migrations").pluck().get() : 0;
  // By date, which is how drizzle decides what to apply.
  return Number(applied) - Math.max(...readMigrationFiles(MIGRATIONS).map(({ folderMillis }) => folderMillis));
}

/** Reads the whole file. The quick check leaves out only whether each index matches its table. */
export function damageIn(sqlite: Sqlite.Database, check: "quick_check" | "integrity_check"): Error | undefined {
  try {
    const finding = String(sqlite.pragma(check, { simple: true }));
    return finding === "ok" ? undefined : storageError("SQLITE_CORRUPT", finding);
  } catch (error) {
    if (isDamage(error)) return error as Error;
    throw error;
  }
}

function configureAndMigrate(sqlite: Sqlite.Database): Database {
  if (migrationsAhead(sqlite) > 0) throw storageError("TC_NEWER", "They were saved by a newer Time Conquistadors");
  sqlite.pragma("journal_mode = WAL");
  // A command is acknowledged only once it is on the disk.
  sqlite.pragma("synchronous = FULL");
  sqlite.pragma("foreign_keys = ON");
  // Otherwise a purged game's text would stay in the file.
  sqlite.pragma("secure_delete = ON");
  const db = drizzle(sqlite);
  migrate(db, MIGRATIONS);
  sqlite.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
  return db;
}

/** Makes the file shrink when a game is purged. An existing file must be rewritten once for that. */
export function turnOnShrinking(sqlite: Sqlite.Database): void {
  if (sqlite.pragma("auto_vacuum", { simple: true }) === 0) sqlite.exec("pragma auto_vacuum = full; vacuum");
}

/** Copies the latest rows from the `-wal` file into the main one. It waits for no reader. */
export function checkpoint(sqlite: Sqlite.Database): void {
  sqlite.pragma("wal_checkpoint(passive)");
}

/** Opens a file that must exist, and closes it afterwards. */
export function withFile<T>(file: string, work: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(file, { fileMustExist: true });
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Reads a file as it stands at one moment, while a server may be writing to it. */
export function withSnapshot<T>(file: string, read: (db: Database) => T): T {
  return withFile(file, (sqlite) => sqlite.transaction(() => read(drizzle(sqlite)))());
}

export function openDatabase(folder: string): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const sqlite = new Sqlite(join(folder, DATABASE_FILE));
  try {
    return configureAndMigrate(sqlite);
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

function pageBytes(sqlite: Sqlite.Database): number {
  return Number(sqlite.pragma("page_size", { simple: true }));
}

export function bytesIn(sqlite: Sqlite.Database): number {
  return Number(sqlite.pragma("page_count", { simple: true })) * pageBytes(sqlite);
}

/** A write that would pass it then fails as if the disk were full. */
export function limitSize(sqlite: Sqlite.Database, bytes: number): void {
  sqlite.pragma(`max_page_count = ${Math.ceil(bytes / pageBytes(sqlite))}`);
}

/** It changes when a backup takes the database's place, which is how an open page knows. 0 until one has. */
export function restoreIdOf(sqlite: Sqlite.Database): number {
  return Number(sqlite.pragma("user_version", { simple: true }));
}

export function renewRestoreId(sqlite: Sqlite.Database): void {
  sqlite.pragma(`user_version = ${randomInt(1, 2 ** 31)}`);
}

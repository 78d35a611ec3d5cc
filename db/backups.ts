import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { DATABASE_FILE, migrationsAhead } from "./open";

/** How many of each sort are kept. Those asked for by hand are never pruned. */
const KEPT = { daily: 14, "before-upgrade": 5, "before-restore": 5, manual: Infinity };
type Occasion = keyof typeof KEPT;

export function backupFolder(folder: string): string {
  return join(folder, "backups");
}

/** Newest first. */
export function backupsIn(folder: string): string[] {
  const names = existsSync(backupFolder(folder)) ? readdirSync(backupFolder(folder)) : [];
  return names
    .filter((name) => /^\d{4}-\d\d-\d\dT[\d.-]+Z-[a-z-]+\.sqlite$/.test(name))
    .sort()
    .reverse();
}

function pathFor(folder: string, occasion: Occasion, now: Date): string {
  mkdirSync(backupFolder(folder), { recursive: true, mode: 0o700 });
  return join(backupFolder(folder), `${now.toISOString().replaceAll(":", "-")}-${occasion}.sqlite`);
}

function prune(folder: string, occasion: Occasion): void {
  const alike = backupsIn(folder).filter((name) => name.endsWith(`Z-${occasion}.sqlite`));
  for (const name of alike.slice(KEPT[occasion])) rmSync(join(backupFolder(folder), name));
}

function reading<T>(file: string, read: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(file, { fileMustExist: true });
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

/** By SQLite's own backup, since recent rows are not in the main file. A copy gets its name only once it is whole. */
async function copy(from: string, to: string): Promise<void> {
  const source = new Sqlite(from, { fileMustExist: true });
  const partial = `${to}.partial`;
  try {
    await source.backup(partial);
    renameSync(partial, to);
  } finally {
    source.close();
    rmSync(partial, { force: true });
  }
}

export async function backUp(folder: string, occasion: Occasion, now = new Date()): Promise<string> {
  const live = join(folder, DATABASE_FILE);
  if (!existsSync(live)) throw new Error(`There is nothing to back up in ${folder}.`);
  const path = pathFor(folder, occasion, now);
  await copy(live, path);
  prune(folder, occasion);
  return path;
}

export async function backUpIfNoneToday(folder: string, now = new Date()): Promise<void> {
  const today = now.toISOString().slice(0, 10);
  const done = backupsIn(folder).some((name) => name.startsWith(today) && name.endsWith("Z-daily.sqlite"));
  if (!done) await backUp(folder, "daily", now);
}

export async function backUpIfMigrating(folder: string): Promise<void> {
  const live = join(folder, DATABASE_FILE);
  if (existsSync(live) && reading(live, migrationsAhead) < 0) await backUp(folder, "before-upgrade");
}

function whyNotRestorable(file: string): string | null {
  if (!existsSync(file)) return "does not exist";
  try {
    return reading(file, (sqlite) => {
      if (sqlite.pragma("integrity_check", { simple: true }) !== "ok") return "is damaged";
      sqlite.prepare("select opening, command_id from games, entries");
      return migrationsAhead(sqlite) > 0 ? "comes from a newer Time Conquistadors" : null;
    });
  } catch {
    return "is damaged, or is not a backup of Time Conquistadors";
  }
}

/** An exclusive lock cannot be had while any server has the database open. */
function isInUse(live: string): boolean {
  try {
    reading(live, (sqlite) => sqlite.exec("pragma busy_timeout = 0; pragma locking_mode = exclusive; begin exclusive"));
    return false;
  } catch (error) {
    return (error as { code?: string }).code === "SQLITE_BUSY";
  }
}

/** Returns where the replaced database was put. It is moved and not backed up, since it may be too damaged to read. */
export async function restore(folder: string, backup: string): Promise<string | null> {
  const fault = whyNotRestorable(backup);
  if (fault) throw new Error(`${backup} ${fault}. Nothing was changed.`);
  const live = join(folder, DATABASE_FILE);
  if (isInUse(live)) throw new Error("Time Conquistadors is running. Stop it, then restore. Nothing was changed.");
  const aside = pathFor(folder, "before-restore", new Date());
  const incoming = `${live}.incoming`;
  await copy(backup, incoming);
  const replacing = existsSync(live);
  for (const part of ["", "-wal", "-shm"]) if (existsSync(live + part)) renameSync(live + part, aside + part);
  renameSync(incoming, live);
  prune(folder, "before-restore");
  return replacing ? aside : null;
}

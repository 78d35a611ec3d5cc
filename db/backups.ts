import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { claimFolder } from "./claim";
import { codeOf } from "./faults";
import { damageIn, DATABASE_FILE, DATABASE_PARTS, migrationsAhead } from "./open";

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

/** A damaged copy must never take a sound backup's place. Out of WAL mode, it can be read from a read-only disk. */
function seal(copied: Sqlite.Database): void {
  copied.pragma("journal_mode = DELETE");
  const damage = damageIn(copied, "quick_check");
  if (damage) throw damage;
}

/** By SQLite's own backup, since recent rows are not in the main file. A copy gets its name only once it is whole. */
async function copy(from: string, to: string): Promise<void> {
  const source = new Sqlite(from, { fileMustExist: true });
  const partial = `${to}.partial`;
  try {
    // A read says that the source is locked, where the backup would copy nothing and report success.
    migrationsAhead(source);
    await source.backup(partial);
    reading(partial, seal);
    renameSync(partial, to);
  } finally {
    source.close();
    for (const part of [...DATABASE_PARTS, "-journal"]) rmSync(partial + part, { force: true });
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

export function needsMigrating(folder: string): boolean {
  const live = join(folder, DATABASE_FILE);
  return existsSync(live) && reading(live, migrationsAhead) < 0;
}

export async function backUpIfMigrating(folder: string): Promise<void> {
  if (needsMigrating(folder)) await backUp(folder, "before-upgrade");
}

/** In words that follow the file's name. */
export function whyNotRestorable(file: string): string | null {
  if (!existsSync(file)) return "does not exist";
  try {
    return reading(file, (sqlite) => {
      if (damageIn(sqlite, "integrity_check")) return "is damaged";
      sqlite.prepare("select opening, command_id from games, entries");
      return migrationsAhead(sqlite) > 0 ? "comes from a newer Time Conquistadors" : null;
    });
  } catch (error) {
    if (/^SQLITE_(CANTOPEN|READONLY|IOERR|FULL|BUSY)/.test(codeOf(error))) return "cannot be read where it is";
    return "is damaged, or is not a backup of Time Conquistadors";
  }
}

/** An exclusive lock cannot be had while any other program has the database open. */
function isInUse(live: string): boolean {
  try {
    reading(live, (sqlite) => sqlite.exec("pragma busy_timeout = 0; pragma locking_mode = exclusive; begin exclusive"));
    return false;
  } catch (error) {
    return codeOf(error) === "SQLITE_BUSY";
  }
}

async function swapIn(folder: string, backup: string): Promise<string | null> {
  const live = join(folder, DATABASE_FILE);
  if (isInUse(live))
    throw new Error("Another program has the database open. Close it, then restore. Nothing was changed.");
  const aside = pathFor(folder, "before-restore", new Date());
  const incoming = `${live}.incoming`;
  await copy(backup, incoming);
  const replacing = existsSync(live);
  for (const part of DATABASE_PARTS) if (existsSync(live + part)) renameSync(live + part, aside + part);
  renameSync(incoming, live);
  prune(folder, "before-restore");
  return replacing ? aside : null;
}

/** Returns where the replaced database was put. It is moved and not backed up, since it may be too damaged to read. */
export async function restore(folder: string, backup: string): Promise<string | null> {
  const fault = whyNotRestorable(backup);
  if (fault) throw new Error(`${backup} ${fault}. Nothing was changed. Choose another backup.`);
  const letGo = claimFolder(folder);
  return swapIn(folder, backup).finally(letGo);
}

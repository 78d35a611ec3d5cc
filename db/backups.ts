import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type Sqlite from "better-sqlite3";
import { claimFolder, lockFile } from "./claim";
import { codeOf, storageError } from "./faults";
import { damageIn, DATABASE_FILE, DATABASE_PARTS, migrationsAhead, renewRestoreId, withFile } from "./open";

/** How many of each sort are kept. Those asked for by hand are never pruned. */
const KEPT = { daily: 14, hourly: 3, "on-stop": 14, "before-upgrade": 5, "before-restore": 5, manual: Infinity };
type Occasion = keyof typeof KEPT;

const WAIT_FOR_ANOTHER_BACKUP_MS = 60_000;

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
  return join(backupFolder(folder), `${now.toISOString().replaceAll(":", "-")}-${occasion}.sqlite`);
}

function prune(folder: string, occasion: Occasion): void {
  const alike = backupsIn(folder).filter((name) => name.endsWith(`Z-${occasion}.sqlite`));
  for (const name of alike.slice(KEPT[occasion])) rmSync(join(backupFolder(folder), name));
}

/** SQLite would start a new database in its place, and backups of that would push out the good ones. */
export function checkNotLost(folder: string): void {
  const size = statSync(join(folder, DATABASE_FILE), { throwIfNoEntry: false })?.size;
  if (!size && backupsIn(folder).length > 0) throw storageError("TC_MISSING", "The database is missing or empty");
}

function removePartials(folder: string): void {
  for (const within of [folder, backupFolder(folder)])
    for (const name of readdirSync(within)) if (/\.sqlite.*\.partial/.test(name)) rmSync(join(within, name));
}

/** One backup or restore runs at a time, so any partial copy found here was left by a process that was killed. */
function exclusively<T>(folder: string, work: () => T): T {
  mkdirSync(backupFolder(folder), { recursive: true, mode: 0o700 });
  const letGo = lockFile(join(folder, "backup.lock"), WAIT_FOR_ANOTHER_BACKUP_MS);
  try {
    removePartials(folder);
    return work();
  } finally {
    removePartials(folder);
    letGo();
  }
}

function checkSound(sqlite: Sqlite.Database): void {
  const damage = damageIn(sqlite, "quick_check");
  if (damage) throw damage;
}

/** Returns the checked copy, under a temporary name. `vacuum into` reads one snapshot, so writes never restart it. */
function copyBeside(from: string, to: string): string {
  const partial = `${to}.partial`;
  withFile(from, (source) => {
    // Checked first, since `vacuum` can report a damaged page as a full disk.
    checkSound(source);
    source.prepare("vacuum into ?").run(partial);
  });
  withFile(partial, (copy) => {
    checkSound(copy);
    renewRestoreId(copy);
  });
  return partial;
}

function addBackup(folder: string, occasion: Occasion, now: Date): string {
  const path = pathFor(folder, occasion, now);
  renameSync(copyBeside(join(folder, DATABASE_FILE), path), path);
  prune(folder, occasion);
  return path;
}

export function backUp(folder: string, occasion: Occasion, now = new Date()): string {
  checkNotLost(folder);
  if (!existsSync(join(folder, DATABASE_FILE))) throw new Error(`There is nothing to back up in ${folder}.`);
  return exclusively(folder, () => addBackup(folder, occasion, now));
}

/** Two databases with the same answer hold the same games, steps, photos, links and webhooks. */
function contentsOf(sqlite: Sqlite.Database): string {
  const games = `select id, deleted,
      (select version || command_id from entries where game_id = games.id order by version desc limit 1),
      (select count(*) from photos where game_id = games.id),
      (select group_concat(token order by token) from tokens where game_id = games.id),
      (select url from webhooks where game_id = games.id)
    from games order by id`;
  return JSON.stringify(sqlite.prepare(games).raw().all());
}

function isBackedUp(folder: string): boolean {
  const [newest] = backupsIn(folder);
  const live = withFile(join(folder, DATABASE_FILE), contentsOf);
  try {
    return newest !== undefined && withFile(join(backupFolder(folder), newest), contentsOf) === live;
  } catch {
    // A backup that cannot be read is as good as none.
    return false;
  }
}

/** Returns null if the newest backup has it all, so that restarts with no play push no older backup out. */
export function backUpIfChanged(folder: string, occasion: Occasion, now = new Date()): string | null {
  return exclusively(folder, () => (isBackedUp(folder) ? null : addBackup(folder, occasion, now)));
}

/** For the start and every hour after: the day's backup, or else one of what has been played since the last. */
export function backUpIfDue(folder: string, now = new Date()): string | null {
  const today = now.toISOString().slice(0, 10);
  const done = backupsIn(folder).some((name) => name.startsWith(today) && name.endsWith("Z-daily.sqlite"));
  return done ? backUpIfChanged(folder, "hourly", now) : backUp(folder, "daily", now);
}

export function needsMigrating(folder: string): boolean {
  const live = join(folder, DATABASE_FILE);
  return existsSync(live) && withFile(live, migrationsAhead) < 0;
}

export function backUpIfMigrating(folder: string): void {
  if (needsMigrating(folder)) backUp(folder, "before-upgrade");
}

/** In words that follow the file's name. */
export function whyNotRestorable(file: string): string | null {
  if (!existsSync(file)) return "does not exist";
  try {
    return withFile(file, (sqlite) => {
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
    withFile(live, (sqlite) =>
      sqlite.exec("pragma busy_timeout = 0; pragma locking_mode = exclusive; begin exclusive"),
    );
    return false;
  } catch (error) {
    return codeOf(error) === "SQLITE_BUSY";
  }
}

/** A browser that opened its link after the backup was made keeps its seat, if the backup has that link. */
function carrySeatsOver(live: string, incoming: string): void {
  let seats: unknown[];
  try {
    seats = withFile(live, (sqlite) => sqlite.prepare("select browser, token, joined_at from seats").all());
  } catch {
    // The database being replaced may be missing or damaged. Those browsers then open their links again.
    return;
  }
  withFile(incoming, (sqlite) => {
    const seat = sqlite.prepare(
      "replace into seats (browser, token, joined_at) select @browser, token, @joined_at from tokens where token = @token",
    );
    sqlite.transaction(() => seats.forEach((row) => seat.run(row)))();
  });
}

function swapIn(folder: string, backup: string): string | null {
  const live = join(folder, DATABASE_FILE);
  if (isInUse(live))
    throw new Error("Another program has the database open. Close it, then restore. Nothing was changed.");
  const aside = pathFor(folder, "before-restore", new Date());
  const incoming = copyBeside(backup, live);
  carrySeatsOver(live, incoming);
  const replacing = existsSync(live);
  for (const part of DATABASE_PARTS) if (existsSync(live + part)) renameSync(live + part, aside + part);
  renameSync(incoming, live);
  prune(folder, "before-restore");
  return replacing ? aside : null;
}

/** Returns where the replaced database was put. It is moved and not backed up, since it may be too damaged to read. */
export function restore(folder: string, backup: string): string | null {
  const fault = whyNotRestorable(backup);
  if (fault) throw new Error(`${backup} ${fault}. Nothing was changed. Choose another backup.`);
  const letGo = claimFolder(folder);
  try {
    return exclusively(folder, () => swapIn(folder, backup));
  } finally {
    letGo();
  }
}

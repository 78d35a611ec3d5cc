import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { backUpIfMigrating, backupsIn, needsMigrating } from "@/db/backups";
import { claimFolder } from "@/db/claim";
import { storageError } from "@/db/faults";
import { DATABASE_FILE, DATABASE_PARTS } from "@/db/open";
import { theHost } from "@/lib/server/host";
import { whyStorageFailed } from "@/lib/server/storage-faults";

/** The files too, since SQLite opens a read-only one without a word, and stays read-only after it is put right. */
export function checkWritable(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const files = DATABASE_PARTS.map((part) => join(folder, DATABASE_FILE + part)).filter(existsSync);
    for (const path of [folder, ...files]) accessSync(path, constants.W_OK);
  } catch (error) {
    const why = whyStorageFailed(error)?.detail ?? "It is not a folder that can be made.";
    throw new Error(`Campaigns cannot be saved in ${folder}. ${why}\nTo use another folder, set TC_DATA_DIR.`);
  }
}

/** SQLite takes an empty file for a new database, and the daily backups of that would push out the good ones. */
function checkNotEmptied(folder: string): void {
  const size = statSync(join(folder, DATABASE_FILE), { throwIfNoEntry: false })?.size;
  if (size === 0 && backupsIn(folder).length > 0) throw storageError("SQLITE_CORRUPT", "The database file is empty");
}

/** Works beside a running server, unless it would migrate the database under it. */
export async function readyToRead(folder: string): Promise<void> {
  checkNotEmptied(folder);
  if (needsMigrating(folder)) claimFolder(folder);
  await backUpIfMigrating(folder);
}

/** A damaged database that still opens is served for reading, so that its games can be exported before a restore. */
export async function readyToServe(folder: string): Promise<void> {
  claimFolder(folder);
  checkNotEmptied(folder);
  await backUpIfMigrating(folder);
  const host = theHost();
  host.damage = host.events.findDamage();
  if (host.damage) console.error(whyStorageFailed(host.damage)?.detail);
  else host.events.tryWriting();
}

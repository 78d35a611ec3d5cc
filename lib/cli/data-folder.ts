import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { backUpIfMigrating, checkNotLost, needsMigrating } from "@/db/backups";
import { claimFolder } from "@/db/claim";
import { DATABASE_FILE, DATABASE_PARTS } from "@/db/open";
import { publicUrl } from "@/lib/server/access/host-names";
import { newSecret } from "@/lib/server/access/random";
import { removeUnlinkedGames } from "@/lib/server/games/manage";
import { theHost } from "@/lib/server/host";
import { runSlices } from "@/lib/server/jobs/slices";
import { whyStorageFailed } from "@/lib/server/storage-faults";

/** Checks the files too: SQLite silently opens a read-only file, and stays read-only once that is fixed. */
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

/** Works while a server is running, unless the database needs migrating. */
export function prepareToRead(folder: string): void {
  checkNotLost(folder);
  if (needsMigrating(folder)) claimFolder(folder);
  backUpIfMigrating(folder);
}

/** A damaged database that still opens is served for reading, so that its games can be exported before a restore. */
export async function prepareToServe(folder: string): Promise<void> {
  claimFolder(folder);
  checkNotLost(folder);
  backUpIfMigrating(folder);
  const host = theHost();
  host.damage = host.events.findDamage();
  if (host.damage) return console.error(whyStorageFailed(host.damage)?.detail);
  host.events.tryWriting();
  host.turnOnShrinking();
  await runSlices(removeUnlinkedGames(host));
}

/** A public server needs a create key. If none is set, one is generated and saved for later starts. */
export function generatedCreateKey(folder: string): string | null {
  if (!publicUrl() || process.env.TC_CREATE_KEY) return null;
  const file = join(folder, "create-key.txt");
  const kept = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  const key = kept || newSecret();
  if (!kept) writeFileSync(file, `${key}\n`, { mode: 0o600 });
  return key;
}

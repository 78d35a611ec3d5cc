import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { backUp, backUpIfNoneToday, backupFolder, backupsIn, restore, whyNotRestorable } from "@/db/backups";
import { commandToRun } from "@/lib/server/command-line";
import { dataFolder } from "@/lib/server/host";
import { whyStorageFailed } from "@/lib/server/storage-faults";

const HOUR_MS = 60 * 60 * 1000;

/** A failed backup is reported, but does not stop a game. */
export async function backUpDaily(): Promise<void> {
  const attempt = (): Promise<void> =>
    backUpIfNoneToday(dataFolder()).catch((error: Error) =>
      console.error(
        `The daily backup failed, and will be tried again in an hour. ${whyStorageFailed(error)?.detail ?? error.message}`,
      ),
    );
  setInterval(attempt, HOUR_MS).unref();
  await attempt();
}

export async function backUpNow(): Promise<void> {
  console.log(`Backed up to ${await backUp(dataFolder(), "manual")}`);
}

function listBackups(): void {
  const folder = backupFolder(dataFolder());
  const backups = backupsIn(dataFolder()).map((name) => ({ name, fault: whyNotRestorable(join(folder, name)) }));
  if (backups.length === 0) return console.log(`There is no backup in ${folder}.`);
  const lines = backups.map(({ name, fault }) => (fault ? `${name} (${fault})` : name));
  console.log(`Backups in ${folder}, newest first:\n\n  ${lines.join("\n  ")}\n`);
  const sound = backups.find(({ fault }) => !fault);
  console.log(sound ? `To restore one: ${commandToRun(`restore ${sound.name}`)}` : "None of them can be restored.");
}

/** `name` is one from the list, or a path from where the command was typed. */
export async function restoreFrom(name: string | undefined, typedIn: string): Promise<void> {
  if (!name) return listBackups();
  const listed = join(backupFolder(dataFolder()), name);
  const aside = await restore(dataFolder(), existsSync(listed) ? listed : resolve(typedIn, name));
  console.log(`Restored ${name}.${aside ? ` What it replaced is kept as ${aside}` : ""}`);
}

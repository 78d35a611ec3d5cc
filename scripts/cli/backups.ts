import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { backUp, backUpIfNoneToday, backupFolder, backupsIn, restore } from "@/db/backups";
import { commandToRun } from "@/lib/server/command-line";
import { dataFolder } from "@/lib/server/host";

const HOUR_MS = 60 * 60 * 1000;

/** A failed backup is reported, but does not stop a game. */
export async function backUpDaily(): Promise<void> {
  const attempt = (): Promise<void> =>
    backUpIfNoneToday(dataFolder()).catch((error: Error) => console.error(`The daily backup failed: ${error.message}`));
  setInterval(attempt, HOUR_MS).unref();
  await attempt();
}

export async function backUpNow(): Promise<void> {
  console.log(`Backed up to ${await backUp(dataFolder(), "manual")}`);
}

function listBackups(): void {
  const names = backupsIn(dataFolder());
  if (names.length === 0) return console.log(`There is no backup in ${backupFolder(dataFolder())}.`);
  console.log(`Backups in ${backupFolder(dataFolder())}, newest first:\n\n  ${names.join("\n  ")}\n`);
  console.log(`To restore one: ${commandToRun(`restore ${names[0]}`)}`);
}

/** `name` is one from the list, or a path from where the command was typed. */
export async function restoreFrom(name: string | undefined, typedIn: string): Promise<void> {
  if (!name) return listBackups();
  const listed = join(backupFolder(dataFolder()), name);
  const aside = await restore(dataFolder(), existsSync(listed) ? listed : resolve(typedIn, name));
  console.log(`Restored ${name}.${aside ? ` What it replaced is kept as ${aside}` : ""}`);
}

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { backUp, backupFolder, backUpIfChanged, backUpIfDue, backupsIn, restore, whyNotRestorable } from "@/db/backups";
import { commandToRun } from "@/lib/server/command-line";
import { dataFolder } from "@/lib/server/host";
import { summariseBackup } from "@/lib/server/jobs/backup-summary";
import { runJobWithin } from "@/lib/server/jobs/job-pool";
import { whyStorageFailed } from "@/lib/server/storage-faults";
import { isRefusal } from "@/lib/util/refusal";

const HOUR_MS = 60 * 60 * 1000;
const SECONDS_FOR_A_BACKUP = 30 * 60;

function causeOf(error: unknown): string {
  return isRefusal(error) ? error.detail : (whyStorageFailed(error)?.detail ?? (error as Error).message);
}

/** A failed backup is reported, but does not stop a game. Those made during play run off the main thread. */
export function backUpNowAndHourly(): void {
  const report = (error: unknown): void =>
    console.error(`The backup failed, and will be tried again in an hour. ${causeOf(error)}`);
  const duringPlay = (): Promise<unknown> =>
    runJobWithin(SECONDS_FOR_A_BACKUP, "backUpIfDue").then((made) => isRefusal(made) && report(made), report);
  setInterval(duringPlay, HOUR_MS).unref();
  try {
    backUpIfDue(dataFolder());
  } catch (error) {
    report(error);
  }
}

export function backUpOnStop(): void {
  try {
    const made = backUpIfChanged(dataFolder(), "on-stop");
    if (made) console.log(`\nBacked up to ${made}`);
  } catch (error) {
    console.error(`\nNo backup was made. ${causeOf(error)}`);
  }
}

export async function backUpNow(): Promise<void> {
  console.log(`Backed up to ${backUp(dataFolder(), "manual")}`);
}

function listBackups(): void {
  const folder = backupFolder(dataFolder());
  const names = backupsIn(dataFolder());
  if (names.length === 0) return console.log(`There is no backup in ${folder}.`);
  console.log(`Backups in ${folder}, newest first:\n`);
  let recommended: string | undefined;
  for (const name of names) {
    const fault = whyNotRestorable(join(folder, name));
    const held = fault ? null : summariseBackup(join(folder, name));
    console.log(held ? [`  ${name}`, ...held.lines].join("\n      ") : `  ${name} (${fault})`);
    if (held && held.games > 0) recommended ??= name;
  }
  const advice = `To restore the newest that holds a game: ${commandToRun(`restore ${recommended}`)}`;
  console.log(`\n${recommended ? advice : "None of them holds a game that can be restored."}`);
}

/** `name` is a listed backup, or a path relative to `typedIn`. With no name, this prints the list. */
export async function restoreFrom(name: string | undefined, typedIn: string): Promise<void> {
  if (!name) return listBackups();
  const listed = join(backupFolder(dataFolder()), name);
  const aside = restore(dataFolder(), existsSync(listed) ? listed : resolve(typedIn, name));
  console.log(`Restored ${name}.${aside ? ` What it replaced is kept as ${aside}` : ""}`);
}

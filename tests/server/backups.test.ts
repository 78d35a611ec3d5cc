import { existsSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import {
  backUp,
  backupFolder,
  backUpIfChanged,
  backUpIfDue,
  backUpIfMigrating,
  backupsIn,
  restore,
} from "@/db/backups";
import { DATABASE_FILE } from "@/db/open";
import { createCampaign } from "@/lib/server/games/create";
import { replaceLink } from "@/lib/server/games/manage";
import { submit } from "@/lib/server/games/pipeline";
import { openHost } from "@/lib/server/host";
import { accepted, folder as scratch, timelineOf } from "../support/club";

function laptop() {
  const folder = mkdtempSync(join(scratch, "laptop-"));
  const host = openHost(folder);
  const start = () => accepted(createCampaign(host, { name: "Thursday club" })).id;
  return { folder, host, start, live: join(folder, DATABASE_FILE) };
}

function gamesIn(folder: string) {
  const host = openHost(folder);
  const ids = host.events.gameIds();
  host.close();
  return ids;
}

function alter(file: string, statement: string) {
  new Sqlite(file).exec(statement).close();
}

test("a backup of a running database holds its latest rows, and a restore can itself be taken back", () => {
  const { folder, host, start } = laptop();
  const first = start();
  const backup = backUp(folder, "manual");
  const second = start();
  host.close();
  const aside = restore(folder, backup);
  expect(gamesIn(folder)).toEqual([first]);
  restore(folder, aside as string);
  expect(new Set(gamesIn(folder))).toEqual(new Set([first, second]));
});

test("a database too damaged to open can be restored over", () => {
  const { folder, host, start, live } = laptop();
  const id = start();
  const backup = backUp(folder, "manual");
  host.close();
  writeFileSync(live, "not a database ".repeat(1000));
  restore(folder, backup);
  expect(gamesIn(folder)).toEqual([id]);
});

test("there is one daily backup a day, and only the last 14 are kept, beside all made by hand", () => {
  const { folder, host } = laptop();
  const manual = basename(backUp(folder, "manual", new Date("2020-01-01")));
  for (let hour = 0; hour < 20 * 24; hour += 12) backUpIfDue(folder, new Date(Date.UTC(2021, 0, 1, hour)));
  host.close();
  const kept = backupsIn(folder);
  expect([kept.length, kept[0].slice(0, 10), kept[13].slice(0, 10), kept[14]]).toEqual([
    15,
    "2021-01-20",
    "2021-01-07",
    manual,
  ]);
});

test("a backup is made before a migration, and only then", () => {
  const { folder, host, live } = laptop();
  host.close();
  backUpIfMigrating(folder);
  expect(backupsIn(folder)).toEqual([]);
  alter(live, "delete from __drizzle_migrations");
  backUpIfMigrating(folder);
  expect(backupsIn(folder)).toEqual([expect.stringContaining("before-upgrade")]);
});

test.each<[string, (file: string) => void]>([
  ["is damaged", (file) => writeFileSync(file, "SQLite format 3\0 and no more")],
  ["is not a backup of Time Conquistadors", (file) => alter(file, "drop table entries")],
  [
    "comes from a newer",
    (file) => alter(file, "insert into __drizzle_migrations (hash, created_at) values ('', 9e15)"),
  ],
])("a backup that %s is refused, and nothing changes", (words, spoil) => {
  const { folder, host, start } = laptop();
  const backup = backUp(folder, "manual");
  const id = start();
  host.close();
  spoil(backup);
  expect(() => restore(folder, backup)).toThrow(words);
  expect(() => restore(folder, `${backup}.missing`)).toThrow("does not exist");
  expect([gamesIn(folder), existsSync(`${backup}.missing`)]).toEqual([[id], false]);
});

test("play, a new game and a new link each bring a backup, and standing still does not", () => {
  const { folder, host, start } = laptop();
  const gm = { role: "gm", timeline: timelineOf(start(), host) };
  const play = () => accepted(submit(host, gm, { commandId: "a", type: "recordBattle", winner: "rome" }));
  for (const change of [start, play, () => replaceLink(host, gm, "rome")]) {
    change();
    expect(backUpIfChanged(folder, "on-stop")).toContain("on-stop");
    expect(backUpIfChanged(folder, "on-stop")).toBeNull();
  }
  host.close();
});

test("what is played after the day's backup is in the next hour's", () => {
  const { folder, host, start } = laptop();
  const at = (hour: number) => backUpIfDue(folder, new Date(Date.UTC(2021, 0, 1, hour)));
  expect([at(18), at(19)]).toEqual([expect.stringContaining("daily"), null]);
  const id = start();
  const evening = at(20);
  host.close();
  restore(folder, evening as string);
  expect(gamesIn(folder)).toEqual([id]);
});

test("what a killed backup or restore left behind is cleared, even when no backup is due", () => {
  const { folder, host, live } = laptop();
  const kept = backUpIfDue(folder) as string;
  for (const litter of [`${kept}.partial`, `${kept}.partial-journal`, `${live}.partial`]) writeFileSync(litter, "half");
  expect(backUpIfDue(folder)).toBeNull();
  host.close();
  expect([readdirSync(backupFolder(folder)), existsSync(`${live}.partial`)]).toEqual([[basename(kept)], false]);
});

test("each restore gives the database a new restore id, even from the same backup", () => {
  const { folder, host } = laptop();
  const backup = backUp(folder, "manual");
  host.close();
  const ids = [1, 2].map(() => {
    restore(folder, backup);
    const restored = openHost(folder);
    restored.close();
    return restored.restoreId;
  });
  expect(new Set([host.restoreId, ...ids]).size).toBe(3);
});

test("a browser that joined after the backup keeps its seat, but only by a link that the backup has", () => {
  const { folder, host, start } = laptop();
  const older = start();
  const backup = backUp(folder, "manual");
  for (const id of [older, start()]) host.tokens.seat("phone", host.tokens.ofGame(id)[0].token, 0);
  host.close();
  restore(folder, backup);
  const restored = openHost(folder);
  expect(restored.tokens.ofBrowser("phone").map(({ gameId }) => gameId)).toEqual([older]);
  restored.close();
});

import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { backUp, backUpIfMigrating, backUpIfNoneToday, backupsIn, restore } from "@/db/backups";
import { DATABASE_FILE } from "@/db/open";
import { createCampaign } from "@/lib/server/create";
import { openHost } from "@/lib/server/host";
import { accepted, folder as scratch } from "../support/club";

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

test("a backup of a running database holds its latest rows, and a restore can itself be taken back", async () => {
  const { folder, host, start } = laptop();
  const first = start();
  const backup = await backUp(folder, "manual");
  const second = start();
  host.close();
  const aside = await restore(folder, backup);
  expect(gamesIn(folder)).toEqual([first]);
  await restore(folder, aside as string);
  expect(new Set(gamesIn(folder))).toEqual(new Set([first, second]));
});

test("a database too damaged to open can be restored over", async () => {
  const { folder, host, start, live } = laptop();
  const id = start();
  const backup = await backUp(folder, "manual");
  host.close();
  writeFileSync(live, "not a database ".repeat(1000));
  await restore(folder, backup);
  expect(gamesIn(folder)).toEqual([id]);
});

test("there is one daily backup a day, and only the last 14 are kept, beside all made by hand", async () => {
  const { folder, host } = laptop();
  const manual = basename(await backUp(folder, "manual", new Date("2020-01-01")));
  for (let hour = 0; hour < 20 * 24; hour += 12) await backUpIfNoneToday(folder, new Date(Date.UTC(2021, 0, 1, hour)));
  host.close();
  const kept = backupsIn(folder);
  expect([kept.length, kept[0].slice(0, 10), kept[13].slice(0, 10), kept[14]]).toEqual([
    15,
    "2021-01-20",
    "2021-01-07",
    manual,
  ]);
});

test("a backup is made before a migration, and only then", async () => {
  const { folder, host, live } = laptop();
  host.close();
  await backUpIfMigrating(folder);
  expect(backupsIn(folder)).toEqual([]);
  alter(live, "delete from __drizzle_migrations");
  await backUpIfMigrating(folder);
  expect(backupsIn(folder)).toEqual([expect.stringContaining("before-upgrade")]);
});

test.each<[string, (file: string) => void]>([
  ["is damaged", (file) => writeFileSync(file, "SQLite format 3\0 and no more")],
  ["is not a backup of Time Conquistadors", (file) => alter(file, "drop table entries")],
  [
    "comes from a newer",
    (file) => alter(file, "insert into __drizzle_migrations (hash, created_at) values ('', 9e15)"),
  ],
])("a backup that %s is refused, and nothing changes", async (words, spoil) => {
  const { folder, host, start } = laptop();
  const backup = await backUp(folder, "manual");
  const id = start();
  host.close();
  spoil(backup);
  await expect(restore(folder, backup)).rejects.toThrow(words);
  await expect(restore(folder, `${backup}.missing`)).rejects.toThrow("does not exist");
  expect([gamesIn(folder), existsSync(`${backup}.missing`)]).toEqual([[id], false]);
});

import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backupFolder, backupsIn } from "@/db/backups";
import { folder as scratch } from "../support/club";
import { run } from "../support/command-line";
import { BATTLE } from "../support/faults";
import { stepsIn } from "../support/file-copy";
import { liveFile } from "../support/sabotage";
import { serve } from "../support/server";

test("the main file catches up during play, and a lost one is refused with the way to the right backup", async () => {
  const server = await serve({ TC_DATA_DIR: mkdtempSync(join(scratch, "data-")) });
  onTestFinished(server.close);
  const { folder } = server;
  const { home, tokens, send, view } = await server.campaign();
  await send(BATTLE);
  await expect.poll(() => stepsIn(liveFile(folder)), { timeout: 30_000 }).toBe(1);
  await server.kill();
  await server.start();
  await send(BATTLE);
  await server.kill();
  const backups = backupsIn(folder);
  expect(backups).toEqual([expect.stringContaining("hourly"), expect.stringContaining("daily")]);

  const env = { TC_DATA_DIR: folder };
  const refused = { status: 1, stderr: expect.stringMatching(/missing or empty.*restore.*move the “backups” folder/) };
  rmSync(liveFile(folder));
  for (const command of [[], ["links"]]) expect(run(command, env)).toMatchObject(refused);
  expect(existsSync(liveFile(folder))).toBe(false);
  writeFileSync(liveFile(folder), "");
  expect(run(["backup"], env)).toMatchObject(refused);
  expect(backupsIn(folder)).toEqual(backups);

  copyFileSync(
    join(backupFolder(folder), backups[1]),
    join(backupFolder(folder), "2999-01-01T00-00-00.000Z-daily.sqlite"),
  );
  const { stdout } = run(["restore"], env);
  expect(stdout).toMatch(
    /2999\S+\s+No games\s+\S+hourly.sqlite\s+1 game and 1 step, last played .+\s+Thursday club \(/,
  );
  expect(stdout).toContain(`restore ${backups[0]}`);
  expect(run(["restore", backups[0]], env).status).toBe(0);
  await server.start();

  // The game is at version 1 again, as it was for a page that was open before the second battle.
  const command = { commandId: "stale", expectedVersion: 1, ...BATTLE };
  expect(await server.call(`${home}/commands`, tokens.gm, command, { "X-Restore-Id": "0" })).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining("A backup has been restored") },
  });
  expect(await view()).toMatchObject({ version: 1, battles: { length: 1 } });

  await send(BATTLE);
  await server.close();
  expect(
    stepsIn(
      join(
        backupFolder(folder),
        backupsIn(folder).find((name) => name.includes("on-stop")),
      ),
    ),
  ).toBe(2);
});

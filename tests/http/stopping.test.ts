import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { backupFolder, backupsIn } from "@/db/backups";
import { LAUNCHER } from "@/scripts/launch";
import { run } from "../support/command-line";
import { liveFile, viewing } from "../support/sabotage";
import { serve } from "../support/server";

const scratch = mkdtempSync(join(tmpdir(), "tc-stopping-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const BATTLE = { type: "recordBattle", winner: "rome" };

/** What a copy of this one file holds. */
function stepsIn(file: string) {
  const copy = join(mkdtempSync(join(scratch, "copy-")), "copy.sqlite");
  copyFileSync(file, copy);
  return viewing(copy, (sqlite) => sqlite.prepare("select count(*) from entries").pluck().get());
}

/** A server whose terminal has gone, and which has a campaign one step in. */
async function evening() {
  const folder = mkdtempSync(join(scratch, "data-"));
  const env = { ...process.env, PORT: "0", TC_DATA_DIR: folder };
  const server = spawn(process.execPath, [LAUNCHER], { env, stdio: ["ignore", "pipe", "pipe"] });
  onTestFinished(() => void server.kill("SIGKILL"));
  let url: string | undefined;
  for await (const line of createInterface(server.stdout)) if ((url = line.match(/http:\S+/)?.[0])) break;
  for (const stream of [server.stdout, server.stderr]) stream.destroy();
  const post = (path: string, body: object, token = "") =>
    fetch(`${url}/api/v1${path}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    }).then((answer) => answer.json());
  const { id, tokens } = await post("/campaigns", { name: "Thursday club" });
  await post(`/campaigns/${id}/commands`, { commandId: "a", ...BATTLE }, tokens.gm);
  return { folder, server };
}

test.skipIf(process.platform === "win32").each(["SIGHUP", "SIGINT"] as const)(
  "%s, sent twice and with nowhere to print, leaves a whole file and a backup of the evening",
  async (signal) => {
    const { folder, server } = await evening();
    server.kill(signal);
    setTimeout(() => server.kill(signal), 2);
    await once(server, "exit");
    const backups = readdirSync(backupFolder(folder)).sort();
    expect(backups).toEqual([expect.stringMatching(/daily.sqlite$/), expect.stringMatching(/on-stop.sqlite$/)]);
    expect([stepsIn(liveFile(folder)), stepsIn(join(backupFolder(folder), backups[1]))]).toEqual([1, 1]);
    expect(existsSync(`${liveFile(folder)}-wal`)).toBe(false);
  },
);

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

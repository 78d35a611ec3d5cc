import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { backupFolder } from "@/db/backups";
import { LAUNCHER } from "@/scripts/launch";
import { stepsIn } from "../support/file-copy";
import { liveFile } from "../support/sabotage";

const scratch = mkdtempSync(join(tmpdir(), "tc-stopping-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const BATTLE = { type: "recordBattle", winner: "rome" };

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

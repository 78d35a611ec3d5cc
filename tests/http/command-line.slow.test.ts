import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { backupsIn } from "@/db/backups";
import { DATABASE_FILE } from "@/db/open";
import { launch, LAUNCHER } from "@/scripts/launch";
import { run } from "../support/command-line";
import { alter } from "../support/sabotage";
import { serve } from "../support/server";

const server = await serve();
afterAll(() => server.close());

function runIn(folder: string, ...args: string[]) {
  const { status, stdout, stderr } = run(args, { TC_DATA_DIR: folder, FORCE_COLOR: undefined });
  return { status, said: stdout + stderr };
}

test("a backup made while serving restores, but not under a running server", async () => {
  const { send, view } = await server.campaign();
  expect(backupsIn(server.folder)).toEqual([expect.stringContaining("daily")]);
  await send({ type: "recordBattle", winner: "republic" });
  const before = await view();
  expect(runIn(server.folder, "backup")).toEqual({ status: 0, said: expect.stringContaining("Backed up to") });
  await send({ type: "recordBattle", winner: "rome" });
  const [name] = backupsIn(server.folder);
  expect(runIn(server.folder, "restore").said).toContain(name);
  expect(runIn(server.folder, "restore", name)).toEqual({ status: 1, said: expect.stringContaining("is running") });
  await server.kill();
  expect(runIn(server.folder, "restore", name).status).toBe(0);
  await server.start();
  expect(await view()).toEqual(before);
});

test("the launcher gives its version, and names a folder that it cannot write to", async () => {
  expect(runIn(server.folder, "--version").said).toMatch(/^\d+\.\d+\.\d+\n$/);
  writeFileSync(join(server.folder, "file"), "");
  expect(runIn(join(server.folder, "file", "data"))).toEqual({
    status: 1,
    said: expect.stringContaining("It is not a folder that can be made.\nTo use another folder, set TC_DATA_DIR."),
  });
});

test("the launcher says in plain words why it cannot start", async () => {
  const busy = run([], { TC_DATA_DIR: join(server.folder, "another"), PORT: new URL(server.url).port });
  expect(busy).toMatchObject({ status: 1, stderr: expect.stringContaining("is in use") });
  const folder = join(server.folder, "damaged");
  mkdirSync(folder);
  writeFileSync(join(folder, "time-conquistadors.sqlite"), "not a database ".repeat(100));
  expect(run([], { TC_DATA_DIR: folder, PORT: "0" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot be opened"),
  });
});

test("links start with the public address, and one with a path stops the launcher", async () => {
  const { tokens } = await server.campaign();
  const { stdout } = run(["links"], { TC_DATA_DIR: server.folder, TC_PUBLIC_URL: "https://club.example/" });
  expect(stdout).toContain(` https://club.example/join/${tokens.gm}`);
  expect(run([], { TC_DATA_DIR: join(server.folder, "public"), TC_PUBLIC_URL: "club.example/tc" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("TC_PUBLIC_URL must be an address with no path"),
  });
});

// Only Linux counts the bytes that a process has written.
test.runIf(process.platform === "linux")("a backup is one pass, however many commands arrive meanwhile", async () => {
  const BYTES = 60_000_000;
  const TELL_BYTES = `import { readFileSync } from "node:fs";
    process.on("exit", () => console.log(readFileSync("/proc/self/io", "utf8")));`;
  alter(join(server.folder, DATABASE_FILE), `create table ballast as select zeroblob(${BYTES})`);
  const { send } = await server.campaign();
  const args = ["--import", `data:text/javascript,${encodeURIComponent(TELL_BYTES)}`, LAUNCHER, "backup"];
  const backup = promisify(execFile)(process.execPath, args, { env: { ...process.env, TC_DATA_DIR: server.folder } });
  for (let sent = 0; backup.child.exitCode === null && sent < 5000; sent++)
    expect((await send({ type: "renameCampaign", name: `Club ${sent}` })).status).toBe(200);
  const written = Number((await backup).stdout.match(/wchar: (\d+)/)?.[1]);
  expect(written).toBeGreaterThan(BYTES);
  expect(written).toBeLessThan(1.5 * BYTES);
  expect(readdirSync(join(server.folder, "backups")).filter((name) => name.includes("partial"))).toEqual([]);
});

test.runIf(process.platform === "linux")("the browser opens only for a person at the terminal", async () => {
  const [browser, opened] = ["browser", "opened"].map((name) => join(server.folder, name));
  writeFileSync(opened, "");
  writeFileSync(browser, `#!/bin/sh\necho "$1" >> "${opened}"`, { mode: 0o755 });
  const desktop = { BROWSER: browser, XDG_CURRENT_DESKTOP: "X-Generic", DISPLAY: "", WAYLAND_DISPLAY: "" };
  const env = { ...desktop, TC_DATA_DIR: join(server.folder, "opening") };
  const atATerminal = ["--import=data:text/javascript,process.stdout.isTTY=true", LAUNCHER];
  await (await launch(env)).stop();
  await (await launch(env, [...atATerminal, "--no-open"])).stop();
  await (await launch({ ...env, TC_PUBLIC_URL: "https://club.example" }, atATerminal)).stop();
  const started = await launch(env, atATerminal);
  onTestFinished(() => started.stop());
  await expect.poll(() => readFileSync(opened, "utf8"), { timeout: 30_000 }).toBe(`${started.url}\n`);
});

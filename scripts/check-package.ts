import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import which from "which";
import { DATABASE_FILE } from "@/db/open";
import { COMPILES_SQLITE } from "@/lib/cli/requirements.mjs";
import { version } from "@/package.json";
import { launch } from "./launch";

const ROOT = join(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "tc-package-"));

/** Leaves Python, make and the compilers off the PATH, as on a GM's computer. */
function hideCompilers(): void {
  const bin = join(scratch, "bin");
  mkdirSync(bin);
  for (const name of ["node", "npm", "git", "sh", "basename", "sed", "uname", "grep"])
    symlinkSync(which.sync(name), join(bin, name));
  process.env.PATH = bin;
}

function npm(cwd: string, ...args: string[]): string {
  return execFileSync("npm", args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

async function fetched(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  assert.ok(response.status < 400, `${url} answered ${response.status}`);
  return response;
}

async function expectToServe(url: string): Promise<void> {
  const { id, tokens } = await (await fetched(`${url}/api/v1/campaigns/sample`, { method: "POST" })).json();
  const joined = await fetched(`${url}/join/${tokens.gm}`, { redirect: "manual" });
  const cookie = joined.headers.get("set-cookie")?.split(";")[0] ?? "";
  const page = await (await fetched(`${url}/campaigns/${id}`, { headers: { cookie } })).text();
  assert.match(page, /Before battle 4/);
  const assets = new Set(page.match(/\/_next\/static\/[^"\\]+/g));
  assert.ok(assets.size > 0, "The page names no script or style");
  for (const asset of assets) await fetched(url + asset);
  const roster = { method: "POST", headers: { cookie }, body: "name,type\nDurruti,rifles" };
  await fetched(`${url}/api/v1/campaigns/${id}/roster.csv`, roster);
  // These read their fonts from other packages.
  for (const name of ["roster.html", "dispatch.png"])
    await fetched(`${url}/api/v1/campaigns/${id}/${name}`, { headers: { cookie } });
  const file = await (await fetched(`${url}/api/v1/campaigns/${id}/export`, { headers: { cookie } })).text();
  await fetched(`${url}/api/v1/import`, { method: "POST", body: file });
}

async function checkServing(name: string, command: string): Promise<void> {
  const home = join(scratch, `home of the ${name}`);
  // With no TC_DATA_DIR, so that the default folder is checked too.
  const server = await launch({ TC_DATA_DIR: "", HOME: home, XDG_DATA_HOME: "" }, [command]);
  await expectToServe(server.url).finally(() => server.stop());
  const folders = [".local/share", "Library/Application Support"];
  assert.ok(folders.some((folder) => existsSync(join(home, folder, "time-conquistadors", DATABASE_FILE))));
  console.log(
    `From the ${name}, on Node.js ${process.versions.node}, it serves a campaign and keeps it in the user’s folder.`,
  );
}

async function checkInstall(name: string, source: string): Promise<void> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  npm(folder, "install", "--no-audit", "--no-fund", source);
  assert.ok(existsSync(join(folder, "node_modules/time-conquistadors/CHANGELOG.md")), "The package has no changelog");
  const command = join(folder, "node_modules/.bin/time-conquistadors");
  assert.equal(execFileSync(command, ["--version"], { encoding: "utf8" }).trim(), version);
  assert.match(execFileSync(command, ["--help"], { encoding: "utf8" }), /^Usage/);
  await checkServing(name, command);
}

try {
  if (!COMPILES_SQLITE) hideCompilers();
  const clone = join(scratch, "clone");
  execFileSync("git", ["clone", "--quiet", ROOT, clone]);
  assert.equal(npm(clone, "start", "--silent", "--", "--version"), version);
  await checkServing("clone", join(clone, "lib/cli/time-conquistadors.mjs"));
  assert.equal(
    execFileSync("git", ["status", "--short"], { cwd: clone, encoding: "utf8" }),
    "",
    "Starting changed the clone",
  );
  const tarball = npm(clone, "pack", "--silent", "--pack-destination", scratch).split("\n").at(-1) ?? "";
  await checkInstall("tarball", join(scratch, tarball));
  await checkInstall("git URL", `git+${pathToFileURL(ROOT).href}`);
} finally {
  rmSync(scratch, { recursive: true });
}

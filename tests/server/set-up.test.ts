import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { flagsKeptByNpm } from "@/lib/cli/npm-flags";

const scratch = mkdtempSync(join(tmpdir(), "tc-set-up-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function write(path: string, text = "") {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), text, { mode: 0o755 });
}

/** The commands that the real script gives to a stand-in for npm. */
function setUp(checkout: string, nodeOptions: string[] = [], npmScript = "start") {
  write("asked");
  write("bin/npm", `#!/bin/sh\necho "$1" >> "${join(scratch, "asked")}"`);
  const env = { PATH: join(scratch, "bin") + delimiter + process.env.PATH, npm_lifecycle_event: npmScript };
  expect(
    spawnSync(process.execPath, [...nodeOptions, join(scratch, checkout, "lib/cli/set-up.mjs")], { env }).status,
  ).toBe(0);
  return readFileSync(join(scratch, "asked"), "utf8").split("\n").filter(Boolean);
}

test.skipIf(process.platform === "win32")(
  "moving the folder repeats nothing, and another Node.js rebuilds SQLite",
  () => {
    const sources = ["app/a", "lib/a", "db/a", "scripts/unlink-externals.ts", "next.config.mjs"];
    for (const file of [...sources, "package-lock.json", ".next/a"]) write(`here/${file}`);
    write("here/package.json", "{}");
    write("here/node_modules/better-sqlite3/index.js", "module.exports = () => {};");
    cpSync("lib/cli/set-up.mjs", join(scratch, "here/lib/cli/set-up.mjs"));
    expect(setUp("here")).toEqual(["install", "run"]);
    renameSync(join(scratch, "here"), join(scratch, "there"));
    expect(setUp("there")).toEqual([]);

    write("there/node_modules/better-sqlite3/index.js", "throw new Error('Built for another NODE_MODULE_VERSION');");
    const newerNode =
      '--import=data:text/javascript,Object.defineProperty(process.versions, "modules", { value: "999" })';
    expect([setUp("there", [newerNode]), setUp("there", [newerNode])]).toEqual([["rebuild"], []]);

    write("there/lib/a", "An edit");
    expect(setUp("there", [newerNode], "dev"), "npm run dev leaves the build stale").toEqual([]);
    expect(setUp("there", [newerNode])).toEqual(["run"]);
  },
);

test.skipIf(process.platform === "win32")("flags that npm keeps for itself are handed back, or else named", () => {
  write("npm/package.json", JSON.stringify({ scripts: { start: "node -p 'JSON.stringify(process.env)' --" } }));
  const flags = ["--lan", "--set=stocks.fuel=60", "--set=shock=3,2", "--runs", "50"];
  const env = JSON.parse(
    execFileSync("npm", ["start", "--silent", ...flags], { cwd: join(scratch, "npm") }).toString(),
  );
  const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
  expect(flagsKeptByNpm({ lan: flag, landing: flag, set: text }, env)).toEqual(flags.slice(0, 3));
  expect(flagsKeptByNpm({ lan: flag }, { npm_config_lan: "true" })).toEqual(["--lan"]);
  expect(flagsKeptByNpm({ lan: flag }, { npm_config_long: "true", npm_config_all: "true" })).toEqual([]);
  expect(() => flagsKeptByNpm({ runs: text }, env)).toThrow("Write it as --runs=VALUE.");
});

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { flagsKeptByNpm } from "@/lib/cli/npm-flags";

const scratch = mkdtempSync(join(tmpdir(), "tc-set-up-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function write(path: string, text = "") {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), text, { mode: 0o755 });
}

const SQLITE = "node_modules/better-sqlite3";

/** A checkout with the real scripts, whose npm is a stand-in that installs a SQLite of the version asked for. */
function checkOut(name: string) {
  const sources = ["app/a", "lib/a", "db/a", "scripts/unlink-externals.ts", "next.config.mjs", "package-lock.json"];
  for (const file of sources) write(`${name}/${file}`);
  write(`${name}/.next/cli.mjs`, "console.log('Serving')");
  for (const file of [
    "package.json",
    ...["set-up", "requirements", "time-conquistadors"].map((one) => `lib/cli/${one}.mjs`),
  ])
    cpSync(file, join(scratch, name, file));
  write(
    "bin/npm",
    `#!/bin/sh
    echo "$1" >> "${join(scratch, "asked")}"
    echo "Chatter from npm $1"
    [ "$1" = "$FAILING" ] && exit 1
    works() { echo "module.exports = () => ({ close() {} })" > ${SQLITE}/index.js; }
    case "$*" in
      install*@13.*) mkdir -p ${SQLITE} && works;;
      install*) rm -rf ${SQLITE} && mkdir -p ${SQLITE};;
      rebuild*) works;;
    esac
    all="$*"
    if [ "$1" = install ]; then echo "{ \\"version\\": \\"\${all##*@}\\" }" > ${SQLITE}/package.json; fi`,
  );
}

/** Starts a checkout as that version of Node.js would. `asked` is the commands that it gave to npm. */
function start(checkout: string, node: string, more = {}) {
  write("asked");
  const version = `--import=data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${node}" })`;
  const env = { PATH: join(scratch, "bin") + delimiter + process.env.PATH, npm_lifecycle_event: "start", ...more };
  const launcher = join(scratch, checkout, "lib/cli/time-conquistadors.mjs");
  const { status, stdout, stderr } = spawnSync(process.execPath, [version, launcher], { env, encoding: "utf8" });
  return { status, stdout, stderr, asked: readFileSync(join(scratch, "asked"), "utf8").split("\n").filter(Boolean) };
}

const sqliteIn = (checkout: string) =>
  JSON.parse(readFileSync(join(scratch, checkout, SQLITE, "package.json"), "utf8")).version;

describe.skipIf(process.platform === "win32")("starting", () => {
  test("the first start numbers its steps, and moving the folder repeats none", () => {
    checkOut("here");
    const first = start("here", "24.16.0");
    expect(first).toMatchObject({ stdout: "Serving\n", asked: ["install", "run"] });
    expect(first.stderr).toMatch(/Step 1 of 2: Downloading.* done .*\nStep 2 of 2: Building.* done .*\n$/);
    renameSync(join(scratch, "here"), join(scratch, "there"));
    expect(start("there", "24.16.0")).toEqual({ status: 0, stdout: "Serving\n", stderr: "", asked: [] });

    write("there/lib/a", "An edit");
    expect(start("there", "24.16.0", { npm_lifecycle_event: "dev" }).asked, "dev needs no build").toEqual([]);
    expect(start("there", "24.16.0").asked).toEqual(["run"]);
  });

  test("only Node.js 20 compiles SQLite, and each version gets the SQLite that suits it", () => {
    checkOut("both");
    expect([start("both", "20.19.0").asked, sqliteIn("both")]).toEqual([["install", "rebuild", "run"], "12.11.1"]);
    expect([start("both", "22.0.0").asked, sqliteIn("both")]).toEqual([["install"], "13.2.0"]);
    expect(start("both", "24.16.0").asked).toEqual([]);
    expect(start("both", "20.20.2")).toMatchObject({ stdout: "Serving\n", asked: ["install", "rebuild"] });
  });

  test("a step that fails shows its own words and the way out, and is tried again", () => {
    checkOut("failing");
    const failed = start("failing", "20.19.0", { FAILING: "rebuild" });
    expect(failed).toMatchObject({ status: 1, stdout: "" });
    expect(failed.stderr).toMatch(/Chatter from npm rebuild[^]*C\+\+ compiler.*Node.js 24 needs neither/);
    expect(start("failing", "20.19.0")).toMatchObject({ stdout: "Serving\n", asked: ["rebuild", "run"] });
  });

  test.each(["18.20.4", "20.9.0"])("Node.js %s is told that it is too old", (node) => {
    checkOut("old");
    expect(start("old", node)).toMatchObject({ status: 1, stderr: expect.stringContaining(node), asked: [] });
  });

  test("an installed package says so when its SQLite would crash this Node.js", () => {
    checkOut("package");
    start("package", "24.16.0");
    rmSync(join(scratch, "package/lib/cli/set-up.mjs"));
    expect(start("package", "22.22.0").stdout).toBe("Serving\n");
    expect(start("package", "20.19.0")).toMatchObject({ status: 1, stderr: expect.stringContaining("Install Time") });
  });
});

test.skipIf(process.platform === "win32")("flags that npm keeps for itself are handed back, or else named", () => {
  write("npm/package.json", JSON.stringify({ scripts: { start: "node -p 'JSON.stringify(process.env)' --" } }));
  const flags = ["--lan", "--set=stocks.fuel=60", "--set=shock=3,2", "--no-open", "--runs", "50"];
  const env = JSON.parse(
    execFileSync("npm", ["start", "--silent", ...flags], { cwd: join(scratch, "npm") }).toString(),
  );
  const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
  expect(flagsKeptByNpm({ lan: flag, landing: flag, set: text, "no-open": flag }, env)).toEqual(flags.slice(0, 4));
  expect(flagsKeptByNpm({ lan: flag }, { npm_config_lan: "true" })).toEqual(["--lan"]);
  expect(flagsKeptByNpm({ lan: flag }, { npm_config_long: "true", npm_config_all: "true" })).toEqual([]);
  expect(() => flagsKeptByNpm({ runs: text }, env)).toThrow("Write it as --runs=VALUE.");
});

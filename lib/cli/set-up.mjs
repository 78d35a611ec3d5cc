// Installs and builds a checkout where it is stale. It may run before any install, so it imports only Node's modules.
import { exec } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { COMPILES_SQLITE, installedSqlite, SQLITE_ADVICE, SQLITE_VERSION, sqliteLoads } from "./requirements.mjs";

const ROOT = join(import.meta.dirname, "../..");

/** Paths are from the root, so that moving the folder changes nothing. @param {string} path @returns {string[]} */
function filesIn(path) {
  if (statSync(join(ROOT, path)).isFile()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

/** @typedef {{ stale: boolean, save: () => void }} Stamp */

/** Remembers in `file` what the sources held when a step last ran. @param {string} file @param {string[]} sources @returns {Stamp} */
function stamp(file, sources) {
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const source of sources.flatMap(filesIn)) hash.update(source).update(readFileSync(join(ROOT, source)));
  const [path, current] = [join(ROOT, file), hash.digest("hex")];
  return {
    stale: !existsSync(path) || readFileSync(path, "utf8") !== current,
    save: () => writeFileSync(path, current),
  };
}

/** Prints `label`, with a running clock on a terminal. @param {string} label @returns {(ending: string) => void} */
function showProgress(label) {
  const began = Date.now();
  const clock = () => new Date(Date.now() - began).toISOString().slice(14, 19);
  // All goes to standard error, since the caller's output may be piped.
  const { stderr } = process;
  const again = stderr.isTTY ? `\r${label}…` : "";
  stderr.write(`${label}…`);
  const ticking = stderr.isTTY ? setInterval(() => stderr.write(`${again} ${clock()}`), 1000) : undefined;
  return (ending) => {
    clearInterval(ticking);
    stderr.write(`${again} ${ending} after ${clock()}\n`);
  };
}

/** @typedef {{ needed: boolean, doing: string, command: string, advice?: string, done?: () => void }} Step */

/** A step's own output is shown only if it fails. @param {Step} step @param {string} number @returns {Promise<void>} */
async function run({ doing, command, advice = "", done }, number) {
  const end = showProgress(`Step ${number}: ${doing}`);
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  await promisify(exec)(`(${command}) 2>&1`, { cwd: ROOT, env, maxBuffer: Infinity }).catch(({ stdout }) => {
    end("failed");
    console.error(`${stdout}\n${doing} failed. The cause is printed above. ${advice}`);
    process.exit(1);
  });
  end("done");
  done?.();
}

const { npm_lifecycle_event: script, npm_command: npmCommand } = process.env;
// npm runs `prepare` after an install of its own, which can have left only SQLite wrong.
const preparing = script === "prepare";
const installed = stamp("node_modules/.fingerprint", ["package-lock.json"]);
const wrongSqlite = installedSqlite() !== SQLITE_VERSION;
const built = stamp(".next/fingerprint", [
  "app",
  "lib",
  "db",
  "scripts/unlink-externals.ts",
  "next.config.mjs",
  "package.json",
  "package-lock.json",
]);

/** @type {Step[]} */
const steps = [
  {
    needed: wrongSqlite || (!preparing && installed.stale),
    doing: "Downloading the parts",
    command: `npm install --no-save --include=dev --include=optional --ignore-scripts --no-audit --no-fund better-sqlite3@${SQLITE_VERSION}`,
    advice: "This step needs the internet.",
    done: installed.save,
  },
  {
    needed: COMPILES_SQLITE && (wrongSqlite || !sqliteLoads()),
    doing: "Compiling the database",
    command: `npm rebuild --foreground-scripts better-sqlite3 && "${process.execPath}" -e "require('better-sqlite3')(':memory:')"`,
    advice: SQLITE_ADVICE,
  },
  {
    needed: built.stale && script !== "dev" && !(preparing && npmCommand === "ci"),
    doing: "Building the app",
    command: "npm run --silent build",
    done: built.save,
  },
].filter(({ needed }) => needed);

if (steps.length > 0)
  console.error("Setting up Time Conquistadors. This can take a few minutes, and is done only once.");
for (const [index, step] of steps.entries()) await run(step, `${index + 1} of ${steps.length}`);

// What the app needs of Node.js and SQLite. It runs before any install, and on versions of Node.js that are too old.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(import.meta.url);
const { engines, optionalDependencies } = require("../../package.json");

/** @param {string} version @returns {boolean} */
const nodeIsBefore = (version) => process.versions.node.localeCompare(version, "en", { numeric: true }) < 0;

if (nodeIsBefore(engines.node.replace(">=", ""))) {
  console.error(
    `Time Conquistadors needs a newer Node.js than this one (${process.versions.node}). Install Node.js 24 from https://nodejs.org, and start again.`,
  );
  process.exit(1);
}

/**
 * The newer better-sqlite3 comes ready to run, but crashes before Node.js 22. The older one must be compiled, and is
 * the one in the lockfile. It is optional, so that an install with no compiler gets far enough to swap it.
 */
export const COMPILES_SQLITE = nodeIsBefore("22");
export const SQLITE_VERSION = optionalDependencies["better-sqlite3"].split(" || ")[COMPILES_SQLITE ? 0 : 1];

export const SQLITE_ADVICE = `Node.js ${process.versions.node} needs Python and a C++ compiler for this. Node.js 24 needs neither: get it from https://nodejs.org.`;

/** Not by `require`, which would remember the answer from before an install. @returns {string | undefined} */
export function installedSqlite() {
  const files = require.resolve.paths("better-sqlite3")?.map((folder) => join(folder, "better-sqlite3/package.json"));
  const file = files?.find((path) => existsSync(path));
  return file && JSON.parse(readFileSync(file, "utf8")).version;
}

/** @returns {boolean} */
export function sqliteLoads() {
  if (COMPILES_SQLITE && installedSqlite() !== SQLITE_VERSION) return false;
  try {
    require("better-sqlite3")(":memory:").close();
    return true;
  } catch {
    return false;
  }
}

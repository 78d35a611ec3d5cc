// Runs before anything is installed, so it uses only what Node.js brings.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "..");

/** @param {string} path @returns {string[]} */
function filesIn(path) {
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/** @param {string[]} sources @returns {string} */
function fingerprint(sources) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap((source) => filesIn(join(ROOT, source))))
    hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** @param {{ doing: string, stamp: string, sources: string[], command: string }} step @returns {void} */
function runIfStale({ doing, stamp, sources, command }) {
  const stampFile = join(ROOT, stamp);
  const current = fingerprint(sources);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === current) return;
  console.error(`${doing}…`);
  try {
    // Standard output stays clear for whatever the caller prints.
    execSync(command, { cwd: ROOT, stdio: ["ignore", 2, 2], env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" } });
  } catch {
    console.error(`${doing} failed. The cause is printed above.`);
    process.exit(1);
  }
  writeFileSync(stampFile, current);
}

// As npm's `prepare`, which follows an install: the package is built, except for `npm ci`.
const preparing = process.env.npm_lifecycle_event === "prepare";

if (!preparing)
  runIfStale({
    doing: "Installing Time Conquistadors",
    stamp: "node_modules/.fingerprint",
    sources: ["package-lock.json"],
    command: "npm install --no-save --include=dev --no-audit --no-fund",
  });

if (!preparing || process.env.npm_command !== "ci")
  runIfStale({
    doing: "Building Time Conquistadors",
    stamp: ".next/fingerprint",
    sources: [
      "app",
      "lib",
      "db",
      "scripts/cli",
      "scripts/unlink-externals.ts",
      "next.config.mjs",
      "package.json",
      "package-lock.json",
    ],
    command: "npm run --silent build",
  });

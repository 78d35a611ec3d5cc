// Installs and builds a checkout where it is stale. It may run before any install, so it imports only Node's modules.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "../..");
const SYSTEM = `${process.platform} ${process.arch}`;

/** Paths are from the root, so that moving the folder changes nothing. @param {string} path @returns {string[]} */
function filesIn(path) {
  if (statSync(join(ROOT, path)).isFile()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

/** @param {string[]} sources @returns {string} */
function fingerprint(sources) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesIn)) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/** @param {{ doing: string, stamp: string, current: string, command: string }} step @returns {void} */
function runIfStale({ doing, stamp, current, command }) {
  const stampFile = join(ROOT, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === current) return;
  console.error(`${doing}…`);
  try {
    // All goes to standard error, since the caller's output may be piped.
    execSync(command, { cwd: ROOT, stdio: ["ignore", 2, 2], env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" } });
  } catch {
    console.error(`${doing} failed. The cause is printed above.`);
    process.exit(1);
  }
  writeFileSync(stampFile, current);
}

// npm runs `prepare` after an install, so there is nothing left to install.
const preparing = process.env.npm_lifecycle_event === "prepare";
// `npm run dev` needs no build. The variable tells that to the `prepare` which the install below triggers.
if (process.env.npm_lifecycle_event === "dev") process.env.TC_SKIP_BUILD = "1";
const skipBuild = process.env.TC_SKIP_BUILD === "1" || (preparing && process.env.npm_command === "ci");

if (!preparing)
  runIfStale({
    doing: "Installing Time Conquistadors",
    stamp: "node_modules/.fingerprint",
    current: `${SYSTEM} ${fingerprint(["package-lock.json"])}`,
    command: "npm install --no-save --include=dev --no-audit --no-fund",
  });

// `npm install` keeps a binary that was built for another Node.js. Compiling takes minutes, so one that loads is kept.
runIfStale({
  doing: `Preparing SQLite for Node.js ${process.versions.node}`,
  stamp: "node_modules/.abi",
  current: `${SYSTEM} ${process.versions.modules}`,
  command: `"${process.execPath}" -e "try { require('better-sqlite3')(':memory:') } catch { process.exit(1) }" || npm rebuild better-sqlite3`,
});

if (!skipBuild)
  runIfStale({
    doing: "Building Time Conquistadors",
    stamp: ".next/fingerprint",
    current: fingerprint([
      "app",
      "lib",
      "db",
      "scripts/unlink-externals.ts",
      "next.config.mjs",
      "package.json",
      "package-lock.json",
    ]),
    command: "npm run --silent build",
  });

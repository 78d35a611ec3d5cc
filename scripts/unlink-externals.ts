import { lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// The build reaches native packages through symlinks such as better-sqlite3-1a2b…, which `npm pack` drops.
const FOLDER = ".next/node_modules";

for (const name of readdirSync(FOLDER)) {
  const link = join(FOLDER, name);
  if (!lstatSync(link).isSymbolicLink()) continue;
  rmSync(link);
  mkdirSync(link);
  writeFileSync(join(link, "index.js"), `module.exports = require("${name.replace(/-[\da-f]+$/, "")}");\n`);
}

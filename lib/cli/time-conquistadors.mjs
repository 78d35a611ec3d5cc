#!/usr/bin/env node
import { existsSync } from "node:fs";
import { COMPILES_SQLITE, SQLITE_ADVICE, sqliteLoads } from "./requirements.mjs";

// A checkout installs and builds itself. The published package is already built, and has no set-up.mjs.
const setUp = new URL("set-up.mjs", import.meta.url);
if (existsSync(setUp)) await import(setUp.href);

if (!sqliteLoads()) {
  const advice = COMPILES_SQLITE ? ` ${SQLITE_ADVICE}` : "";
  console.error(
    `SQLite, the database, is not installed for this Node.js. Install Time Conquistadors again; your campaigns are kept.${advice}`,
  );
  process.exit(1);
}

await import(new URL("../../.next/cli.mjs", import.meta.url).href);

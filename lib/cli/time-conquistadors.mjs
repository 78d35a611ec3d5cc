#!/usr/bin/env node
import { existsSync } from "node:fs";

// A checkout installs and builds itself. The published package is already built, and has no set-up.mjs.
const setUp = new URL("set-up.mjs", import.meta.url);
if (existsSync(setUp)) await import(setUp.href);

await import(new URL("../../.next/cli.mjs", import.meta.url).href);

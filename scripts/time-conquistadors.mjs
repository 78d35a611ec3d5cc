#!/usr/bin/env node
import "./set-up.mjs";

await import(new URL("../.next/cli.mjs", import.meta.url).href);

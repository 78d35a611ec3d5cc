import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";

/** The headless shell comes first, since it draws no window for each test. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** `TC_BROWSER`, else a Chromium or Chrome on PATH, else Playwright's own. */
export function installedBrowser(): string | undefined {
  const onPath = NAMES.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  return process.env.TC_BROWSER || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

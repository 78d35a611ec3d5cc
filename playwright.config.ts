import { defineConfig } from "@playwright/test";
import { installedBrowser } from "./scripts/installed-browser";

export default defineConfig({
  testDir: "tests/browser",
  timeout: 240_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  projects: [
    { name: "main", grepInvert: /@slow/ },
    { name: "slow", grep: /@slow/ },
  ],
  use: {
    viewport: { width: 1360, height: 860 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    // The mapped name lets a test reach the server as a phone would: by plain http, and not as localhost.
    launchOptions: {
      executablePath: installedBrowser(),
      args: ["--host-resolver-rules=MAP *.local 127.0.0.1"],
    },
  },
});

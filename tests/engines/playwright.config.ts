import { defineConfig } from "@playwright/test";

// Playwright only runs these tests. The browsers are the system's own, driven by WebDriver.
export default defineConfig({
  outputDir: "../../test-results/engines",
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  projects: [{ name: "webkit" }, { name: "firefox" }],
});

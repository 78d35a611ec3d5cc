import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const SLOW = "tests/**/*.slow.test.ts";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    // Vitest would keep a core for itself, and so run one file at a time on two.
    maxWorkers: availableParallelism(),
    // The limits are there to catch a hang; speed is measured by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "main", include: ["tests/**/*.test.ts"], exclude: [SLOW] } },
      { extends: true, test: { name: "slow", include: [SLOW] } },
    ],
  },
});

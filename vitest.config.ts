import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const SLOW = "tests/**/*.slow.test.ts";

function project(name: string, include: string[], exclude: string[] = []) {
  return {
    resolve: { alias: { "@": import.meta.dirname } },
    test: {
      name,
      include,
      exclude,
      // Loading the app afresh would take longer than most files' tests.
      isolate: false,
      // As in a job's process, so that this computer's fonts cannot stand in for a missing one.
      env: { DISABLE_SYSTEM_FONTS_LOAD: "1" },
      setupFiles: "tests/support/each-file.ts",
      // The limits are there to catch a hang; speed is measured by `npm run bench`.
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  };
}

export default defineConfig({
  test: {
    // Vitest would keep a core for itself, and so run one file at a time on two.
    maxWorkers: availableParallelism(),
    projects: [project("main", ["tests/**/*.test.ts"], [SLOW]), project("slow", [SLOW])],
  },
});

import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  // The limit is there to catch a hang; speed is measured by `npm run bench`.
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000 },
});

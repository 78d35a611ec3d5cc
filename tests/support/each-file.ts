import { afterAll, vi } from "vitest";
import { openClubHost } from "./club";

// Test files share their worker's modules, so each gets a new database and leaves no fake behind.
afterAll(openClubHost());
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

import type { expect as Expect } from "vitest";
import { alter, liveFile, viewing } from "./sabotage";
import type { Server } from "./server";

export const BATTLE = { type: "recordBattle", winner: "rome", spent: { fuel: 10 } };

/** Takes the runner's own `expect`, since both Vitest and Playwright use it. */
export function faultChecks(expect: typeof Expect) {
  const failure = (words: RegExp) => ({ status: 1, stderr: expect.stringMatching(words) });
  const problem = (words: RegExp) => ({
    status: 503,
    type: "application/problem+json",
    body: { detail: expect.stringMatching(words) },
  });

  /** A campaign that is one battle in, on a running server. */
  async function clubOn(server: Server) {
    const campaign = await server.campaign();
    await campaign.send(BATTLE);
    const env = { TC_DATA_DIR: server.folder };
    const file = liveFile(server.folder);
    return {
      ...campaign,
      env,
      file,
      /** Leaves every row in the main file. */
      async stop() {
        await server.kill();
        alter(file, "pragma wal_checkpoint(truncate)");
      },
      async expectToCarryOn() {
        expect(await server.call("/health")).toMatchObject({ status: 200, body: { status: "ok" } });
        expect(await campaign.view()).toMatchObject({ version: 1, stocks: { fuel: 90 } });
        expect(await campaign.send(BATTLE)).toMatchObject({ status: 200, body: { version: 2 } });
        expect(viewing(file, (sqlite) => sqlite.pragma("integrity_check", { simple: true }))).toBe("ok");
      },
    };
  }

  return { failure, problem, clubOn };
}

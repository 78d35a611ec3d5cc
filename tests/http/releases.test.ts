import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { EVENT_FORMAT } from "@/db/schema";
import { type KeptGame, releases } from "../server/releases/kept";
import { liveFile } from "../support/sabotage";
import { serve } from "../support/server";

/** A later version may add to a view, but not change what it said. */
async function expectWhole(server, path: string, token: string, { view, file, unfinished }: KeptGame) {
  const today = (await server.call(path, token)).body;
  expect(today, view.name).toMatchObject({ ...view, id: today.id });
  const { game } = (await server.call(`${path}/export`, token)).body;
  expect([game.log.length, game.photos]).toEqual([file.game.log.length, file.game.photos]);
  const playedOn = await server.call(`${path}/computer`, token, { steps: 5 });
  expect(playedOn).toMatchObject({ status: 200, body: { played: unfinished ? 5 : 0 } });
  expect((await server.call(`${path}/commands`, token, { commandId: "later", type: "undo" })).status).toBe(200);

  // It now has rows of that release's format and of today's.
  const [playedView, again] = [
    (await server.call(path, token)).body,
    (await server.call(`${path}/export`, token)).body,
  ];
  const formats = [again.formatVersion, ...[again.game, ...again.game.log].map(({ eventFormat }) => eventFormat)];
  expect(new Set(formats)).toEqual(new Set([EVENT_FORMAT]));
  const { id, tokens } = (await server.call("/import", undefined, again)).body;
  expect((await server.call(path.replace(/\w+$/, id), tokens.gm)).body, view.name).toEqual({ ...playedView, id });
}

describe.each(releases())("what $version wrote", async ({ database, games }) => {
  const folder = mkdtempSync(join(tmpdir(), "tc-release-"));
  writeFileSync(liveFile(folder), database());
  const server = await serve({ TC_DATA_DIR: folder, TC_RATE_LIMIT: "off" });
  afterAll(() => server.close().then(() => rmSync(folder, { recursive: true })));

  test("its database opens whole, and can be played on, exported and imported again", async () => {
    for (const game of games()) {
      for (const { token, view } of game.seats ?? [])
        expect((await server.call(game.path, token)).body, game.view.name).toMatchObject(view);
      await expectWhole(server, game.path, game.token, game);
    }
  });

  test("its exports import whole, and can be played on, exported and imported again", async () => {
    for (const game of games()) {
      const { id, tokens } = (await server.call("/import", undefined, game.file)).body;
      await expectWhole(server, game.path.replace(/\w+$/, id), tokens.gm, game);
    }
  });
});

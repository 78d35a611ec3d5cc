import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { DATABASE_FILE } from "@/db/open";
import { type KeptGame, releases } from "../releases/kept";
import { heading } from "../support/screens";
import { test } from "../support/served";

test.use({ env: { TC_RATE_LIMIT: "off" } });

/** The chronicle and the logs retell every event, so an old one that cannot be read fails there. */
async function expectPages(page: Page, token: string, view) {
  await page.goto(`/join/${token}`);
  await expect(page.getByRole("main")).toContainText(view.name);
  const home = page.url();
  const fights = [
    ...[...(view.battles ?? []), view.battles && view.battle].filter(Boolean).map(({ number }) => `/battles/${number}`),
    ...[...(view.episodes ?? []), view.episode].filter(Boolean).map(({ number }) => `/episodes/${number}`),
  ];
  for (const path of view.battles ? ["/roster", "/stores", "/chronicle", ...fights] : []) {
    expect((await page.goto(home + path)).status(), path).toBe(200);
    await expect(heading(page)).not.toContainText("could not be shown");
  }
}

/** A later version may add to a view, but not change what it said. */
async function expectWhole(server, path: string, token: string, { view, file, unfinished }: KeptGame) {
  const today = (await server.call(path, token)).body;
  expect(today, view.name).toMatchObject({ ...view, id: today.id });
  const { game } = (await server.call(`${path}/export`, token)).body;
  expect([game.log.length, game.photos]).toEqual([file.game.log.length, file.game.photos]);
  const playedOn = await server.call(`${path}/computer`, token, { steps: 5 });
  expect(playedOn).toMatchObject({ status: 200, body: { played: unfinished ? 5 : 0 } });
  expect((await server.call(`${path}/commands`, token, { commandId: "later", type: "undo" })).status).toBe(200);
}

for (const { version, database, games } of releases()) {
  test(`a database of ${version} opens whole, shows every game, and can be played on`, async ({ page, server }) => {
    await server.kill();
    for (const part of ["-wal", "-shm"]) rmSync(join(server.folder, DATABASE_FILE + part), { force: true });
    writeFileSync(join(server.folder, DATABASE_FILE), database());
    await server.start();
    // A page would have the computer play on by itself.
    await page.route("**/computer", (route) => route.abort());
    for (const game of games()) {
      await expectPages(page, game.token, game.view);
      await expectWhole(server, game.path, game.token, game);
    }
  });

  test(`the exports of ${version} import whole, and can be played on`, async ({ server }) => {
    for (const game of games()) {
      const { id, tokens } = (await server.call("/import", undefined, game.file)).body;
      await expectWhole(server, game.path.replace(/\w+$/, id), tokens.gm, game);
    }
  });
}

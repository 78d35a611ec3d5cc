import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { DATABASE_FILE } from "@/db/open";
import { releases } from "../server/releases/kept";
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

for (const { version, database, games } of releases()) {
  test(`a database of ${version} shows every game`, { tag: "@slow" }, async ({ page, server }) => {
    await server.kill();
    for (const part of ["-wal", "-shm"]) rmSync(join(server.folder, DATABASE_FILE + part), { force: true });
    writeFileSync(join(server.folder, DATABASE_FILE), database());
    await server.start();
    // A page would have the computer play on by itself.
    await page.route("**/computer", (route) => route.abort());
    for (const game of games()) await expectPages(page, game.token, game.view);
  });
}

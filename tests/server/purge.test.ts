import { mkdtempSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { join as openLink } from "@/lib/server/access/seats";
import { checkGameFile, storeGame } from "@/lib/server/formats/game-import";
import { createCampaign } from "@/lib/server/games/create";
import { purge, removeUnlinkedGames, setDeleted } from "@/lib/server/games/manage";
import { preloadTimeline } from "@/lib/server/games/timeline";
import { openHost } from "@/lib/server/host";
import { runSlices } from "@/lib/server/jobs/slices";
import { accepted, club, folder as scratch, timelineOf } from "../support/club";
import { fileOf, resealed } from "../support/games";
import { liveFile, viewing } from "../support/sabotage";

const STEPS = 700;

function longGame() {
  const file = fileOf(club().id);
  const entry = { role: "gm", summary: "", eventFormat: 1, drew: false, undoes: null, createdAt: 0 };
  const log = Array.from({ length: STEPS }, (_, at) => ({
    ...entry,
    version: at + 1,
    commandId: `${at}`,
    events: [{ type: "campaignRenamed", name: `Name ${at + 1}` }],
  }));
  const photos = [{ id: "beach", jpeg: `/9j/${"A".repeat(2_000_000)}` }];
  return accepted(checkGameFile(Buffer.from(JSON.stringify(resealed(file, { ...file.game, log, photos })))));
}

const game = longGame();

function laptop() {
  const folder = mkdtempSync(join(scratch, "laptop-"));
  const host = openHost(folder);
  host.turnOnShrinking();
  onTestFinished(host.close);
  const rows = () =>
    viewing(liveFile(folder), (sqlite) =>
      ["games", "entries", "photos", "tokens", "seats"].map((table) =>
        sqlite.prepare(`select count(*) from ${table}`).pluck().get(),
      ),
    );
  const megabytes = () => (host.checkpoint(), Math.round(statSync(liveFile(folder)).size / 1e6));
  return { host, rows, megabytes, bytes: () => (host.checkpoint(), readFileSync(liveFile(folder))) };
}

test("purging a deleted game removes its rows and no others, and gives the disk its room back", async () => {
  const { host, rows, megabytes } = laptop();
  const [doomed, kept] = [await runSlices(storeGame(host, game)), await runSlices(storeGame(host, game))];
  for (const { tokens } of [doomed, kept]) openLink(host, "laptop", tokens.gm);
  const timeline = () => timelineOf(doomed.id, host);
  expect(await runSlices(purge(host, timeline()))).toMatchObject({
    detail: expect.stringContaining("Delete it first"),
  });
  expect([rows(), megabytes()]).toEqual([[2, 2 * STEPS, 2, 8, 2], 3]);
  setDeleted(host, { role: "gm", timeline: timeline() }, true);
  expect(await runSlices(purge(host, timeline()))).toEqual({ purged: true });
  expect([rows(), megabytes(), host.events.gameIds()]).toEqual([[1, STEPS, 1, 4, 1], 2, [kept.id]]);
  expect(timeline).toThrow("No such game");
});

test("a purged game's words are gone from the file", async () => {
  const { host, bytes } = laptop();
  const [doomed] = ["Secret society", "Thursday club"].map((name) => accepted(createCampaign(host, { name })));
  expect(bytes().includes("Secret society")).toBe(true);
  setDeleted(host, { role: "gm", timeline: timelineOf(doomed.id, host) }, true);
  await runSlices(purge(host, timelineOf(doomed.id, host)));
  expect(bytes().includes("Secret society")).toBe(false);
});

test("an import that is cut short can be reached by nobody, and the next start clears it", async () => {
  const { host, rows } = laptop();
  storeGame(host, game).next();
  expect([rows(), host.events.gameIds()]).toEqual([[1, 200, 0, 0, 0], []]);
  await runSlices(removeUnlinkedGames(host));
  expect(rows()).toEqual([0, 0, 0, 0, 0]);
});

test("an import that fails part of the way leaves nothing", async () => {
  const { host, rows } = laptop();
  const repeating = { ...game, pieces: [...game.pieces, game.pieces[0]] };
  await expect(runSlices(storeGame(host, repeating))).rejects.toThrow("UNIQUE");
  expect(rows()).toEqual([0, 0, 0, 0, 0]);
});

test("a long game is loaded in slices, and one that is deleted meanwhile stays deleted", async () => {
  const { host } = laptop();
  const { id } = await runSlices(storeGame(host, game));
  const gm = { role: "gm", timeline: timelineOf(id, host) };
  host.timelines.clear();
  expect([...preloadTimeline(host, id)]).toHaveLength(3);
  expect(host.timelines.get(id)).toMatchObject({ version: STEPS, state: { campaign: { name: `Name ${STEPS}` } } });
  host.timelines.clear();
  const loading = preloadTimeline(host, id);
  loading.next();
  setDeleted(host, gm, true);
  await runSlices(loading);
  expect(timelineOf(id, host).deleted).toBe(true);
});

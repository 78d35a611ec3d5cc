import { setTimeout as pause } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { codeOf } from "@/db/faults";
import { launch } from "@/scripts/launch";
import { liveFile, lock, viewing } from "../support/sabotage";
import { serve } from "../support/server";

const server = await serve();
afterAll(() => server.close());

const KILLS = Number(process.env.KILLS ?? 3);
const WRITERS = 8;
const CARGO = 10_000;
const IMPORTED_STEPS = 5;
const MOST_FREEZES = 5000;

/** It books a result, two stocks and the offers of recruits, so that half of one would show. */
const BATTLE = { type: "recordBattle", winner: "republic", spent: { smallArms: 2, fuel: 1 } };
/** A row of several pages. */
const NOTES = { type: "saveNotes", notes: "No pasarán. ".repeat(1500) };

function holdsWriteLock(file: string) {
  try {
    viewing(file, (sqlite) => sqlite.exec("begin immediate; rollback"));
    return false;
  } catch (error) {
    if (codeOf(error).startsWith("SQLITE_BUSY")) return true;
    throw error;
  }
}

/** Freezes the server at random moments, and leaves it frozen once it is caught inside a write transaction. */
async function catchWriting(pid: number, file: string) {
  for (let freezes = 1; freezes <= MOST_FREEZES; freezes++) {
    await pause(Math.random() * 10);
    process.kill(pid, "SIGSTOP");
    await pause(2);
    if (holdsWriteLock(file)) return;
    process.kill(pid, "SIGCONT");
  }
  throw new Error("The server was never caught writing");
}

/** Each client sends one thing after another until the server dies under it. */
function writeUntilKilled(campaign, file: object) {
  const acknowledged = new Map<string, number>();
  const unanswered: { commandId: string }[] = [];
  const imported: string[] = [];
  async function commanding(client: number) {
    for (let sent = 0; ; sent++) {
      const command = { commandId: `${client}-${sent}`, ...(client % 4 ? BATTLE : NOTES) };
      const answer = await campaign.send(command).catch(() => null);
      if (!answer) return void unanswered.push(command);
      expect(answer.status, answer.body.detail).toBe(200);
      acknowledged.set(command.commandId, answer.body.version);
    }
  }
  async function importing() {
    for (;;) {
      const answer = await server.call("/import", undefined, file).catch(() => null);
      if (!answer) return;
      expect(answer.status, answer.body.detail).toBe(201);
      imported.push(answer.body.id);
    }
  }
  const stopped = Promise.all([importing(), ...Array.from({ length: WRITERS }, (_, client) => commanding(client))]);
  return { acknowledged, unanswered, imported, stopped };
}

async function exported(campaign) {
  return (await server.call(`${campaign.home}/export`, campaign.tokens.gm)).body;
}

/** The stored log, once it is shown to have no gap and to agree with the books. */
async function soundLog(campaign) {
  const { log } = (await exported(campaign)).game;
  const fought = log.filter(({ summary }) => summary === "the recorded battle").length;
  expect(log.map(({ version }) => version)).toEqual(log.map((_, index) => index + 1));
  expect(await campaign.view()).toMatchObject({
    version: log.length,
    battles: { length: fought },
    stocks: { smallArms: CARGO - 2 * fought, fuel: CARGO - fought },
    notes: fought < log.length ? NOTES.notes : "",
  });
  return new Map<string, number>(log.map(({ commandId, version }) => [commandId, version]));
}

/** Every game's number of rows, once the file and every game's links are shown to be whole. */
function soundFile(file: string) {
  return viewing(file, (sqlite) => {
    expect([sqlite.pragma("integrity_check", { simple: true }), sqlite.pragma("foreign_key_check")]).toEqual([
      "ok",
      [],
    ]);
    const unlinked = "select id from games where (select count(*) from tokens where game_id = id) <> 4";
    expect(sqlite.prepare(unlinked).all()).toEqual([]);
    const rows = "select id, (select count(*) from entries where game_id = id) from games";
    return new Map(sqlite.prepare(rows).raw().all() as [string, number][]);
  });
}

test("the check for a write in flight tells a held lock from an idle server", async () => {
  const file = liveFile(server.folder);
  const letGo = lock(file);
  expect(holdsWriteLock(file)).toBe(true);
  letGo();
  expect(holdsWriteLock(file)).toBe(false);
});

test(
  `${KILLS} kills in mid-write lose no acknowledged command, and leave no half of one`,
  { timeout: KILLS * 80_000 },
  async ({ skip }) => {
    skip(process.platform === "win32", "Windows cannot freeze a process with a signal");
    const file = liveFile(server.folder);
    const start = () => launch({ TC_DATA_DIR: server.folder, PORT: new URL(server.url).port });
    const original = await server.campaign();
    for (let step = 0; step < IMPORTED_STEPS; step++) await original.send(BATTLE);
    const gameFile = await exported(original);
    const promised = new Map([[original.id, IMPORTED_STEPS]]);
    const tally = { kills: 0, acknowledged: 0, imported: 0, unanswered: 0, storedButUnanswered: 0 };
    await server.kill();
    let running = await start();
    try {
      for (; tally.kills < KILLS; tally.kills++) {
        const campaign = await server.campaign({ stocks: { smallArms: CARGO, fuel: CARGO } });
        const { acknowledged, unanswered, imported, stopped } = writeUntilKilled(campaign, gameFile);
        const warm = 1 + Math.floor(Math.random() * 30);
        await expect.poll(() => acknowledged.size, { interval: 10, timeout: 30_000 }).toBeGreaterThanOrEqual(warm);
        await expect.poll(() => imported.length, { interval: 10, timeout: 30_000 }).toBeGreaterThan(0);
        await catchWriting(running.pid as number, file);
        await running.stop("SIGKILL");
        await stopped;

        // The server is the first to open the file, so the recovery is its own.
        running = await start();
        const stored = await soundLog(campaign);
        expect([...acknowledged].filter(([commandId, version]) => stored.get(commandId) !== version)).toEqual([]);
        for (const command of unanswered) expect((await campaign.send(command)).status).toBe(200);
        const sent = acknowledged.size + unanswered.length;
        expect((await soundLog(campaign)).size).toBe(sent);

        promised.set(campaign.id, sent);
        for (const id of imported) promised.set(id, IMPORTED_STEPS);
        const rows = soundFile(file);
        expect([...promised].filter(([id, steps]) => rows.get(id) !== steps)).toEqual([]);
        // An import that was never answered is there whole, or not at all.
        expect([...rows].filter(([id, steps]) => !promised.has(id) && steps !== IMPORTED_STEPS)).toEqual([]);

        tally.acknowledged += acknowledged.size;
        tally.imported += imported.length;
        tally.unanswered += unanswered.length;
        tally.storedButUnanswered += stored.size - acknowledged.size;
      }
    } finally {
      await running.stop("SIGKILL");
    }
    console.log(tally);
  },
);

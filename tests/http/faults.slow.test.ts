import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, describe, expect } from "vitest";
import which from "which";
import { backupsIn } from "@/db/backups";
import { DATABASE_FILE } from "@/db/open";
import { launch } from "@/scripts/launch";
import { run, UNPRIVILEGED, WITH_NO_ROOM, writeProtect } from "../support/command-line";
import { BATTLE, faultChecks } from "../support/faults";
import { alter, FROM_THE_FUTURE, lock, scribbleOver } from "../support/sabotage";
import { serve, type Server } from "../support/server";

const { failure, problem, clubOn } = faultChecks(expect);

const test = base.extend<{ server: Server; club: Awaited<ReturnType<typeof clubOn>> }>({
  server: async ({}, use) => {
    const server = await serve();
    await use(server);
    await server.close();
  },
  club: async ({ server }, use) => use(await clubOn(server)),
});

// These faults are made with Unix limits and permissions.
describe.skipIf(process.platform === "win32")("at start-up", () => {
  test("a full disk is named, by the server and by backup, and leaves no half-made backup", async ({
    server,
    club,
  }) => {
    const backups = readdirSync(join(server.folder, "backups"));
    expect(run(["backup"], club.env, WITH_NO_ROOM)).toMatchObject(failure(/No backup.*disk is full.*free some space/));
    expect(readdirSync(join(server.folder, "backups"))).toEqual(backups);
    await server.kill();
    expect(run([], club.env, WITH_NO_ROOM)).toMatchObject(failure(/disk is full.*free some space/));
    await server.start();
    await club.expectToCarryOn();
  });

  for (const [what, path] of Object.entries({ folder: "", file: DATABASE_FILE })) {
    test(`a read-only ${what} is named`, async ({ server, club }) => {
      await club.stop();
      const allow = writeProtect(server.folder, path);
      const refused = run([], club.env, UNPRIVILEGED);
      allow();
      expect(refused).toMatchObject(failure(/read-only.*Allow writing[^]*TC_DATA_DIR/));
      expect(run(["restore"], club.env, UNPRIVILEGED).status).toBe(0);
      await server.start();
      await club.expectToCarryOn();
    });
  }

  test("a locked database is named", async ({ server, club }) => {
    await club.stop();
    const letGo = lock(club.file);
    expect(run([], club.env)).toMatchObject(failure(/locked the database.*Close/));
    letGo();
    await server.start();
    await club.expectToCarryOn();
  });

  test("a second server is refused, while backup and links work, and a killed one leaves no claim", async ({
    server,
    club,
  }) => {
    expect(run([], club.env)).toMatchObject(failure(/is running on this data folder.*stop it/));
    expect(run(["backup"], club.env)).toMatchObject({ status: 0, stdout: expect.stringContaining("Backed up") });
    expect(run(["links"], club.env)).toMatchObject({ status: 0, stdout: expect.stringContaining(club.tokens.gm) });
    await server.kill();
    await server.start();
    await club.expectToCarryOn();
  });

  test("a database from a newer version is named, and not touched", async ({ server, club }) => {
    await club.stop();
    alter(club.file, FROM_THE_FUTURE);
    const before = readFileSync(club.file);
    for (const command of [[], ["links"]]) expect(run(command, club.env)).toMatchObject(failure(/newer.*Update/));
    expect(readFileSync(club.file).equals(before)).toBe(true);
    alter(club.file, "delete from __drizzle_migrations where hash = ''");
    await server.start();
    await club.expectToCarryOn();
  });

  for (const [what, bytes, words] of [
    ["overwritten", "not a database ".repeat(100), /file is damaged.*restore/],
    ["emptied", "", /file is missing or empty.*restore/],
  ] as const) {
    test(`an ${what} database is named, and restore passes over a damaged backup`, async ({ server, club }) => {
      for (let made = 0; made < 2; made++) run(["backup"], club.env);
      const [damaged, sound] = backupsIn(server.folder);
      scribbleOver(join(server.folder, "backups", damaged), "Thursday club");
      await club.stop();
      writeFileSync(club.file, bytes);
      expect(run([], club.env)).toMatchObject(failure(words));
      const { stdout } = run(["restore"], club.env);
      expect(stdout).toContain(`${damaged} (is damaged`);
      expect(stdout).toContain(`restore ${sound}`);
      expect(run(["restore", damaged], club.env)).toMatchObject(failure(/is damaged.*Choose another/));
      expect(run(["restore", sound], club.env).status).toBe(0);
      await server.start();
      await club.expectToCarryOn();
    });
  }
});

describe("while serving", () => {
  test("a full disk refuses each write, and serves each read, until there is room", async ({ server, club, skip }) => {
    skip(!which.sync("prlimit", { nothrow: true }), "Only prlimit changes the limits of a running process");
    await server.kill();
    const running = await launch({ ...club.env, PORT: new URL(server.url).port });
    const limitFilesTo = (bytes: unknown) => execFileSync("prlimit", [`--pid=${running.pid}`, `--fsize=${bytes}:`]);
    try {
      // The server writes over a log that it has copied into the main file, so the log is emptied first.
      await expect
        .poll(() => (alter(club.file, "pragma wal_checkpoint(truncate)"), statSync(`${club.file}-wal`).size))
        .toBe(0);
      // There is room for part of a command, so the write is torn.
      limitFilesTo(5000);
      const full = problem(/disk is full.*free some space/);
      expect(await club.send(BATTLE)).toMatchObject(full);
      expect(await server.call("/campaigns/sample", undefined, {})).toMatchObject(full);
      expect(await server.call("/health")).toMatchObject(full);
      expect(await club.view()).toMatchObject({ version: 1, stocks: { fuel: 90 } });
      limitFilesTo("unlimited");
      await club.expectToCarryOn();
    } finally {
      await running.stop("SIGKILL");
    }
    await server.start();
    expect(await club.view()).toMatchObject({ version: 2, stocks: { fuel: 80 } });
  });

  test("a read-only backup folder stops the backup and not the game", async ({ server, club, skip }) => {
    skip(process.platform === "win32", "The fault is made with Unix permissions");
    const allow = writeProtect(server.folder, "backups");
    const refused = run(["backup"], club.env, UNPRIVILEGED);
    allow();
    expect(refused).toMatchObject(failure(/No backup.*read-only.*Allow writing/));
    await club.expectToCarryOn();
  });

  test("a damaged page stops writes and backups, but the other games can be carried over a restore", async ({
    server,
    club,
  }) => {
    await club.stop();
    run(["backup"], club.env);
    await server.start();
    const [spoilt, spared] = [await server.campaign(), await server.campaign()];
    await spoilt.send({ type: "saveNotes", notes: `${"-".repeat(6000)}Bad sector${"-".repeat(12_000)}` });
    await spared.send(BATTLE);
    await club.stop();
    scribbleOver(club.file, "Bad sector");
    await server.start();
    const damaged = problem(/file is damaged.*Export.*restore/);
    expect(await server.call("/health")).toMatchObject(damaged);
    expect(await server.call(spoilt.home, spoilt.tokens.gm)).toMatchObject(damaged);
    expect(await spared.send(BATTLE)).toMatchObject(damaged);
    expect(run(["backup"], club.env)).toMatchObject(failure(/No backup.*file is damaged/));
    const rescued = await server.call(`${spared.home}/export`, spared.tokens.gm);

    await server.kill();
    expect(run(["restore", backupsIn(server.folder)[0]], club.env).status).toBe(0);
    await server.start();
    const { id, tokens } = (await server.call("/import", undefined, rescued.body)).body;
    expect((await server.call(`/campaigns/${id}`, tokens.gm)).body).toMatchObject({ version: 1, stocks: { fuel: 90 } });
    await club.expectToCarryOn();
  });
});

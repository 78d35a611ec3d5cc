import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "@/db/open";
import { campaignDecider } from "@/lib/campaign/decider";
import { createCampaign, createSample } from "@/lib/server/games/create";
import { historyIn } from "@/lib/server/games/deciders";
import { submit } from "@/lib/server/games/pipeline";
import { headlineOf } from "@/lib/server/games/timeline";
import { health } from "@/lib/server/health";
import { hostOn } from "@/lib/server/host";
import { orStorageFault, whyStorageFailed } from "@/lib/server/storage-faults";
import { accepted, folder as scratch, timelineOf } from "../support/club";
import { liveFile, lock } from "../support/sabotage";

const BATTLE = { type: "recordBattle", winner: "rome", spent: { fuel: 10 } };
const LONG_NOTES = { type: "saveNotes", notes: "x".repeat(20_000) };

const fault = (words: RegExp) => ({ refused: "unavailable", detail: expect.stringMatching(words) });

/** A campaign two battles in, on a connection that the test can meddle with. */
function laptop() {
  const folder = mkdtempSync(join(scratch, "laptop-"));
  const db = openDatabase(folder);
  const host = hostOn(db);
  onTestFinished(() => host.close());
  const { id } = accepted(createCampaign(host, { name: "Thursday club", rules: { stocks: { fuel: 100 } } }));
  const timeline = () => timelineOf(id, host);
  const send = (command: object) =>
    orStorageFault(() =>
      submit(host, { role: "gm", timeline: timeline() }, { commandId: crypto.randomUUID(), ...command }),
    );
  for (let battle = 0; battle < 2; battle++) send(BATTLE);
  const fuel = () => historyIn(timeline()).campaign.stocks.fuel;
  return { folder, sqlite: db.$client, host, id, timeline, send, fuel, health: () => health(() => host) };
}

type Laptop = ReturnType<typeof laptop>;

const setting = (faulty: string, sound: string) => (at: Laptop) => {
  at.sqlite.pragma(faulty);
  return () => at.sqlite.pragma(sound);
};

test.each([
  ["a full disk", setting("max_page_count = 1", "max_page_count = 100000"), /disk is full.*Free some space/],
  ["a disk turned read-only", setting("query_only = on", "query_only = off"), /read-only.*Allow writing/],
  ["a lock", (at: Laptop) => lock(liveFile(at.folder)), /locked the database.*Close/],
])("%s is named while it lasts, and the refused command can then be sent again", (_, cause, words) => {
  const at = laptop();
  const clear = cause(at);
  const command = { commandId: "again", ...LONG_NOTES };
  expect([at.send(command), at.health(), orStorageFault(() => createSample(at.host))]).toEqual(
    Array(3).fill(fault(words)),
  );
  expect([at.timeline().version, at.fuel()]).toEqual([2, 80]);
  clear();
  expect([at.health(), at.send(command)]).toEqual([{ status: "ok" }, { version: 3 }]);
  expect(at.host.events.gameIds()).toEqual([at.id]);
});

test("a wait for a lock, which stops the whole server, is set to be brief", () => {
  expect(laptop().sqlite.pragma("busy_timeout", { simple: true })).toBeLessThanOrEqual(50);
});

test("rows that were folded and then rolled back are forgotten", () => {
  const { host, send, fuel } = laptop();
  const failing = () => {
    send(BATTLE);
    expect(fuel()).toBe(70);
    throw new Error("The commit failed");
  };
  expect(() => host.events.transaction(failing)).toThrow("commit failed");
  expect([fuel(), send(BATTLE), fuel()]).toEqual([80, { version: 3 }, 70]);
});

test("a command whose events cannot be folded is not stored, so its game stays open", () => {
  const { send, fuel } = laptop();
  const decide = vi.spyOn(campaignDecider, "decide").mockReturnValueOnce([{ type: "nonsense" } as never]);
  onTestFinished(() => decide.mockRestore());
  expect(() => send(BATTLE)).toThrow(TypeError);
  expect([send(BATTLE), fuel()]).toEqual([{ version: 3 }, 70]);
});

test("a damaged cache is folded afresh from the rows, on a read and after a failed command", () => {
  const { timeline, send, fuel } = laptop();
  Object.assign(timeline(), { version: 1, state: null });
  expect(fuel()).toBe(80);
  timeline().checkpoints[0] = null;
  expect(() => send({ type: "undo" })).toThrow(TypeError);
  expect([send({ type: "undo" }), fuel()]).toEqual([{ version: 3 }, 90]);
});

const DAMAGED = /record is damaged.*restore/;

test.each([
  ["is not JSON", "update entries set events = '[{' where version = 2", DAMAGED],
  ["holds an unknown event", `update entries set events = '[{"type":"?"}]' where version = 2`, DAMAGED],
  ["is missing", "delete from entries where version = 1", DAMAGED],
  ["opens it and is not JSON", "update games set opening = '{'", DAMAGED],
  ["names an unknown game", "update games set kind = 'chess'", DAMAGED],
  ["is in a newer format", "update entries set event_format = event_format + 1", /newer.*Update/],
])("a row that %s shuts its own game only, until it is put right", (_, spoil, words) => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const at = laptop();
  at.sqlite.exec("create temp table sound_games as select * from games");
  at.sqlite.exec("create temp table sound_entries as select * from entries");
  at.sqlite.exec(spoil);
  at.host.timelines.clear();
  const other = accepted(createCampaign(at.host, { name: "Friday club" }));
  expect([at.send(BATTLE), at.send({ type: "undo" })]).toEqual([fault(words), fault(words)]);
  expect(headlineOf(at.timeline()).fault).toMatch(words);
  expect(headlineOf(timelineOf(other.id, at.host))).toEqual({ name: "Friday club", progress: expect.any(String) });
  expect(at.health()).toEqual({ status: "ok", unreadableGames: 1 });
  expect(logged.mock.calls).toEqual([[expect.stringContaining(at.id)]]);
  at.sqlite.exec("replace into games select * from sound_games; replace into entries select * from sound_entries");
  expect([at.health(), at.fuel()]).toEqual([{ status: "ok" }, 80]);
});

test.each([null, "words", new TypeError("A bug"), { code: 7 }, { code: "SQLITE_CONSTRAINT_UNIQUE" }])(
  "%o is not passed off as a fault of the disk",
  (error) => expect(whyStorageFailed(error)).toBeNull(),
);

import { afterAll, describe, expect, test } from "vitest";
import { openDatabase } from "@/db/open";
import { accessesOf, checkAccess, join } from "@/lib/server/access/seats";
import { createBattle, createCampaign } from "@/lib/server/games/create";
import { submit } from "@/lib/server/games/pipeline";
import { openHost } from "@/lib/server/host";
import { isRefusal } from "@/lib/util/refusal";
import { accepted, club, folder, GUN, host, timelineOf } from "../support/club";

const ROLES = ["gm", "republic", "rome", "spectator"];
const outcome = (answer: object) => (isRefusal(answer) ? answer.refused : "done");

describe("who may do what", () => {
  test("a player undoes only their own commands, and never past a draw", () => {
    const c = club();
    const undo = (role: string) => outcome(c.attempt({ type: "undo" }, role));
    c.start();
    expect(undo("republic")).toBe("forbidden");
    c.act({ type: "endPhase" }, undefined, "republic");
    c.act(c.shot(GUN, 4, "Cohors I"), undefined, "republic");
    c.act({ type: "endPhase" }, undefined, "republic");
    expect(["rome", "spectator", "republic", "republic", "gm", "republic"].map(undo)).toEqual([
      "forbidden",
      "forbidden",
      "done",
      "forbidden",
      "done",
      "done",
    ]);
  });
});

describe("links", () => {
  test("a token opens its own game only, in its own role", () => {
    const [ours, theirs] = [club(), club()];
    const visit = (id: string, bearer?: string) => checkAccess(host, "campaigns", id, { bearer });
    for (const role of ROLES) expect(visit(ours.id, ours.tokens[role])).toMatchObject({ role });
    const refused = [
      visit(ours.id),
      visit(ours.id, "guess"),
      visit(ours.id, theirs.tokens.gm),
      visit("nowhere", ours.tokens.gm),
    ];
    expect(refused.map(outcome)).toEqual(["noToken", "noToken", "noToken", "notFound"]);
  });

  test.each([
    [["spectator", "gm"], "gm"],
    [["rome", "spectator"], "rome"],
  ])("a browser that opens %o is %s", (opened, role) => {
    const c = club();
    for (const link of opened) join(host, c.id, c.tokens[link]);
    expect(accessesOf(host, c.id)).toMatchObject([{ role }]);
  });
});

describe("retries and races", () => {
  test("a repeated command gets its first answer and applies once, even when stale or undone", () => {
    const c = club();
    const command = {
      commandId: "once",
      expectedVersion: 0,
      type: "recordBattle",
      winner: "rome",
      spent: { fuel: 10 },
    };
    expect([c.send(command), c.send(command)]).toEqual([{ version: 1 }, { version: 1 }]);
    expect(c.view().stocks.fuel).toBe(90);
    c.send({ type: "undo" });
    expect([c.send(command), c.view().stocks.fuel]).toEqual([{ version: 1 }, 100]);
  });

  test("a player's retry is answered after the turn has passed, but not to a spectator", () => {
    const c = club();
    c.start();
    c.act({ type: "endPhase" });
    const command = { commandId: "once", ...c.step({ type: "endPhase" }) };
    expect(c.send(command, "republic")).toEqual(c.send(command, "republic"));
    expect(outcome(c.attempt(command, "spectator"))).toBe("forbidden");
  });

  const second = openHost(folder);
  afterAll(() => second.close());

  test("of two commands made on the same version, one lands and the other is told", () => {
    const c = club();
    const seenElsewhere = { role: "gm", timeline: timelineOf(c.id, second) };
    const command = { expectedVersion: 0, type: "recordBattle", winner: "rome" };
    c.send(command);
    expect(outcome(submit(second, seenElsewhere, { commandId: "late", ...command }))).toBe("stale");
    expect(c.view().battles).toHaveLength(1);
  });
});

describe("malformed input", () => {
  test.each([
    [{ spent: { fuel: -1 } }, "Fuel must be a whole number from 0 to 1,000,000"],
    [{ spent: { fuel: 1.5 } }, "Fuel must be a whole number"],
    [{ spent: { fuel: 1e308 } }, "Fuel must be a whole number"],
    [{ spent: { fuel: "3" } }, "Fuel must be a whole number"],
    [{ spent: { petrol: 3 } }, "There is no stock “petrol”. There are fuel, smallArms"],
    [{ loot: true }, "Unknown field in the request: “loot”"],
    [{ winner: "carthage" }, "Check “winner”"],
    [{ winner: undefined }, "“winner” is missing"],
    [{ type: "cheat" }, "Check “type”"],
    [{ commandId: undefined }, "“commandId” is missing"],
    [{ expectedVersion: -1 }, "expected version must be a whole number"],
  ])("%o is refused: %s", (fields, detail) => {
    const c = club();
    expect(c.attempt({ type: "recordBattle", winner: "rome", ...fields })).toEqual({
      refused: "malformed",
      detail: expect.stringContaining(detail),
    });
    expect(c.timeline().version).toBe(0);
  });

  test.each([
    [{ name: " \u200b " }, "cannot be blank"],
    [{ name: "a\u001b[2Jb" }, "one line of plain text"],
    [{ name: "x".repeat(121) }, "120 characters at most"],
    [{ rules: { shock: [] } }, "at least one figure"],
    [{ rules: { bags: { rome: { white: 0, black: 0 } } } }, "at least one counter"],
    [{ rules: { turnLimit: 0 } }, "Turns in a battle must be a whole number from 1 to 100"],
  ])("a campaign with %o is refused: %s", (fields, detail) => {
    expect(createCampaign(host, { name: "Club", ...fields })).toEqual({
      refused: "malformed",
      detail: expect.stringContaining(detail),
    });
  });

  test("a draw that the bag cannot give spends nothing", () => {
    const c = club({ shock: [0], bags: { rome: { white: 20, black: 2 } } });
    c.start();
    c.act({ type: "endPhase" });
    expect(c.attempt(c.step(c.shot(GUN, 4, "Cohors I"), [3]))).toMatchObject({ refused: "againstRules" });
    expect(c.view().stocks.artilleryShells).toBe(200);
  });
});

test("the promised limits are within reach: 100,000 in a stock, 200 in a bag and 1,000 battles", () => {
  const c = club({ stocks: { fuel: 100_000 }, bags: { republic: { white: 200, black: 200 } } });
  host.events.transaction(() => {
    for (let battle = 0; battle < 1000; battle++) c.record("republic", { spent: { fuel: 100 } });
  });
  expect(c.view()).toMatchObject({
    stocks: { fuel: 0 },
    battles: { length: 1000 },
    nextBattle: { bags: { republic: { white: 1200 } } },
  });
});

test("a one-off battle goes down the same pipeline, with the same four roles", () => {
  const { id, tokens } = accepted(createBattle(host, { ruleset: "time-conquistadors", setup: { attacker: "rome" } }));
  const attempt = (role: string) => {
    const visit = accepted(checkAccess(host, "battles", id, { bearer: tokens[role] }));
    return outcome(submit(host, visit, { commandId: role, type: "act", action: { type: "endPhase" } }));
  };
  expect(["spectator", "republic", "rome", "gm"].map(attempt)).toEqual(["forbidden", "forbidden", "done", "done"]);
  expect(outcome(checkAccess(host, "campaigns", id, { bearer: tokens.gm }))).toBe("notFound");
});

test("the database is in WAL mode with full sync", () => {
  const sqlite = openDatabase(folder).$client;
  expect(["journal_mode", "synchronous"].map((name) => sqlite.pragma(name, { simple: true }))).toEqual(["wal", 2]);
  sqlite.close();
});

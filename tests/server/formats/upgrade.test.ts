import { describe, expect, test } from "vitest";
import { EVENT_FORMAT } from "@/db/schema";
import { upgrade } from "@/lib/server/formats/upgrade";
import { deciderOf } from "@/lib/server/games/deciders";
import { releases } from "../releases/kept";

const upgraded = (event: object, kind = "campaign") => upgrade(kind, { eventFormat: 1, events: [event] }).events[0];

describe("format 1 to 2", () => {
  const setup = { units: [] };
  const steps = [{ type: "moved", unitIds: ["u"] }];
  const battle = { id: "b", number: 3, day: 30, town: "Ildum", attacker: "rome", rules: {}, raisedIds: ["r"] };
  const terms = { id: "e", number: 1, name: "Ambush", side: "ants", stakes: {}, day: 2, town: null, battlesBefore: 0 };
  const [was, is] = [
    { ...terms, moduleId: "ants" },
    { ...terms, rulesetId: "ants" },
  ];
  const booked = (episode: object) => ({
    type: "fightBooked",
    account: { id: "e", record: { winner: "draw" }, episode },
    began: {},
    events: [
      { type: "episodeClosed", result: { ...episode, winner: "draw" } },
      { type: "offersMade", offers: [] },
    ],
  });
  const revised = (episode: object) => ({
    type: "journalRevised",
    revisions: [{ at: 4, events: [{ type: "unitsDismissed", unitIds: [] }, booked(episode)] }],
  });

  test.each<[{ type: string; [field: string]: unknown }, object]>([
    [
      { type: "battleBegan", battle, setup },
      { type: "fightBegan", fight: { ...battle, rulesetId: "time-conquistadors", side: "republic" }, setup },
    ],
    [
      { type: "episodeBegan", episode: was, setup },
      { type: "fightBegan", fight: is, setup },
    ],
    [
      { type: "battleStepped", battleId: "b", events: steps },
      { type: "fightStepped", fightId: "b", events: steps },
    ],
    [
      { type: "episodeStepped", episodeId: "e", events: steps },
      { type: "fightStepped", fightId: "e", events: steps },
    ],
    [
      { type: "battleAbandoned", battleId: "b" },
      { type: "fightAbandoned", fightId: "b" },
    ],
    [
      { type: "episodeAbandoned", episodeId: "e" },
      { type: "fightAbandoned", fightId: "e" },
    ],
    [booked(was), booked(is)],
    [revised(was), revised(is)],
  ])("$0.type", (before, after) => {
    const untouched = structuredClone(before);
    expect(upgraded(before)).toStrictEqual(after);
    expect(before).toStrictEqual(untouched);
  });

  test.each([
    { type: "tablesChanged", moduleId: "ants", changes: {} },
    { type: "noteWritten", note: { battleId: "b" } },
    { type: "fightBooked", account: { id: "b" }, began: {}, events: [{ type: "battleClosed", result: battle }] },
  ])("leaves $type as it is", (event) => {
    expect(upgraded(event)).toStrictEqual(event);
  });

  test("leaves a lone battle's events as they are, whatever they are called", () => {
    expect(upgraded({ type: "battleAbandoned", battleId: "b" }, "ants")).toEqual({
      type: "battleAbandoned",
      battleId: "b",
    });
  });
});

test("a row keeps its other columns, and comes out in today's format", () => {
  const row = { eventFormat: 1, version: 7, summary: "the shot", drew: true, events: [] };
  expect(upgrade("campaign", row)).toEqual({ ...row, eventFormat: EVENT_FORMAT });
});

test("a row from a newer version is not read", () => {
  expect(() => upgrade("campaign", { eventFormat: EVENT_FORMAT + 1, events: [] })).toThrow(
    expect.objectContaining({ code: "TC_NEWER" }),
  );
});

test.each(releases())("all that $version stored fits today's schemas once upgraded", ({ games }) => {
  const misfits = games().filter(({ file: { game } }) => {
    const events = game.log.flatMap((row) => upgrade(game.kind, row).events);
    return !deciderOf(game.kind).isWellShaped(upgrade(game.kind, game).opening, events);
  });
  expect(misfits.map(({ view }) => view.name)).toEqual([]);
});

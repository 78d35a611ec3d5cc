import { describe, expect, test } from "vitest";
import { EVENT_FORMAT } from "@/db/schema";
import type { Campaign } from "@/lib/campaign/campaign";
import { initialCampaign } from "@/lib/campaign/evolve";
import { checkTemplate } from "@/lib/campaign/template/check-template";
import { templateOf, trialCampaign } from "@/lib/campaign/template/opening";
import { upgrade } from "@/lib/server/formats/upgrade";
import { deciderOf } from "@/lib/server/games/deciders";
import { accepted } from "../../support/club";
import { releases } from "../releases/kept";

const upgraded = (event: object, kind = "campaign") => upgrade(kind, { eventFormat: 1, events: [event] }).events[0];

describe("format 1 to 2", () => {
  const stockList = ["fuel", "smallArms", "tankShells", "artilleryShells"].map((id) => expect.objectContaining({ id }));
  const weaponClasses = [
    ["rifle", "smallArms"],
    ["machineGun", "smallArms"],
    ["artillery", "artilleryShells"],
    ["tank", "tankShells"],
  ].map(([id, stock]) => expect.objectContaining({ id, stock }));
  const [oldRules, rules] = [{ cover: 2 }, expect.objectContaining({ cover: 2, romanArmy: "lists", mostOnTable: 100 })];
  const steps = [{ type: "moved", unitIds: ["u"] }];
  const battle = { id: "b", number: 3, day: 30, town: "Ildum", attacker: "rome", rules: oldRules, raisedIds: ["r"] };
  const stakes = { win: { recruit: "cavalry", stocksLost: { fuel: 9 } }, loss: { hitsRecovered: 1 } };
  const terms = { id: "e", number: 1, name: "Ambush", side: "ants", stakes, day: 2, town: null, battlesBefore: 0 };
  const [was, is] = [
    { ...terms, moduleId: "ants" },
    { ...terms, rulesetId: "ants" },
  ];
  const [stocksLost, counters, recovered] = [{ fuel: 4 }, { rome: { black: 1 } }, [{ unitId: "u", hits: 1 }]];
  const booked = (episode: object, rules: object, ...closing: object[]) => ({
    type: "fightBooked",
    account: { id: "e", record: { winner: "republic" }, play: { turns: 2, rules }, episode },
    began: {},
    events: [...closing, { type: "offersMade", offers: [] }],
  });
  const oldEntry = booked(was, oldRules, {
    type: "episodeClosed",
    result: { ...was, winner: "republic", stocksLost, counters, recovered },
  });
  const entry = booked(
    is,
    rules,
    { type: "episodeClosed", result: { ...is, winner: "republic" } },
    {
      type: "effectsApplied",
      applied: { sourceId: "e", source: "Ambush", effects: { recruit: "cavalry", stocksLost, counters }, recovered },
    },
  );
  const revised = (fight: object) => ({
    type: "journalRevised",
    revisions: [{ at: 4, events: [{ type: "unitsDismissed", unitIds: [] }, fight] }],
  });

  test.each<[string, object, object]>([
    [
      "a battle's start",
      { type: "battleBegan", battle, setup: { rules: oldRules } },
      {
        type: "fightBegan",
        fight: { ...battle, rules, rulesetId: "time-conquistadors", side: "republic" },
        setup: { rules, stockList, weaponClasses },
      },
    ],
    [
      "an episode's start",
      { type: "episodeBegan", episode: was, setup: { stores: { spending: [] } } },
      { type: "fightBegan", fight: is, setup: { stores: { stockList, spending: [] } } },
    ],
    [
      "a battle's step",
      { type: "battleStepped", battleId: "b", events: steps },
      { type: "fightStepped", fightId: "b", events: steps },
    ],
    [
      "an episode's step",
      { type: "episodeStepped", episodeId: "e", events: steps },
      { type: "fightStepped", fightId: "e", events: steps },
    ],
    ["an abandoned battle", { type: "battleAbandoned", battleId: "b" }, { type: "fightAbandoned", fightId: "b" }],
    ["an abandoned episode", { type: "episodeAbandoned", episodeId: "e" }, { type: "fightAbandoned", fightId: "e" }],
    ["a change of rules", { type: "rulesChanged", rules: oldRules }, { type: "rulesChanged", rules }],
    ...[null, "p"].map((photoId): [string, object, object] => [
      `a note with the photo ${photoId}`,
      { type: "noteWritten", note: { id: "n", photoId } },
      { type: "noteWritten", note: { id: "n", photoIds: photoId ? ["p"] : [] } },
    ]),
    ["a finished episode", oldEntry, entry],
    ["a correction", revised(oldEntry), revised(entry)],
  ])("%s", (_, before, after) => {
    const untouched = structuredClone(before);
    expect(upgraded(before)).toStrictEqual(after);
    expect(before).toStrictEqual(untouched);
  });

  test("a campaign's opening gains the template that was fixed in the code, with no limit on its miniatures", () => {
    const opening = { rules: oldRules, types: [{ id: "cohort" }, { id: "caetrati" }] };
    expect(upgrade("campaign", { eventFormat: 1, opening }).opening).toMatchObject({
      rules,
      stockList,
      weaponClasses,
      types: [{ id: "cohort" }, { id: "caetrati", local: true }],
      collection: null,
      landingTown: "Saguntum",
      capitals: ["Tarraco", "Carthago Nova"],
    });
  });

  test("a lone battle gains its stocks only in Time Conquistadors", () => {
    const setupOf = (kind: string) =>
      upgrade(kind, { eventFormat: 1, opening: { setup: { stores: null } } }).opening.setup;
    expect(setupOf("time-conquistadors")).toMatchObject({ stockList, weaponClasses });
    expect(setupOf("ants")).toEqual({ stores: null });
  });

  test.each([
    { type: "tablesChanged", moduleId: "ants", changes: {} },
    { type: "correctionLogged", correction: { battleId: "b" } },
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

test.each(releases())("a campaign of $version gives a template that starts with the very same figures", ({ games }) => {
  const campaigns = games().filter(({ file }) => file.game.kind === "campaign");
  expect(campaigns).not.toEqual([]);
  for (const { file } of campaigns) {
    const landed = initialCampaign(upgrade("campaign", file.game).opening);
    const template = accepted(checkTemplate(JSON.parse(JSON.stringify(templateOf(landed)))));
    const withoutIds = (campaign: Campaign) => ({
      ...campaign,
      name: "",
      units: campaign.units.map((unit) => ({ ...unit, id: "" })),
    });
    expect(withoutIds(trialCampaign(template))).toEqual(withoutIds(landed));
  }
});

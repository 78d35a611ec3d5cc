import { describe, expect, test } from "vitest";
import { suggestedOrders } from "@/lib/campaign/forecast/autoplay";
import { campaignTrials } from "@/lib/campaign/forecast/forecast";
import { battleTrials } from "@/lib/campaign/forecast/outlook";
import { inputsOf } from "@/lib/campaign/forecast/study";
import { playBatch } from "@/lib/campaign/forecast/trials";
import { accepted, club, TANK } from "../../support/club";

type Club = ReturnType<typeof club>;
type Change = (c: Club) => object;

const IN_WORDS: Record<string, Change> = {
  "a note in the chronicle": () => ({ type: "addNote", text: "It rained" }),
  "the next evening": () => ({
    type: "setNextEvening",
    evening: { startsAt: "2999-01-14T19:30:00Z", timeZone: "UTC" },
  }),
  "the GM's notes": () => ({ type: "saveNotes", notes: "Ambush them" }),
  "the campaign's name": () => ({ type: "renameCampaign", name: "Friday club" }),
  "a unit's name": (c) => ({ type: "renameUnit", unitId: c.idOf(TANK), name: "Dolores" }),
  "a commander": (c) => ({ type: "assignCommander", commander: "Ana", unitIds: [c.idOf(TANK)] }),
  "another game's tables": () => ({ type: "changeTables", module: "ants", tables: { "turns.battle": 3 } }),
};

const IN_FIGURES: Record<string, Change> = {
  "a stock": () => ({ type: "correctStock", stock: "tankShells", change: -1, reason: "Damp" }),
  "a hit": (c) => ({ type: "editUnit", unitId: c.idOf(TANK), hits: 1 }),
  "a house rule": () => ({ type: "changeRules", rules: { turnLimit: 3 } }),
  "a new unit": () => ({ type: "addUnit", side: "republic", unitType: "rifles" }),
  "a result": () => ({ type: "recordBattle", winner: "republic", town: "Saguntum" }),
};

const STUDIES = {
  forecast: (c: Club) => campaignTrials(c.state()),
  outlook: (c: Club) => battleTrials(c.state(), suggestedOrders(c.state())),
};

function around(change: Change, trialsOf: (typeof STUDIES)[keyof typeof STUDIES]) {
  const c = club({ battles: 2, townsToWin: 2, turnLimit: 4 });
  const [before] = trialsOf(c);
  c.send(change(c));
  return [before, trialsOf(c)[0]];
}

describe.each(Object.entries(STUDIES))("the %s", (_, trialsOf) => {
  test.each(Object.entries(IN_WORDS))("need not be played again for %s, which changes no result", (_, change) => {
    const trials = around(change, trialsOf);
    const [before, after] = trials.map(inputsOf);
    expect(after).toBe(before);
    const [was, is] = accepted(playBatch({ trials, seed: 1, from: 0, count: 1 }));
    expect(is).toEqual(was);
  });

  test.each(Object.entries(IN_FIGURES))("is played again for %s", (_, change) => {
    const [before, after] = around(change, trialsOf).map(inputsOf);
    expect(after).not.toEqual(before);
  });
});

test("a unit that stays behind changes the forecast, but not that battle's outlook", () => {
  const c = club();
  const orders = suggestedOrders(c.state());
  const inputs = () => [campaignTrials(c.state())[0], battleTrials(c.state(), orders)[0]].map(inputsOf);
  const [forecast, outlook] = inputs();
  c.send({ type: "addUnit", side: "republic", unitType: "rifles" });
  expect(inputs()[0]).not.toEqual(forecast);
  expect(inputs()[1]).toEqual(outlook);
});

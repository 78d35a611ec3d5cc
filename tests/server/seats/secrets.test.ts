import { describe, expect, test } from "vitest";
import { battleSeenBy, decide, evolveAll } from "@/lib/battle/play";
import { replayStep } from "@/lib/battle/report";
import { chanceFrom } from "@/lib/chance/chance";
import { seededChance } from "@/lib/chance/seeded";
import { ants } from "@/lib/rulesets/ants/server";
import { INCH } from "@/lib/table/geometry";
import { isRefusal } from "@/lib/util/refusal";
import { club } from "../../support/club";
import { nextByItself } from "../../support/games";
import { campaignFight, episodeFight, type Fight, loneFight } from "./fights";

const UNSEEABLE = { refused: "forbidden", detail: expect.stringContaining("revealing a secret") };
const ACCEPTED = { version: expect.any(Number) };
const antIds = (fight: Fight) => fight.battle().units.flatMap(({ id, side }) => (side === "ants" ? id : []));

describe.each([
  { kind: "a lone battle", begin: (onScreen?: object) => loneFight(ants, { scenario: "ambush", onScreen }) },
  ...["ants", "termites"].map((side) => ({
    kind: `an episode with the Republic as ${side}`,
    begin: (onScreen?: object) => episodeFight(ants, { scenario: "ambush", side, onScreen }),
  })),
])("Ambush, as $kind", ({ begin }) => {
  function marked() {
    const fight = begin();
    fight.act("ants", { type: "mark", baseIds: antIds(fight), edge: "left", foot: 3 });
    fight.act("ants", { type: "endPhase" });
    return fight;
  }

  function deployed() {
    const fight = begin({});
    for (const side of ["ants", "termites"]) fight.act(side, { type: "ready" });
    return fight;
  }

  test.each([marked, deployed])("only the GM can take back a concession, which shows the hidden ants", (hidden) => {
    const fight = hidden();
    fight.act("termites", { type: "concede", side: "termites" });
    expect(fight.undo("termites")).toMatchObject(UNSEEABLE);
    expect(fight.undo("gm")).toEqual(ACCEPTED);
  });

  test("the ants cannot take back an entry", () => {
    const fight = marked();
    while (fight.battle().phase !== "antsMove") fight.act("termites", { type: "endPhase" });
    fight.act("ants", { type: "enter", baseIds: antIds(fight).slice(0, 1) });
    expect(fight.undo("ants")).toMatchObject(UNSEEABLE);
  });

  test("nor, on screen, a move into sight", () => {
    const fight = deployed();
    while (fight.battle().phase !== "antsMove") fight.act("termites", { type: "endPhase" });
    const { id, x, y, facing } = fight.battle().screen.bases.find(({ side }) => side === "ants");
    fight.act("ants", {
      type: "place",
      moves: [{ unitId: id, path: [{ x, y: y - Math.sign(y) * 4 * INCH }], facing }],
    });
    expect(fight.undo("ants")).toMatchObject(UNSEEABLE);
  });

  test("a step that shows nothing is still the player's to take back", () => {
    const [atTable, onScreen] = [begin(), deployed()];
    for (const foot of [3, 4]) atTable.act("ants", { type: "mark", baseIds: antIds(atTable), edge: "left", foot });
    expect([atTable.undo("ants"), atTable.undo("ants"), onScreen.undo("termites")]).toEqual(Array(3).fill(ACCEPTED));
  });
});

test("a concession with nothing hidden can be taken back, though the campaign has other secrets", () => {
  const c = club();
  c.send({ type: "saveNotes", notes: "A trap" });
  const fight = campaignFight({}, c);
  c.send({ type: "addUnit", side: "rome", unitType: "veterans", hidden: true });
  fight.act("republic", { type: "concede", side: "republic" });
  expect(fight.undo("republic")).toEqual(ACCEPTED);
});

test("no answer to the termites depends on where the ants hide", () => {
  const fight = loneFight(ants, { scenario: "ambush", onScreen: {} });
  const chance = seededChance(1);
  const below = (sides: number) => chance.roll({ count: 1, sides, purpose: "", rule: "" })[0] - 1;
  const pick = (items) => items[below(items.length)];
  const answer = (battle, action) => {
    const events = decide(ants, battle, action, seededChance(2));
    return isRefusal(events)
      ? events
      : [replayStep(ants, battle, events).report, battleSeenBy(ants, evolveAll(ants, battle, events), "termites")];
  };
  for (const side of ["ants", "termites"]) {
    fight.act(side, { type: "ready" });
    const battle = fight.battle();
    const [hidden, own] = ["ants", "termites"].map((whose) =>
      battle.screen.bases.filter((base) => base.side === whose),
    );
    const hiddenAt = (shift: number) => ({
      ...battle,
      screen: { ...battle.screen, bases: [...hidden.map((base) => ({ ...base, x: base.x - shift })), ...own] },
    });
    for (let probe = 0; probe < 200; probe++) {
      const [{ id, x, facing }, ant] = [pick(own), pick(hidden)];
      const path = [{ x: x + below(6 * INCH), y: ant.y + below(8 * INCH) - 4 * INCH }];
      for (const action of [
        { type: "place", moves: [{ unitId: id, path, facing }] },
        { type: "place", moves: [{ unitId: ant.id, path: pick([path, []]), facing }] },
        { type: "charge", baseIds: [id], targetId: ant.id },
        { type: "squirt", baseId: id, targetId: ant.id },
      ])
        expect(answer(hiddenAt(46 * INCH), action)).toEqual(answer(battle, action));
    }
  }
});

describe("the defection draws", () => {
  function wonWithARout(onScreen?: object) {
    const c = club(
      { bags: { rome: { white: 0, black: 12 } } },
      chanceFrom(() => 0),
    );
    const computer = { republic: { bot: "standard", spending: "freely" }, rome: { bot: "standard" } };
    const fight = campaignFight({ onScreen: onScreen && { computer } }, c);
    const dice = seededChance(1);
    if (!onScreen) fight.act("gm", { type: "setUnit", unitId: c.idOf("Cohors I"), hits: 1, fate: "routed" });
    while (!fight.battle().units.some(({ side, fate }) => side === "rome" && fate === "routed"))
      c.send(nextByItself(c.id, dice));
    fight.act("gm", { type: "declare", winner: "republic" });
    const { id: offerId, count } = c.state().offers.find(({ kind }) => kind === "waverer");
    const offer = () => c.state().offers.find(({ id }) => id === offerId);
    return { c, offer, stating: { type: "testDefection", offerId, drawn: [count] } };
  }

  test("of a battle on screen are the app's, even when a real table's battle has followed", () => {
    const { c, offer, stating } = wonWithARout({});
    c.record("rome");
    for (const role of ["republic", "rome"]) expect(c.attempt(stating, role)).toMatchObject({ refused: "forbidden" });
    c.send({ ...stating, drawn: undefined }, "republic");
    expect(offer()).toMatchObject({ status: "open" });
    expect(offer()).not.toHaveProperty("stated");
  });

  test("of a real table's battle may be stated, and are marked, even during a fight on screen", () => {
    const { c, offer, stating } = wonWithARout();
    c.send({ type: "startEpisode", module: "ants", onScreen: {} });
    c.send(stating, "republic");
    expect(offer()).toMatchObject({ status: "open", stated: true });
  });
});

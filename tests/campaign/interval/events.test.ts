import { describe, expect, test } from "vitest";
import { eventFaults } from "@/lib/campaign/interval/change-cards";
import { worthTo } from "@/lib/campaign/interval/computer";
import { STANDARD_EVENTS } from "@/lib/campaign/interval/standard-events";
import { STANDARD_ORDERS } from "@/lib/campaign/interval/standard-orders";
import { aimedAt, targetsOfKind } from "@/lib/campaign/interval/targets";
import { shareableTemplate } from "@/lib/campaign/secrets";
import { checkTemplate } from "@/lib/campaign/template/check-template";
import { AUTHORS_RULES } from "@/lib/campaign/template/house-rules";
import { templateOf } from "@/lib/campaign/template/opening";
import { MODULES } from "@/lib/rulesets/registry";
import { chronicleText, readChronicle } from "@/lib/server/files/chronicle-file";
import { accepted, host, TANK } from "../../support/club";
import { intervalClub, landed, storyEvent } from "../../support/interval";
import { mission } from "../../support/missions";

const withEvents = (...events: object[]) => landed({}, { events });
const answering = (c, answer: number) => ({ type: "answerEvent", drawnId: c.view().events.at(-1).id, answer });
const titles = (c) => c.view().events.map(({ title }) => title);

describe("BB-5 events", () => {
  test("one is drawn after each battle, and its side's answer has its effects", () => {
    const c = withEvents(storyEvent("well"));
    expect(c.attempt(answering(c, 0), "rome")).toMatchObject({ refused: "forbidden" });
    c.send(answering(c, 0), "republic");
    expect([c.view().stocks.fuel, c.next().bags.republic.white]).toEqual([95, 24]);
    expect(() => c.send(answering(c, 1))).toThrow("has been answered already");
  });

  test("unanswered, it changes nothing, blocks nothing and lapses", () => {
    const [c, without] = [withEvents(storyEvent("well")), landed()];
    const late = answering(c, 0);
    for (const one of [c, without]) one.start();
    expect([c.battle().state.bags, c.view().stocks]).toEqual([without.battle().state.bags, without.view().stocks]);
    expect(() => c.send(late)).toThrow("lapsed");
    c.act({ type: "declare", winner: "draw" });
    expect(() => c.send(late)).toThrow("lapsed");
  });

  test.each([
    ["after a defeat", { when: "lost" }],
    ["late", { when: "late" }],
    ["about an ally", { about: "ally" }],
    ["switched off", { off: true }],
    ["that cannot be paid for", { answers: Array(2).fill({ label: "Pay", effects: { stocksLost: { fuel: 101 } } }) }],
  ])("one %s is not drawn after the landing", (_, more) => {
    expect(titles(withEvents(storyEvent("well", more)))).toEqual([]);
  });

  test("none comes twice while there is another, and undoing a result does not draw afresh", () => {
    const c = withEvents(...["a", "b", "c", "d"].map((id) => storyEvent(id)));
    const first = titles(c);
    c.send({ type: "undo" });
    c.win("Saguntum");
    expect(titles(c)).toEqual(first);
    for (const town of ["Ildum", "Dertosa", "Celsa"]) c.win(town);
    expect(titles(c).sort()).toEqual(["The a", "The b", "The c", "The d"]);
  });

  test("one about a unit names it, and acts on it", () => {
    const answers = Array(2).fill({ label: "Drive on", effects: { hitsTaken: { unitId: "target", hits: 2 } } });
    const c = intervalClub(
      {},
      { events: [storyEvent("noise", { about: "vehicle", text: "{target} squeaks.", answers })] },
    );
    c.send({ type: "removeUnit", unitId: c.idOf("T-26 “Pasionaria”") });
    c.send({ type: "renameUnit", unitId: c.idOf(TANK), name: "$& Co" });
    c.win("Saguntum");
    c.send(answering(c, 1));
    expect([c.view().events[0].text, c.unit("$& Co").hits]).toEqual(["$& Co squeaks.", 2]);
  });

  test("the GM can write one, play it by hand and remove it, with the draws switched off", () => {
    const c = landed({ storyEvents: false }, {});
    expect(titles(c)).toEqual([]);
    c.send({ type: "saveEvent", event: storyEvent("well", { when: "lost" }) });
    c.send({ type: "playEvent", eventId: "well" });
    c.send({ type: "removeEvent", eventId: "well" });
    c.send(answering(c, 0), "republic");
    expect(chronicleText(accepted(readChronicle(host, c.timeline())), "md")).toContain(
      "The well. Something happens. The Republic chose: “Pay”. The Republic’s bag gains 3 white for the next battle; the stores lose 5 fuel.",
    );
  });

  test.each([
    [{ effects: { absent: { unitId: "target" } } }, "needs a card that is about a unit"],
    [{ effects: { stocksLost: { rum: 1 } } }, "no stock “rum”"],
    [{ effects: { recruit: "tank" } }, "not an ancient unit type"],
    [{ effects: {}, ripple: "chess" }, "A time ripple leads to"],
  ])("an answer of %j is refused, in a command and in a template", (answer, words) => {
    const event = storyEvent("well", { answers: Array(2).fill({ label: "Yes", ...answer }) });
    expect(() => landed().send({ type: "saveEvent", event })).toThrow(words);
    expect(checkTemplate({ events: [event] })).toMatchObject({ detail: expect.stringContaining(words) });
  });

  test("a template carries the events, orders and yields", () => {
    const c = landed({}, {});
    c.send({ type: "saveEvent", event: storyEvent("well") });
    const template = shareableTemplate(c.state());
    expect(template.events).toHaveLength(21);
    expect(checkTemplate(JSON.parse(JSON.stringify(template)))).toEqual(template);
  });
});

describe("BB-5 the standard events", () => {
  test("are twenty sound ones, for both sides, with a way into each of the other games", () => {
    const campaign = landed().state();
    expect(STANDARD_EVENTS.flatMap((event) => eventFaults(campaign, event))).toEqual([]);
    expect(new Set(STANDARD_EVENTS.map(({ id }) => id)).size).toBe(20);
    expect(new Set(STANDARD_EVENTS.map(({ side }) => side)).size).toBe(2);
    const ripples = STANDARD_EVENTS.flatMap(({ answers }) => answers.flatMap(({ ripple }) => ripple ?? []));
    expect(ripples.sort()).toEqual(MODULES.map(({ id }) => id).sort());
  });

  test.each(STANDARD_EVENTS)(
    "each answer to “$title” has a cost, and a gain that the computer thinks larger",
    (event) => {
      const c = landed();
      for (const name of [TANK, "1st Platoon", "2nd Platoon", "Maxim section"]) c.hurt(name, 2);
      const campaign = c.state();
      for (const answer of event.answers) {
        const effects = aimedAt(campaign, answer.effects, targetsOfKind(campaign, event.about)[0]);
        const parts = Object.entries(effects).map(([kind, value]) => worthTo(campaign, event.side, { [kind]: value }));
        expect(Math.min(...parts), answer.label).toBeLessThan(0);
        expect(worthTo(campaign, event.side, effects), answer.label).toBeGreaterThan(0);
      }
    },
  );
});

describe("the author's rules only", () => {
  test("has nothing between battles", () => {
    const c = intervalClub(AUTHORS_RULES, { missions: [] });
    c.hurt(TANK, 3);
    c.win("Dertosa", { units: c.fates("standing", "1st Platoon") });
    expect(c.state()).toMatchObject({ intervals: [], drawnEvents: [], effects: [] });
    expect(c.next()).toMatchObject({ mission: { id: "pitched" }, orders: { rome: { choices: [] } } });
    expect(c.view().towns.filter((town) => town.yield)).toEqual([]);
    expect(() => c.send({ type: "honourUnit", unitId: c.idOf("1st Platoon"), trait: "steady" })).toThrow(
      "without honours",
    );
    expect(() => c.send({ type: "chooseArmy", counts: {} })).toThrow();
  });

  test("a campaign with no cards takes the standard ones when it switches their rules on", () => {
    const c = intervalClub(AUTHORS_RULES, { orders: [], events: [], yields: {} });
    c.send({ type: "changeRules", rules: { secretOrders: true, storyEvents: true, townYields: true } });
    expect(c.state()).toMatchObject({
      orders: STANDARD_ORDERS,
      storyEvents: STANDARD_EVENTS,
      yields: { Bilbilis: "smiths" },
    });
  });
});

describe("what a card names", () => {
  const naming = (effects: object) =>
    storyEvent("well", {
      answers: [
        { label: "Yes", effects },
        { label: "No", effects: {} },
      ],
    });

  test.each([
    [
      { type: "addStock", name: "Food", amount: 40 },
      { stocksLost: { food: 5 } },
      { type: "removeStock", stock: "food" },
    ],
    [
      { type: "saveMission", mission: mission("mill") },
      { mission: "mill" },
      { type: "removeMission", missionId: "mill" },
    ],
    [
      { type: "changeCollection", counts: { elephant: 1 } },
      { recruit: "elephant" },
      { type: "removeUnitType", unitType: "elephant" },
    ],
  ])("cannot be removed before the card is: %o", (add, effects, remove) => {
    const c = intervalClub();
    c.send(add);
    c.send({ type: "saveEvent", event: naming(effects) });
    expect(c.attempt(remove)).toMatchObject({ detail: expect.stringContaining("“The well” needs") });
    c.send({ type: "removeEvent", eventId: "well" });
    c.send(remove);
  });

  test("may be a standard mission that has been removed, and the template can still be used", () => {
    const c = intervalClub();
    c.send({ type: "saveEvent", event: naming({ mission: "convoy" }) });
    c.send({ type: "removeMission", missionId: "convoy" });
    expect(checkTemplate(templateOf(c.state()))).toMatchObject({ events: [{ id: "well" }] });
  });
});

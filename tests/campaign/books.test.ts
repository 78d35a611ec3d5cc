import { describe, expect, test } from "vitest";
import { ledger } from "@/lib/campaign/stores/ledger";
import { stockProjections } from "@/lib/campaign/stores/stores";
import { HOUSE_RULES } from "@/lib/campaign/template/house-rules";
import { campaignReference } from "@/lib/campaign/template/reference";
import { createSample } from "@/lib/server/games/create";
import { historyIn } from "@/lib/server/games/deciders";
import { club, GUN, host, replayed, TANK, timelineOf } from "../support/club";

const PROFILE = {
  name: "Elephants",
  era: "ancient",
  arm: "cavalry",
  weapon: null,
  move: 6,
  range: 0,
  fire: 0,
  melee: 6,
  morale: 1,
  strength: 4,
};

describe("a recorded battle", () => {
  test("changes all that a resolved one does", () => {
    const fought = club();
    fought.start({ town: "Ildum", raise: ["veterans"] });
    fought.act({ type: "endPhase", moved: [fought.idOf(TANK)] });
    fought.act(fought.shot(GUN, 4, "Auxilia I"), [3]);
    fought.act({ type: "setUnit", unitId: fought.idOf("1st Platoon"), hits: 3 });
    fought.act({ type: "setUnit", unitId: fought.idOf("Veterani I"), hits: 5 });
    fought.act({ type: "concede", side: "rome" });

    const c = club();
    c.record("republic", {
      town: "Ildum",
      raised: [{ unitType: "veterans", fate: "eliminated" }],
      units: [
        { unitId: c.idOf(TANK), spent: { fuel: 1 } },
        { unitId: c.idOf(GUN), spent: { artilleryShells: 4 } },
        { unitId: c.idOf("1st Platoon"), hits: 3 },
        { unitId: c.idOf("Auxilia I"), hits: 1, fate: "routed" },
      ],
    });

    const books = (of: typeof c) => {
      const shown = { ...of.view(), ledger: ledger(of.state(), of.events()), used: of.state().results[0].weaponsUsed };
      return JSON.parse(JSON.stringify(shown, (key, value) => (/^id$|Id$/.test(key) ? undefined : value)));
    };
    expect(books(c)).toEqual(books(fought));
    expect(c.view().offers).toHaveLength(2);
  });

  test("spends only what it names, and never more than there is", () => {
    const c = club();
    c.record("rome", { spent: { fuel: 100, tankShells: 7 } });
    expect(c.view().stocks).toEqual({ fuel: 0, smallArms: 320, tankShells: 113, artilleryShells: 200 });
    expect(() => c.record("rome", { spent: { fuel: 1 } })).toThrow("takes 1 fuel, and the stores hold 0");
  });

  test("takes the units' spending as part of its total", () => {
    const c = club();
    const units = [{ unitId: c.idOf(TANK), spent: { fuel: 4 } }];
    expect(() => c.record("draw", { spent: { fuel: 3 }, units })).toThrow("more than the battle’s total of 3");
    c.record("draw", { spent: { fuel: 10 }, units });
    expect(ledger(c.state(), c.entries())[1]).toMatchObject({
      byUnit: [
        { name: TANK, spent: { fuel: 4 } },
        { name: "No unit named", spent: { fuel: 6 } },
      ],
      balance: { fuel: 90 },
    });
  });

  test("must wait for the battle under way", () => {
    const c = club();
    c.start();
    expect(() => c.record("draw")).toThrow("still being fought");
  });
});

describe("the stores", () => {
  test("TC-10 only a correction with a reason raises a stock, and it stands in the ledger", () => {
    const c = club();
    c.record("draw", { spent: { fuel: 30 } });
    const correction = { type: "correctStock", stock: "fuel", change: 5 };
    expect(() => c.send(correction)).toThrow("A reason is needed");
    expect(() => c.send({ ...correction, reason: " " })).toThrow("A reason cannot be blank");
    expect(() => c.send({ ...correction, change: -71, reason: "Fire" })).toThrow("71 cannot be removed");
    c.send({ ...correction, reason: "Miscounted" });
    expect(ledger(c.state(), c.entries()).at(-1)).toMatchObject({
      title: "GM’s correction: Miscounted",
      balance: { fuel: 75 },
    });
  });

  test("a correction in mid-battle reaches the table, and outlasts the battle", () => {
    const c = club();
    c.start();
    c.act({ type: "endPhase", moved: [c.idOf(TANK)] });
    c.send({ type: "correctStock", stock: "fuel", change: -99, reason: "The depot burned" });
    expect(c.battle().state.stocks.fuel).toBe(0);
    c.act({ type: "declare", winner: "draw" });
    expect(c.view().stocks.fuel).toBe(0);
  });

  test("TC-10 the cargo is fixed once the first battle begins", () => {
    const c = club({ stocks: { fuel: 50 } });
    c.send({ type: "changeRules", rules: { stocks: { fuel: 60 } } });
    expect(c.view().stocks).toMatchObject({ fuel: 60, smallArms: 320 });
    c.start();
    expect(() => c.send({ type: "changeRules", rules: { stocks: { fuel: 61 } } })).toThrow("cargo is fixed");
    c.send({ type: "changeRules", rules: { stocks: { fuel: 60 }, cover: 2 } });
    expect(c.state().rules.cover).toBe(2);
  });

  test("a stock lasts as long as the average so far allows", () => {
    const c = club();
    c.record("draw", { spent: { fuel: 30 } });
    c.record("draw", { spent: { fuel: 10 } });
    expect(stockProjections(c.state())("fuel")).toEqual({ rate: 20, lastsThrough: 5, ration: 12 });
    expect(stockProjections(c.state())("tankShells").lastsThrough).toBeNull();
  });
});

describe("house rules", () => {
  test("never change a battle already begun, or its aftermath", () => {
    const c = club();
    c.start();
    const before = c.battle().state;
    c.send({
      type: "changeRules",
      rules: { shock: [9], cover: 3, recruitsPerWin: 3, bags: { rome: { white: 1, black: 1 } } },
    });
    c.send({ type: "editUnitType", unitType: "cohort", profile: { ...PROFILE, name: "Cohort", strength: 6 } });
    expect(c.battle().state).toEqual(before);
    c.act({ type: "setUnit", unitId: c.idOf("Cohors I"), hits: 4 });
    c.act({ type: "declare", winner: "republic" });
    expect(c.view()).toMatchObject({
      offers: { length: 1 },
      nextBattle: { shock: 9, bags: { rome: { white: 1, black: 1 } } },
    });
    expect(c.unit("Cohors I").status).toBe("ready");
  });

  const inTheReference = Object.entries(HOUSE_RULES).filter(
    ([, value]) => typeof value === "number" || typeof value === "boolean",
  );

  test.each(inTheReference)("the reference follows a change of %s", (key, value) => {
    const changed = { ...HOUSE_RULES, [key]: typeof value === "number" ? value + 1 : !value };
    expect(campaignReference(changed)).not.toEqual(campaignReference(HOUSE_RULES));
  });
});

describe("the roster", () => {
  test("any casualty of a closed battle can be changed", () => {
    const c = club();
    c.record("rome", { units: c.fates("eliminated", TANK) });
    const edit = { type: "editUnit", unitId: c.idOf(TANK), status: "ready" };
    expect(() => c.send(edit)).toThrow("Lower its hits");
    c.send({ ...edit, hits: 2 });
    c.send({ type: "editUnit", unitId: c.idOf(GUN), status: "eliminated" });
    expect([c.unit(TANK), c.unit(GUN)]).toMatchObject([{ status: "ready", hits: 2 }, { status: "eliminated" }]);
    expect(c.history(TANK)?.at(-1)).toBe("The GM marked it ready and set it to 2 hits.");
  });

  test("the GM adds a type, raises it, and retires both", () => {
    const c = club();
    c.send({ type: "addUnitType", profile: PROFILE });
    expect(() => c.send({ type: "addUnitType", profile: { ...PROFILE, name: "ELEPHANTS" } })).toThrow(
      "already a unit type",
    );
    const unitType = c.state().types.at(-1)?.id;
    c.send({ type: "addUnit", side: "rome", unitType });
    c.send({ type: "editUnitType", unitType, retired: true });
    expect(() => c.send({ type: "addUnit", side: "rome", unitType })).toThrow("retired type");
    c.send({ type: "editUnit", unitId: c.idOf("Elephants I"), status: "retired" });
    expect(() => c.start({ unitIds: [c.idOf("Elephants I")] })).toThrow("has been retired");
  });

  test("Rome never gets the weapons of 1938, by any route", () => {
    const c = club();
    const routes = [
      { type: "addUnit", side: "rome", unitType: "tank" },
      { type: "editUnit", unitId: c.idOf(TANK), side: "rome" },
      { type: "editUnit", unitId: c.idOf("Cohors I"), unitType: "tank" },
      { type: "editUnitType", unitType: "cohort", profile: { ...PROFILE, era: "modern", weapon: "rifle" } },
      { type: "editUnitType", unitType: "cohort", profile: { ...PROFILE, weapon: "rifle" } },
      { type: "recordBattle", winner: "rome", raised: [{ unitType: "rifles" }] },
    ];
    for (const command of routes) expect(() => c.send(command)).toThrow("1938 weapon");
  });

  test("a unit on the table can be renamed, in its log too, but not edited", () => {
    const c = club();
    c.start();
    c.act({ type: "endPhase", moved: [c.idOf(TANK)] });
    expect(() => c.send({ type: "editUnit", unitId: c.idOf(TANK), hits: 1 })).toThrow("is on the table");
    c.send({ type: "renameUnit", unitId: c.idOf(TANK), name: "  Durruti " }, "republic");
    const story = replayed(c.state(), c.events(), c.battle().id);
    expect(story?.log[0].lines[0]).toBe("Durruti moves.");
    expect(story?.battle).toEqual(c.battle().state);
  });
});

test("the sample is three resolved battles in, with a defector enlisted and an offer waiting", () => {
  const { results, units, offers, openFights } = historyIn(timelineOf(createSample(host).id)).campaign;
  expect(results.map((result) => result.how)).toEqual(["broken", "broken", "broken"]);
  expect(openFights).toEqual([]);
  expect(units.some((unit) => unit.origin === "defector")).toBe(true);
  expect(offers.some((offer) => offer.status === "open")).toBe(true);
});

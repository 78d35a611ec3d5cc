import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeEffects } from "@/lib/campaign/effects/describe-effects";
import { currentDeployment } from "@/lib/campaign/fights/deployment";
import { nextAttacker } from "@/lib/campaign/fights/next-battle";
import { targets } from "@/lib/campaign/map/march";
import { STANDARD_MISSIONS } from "@/lib/campaign/missions/standard";
import { romanBudget } from "@/lib/campaign/roster/roman-army";
import { HOUSE_RULES } from "@/lib/campaign/template/house-rules";
import { shockAfter } from "@/lib/rulesets/time-conquistadors/combat";
import { historyIn } from "@/lib/server/games/deciders";
import { TANK } from "../support/club";
import { comes, exit, MILL, WELL, withMissions } from "../support/mission-club";
import { area, army, GATE, mission, WALL } from "../support/missions";
import { expectStocksConserved } from "../support/sound-books";

describe("MS-1 a mission in a battle", () => {
  test("MS-1 it is copied in with its effects, and later changes do not reach it", () => {
    const c = withMissions([WELL, MILL]);
    c.begin();
    c.save({ ...WELL, name: "The cistern", turnLimit: 2, win: {} });
    c.send({ type: "removeMission", missionId: "well" });
    expect(c.battle().state.mission).toMatchObject({ name: "The well", turnLimit: 6 });
    expect(currentDeployment(c.state()).plan.name).toBe("The well");
    c.act({ type: "setHolder", marker: "The well", side: "republic" }, undefined, "rome");
    while (c.state().results.length === 0) c.act({ type: "endPhase" });
    expect(c.state().results[0]).toMatchObject({
      how: "objective",
      mission: { id: "well", name: "The well", aim: "The Republic had to take the well" },
    });
    expect(c.state().stocks.fuel).toBe(97);
  });

  test("MS-1 without what it needs, the battle is pitched and has none of its effects", () => {
    const c = withMissions([{ ...WELL, objective: exit() }]);
    c.begin({ mission: "well", unitIds: [c.idOf("1st Platoon")], raise: ["cohort"] });
    expect(c.battle().state.mission).toMatchObject({ id: "pitched", objective: null });
    c.declare("rome");
    expect([c.noted(), c.state().stocks.fuel]).toEqual([["pitched"], 100]);
  });

  test("MS-1 gates and the night stay on the table, and a unit that left comes home", () => {
    const c = withMissions([{ ...WELL, night: true, terrain: [WALL], markers: [GATE], objective: exit() }]);
    c.begin();
    const roster = c.state().units.map(({ id }) => id);
    c.act({ type: "setUnit", unitId: "marker-1", hits: 2 });
    c.act({ type: "setUnit", unitId: c.idOf(TANK), hits: 4 });
    c.act({ type: "exit", unitId: c.idOf(TANK) });
    c.send({ type: "renameUnit", unitId: c.idOf(TANK), name: "The runaway" });
    c.act({ type: "concede", side: "republic" });
    const { units } = c.state().results[0];
    expect(units.filter(({ unitId }) => !roster.includes(unitId))).toEqual([]);
    expect(units.find(({ unitId }) => unitId === c.idOf("The runaway"))).toMatchObject({ fate: "standing", hits: 4 });
    expect(c.state().types.find(({ id }) => id === "tank").range).toBe(24);
  });

  test("MS-1 Rome brings the mission's share of its budget", () => {
    const big = mission("big", { romanBudget: { attacking: 50, defending: 200 } });
    const c = withMissions([WELL, big], { romanArmy: "budget" });
    const whole = romanBudget(c.state());
    expect(romanBudget(c.state(), { mission: big, attacker: "republic" })).toBe(2 * whole);
    expect(romanBudget(c.state(), { mission: big, attacker: "rome" })).toBe(Math.round(whole / 2));
    expect(romansIn(c, "big")).toBeGreaterThan(romansIn(c, "well"));
  });

  test("MS-1 a fixed list is the same in every mission", () => {
    const big = mission("big", { romanBudget: { attacking: 200, defending: 200 } });
    const c = withMissions([WELL, big], { romanArmy: "lists" });
    expect(romansIn(c, "big")).toBe(romansIn(c, "well"));
  });

  function romansIn(c: ReturnType<typeof withMissions>, id: string) {
    c.begin({ mission: id });
    const romans = currentDeployment(c.state()).units.filter(({ side }) => side === "rome");
    c.send({ type: "undo" });
    return romans.length;
  }

  test.each([
    ["runs into the attacker's", army("south", { zones: [area(24, 34, 48, 28)] }), army("north")],
    ["runs off the table", army("north"), army("south")],
  ])("MS-1 Rome has no head start where its zone then %s", (_, attacker, defender) => {
    const c = withMissions([{ ...WELL, attacker, defender }], { headStart: 19 });
    c.begin();
    expect(c.battle().state.mission.defender.zones).toEqual(defender.zones);
  });
});

describe("MS-1 a mission's effects", () => {
  test.each([
    ["republic", 97],
    ["rome", 90],
    ["draw", 100],
  ])("MS-1 a result for %s leaves %i fuel, played or recorded", (winner, fuel) => {
    const [played, recorded] = [withMissions([WELL]), withMissions([WELL])];
    played.begin();
    played.declare(winner);
    recorded.record(winner, { mission: "well" });
    for (const c of [played, recorded]) {
      expect(c.state().stocks.fuel).toBe(fuel);
      expectStocksConserved(historyIn(c.timeline()));
    }
  });

  test("MS-1 a record that names no mission notes the suggested one, with no effects", () => {
    const c = withMissions([WELL]);
    c.record("rome");
    expect([c.noted(), c.state().stocks.fuel]).toEqual([["well"], 100]);
    expect(() => c.record("rome", { mission: "moon" })).toThrow("no mission “moon”. There are well and pitched");
  });

  test("MS-1 counters last for one battle, and an undo takes them back", () => {
    const c = withMissions([{ ...WELL, win: { counters: { rome: { black: 2 } } } }]);
    const blacks = () => c.view().nextBattle.bags.rome.black - c.state().rules.bags.rome.black;
    c.record("republic", { mission: "well" });
    expect(blacks()).toBe(2);
    c.send({ type: "undo" });
    expect(blacks()).toBe(0);
    c.record("republic", { mission: "well" });
    c.record("republic");
    expect(blacks()).toBe(0);
  });

  test("MS-1 its recruit is offered beside the town's", () => {
    const c = withMissions([WELL]);
    const elephants = c.addElephants();
    c.save({ ...WELL, win: { recruit: elephants } });
    c.record("republic", { mission: "well", town: "Saguntum" });
    const offers = c.state().offers.filter((offer) => offer.kind === "locals");
    expect(offers.map(({ types }) => types[0]).slice(0, 2)).toEqual([elephants, "scutarii"]);
    expect(new Set(offers.map(({ id }) => id)).size).toBe(offers.length);
  });

  test.each(["mill", "pitched"])("MS-6 an effect makes “%s” the next mission, once", (id) => {
    const c = withMissions([{ ...WELL, win: { mission: id } }, mission("farm"), MILL]);
    c.record("republic", { mission: "well", town: "Saguntum" });
    expect(c.next()).toBe(id);
    c.record("republic", { town: "Ildum" });
    c.record("republic", { town: "Dertosa" });
    expect([c.noted(), c.next()]).toEqual([["well", id, "farm"], "well"]);
  });

  test("MS-6 the next mission is passed over if it is for the other side to attack", () => {
    const c = withMissions([
      { ...WELL, win: { mission: "raid" } },
      mission("farm"),
      mission("raid", comes("picked", "rome")),
    ]);
    c.record("republic", { mission: "well", town: "Saguntum" });
    expect(c.next()).toBe("farm");
  });

  test("MS-1 a next mission that has since been removed is not called a pitched battle", () => {
    const campaign = withMissions([MILL]).state();
    expect(["mill", "pitched", "farm"].map((id) => describeEffects(campaign, { mission: id }))).toEqual([
      "the next mission is “The mill”",
      "the next mission is “A pitched battle”",
      "the next mission is “farm”",
    ]);
  });
});

describe("MS-6 picking the mission", () => {
  const MISSIONS = [
    mission("beach", comes("first", "republic")),
    mission("ford", comes("between", null, ["river"])),
    mission("ridge", comes("between", "republic", ["hills"])),
    mission("sally", comes("between", "rome", ["hills"])),
    mission("storm", comes("last", "rome")),
    MILL,
  ];

  test("MS-6 the stage comes first, and then the town and the attacker", () => {
    const c = withMissions(MISSIONS, { battles: 3 });
    expect(c.next()).toBe("beach");
    c.record("republic", { town: "Saguntum" });
    expect([c.next("Dertosa"), c.next("Ildum"), c.next("Ildum", "rome"), c.next(null)]).toEqual([
      "ford",
      "ridge",
      "sally",
      "pitched",
    ]);
    c.record("republic", { town: "Ildum" });
    expect(c.next()).toBe("storm");
  });

  test("MS-6 of several that suit, it is the one not fought for longest", () => {
    const c = withMissions(
      ["a", "b", "c"].map((id) => mission(id)),
      { map: false },
    );
    for (const id of ["b", "a", undefined, undefined, undefined]) c.record("republic", { mission: id });
    expect(c.noted()).toEqual(["b", "a", "c", "b", "a"]);
  });

  test("MS-6 one that lacks what it needs is not suggested", () => {
    const c = withMissions([mission("escort", { objective: exit({ units: "cavalry" }) }), WELL]);
    expect(c.next()).toBe("well");
    c.send({ type: "addUnit", side: "republic", unitType: "cavalry" });
    expect(c.next()).toBe("escort");
  });

  test("MS-6 no standard mission comes twice running, and the landing is battle 1 only", () => {
    const battle = fc.tuple(fc.constantFrom("republic", "rome", "draw"), fc.nat());
    const property = fc.property(fc.array(battle, { minLength: 7, maxLength: 7 }), fc.boolean(), (battles, map) => {
      const c = withMissions([...STANDARD_MISSIONS], { map, townsToWin: 20 });
      for (const [winner, road] of battles) {
        const towns = map ? targets(c.state()) : [];
        c.record(winner, { attacker: nextAttacker(c.state()), town: towns[road % towns.length] });
      }
      const ids = c.noted();
      expect(ids.filter((id, place) => id === ids[place - 1])).toEqual([]);
      expect(ids.lastIndexOf("landing")).toBe(0);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test("MS-6 the GM may pick any, and its attacker comes with it", () => {
    const c = withMissions(MISSIONS);
    expect(() => c.begin({ mission: "moon" })).toThrow("There is no mission “moon”");
    for (const [id, attacker] of [
      ["storm", "rome"],
      ["storm", "rome"],
      ["beach", "republic"],
    ]) {
      c.begin({ mission: id });
      expect([c.battle().state.mission.id, c.battle().attacker]).toEqual([id, attacker]);
      c.declare("republic");
    }
  });
});

describe("MS-1 corrections", () => {
  function afterTheWell() {
    const c = withMissions([WELL, MILL], { map: false });
    c.record("republic", { mission: "well" });
    return c;
  }

  test("MS-1 another mission brings its own effects in place of the first's", () => {
    const c = afterTheWell();
    c.amend({ mission: "mill" });
    expect([c.noted(), c.state().stocks.fuel]).toEqual([["mill"], 93]);
    expect(c.state().corrections[0].changes).toEqual(["Mission: “The mill”, not “The well”."]);
    expect(() => c.amend({ mission: "moon" })).toThrow("There is no mission “moon”");
  });

  test.each([
    ["changed", { type: "saveMission", mission: { ...WELL, loss: {} } }],
    ["removed", { type: "removeMission", missionId: "well" }],
  ])("MS-1 another winner takes the effects as they were, though the mission has been %s", (_, command) => {
    const c = afterTheWell();
    c.send(command);
    const { missions } = c.state();
    c.amend({ winner: "rome", mission: "well" });
    expect([c.noted(), c.state().stocks.fuel, c.state().missions]).toEqual([["well"], 90, missions]);
  });

  test("MS-1 another attacker turns the aim round", () => {
    const c = afterTheWell();
    c.amend({ attacker: "rome" });
    expect([c.state().results[0].mission.aim, c.state().stocks.fuel]).toEqual(["Rome had to take the well", 97]);
  });

  test("MS-1 so does a correction that gives a later battle another attacker", () => {
    const c = afterTheWell();
    c.record("draw", { mission: "well" });
    c.amend({ winner: "rome" });
    const [, { attacker, mission }] = c.state().results;
    expect([attacker, mission.aim]).toEqual(["rome", "Rome had to take the well"]);
  });

  test("MS-1 a mission written since may be named, with a recruit that did not yet exist", () => {
    const c = afterTheWell();
    c.save(mission("zoo", { win: { recruit: c.addElephants() } }));
    c.amend({ mission: "zoo" });
    expect([c.noted(), c.state().stocks.fuel, c.state().effects[0].effects]).toEqual([["zoo"], 100, {}]);
  });

  test("MS-1 a battle struck out takes its effects with it", () => {
    const c = afterTheWell();
    c.send({ type: "strikeBattle", battleId: c.state().results[0].id });
    expect([c.state().effects, c.state().stocks.fuel]).toEqual([[], 100]);
  });
});

test("the shape, rule 1: the default shock is highest in battle 1, and fades to a third by the last", () => {
  const shockIn = (battle: number) => shockAfter(HOUSE_RULES, battle - 1);
  const all = Array.from({ length: HOUSE_RULES.battles }, (_, before) => shockIn(before + 1));
  expect(all).toEqual(all.toSorted((one, other) => other - one));
  expect(shockIn(2)).toBeLessThan(shockIn(1));
  expect(shockIn(4)).toBeLessThan(shockIn(2));
  expect(all.at(-1)).toBeLessThanOrEqual(shockIn(1) / 3);
});

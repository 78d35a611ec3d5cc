import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { campaignView, campaignViewSchema } from "@/lib/campaign/api-view";
import { campaignDecider } from "@/lib/campaign/decider";
import { describeEffects } from "@/lib/campaign/effects/describe-effects";
import { currentDeployment } from "@/lib/campaign/fights/deployment";
import { nextAttacker } from "@/lib/campaign/fights/next-battle";
import { targets } from "@/lib/campaign/map/march";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { STANDARD_MISSIONS } from "@/lib/campaign/missions/standard";
import { suggestedMission } from "@/lib/campaign/roster/armies";
import { romanBudget } from "@/lib/campaign/roster/roman-army";
import type { HouseRuleChanges } from "@/lib/campaign/schemas";
import { checkTemplate } from "@/lib/campaign/template/check-template";
import { HOUSE_RULES } from "@/lib/campaign/template/house-rules";
import { templateOf, withReadableIds } from "@/lib/campaign/template/opening";
import { TEMPLATE_LABEL } from "@/lib/campaign/template/options";
import { seededChance } from "@/lib/chance/seeded";
import { shockAfter } from "@/lib/rulesets/time-conquistadors/combat";
import { whyUnplayable } from "@/lib/rulesets/time-conquistadors/missions/check";
import { createBattle } from "@/lib/server/games/create";
import { historyIn } from "@/lib/server/games/deciders";
import { LIMITS } from "@/lib/util/limits";
import { releases } from "../server/releases/kept";
import { accepted, clubFrom, ELEPHANTS, host, TANK, timelineOf } from "../support/club";
import { fileOf, resealed, send } from "../support/games";
import { importNow } from "../support/imports";
import { area, army, flag, GATE, mission, WALL } from "../support/missions";
import { withRoundNumbers } from "../support/numbers";
import { expectStocksConserved } from "../support/sound-books";

const comes = (when: Mission["comes"]["when"], attacker = null, grounds = mission("any").comes.grounds) => ({
  comes: { when, attacker, grounds },
});
const exit = (more = {}) =>
  ({ kind: "exit", by: "attacker", edge: "north", units: "vehicles", percent: 100, ...more }) as const;

function withMissions(missions: Mission[], rules: HouseRuleChanges = {}) {
  const c = clubFrom({ template: { ...TEMPLATE_LABEL, missions }, rules: withRoundNumbers(rules) }, seededChance(1));
  return Object.assign(c, {
    save: (saved: Mission) => c.send({ type: "saveMission", mission: saved }),
    ids: () => c.state().missions.map(({ id }) => id),
    next: (town?: string | null, attacker?: "rome" | "republic") => suggestedMission(c.state(), town, attacker).id,
    begin: (more = {}) => c.send({ type: "startBattle", ...more }),
    declare: (winner: string) => c.act({ type: "declare", winner }),
    amend: (changes: object) => c.send({ type: "amendBattle", battleId: c.state().results[0].id, ...changes }),
    noted: () => c.state().results.map((result) => result.mission?.id),
    addElephants() {
      c.send({ type: "addUnitType", profile: ELEPHANTS, owned: 2 });
      return c.state().types.at(-1).id;
    },
  });
}

const WELL = mission("well", { win: { stocksLost: { fuel: 3 } }, loss: { stocksLost: { fuel: 10 } } });
const MILL = mission("mill", { ...comes("picked"), win: { stocksLost: { fuel: 7 } } });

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

describe("MS-1 a campaign's list of missions", () => {
  test("MS-1 saving adds or replaces by id, and only the GM changes the list", () => {
    const c = withMissions([WELL]);
    c.save(MILL);
    c.save({ ...WELL, night: true });
    expect(c.state().missions).toEqual([{ ...WELL, night: true }, MILL]);
    for (const command of [
      { type: "saveMission", mission: WELL },
      { type: "removeMission", missionId: "well" },
      { type: "adoptMissions" },
    ])
      expect(c.attempt(command, "republic")).toMatchObject({ refused: "forbidden" });
  });

  test("MS-1 one that another leads to is not removed", () => {
    const c = withMissions([{ ...WELL, loss: { mission: "mill" } }, MILL]);
    const remove = (missionId: string) => c.send({ type: "removeMission", missionId });
    expect(() => remove("mill")).toThrow("“The well” leads to “The mill”");
    remove("well");
    remove("mill");
    expect(c.ids()).toEqual([]);
    expect(() => remove("mill")).toThrow("no such mission");
  });

  test("MS-1 adopting adds the standard missions, and keeps the GM's own of the same id or name", () => {
    const [first, second, ...rest] = STANDARD_MISSIONS;
    const own = [mission(first.id, { name: "Ours" }), mission("own", { name: second.name.toUpperCase() })];
    const c = withMissions(own);
    c.send({ type: "adoptMissions" });
    expect(c.state().missions).toEqual([...own, ...rest]);
    expect(() => c.send({ type: "adoptMissions" })).toThrow("all the standard missions already");
  });

  test("MS-1 a full list takes changes, and no more missions", () => {
    const c = withMissions([]);
    const missions = Array.from({ length: LIMITS.missions }, (_, place) => mission(`m${place}`));
    const history = { ...historyIn(c.timeline()), campaign: { ...c.state(), missions } };
    const decided = (command) => campaignDecider.decide(history, command, undefined);
    expect(decided({ type: "saveMission", mission: missions[0] })).toHaveLength(1);
    for (const command of [{ type: "saveMission", mission: WELL }, { type: "adoptMissions" }])
      expect(decided(command)).toMatchObject({ detail: expect.stringContaining("missions at most") });
  });

  test("MS-1 a stock or a type that a mission has at stake is not removed", () => {
    const c = withMissions([]);
    const unitType = c.addElephants();
    c.send({ type: "addStock", name: "Food", amount: 10, perMarch: 1 });
    const stock = c.state().stockList.at(-1).id;
    c.save({ ...WELL, win: { recruit: unitType }, loss: { stocksLost: { [stock]: 1 } } });
    expect(() => c.send({ type: "removeStock", stock })).toThrow("“The well” has the food at stake");
    expect(() => c.send({ type: "removeUnitType", unitType })).toThrow("is what “The well” offers");
    c.begin();
    c.save(WELL);
    expect(() => c.send({ type: "removeUnitType", unitType })).toThrow("is what “The well” offers");
  });

  test.each([false, true])("MS-1 the template carries them to a new campaign (recruit retired: %s)", (retired) => {
    const c = withMissions([MILL]);
    const unitType = c.addElephants();
    c.save({ ...WELL, win: { recruit: unitType, mission: "mill" } });
    c.send({ type: "editUnitType", unitType, retired });
    const template = JSON.parse(JSON.stringify(withReadableIds(templateOf(c.state()))));
    expect(clubFrom({ template }).state().missions).toEqual([
      MILL,
      { ...WELL, win: { recruit: "elephants", mission: "mill" } },
    ]);
  });

  test("MS-1 a type that a mission offers stays ancient", () => {
    const c = withMissions([]);
    const unitType = c.addElephants();
    c.save({ ...WELL, win: { recruit: unitType } });
    const profile = { ...ELEPHANTS, era: "modern" };
    expect(() => c.send({ type: "editUnitType", unitType, profile })).toThrow("“The well” offers Elephants");
  });

  test("MS-1 a template that leaves missions out has the standard ones", () => {
    expect(accepted(checkTemplate(TEMPLATE_LABEL)).missions).toEqual(STANDARD_MISSIONS);
  });

  test("MS-1 the API gives the list, the next mission, the score and each battle's mission", () => {
    const c = withMissions([{ ...WELL, terrain: [WALL], markers: [GATE, flag("The well")] }]);
    const view = () => campaignViewSchema.parse(campaignView(c.state(), "spectator"));
    const goal = "The Republic must take the well by the end of turn 6.";
    expect(view()).toMatchObject({
      missions: c.state().missions,
      nextBattle: { mission: { id: "well", goal, win: WELL.win } },
    });
    c.begin();
    c.act({ type: "setHolder", marker: "The well", side: "rome" });
    expect(view().battle).toMatchObject({
      mission: {
        goal,
        score: { done: 0, needed: 1 },
        holders: [{ marker: "The well", side: "rome" }],
        fixtures: [{ id: "marker-1", name: "The gate", hits: 0 }],
      },
    });
    expect(view().battle.units).not.toContainEqual(expect.objectContaining({ id: "marker-1" }));
    c.declare("rome");
    expect(view().battles).toMatchObject([{ mission: { id: "well", name: "The well" } }]);
  });

  test("MS-6 a campaign from 0.1.0 fights pitched battles until its GM adopts the missions", () => {
    const kept = releases().find(({ version }) => version === "0.1.0");
    const { id } = accepted(importNow(host, kept.games().find(({ file }) => file.game.kind === "campaign").file));
    const campaign = () => historyIn(timelineOf(id)).campaign;
    while (campaign().openFights.length > 0) send(id, { type: "undo" });
    const missionFought = () => {
      send(id, { type: "startBattle" });
      const { mission, state } = campaign().openFights[0] as { mission?: object; state: { mission?: object } };
      send(id, { type: "undo" });
      return [mission, state.mission];
    };
    const before = campaign();
    expect(missionFought()).toEqual([undefined, undefined]);
    send(id, { type: "adoptMissions" });
    expect(campaign()).toEqual({ ...before, missions: STANDARD_MISSIONS });
    const suggested = { id: suggestedMission(campaign()).id };
    expect(missionFought()).toMatchObject([suggested, suggested]);
  });
});

describe("MS-1 a mission that cannot be played or won", () => {
  const hold = (more: object) => ({ objective: { ...WELL.objective, ...more } });
  const south = (more: object) => ({ attacker: army("south", more) });
  const covering = (kind: string) => ({ terrain: [{ kind, ...area(24, 42, 48, 12) }] });
  const RIVER = { kind: "river", ...area(24, 24, 48, 3) } as const;

  // prettier-ignore
  const FAULTS: [string, object][] = [
    ["The marker “The well” is off the table", { markers: [flag("The well", 49)] }],
    ["A piece of terrain (Wood) is off the table", { terrain: [{ kind: "wood", ...area(-1, 9, 4, 4) }] }],
    ["The attacker has no zone", south({ zones: [] })],
    ["A zone of the attacker’s runs off the table", south({ zones: [area(24, 46, 48, 10)] })],
    ["zones overlap", south({ zones: [area(24, 14, 48, 10)] })],
    ["Two markers are called “The well”", { markers: [flag("The well"), flag("the WELL", 9)] }],
    ["It has no objective", { objective: null }],
    ["A pitched battle has no objective", { id: "pitched" }],
    ["needs 2 markers to hold, and the table has 1", hold({ count: 2 })],
    ["of stores to destroy, and the table has none", { objective: { kind: "destroyMarkers", by: "attacker", count: 1 } }],
    ["cannot be held for 7 turns in a battle of 6", hold({ turns: 7 })],
    ["no room to deploy 12 units", south({ zones: [area(24, 44, 8, 4)] })],
    ["no room to deploy 3 units", { ...covering("sea"), ...south({ mostUnits: 3 }) }],
    ["no room to deploy a gun or a vehicle", covering("river")],
    ["reserve is due on turn 7, after the battle has ended", south({ reserve: { percent: 50, turn: 7 } })],
    ["“The well” is in the", { terrain: [{ kind: "stone", ...area(24, 14, 6, 4) }] }],
    ["The marker “The well” is walled in", { terrain: [WALL] }],
    ["The north edge is walled in", { terrain: [WALL], objective: exit({ units: "formed" }) }],
    ["The enemy’s zone is walled in", { terrain: [WALL], objective: { kind: "destroyUnits", by: "attacker", units: "guns", percent: 50 } }],
    ["The north edge is beyond ground that guns and vehicles cannot cross", { terrain: [RIVER], objective: exit() }],
    ["deploys on the edge that it must leave by", { objective: exit({ edge: "south" }) }],
    ["too far for any unit of the attacker’s to reach in time", { turnLimit: 1 }],
    ["Another mission is called", { name: "the MILL" }],
    ["“tank” is not an ancient unit type", { win: { recruit: "tank" } }],
    ["no mission “moon” to come next", { loss: { mission: "moon" } }],
    ["“wine”", { loss: { stocksLost: { wine: 1 } } }],
    ["The turn limit must be", { turnLimit: 0 }],
  ];

  test.each(FAULTS)("MS-1 is refused, by a command and in a template: %s", (cause, changes) => {
    const faulty = { ...WELL, ...changes };
    const refusal = { detail: expect.stringContaining(cause) };
    expect(withMissions([MILL]).attempt({ type: "saveMission", mission: faulty })).toMatchObject(refusal);
    expect(checkTemplate({ ...TEMPLATE_LABEL, missions: [MILL, faulty] })).toMatchObject(refusal);
  });

  test("MS-1 a template with two missions of one id is refused", () => {
    const missions = [WELL, { ...MILL, id: "well" }];
    expect(checkTemplate({ ...TEMPLATE_LABEL, missions })).toMatchObject({ detail: expect.stringContaining("“well”") });
  });

  test("MS-1 a gate opens a wall, a bridge carries vehicles, and men can wade", () => {
    const bridge = { kind: "bridge", ...area(24, 24, 5, 3) } as const;
    const playable = [
      { terrain: [WALL], markers: [GATE, flag("The well")] },
      { terrain: [RIVER, bridge], objective: exit() },
      { terrain: [RIVER], objective: exit({ units: "formed" }) },
    ];
    expect(playable.flatMap((changes) => whyUnplayable({ ...WELL, ...changes }))).toEqual([]);
  });

  test("MS-1 all nine standard missions can be played and won", () => {
    expect(STANDARD_MISSIONS.map(whyUnplayable)).toEqual(Array(9).fill([]));
  });

  describe("in a whole game's file", () => {
    function imported(id: string, edit: (game) => unknown) {
      const file = fileOf(id);
      edit(file.game);
      return importNow(host, resealed(file, file.game));
    }
    const eventIn = (game, type: string) => game.log.flatMap(({ events }) => events).find((one) => one.type === type);
    const because = (cause: string) => ({ detail: expect.stringContaining(cause) });

    test("MS-1 one of the campaign's is refused with its cause", () => {
      const { id } = withMissions([WELL]);
      const walledIn = imported(id, ({ opening }) => opening.missions[0].terrain.push(WALL));
      expect(walledIn).toMatchObject(because("“The well” cannot be played. The marker “The well” is walled in"));
      expect(imported(id, ({ opening }) => opening.missions.push(WELL))).toMatchObject(because("damaged"));
    });

    test("MS-1 so is one that an undo would bring back, and a battle's own copy", () => {
      const c = withMissions([WELL]);
      c.save(MILL);
      c.send({ type: "removeMission", missionId: "mill" });
      c.begin();
      for (const missionIn of [
        (game) => eventIn(game, "missionSaved").mission,
        (game) => eventIn(game, "fightBegan").setup.mission,
      ])
        expect(imported(c.id, (game) => missionIn(game).defender.zones.pop())).toMatchObject(because("has no zone"));
      expect(imported(c.id, () => null)).toHaveProperty("tokens");
    });

    test("MS-1 so is a one-off battle's, and a gate that is only on the plan", () => {
      const { id } = accepted(createBattle(host, { ruleset: "time-conquistadors", setup: { scenario: "pitched" } }));
      const withMarker = (marker: object) => imported(id, ({ opening }) => opening.setup.mission.markers.push(marker));
      expect(withMarker(flag("The moon", 60))).toMatchObject(because("“The moon” is off the table"));
      expect(withMarker(GATE)).toMatchObject(because("damaged"));
    });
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

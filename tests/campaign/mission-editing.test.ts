import { describe, expect, test } from "vitest";
import { campaignView, campaignViewSchema } from "@/lib/campaign/api-view";
import { campaignDecider } from "@/lib/campaign/decider";
import { STANDARD_MISSIONS } from "@/lib/campaign/missions/standard";
import { suggestedMission } from "@/lib/campaign/roster/armies";
import { checkTemplate } from "@/lib/campaign/template/check-template";
import { templateOf, withReadableIds } from "@/lib/campaign/template/opening";
import { TEMPLATE_LABEL } from "@/lib/campaign/template/options";
import { whyUnplayable } from "@/lib/rulesets/time-conquistadors/missions/check";
import { createBattle } from "@/lib/server/games/create";
import { historyIn } from "@/lib/server/games/deciders";
import { LIMITS } from "@/lib/util/limits";
import { releases } from "../server/releases/kept";
import { accepted, clubFrom, ELEPHANTS, host, timelineOf } from "../support/club";
import { fileOf, resealed, send } from "../support/games";
import { importNow } from "../support/imports";
import { exit, MILL, WELL, withMissions } from "../support/mission-club";
import { area, army, flag, GATE, mission, WALL } from "../support/missions";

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
    const decided = (command) => campaignDecider.decide(history, command, {} as never);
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

  test("MS-1 all ten standard missions can be played and won", () => {
    expect(STANDARD_MISSIONS.map(whyUnplayable)).toEqual(Array(10).fill([]));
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

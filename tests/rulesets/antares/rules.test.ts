import { describe, expect, test } from "vitest";
import { type ForceLine, unitsOf } from "@/lib/battle/module/army-lists";
import type { Order } from "@/lib/rulesets/antares/constants";
import { ruleset } from "@/lib/rulesets/antares/ruleset";
import type { Squad } from "@/lib/rulesets/antares/schemas";
import { burstsAt } from "@/lib/rulesets/antares/shooting";
import { answerOdds } from "@/lib/server/http/api";
import { accepted } from "../../support/club";
import { force, tabletop } from "../../support/tabletop";

const [US, THEM] = ["algoryn-1", "concord-1"];

function firefight(ours: ForceLine = unitsOf(1, "infantry"), theirs = "strike", tables = {}) {
  const forces = {
    algoryn: force("algoryn", ours),
    concord: force("concord", unitsOf(1, theirs), unitsOf(1, "drones")),
  };
  return tabletop(ruleset, { scenario: "patrol", forces, tables });
}
type Table = ReturnType<typeof firefight>;

const ordered = (t: Table, order: Order = "fire", ...dice: number[][]) =>
  t.act({ type: "draw", side: "algoryn" }).act({ type: "order", unitId: US, order }, ...dice);
/** At 20″ only the four mag guns of a plain squad reach. */
const shoot = (more = {}) => ({ type: "shoot" as const, targetId: THEM, inches: 20, ...more });
const RESIST = { type: "resist" } as const;
const standing = (t: Table) => t.unit(THEM).models.map(({ id }) => id);
const needed = (t: Table) => t.throws.map(({ scoring }) => scoring?.length);

test("AT-1 each weapon of a mixed squad fires only within its own range", () => {
  const t = firefight(unitsOf(1, "infantry", { repeater: 2, lance: 1 }));
  const shots = (inches: number) =>
    burstsAt(t.battle, t.unit(US), t.unit(THEM), { inches }).map(({ name, shots, sv }) => `${shots} ${name} ${sv}`);
  expect(shots(10)).toEqual(["1 Mag pistol 1", "1 Plasma lance 4", "4 Mag repeater 0", "1 Mag gun 1"]);
  expect(shots(21)).toEqual(["1 Plasma lance 4", "1 Mag gun 1"]);
  expect(() => ordered(t).act(shoot({ inches: 31 }))).toThrow("AT-1");
});

test("AT-1 overhead fire has a least range, and compression is stronger up close", () => {
  expect(() => ordered(firefight(unitsOf(1, "launcherTeam"))).act(shoot({ inches: 9 }))).toThrow("AT-1");
  const t = firefight(unitsOf(1, "cannon"));
  expect([10, 11].map((inches) => burstsAt(t.battle, t.unit(US), t.unit(THEM), { inches })[0].sv)).toEqual([5, 3]);
});

test("AT-1 at a real table the players state the range, and move the models themselves", () => {
  expect(() => ordered(firefight()).act(shoot({ inches: undefined }))).toThrow("Say how many inches");
  const run = { type: "order" as const, unitId: US, order: "run" as const, path: [{ x: 0, y: 0 }] };
  expect(() => firefight().act({ type: "draw", side: "algoryn" }).act(run)).toThrow("on a real table");
});

test("AT-2 a shot hits on 5 or less", () => {
  expect(ordered(firefight()).act(shoot(), [2, 5, 6, 10]).battle.stage).toMatchObject({
    at: "res",
    hits: { length: 2 },
  });
});

describe("AT-3 modifiers", () => {
  const toHit = (t: Table, changes: Partial<Squad>, aim = {}, shots = 4) =>
    needed(ordered(t).set(US, changes).act(shoot(aim), Array(shots).fill(10)));

  test.each<[string, Partial<Squad>, object, number]>([
    ["advancing", { order: "advance" }, {}, 4],
    ["three pins count once", { pins: 3 }, {}, 4],
    ["obscured", {}, { terrain: 4 }, 4],
    ["inexperienced", { inexperienced: true }, {}, 4],
    ["a small target", {}, { targetId: "concord-2" }, 4],
    ["they add up", { order: "advance", pins: 1 }, { terrain: 1 }, 2],
  ])("%s", (_, changes, aim, score) => expect(toHit(firefight(), changes, aim)).toEqual([score]));

  test("crew short, overhead and a large target", () => {
    const team = firefight(unitsOf(1, "supportTeam"));
    expect(toHit(team, { models: team.unit(US).models.slice(1) }, {}, 3)).toEqual([4]);
    expect(toHit(firefight(unitsOf(1, "launcherTeam")), {}, {}, 1)).toEqual([4]);
    expect(toHit(firefight(undefined, "strike", { "troops.strike.size": "large" }), {})).toEqual([6]);
  });

  test("over 4″ of terrain blocks sight", () => {
    expect(() => ordered(firefight()).act(shoot({ terrain: 5 }))).toThrow("AT-3");
  });
});

test("AT-4 a 1 always passes and a 10 always fails, unless the GM says otherwise", () => {
  const res = (tables: object) =>
    needed(
      ordered(firefight(undefined, "strike", tables))
        .act(shoot(), [2, 9, 9, 9])
        .act(RESIST, [5]),
    );
  expect([res({ "troops.strike.res": 15 }), res({ "troops.strike.res": 1 })]).toEqual([[9], [1]]);
  expect(res({ "troops.strike.res": 15, "rules.extremes": false })).toEqual([10]);
});

describe("two hits, of which one test fails", () => {
  const failed = () =>
    ordered(firefight())
      .act(shoot({ cover: 2 }), [2, 2, 9, 9])
      .act(RESIST, [8, 9]);

  test("AT-5 Res is pooled, with cover and less SV, and the defender chooses who falls", () => {
    const t = failed();
    expect([needed(t), ruleset.inPlay(t.battle)]).toEqual([[8], ["concord"]]);
    expect(() => t.act({ type: "remove", modelIds: [2, 3] })).toThrow("AT-5");
    expect(standing(t.act({ type: "remove", modelIds: [3] }))).toEqual([1, 2, 4, 5]);
  });

  test("AT-6 Tough saves the model, or costs the leader", () => {
    expect(standing(failed().act({ type: "tough" }, [8]))).toEqual([1, 2, 3, 4, 5]);
    expect(standing(failed().act({ type: "tough" }, [9]))).toEqual([2, 3, 4, 5]);
  });
});

describe("AT-7 two 1s to hit are one critical, which the attacker chooses", () => {
  const rolled = () => ordered(firefight()).act(shoot(), [1, 1, 9, 9]);

  test("as one more hit", () => {
    expect(ruleset.inPlay(rolled().battle)).toEqual(["algoryn"]);
    expect(rolled().act({ type: "critical" }).battle.stage).toMatchObject({ at: "res", hits: { length: 3 } });
  });

  test("as a hit on a model of his choice", () => {
    const t = rolled().act({ type: "critical", on: 4 }).act(RESIST, [2], [10]);
    expect(() => t.act({ type: "remove", modelIds: [5] })).toThrow("AT-7");
    expect(standing(t.act({ type: "remove", modelIds: [4] }))).toEqual([1, 2, 3, 5]);
  });
});

test("AT-8 five failures in ten wipe out five models, which is far rarer in the second edition", () => {
  const hits = Array(10).fill({ sv: 0, on: null });
  const t = firefight().put({ stage: { at: "res", targetId: THEM, cover: 0, hits } });
  t.act(RESIST, [9, 9, 9, 9, 9, 2, 2, 2, 2, 2]).act({ type: "remove", modelIds: [1, 2, 3, 4, 5] });
  expect(standing(t)).toEqual([]);
  const wipedOut = (edition: string) =>
    accepted(answerOdds("antares", "hits", { hits: 10, sv: 2, res: 7, models: 5, edition })).outcomes[5];
  expect(wipedOut("heroic")).toBeCloseTo(638 / 1024, 12);
  expect(wipedOut("second")).toBeCloseTo(0.75 ** 5, 12);
});

describe("AT-9", () => {
  test("the side drawn gives an order, and an empty bag begins the next turn", () => {
    const t = firefight().act({ type: "draw", side: "algoryn" });
    const run = (unitId: string) => t.act({ type: "order", unitId, order: "run" });
    expect(() => run(THEM)).toThrow("AT-9");
    expect(run(US).battle.stage).toEqual({ at: "order", side: "concord" });
    expect(() => run(THEM) && run(THEM)).toThrow("has had its order");
    expect(run("concord-2").battle).toMatchObject({ turn: 2, stage: { at: "draw" } });
  });

  test("a pinned unit tests its command, less its pins, or goes Down", () => {
    const order = (face: number) => ordered(firefight().set(US, { pins: 2 }), "run", [face]).unit(US).order;
    expect([order(6), order(7)]).toEqual(["run", "down"]);
  });

  test("hits on a unit that is Down are re-rolled, and a blast is a die of hits", () => {
    const down = ordered(firefight().set(THEM, { order: "down" })).act(shoot(), [2, 2, 2, 9], [3, 6, 6]);
    expect(down.battle.stage).toMatchObject({ hits: { length: 1 } });
    const blast = ordered(firefight(unitsOf(1, "launcherTeam"))).act(shoot(), [2], [4]);
    expect([blast.throws[1].sides, blast.battle.stage]).toMatchObject([5, { hits: { length: 4 } }]);
  });
});

describe("AT-10", () => {
  test("a volley that hits adds one pin, and Rally takes off a die of them", () => {
    expect(ordered(firefight()).act(shoot(), [2, 2, 2, 2]).act(RESIST, [2, 2, 2, 2]).unit(THEM).pins).toBe(1);
    expect(ordered(firefight()).act(shoot(), [9, 9, 9, 9]).unit(THEM).pins).toBe(0);
    expect(ordered(firefight().set(US, { pins: 4 }), "rally", [2], [3]).unit(US).pins).toBe(1);
  });

  test.each([
    [7, 2],
    [8, 0],
  ])("at half strength, a break test of %i leaves %i models", (face, left) => {
    const t = ordered(firefight()).act(shoot(), [2, 2, 2, 9]).act(RESIST, [9, 9, 9]);
    expect(standing(t.act({ type: "remove", modelIds: [3, 4, 5] }).act({ type: "breakTest" }, [face]))).toHaveLength(
      left,
    );
  });

  test("as many pins as models force a test, and failing it puts a whole unit Down", () => {
    const t = ordered(firefight().set(THEM, { pins: 4 }))
      .act(shoot(), [2, 9, 9, 9])
      .act(RESIST, [2]);
    expect(t.act({ type: "breakTest" }, [4]).unit(THEM)).toMatchObject({ order: "down", models: { length: 5 } });
  });

  test.each([
    [0, 1, "concord"],
    [0, 0, "algoryn"],
  ])("objectives of %i to %i, with one Concord unit destroyed: %s", (algoryn, concord, winner) => {
    const t = ordered(firefight().put({ turn: 6 }).set("concord-2", { models: [] }), "run");
    t.act({ type: "order", unitId: THEM, order: "run" });
    expect(() => t.act({ type: "countObjectives", algoryn: 1, concord: 1 })).toThrow("AT-10");
    expect(t.act({ type: "countObjectives", algoryn, concord }).battle.outcome?.winner).toBe(winner);
  });

  test("a force is held to its points", () => {
    expect(() => firefight(unitsOf(6, "infantry"))).toThrow("costs 570 points, and may cost 500");
  });
});

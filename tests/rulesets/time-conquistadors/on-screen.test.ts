import { describe, expect, test } from "vitest";
import { actors, decide } from "@/lib/battle/play";
import { TOWNS } from "@/lib/campaign/map/hispania";
import { battlefield } from "@/lib/rulesets/time-conquistadors/screen/maps";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/server";
import { block } from "@/lib/table/terrain";
import { onScreen } from "../../support/on-screen";

const [RIFLES, TANK, GUN, COHORT, AUXILIA, HORSE] = [
  "republic-1",
  "republic-2",
  "republic-3",
  "rome-1",
  "rome-2",
  "rome-3",
];
const armies = { republic: ["rifles", "tank", "field-gun"], rome: ["cohort", "auxiliaries", "cavalry"] };
const SPOTS = {
  [RIFLES]: [10, 30],
  [TANK]: [20, 30],
  [GUN]: [30, 44],
  [COHORT]: [10, 15],
  [AUXILIA]: [20, 22],
  [HORSE]: [40, 5],
};

const table = (spots = {}, terrain = []) => onScreen("time-conquistadors", { armies }, { ...SPOTS, ...spots }, terrain);
const shot = (unitId: string, fire: number, targetId: string, more = {}) => ({
  type: "shoot",
  firers: [{ unitId, fire }],
  targetId,
  ...more,
});
const charge = (attackerId: string, defenderId: string, more = {}) => ({
  type: "charge",
  attackerId,
  defenderId,
  ...more,
});

describe("deployment", () => {
  test("the defender goes first, anywhere in its zone and at no cost", () => {
    const t = onScreen("time-conquistadors", { armies, attacker: "rome", scenario: "pitched" });
    expect(actors(timeConquistadors, t.state(), { type: "ready" })).toEqual(["republic"]);
    expect(() => t.go(COHORT, [5, 44])).toThrow("must wait for its side to deploy");
    expect(() => t.go(TANK, [5, 12])).toThrow("outside its deployment zone");
    expect(() => t.endPhase()).toThrow("still deploying");
    t.go(TANK, [3, 3]);
    expect([t.at(TANK), t.state().stocks.fuel]).toEqual([[3, 3], 100]);
  });

  test("an army too large for its zone is refused", () => {
    expect(() => onScreen("time-conquistadors", { armies: { rome: Array(60).fill("cohort") } })).toThrow("do not fit");
  });

  test("each town has a field of its own, and always the same one", () => {
    const fields = () => TOWNS.map(({ terrain, name }) => JSON.stringify(battlefield(terrain, name)));
    expect(new Set(fields()).size).toBe(TOWNS.length);
    expect(fields()).toEqual(fields());
  });
});

describe("TC-12 movement", () => {
  const river = [block("river", 24, 27, 48, 2)];

  test.each<[string, string, [number, number][], string, object?, object[]?]>([
    ["too long", RIFLES, [[10, 23.9]], "can move 6″, not 6.1″. See rule TC-12."],
    [
      "too long by its legs",
      RIFLES,
      [
        [14, 30],
        [14, 27],
      ],
      "not 7″",
    ],
    ["too long through rough ground", RIFLES, [[10, 25]], "7″, with rough ground counting double", {}, river],
    ["off the table", GUN, [[30, 47.5]], "can move 3″"],
    ["over the edge", GUN, [[30, 47.5]], "would be off the table", { [GUN]: [30, 46] }],
    ["onto a friend", TANK, [[11.5, 30]], "would overlap 1st Platoon"],
    ["through an enemy", TANK, [[20, 18]], "cannot get past Auxilia I", { [TANK]: [20, 26] }],
    ["up against an enemy", TANK, [[20, 25]], "would be within 1″ of Auxilia I"],
    ["through rough ground on tracks", TANK, [[23, 24]], "cannot get past the river", {}, river],
    ["through impassable ground", RIFLES, [[10, 24.5]], "cannot get past the sea", {}, [block("sea", 10, 27, 20, 1)]],
    ["with the other side's unit", COHORT, [[10, 16]], "must wait for its own side’s movement"],
  ])("a move %s is refused", (_, id, legs, why, spots, terrain) => {
    const t = table(spots, terrain);
    expect(() => t.go(id, ...legs)).toThrow(why);
  });

  test("a unit moves once, passes through friends, and turns for free", () => {
    const t = table({ [RIFLES]: [20, 34] });
    t.act({ type: "place", moves: [{ unitId: TANK, path: [], facing: 90 }] });
    expect(t.state().stocks.fuel).toBe(100);
    t.go(RIFLES, [20, 28]);
    t.go(TANK, [26, 30]);
    expect(t.state().stocks.fuel).toBe(99);
    expect(() => t.go(RIFLES, [20, 27])).toThrow("has moved");
    t.endPhase();
    expect(() => t.go(GUN, [30, 43])).toThrow("must wait");
  });

  test("a group moves as one, so one may take another's place, but not the same place", () => {
    const t = table({ [RIFLES]: [20, 34] });
    const moving = (...moves: object[]) => t.act({ type: "place", moves });
    expect(() => moving(t.move(RIFLES, [24, 31]), t.move(TANK, [24, 30]))).toThrow("would overlap");
    expect(() => moving(t.move(RIFLES, [20, 35]), t.move(RIFLES, [20, 36]))).toThrow("named twice");
    moving(t.move(RIFLES, [20, 30]), t.move(TANK, [26, 30]));
    expect(t.at(RIFLES)).toEqual([20, 30]);
  });

  test("nothing is stated by hand on screen, and nothing is placed at a real table", () => {
    expect(() => table().act({ type: "move", unitIds: [TANK] })).toThrow("does the measuring");
    const real = timeConquistadors.begin(timeConquistadors.setUp({}) as never);
    expect(decide(timeConquistadors, real, { type: "ready" }, null)).toMatchObject({
      detail: expect.stringContaining("real table"),
    });
  });
});

describe("TC-6 charges", () => {
  test.each([
    ["front", [20, 30], false, [20, 24.5]],
    ["flank", [28, 22], true, [23, 22]],
    ["rear", [20, 14], true, [20, 19.5]],
  ])("from the %s arc, whatever the player says", (_, spot, flank, home) => {
    const t = table({ [TANK]: spot });
    t.act(charge(TANK, AUXILIA, { flank: !flank }));
    expect([t.state().contacts[0].flank, t.at(TANK), t.state().stocks.fuel]).toEqual([flank, home, 99]);
  });

  test("one that cannot reach is refused, and one that finds the front taken goes round", () => {
    expect(() => table().act(charge(RIFLES, COHORT))).toThrow("can move 6″, not 13″");
    const t = table({ [RIFLES]: [20, 27], [TANK]: [22, 30] });
    t.act(charge(RIFLES, AUXILIA));
    t.act(charge(TANK, AUXILIA));
    expect(t.state().contacts.map(({ flank }) => flank)).toEqual([false, true]);
  });

  test("the melee is fought by itself, and the lost leave the table", () => {
    const t = table();
    t.act(charge(TANK, AUXILIA));
    while (t.state().phase !== "melee") t.endPhase();
    t.act(t.forced(), { drawn: [0, 2] });
    expect([t.unit(AUXILIA).fate, t.base(AUXILIA), t.forced()]).toEqual([
      "eliminated",
      undefined,
      { type: "endPhase" },
    ]);
  });
});

describe("TC-12 shooting", () => {
  function shooting(spots = {}, terrain = []) {
    const t = table(spots, terrain);
    t.endPhase();
    return t;
  }

  test("range is from edge to edge", () => {
    shooting({ [COHORT]: [10, 10] }).act(shot(RIFLES, 3, COHORT), { drawn: [0] });
    expect(() => shooting({ [COHORT]: [10, 9.9] }).act(shot(RIFLES, 3, COHORT))).toThrow(
      "18.1″ from 1st Platoon, whose range is 18″",
    );
  });

  test.each(["wood", "town", "hill"] as const)("a %s blocks sight through it, but not into it", (kind) => {
    expect(() => shooting({}, [block(kind, 10, 22, 4, 4)]).act(shot(RIFLES, 3, COHORT))).toThrow(
      "cannot see Cohors I past",
    );
    shooting({}, [block(kind, 10, 16, 6, 6)]).act(shot(RIFLES, 3, COHORT), { drawn: [0] });
  });

  test("the table says who is in cover", () => {
    const drawOf = (terrain, cover) =>
      shooting({}, terrain)
        .act(shot(RIFLES, 3, COHORT, { cover }), { drawn: [0] })
        .find(({ type }) => type === "shot");
    expect(drawOf([block("scrub", 10, 15, 6, 6)], false)).toMatchObject({ draw: { count: 2 } });
    expect(drawOf([], true)).toMatchObject({ draw: { count: 3 } });
  });

  test("the phase passes by itself when nobody has a target, or nobody has one left", () => {
    const far = { [COHORT]: [10, 2], [AUXILIA]: [20, 2] };
    expect(shooting(far, [block("hill", 24, 10, 48, 2)]).state().phase).toBe("defenderMoves");
    const t = shooting(far);
    expect(t.forced()).toBeNull();
    t.act(shot(GUN, 4, COHORT), { drawn: [0] });
    expect(t.forced()).toEqual({ type: "endPhase" });
  });
});

import { describe, expect, test } from "vitest";
import { gapBetween } from "@/lib/table/field";
import { INCH } from "@/lib/table/geometry";
import { block } from "@/lib/table/terrain";
import { onScreen } from "../../support/on-screen";

const [CARRIERS, WORKERS, SQUIRTERS] = ["termites-1", "termites-2", "termites-3"];
const [WARRIORS, SPRAYERS, JAWS] = ["ants-1", "ants-2", "ants-3"];
const line = (entry: string, extras?: object) => ({ entry, count: 1, extras });
const request = {
  scenario: "ambush",
  allowIllegal: true,
  forces: {
    termites: { list: "termites", lines: [line("worker", { young: 5 }), line("worker"), line("squirter")] },
    ants: { list: "ants", lines: [line("warrior"), line("squirter"), line("jaws")] },
  },
};

/** At the termites' second move. Ants that are given a spot have entered there. */
function ambush(spots: object, terrain = []) {
  const t = onScreen(
    "ants",
    request,
    { [CARRIERS]: [20, 24], [WORKERS]: [4, 40], [SQUIRTERS]: [4, 4], ...spots },
    terrain,
  );
  for (const unit of t.state().units) if (unit.id in spots) unit.place = "table";
  return t;
}

function until(t: ReturnType<typeof ambush>, phase: string) {
  while (t.state().phase !== phase) t.endPhase();
  return t;
}

describe("AN-13 hidden deployment", () => {
  test("the ants wait along either long edge, and nowhere else", () => {
    const t = onScreen("ants", request);
    expect(() => t.go(WARRIORS, [40, 10])).toThrow("outside its deployment zone. See rule AN-13.");
    t.go(WARRIORS, [30, -1.75]);
    t.go(JAWS, [90, 49.75]);
    t.act({ type: "ready" });
    expect([t.unit(WARRIORS).mark, t.unit(JAWS).mark]).toEqual([
      { edge: "left", foot: 3 },
      { edge: "right", foot: 8 },
    ]);
  });

  test("only the ants' player sees them, and the GM too unless the computer has them", () => {
    const t = ambush({});
    const sees = (role: string) => t.view(role).screen.bases.some(({ id }) => id === WARRIORS);
    expect(["ants", "gm", "termites", "spectator"].map(sees)).toEqual([true, true, false, false]);
    t.act({ type: "handOver", side: "ants", computer: { bot: "standard" } });
    expect(sees("gm")).toBe(false);
  });

  test("a hidden base betrays itself to no move, and enters by moving or charging", () => {
    const t = onScreen("ants", request, {
      [CARRIERS]: [50, 8],
      [WORKERS]: [60, 12],
      [WARRIORS]: [56, -1.75],
      [JAWS]: [30, -1.75],
    });
    t.go(CARRIERS, [56, 2]);
    until(t, "antsMove").go(JAWS, [30, 9]);
    t.act({ type: "charge", baseIds: [WARRIORS], targetId: CARRIERS });
    expect(
      t
        .view("termites")
        .screen.bases.filter(({ side }) => side === "ants")
        .map(({ id }) => id),
    ).toEqual([WARRIORS, JAWS]);
  });
});

describe("AN-15 keeping clear", () => {
  test("carriers neither stop nor pass within one move of an ant, though others may", () => {
    const t = ambush({ [WARRIORS]: [36, 24], [JAWS]: [26, 32.5], [WORKERS]: [24, 18] });
    expect(() => t.go(CARRIERS, [28, 21])).toThrow("See rule AN-15.");
    t.go(WORKERS, [31, 24]);
    const passing = ambush({ [CARRIERS]: [20, 24], [JAWS]: [26, 15.5, 45] });
    expect(() => passing.go(CARRIERS, [20, 25], [26, 24], [30, 26])).toThrow("AN-15");
  });

  test("those that start too near are moved away as the phase ends", () => {
    const t = ambush({ [WARRIORS]: [26, 24] });
    t.endPhase();
    expect(gapBetween(t.base(CARRIERS), t.base(WARRIORS))).toBeGreaterThan(6 * INCH);
  });

  test("with nowhere to go, they stand", () => {
    const t = ambush({
      [CARRIERS]: [2, 2],
      [SQUIRTERS]: [40, 40],
      [WARRIORS]: [9, 2],
      [JAWS]: [2, 9],
      [SPRAYERS]: [9, 9],
    });
    t.endPhase();
    expect(t.at(CARRIERS)).toEqual([2, 2]);
  });
});

test("AN-9, AN-14 carriers that are charged turn to face, and drop their young where others can fetch them", () => {
  const t = until(ambush({ [WARRIORS]: [20, 10], [WORKERS]: [10, 30] }), "antsMove");
  t.act({ type: "charge", baseIds: [WARRIORS], targetId: CARRIERS });
  expect([t.at(WARRIORS), t.base(CARRIERS).facing]).toEqual([[20, 21], 0]);
  expect(gapBetween(t.base("young-1"), t.base(CARRIERS))).toBeLessThan(INCH);
  until(t, "melee").act(t.forced(), {
    rolled: [
      [1, 1, 1, 1, 1],
      [1, 1, 1],
    ],
  });
  t.endPhase();
  t.act({ type: "pickUp", baseId: WORKERS, youngId: "young-1" });
  expect([t.unit(WORKERS).carrying, t.base("young-1")]).toEqual([5, undefined]);
  expect(() => t.go(WORKERS, [4, 30])).toThrow("has moved");
});

test("AN-16 only termites leave, and only by the far edge", () => {
  const t = ambush({ [CARRIERS]: [90, 24], [WORKERS]: [90, 4], [WARRIORS]: [90, 44] });
  expect(() => t.go(WORKERS, [90, -2])).toThrow("off the table");
  const ants = until(ambush({ [WARRIORS]: [90, 44] }), "antsMove");
  expect(() => ants.go(WARRIORS, [97, 44])).toThrow("off the table");
  t.go(CARRIERS, [97, 24]);
  expect([t.base(CARRIERS), t.state().outcome.winner]).toEqual([undefined, "termites"]);
});

test("AN-16 a base that is leaving is in nobody's way", () => {
  const t = ambush({ [WORKERS]: [88, 20], [SQUIRTERS]: [88, 26] });
  t.act({ type: "place", moves: [t.move(SQUIRTERS, [94.4, 21]), t.move(WORKERS, [96.5, 20])] });
  expect([t.at(SQUIRTERS), t.base(WORKERS)]).toEqual([[94.4, 21], undefined]);
});

describe("squirts", () => {
  test("AN-1, AN-18 need range and sight", () => {
    const squirt = (spots: object, terrain = []) =>
      until(ambush({ [JAWS]: [4, 12], ...spots }, terrain), "termitesSquirt").act(
        { type: "squirt", baseId: SQUIRTERS, targetId: WARRIORS },
        { rolled: [[1, 1]] },
      );
    squirt({ [WARRIORS]: [31, 4] });
    expect(() => squirt({ [WARRIORS]: [31.2, 4] })).toThrow("whose range is 24″. See rule AN-1.");
    expect(() => squirt({ [WARRIORS]: [31, 4] }, [block("stone", 15, 4, 3, 3)])).toThrow("past the stone");
  });

  test("AN-8 splash falls on whatever is within 6″ of the target, whoever the player names", () => {
    const t = until(
      ambush({ [WORKERS]: [60, 24], [SPRAYERS]: [66, 24], [JAWS]: [60, 33], [WARRIORS]: [60, 14.9] }),
      "antsSquirt",
    );
    const misses = [...Array(2).fill([1, 1, 1, 1, 1]), ...Array(2).fill([1, 1])];
    const events = t.act(
      { type: "squirt", baseId: SPRAYERS, targetId: WORKERS, splashIds: [WARRIORS] },
      { rolled: misses },
    );
    expect(events.filter(({ type }) => type === "harmed").map(({ baseId }) => baseId)).toEqual([WORKERS, JAWS]);
  });
});

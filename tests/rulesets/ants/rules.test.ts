import { describe, expect, test } from "vitest";
import { unitsOf } from "@/lib/battle/module/army-lists";
import { ruleset } from "@/lib/rulesets/ants/ruleset";
import { force, tabletop } from "../../support/tabletop";

function battle(termites: string[], ants: string[], tables = {}) {
  const colony = (list: string, castes: string[]) => force(list, ...castes.map((caste) => unitsOf(1, caste)));
  return tabletop(ruleset, { forces: { termites: colony("termites", termites), ants: colony("ants", ants) }, tables });
}

const NEXT = { type: "endPhase" } as const;
const FIGHT = { type: "fight", baseId: "termites-1" } as const;
const charge = (baseId: string, targetId: string) => ({ type: "charge" as const, baseIds: [baseId], targetId });
const melee = (termites: string, ants: string) =>
  battle([termites], [ants])
    .act(charge("termites-1", "ants-1"))
    .put({ phase: "melee" })
    .set("termites-1", { acted: false });

test("AN-2 a turn runs in order, and passes over a phase with nothing in it", () => {
  const t = battle(["squirter", "worker"], ["squirter", "worker"]).act(charge("termites-2", "ants-2"));
  expect([1, 2, 3, 4].map(() => t.act(NEXT).battle.phase)).toEqual([
    "termitesSquirt",
    "antsMove",
    "antsSquirt",
    "melee",
  ]);
  expect(battle(["worker"], ["worker"]).act(NEXT).act(NEXT).battle).toMatchObject({ turn: 2, phase: "termitesMove" });
  expect(() => battle(["worker"], ["worker"]).act(charge("ants-1", "termites-1"))).toThrow("AN-2");
});

test("AN-2 melee is simultaneous: a base that is wiped out still bites", () => {
  const t = melee("worker", "worker")
    .set("termites-1", { insects: [1] })
    .set("ants-1", { insects: [1] });
  expect(t.act(FIGHT, [6], [1], [6], [1]).battle.outcome?.winner).toBe("draw");
});

test("AN-4 a save stops one hit of a die's two", () => {
  expect(melee("warrior", "jaws").act(FIGHT, [6, 1, 1], [4], [1, 1]).unit("ants-1").insects).toEqual([2, 3]);
});

test("AN-5 melee hits fall on the most wounded, carry over and last", () => {
  const t = melee("warrior", "jaws").set("termites-1", { insects: [1, 2, 2] });
  expect(t.act(FIGHT, [1, 1, 1], [6, 1], [1]).act(NEXT).unit("termites-1").insects).toEqual([1, 2]);
});

test("AN-6 a direct squirt's spare hit is lost, and it has no splash", () => {
  const t = battle(["squirter"], ["worker", "worker"]).act(NEXT);
  const squirt = { type: "squirt", baseId: "termites-1", targetId: "ants-1" } as const;
  expect(() => t.act({ ...squirt, splashIds: ["ants-2"] })).toThrow("AN-6");
  expect(t.act(squirt, [6, 4], [1, 6]).unit("ants-1").insects).toHaveLength(4);
});

describe("an area squirt", () => {
  const table = () => battle(["worker", "jaws"], ["squirter", "jaws"]).put({ phase: "antsSquirt" });
  const squirt = { type: "squirt", baseId: "ants-1", targetId: "termites-1" } as const;

  test("AN-7 the second squirter rolls only against those that the first left alive", () => {
    const t = table().act(squirt, [5, 6, 6, 4, 1], [6, 1, 1], [5, 1, 1], [1]);
    expect(t.unit("termites-1").insects).toHaveLength(2);
  });

  test("AN-8 splash hits friends on a 6, but never the squirters", () => {
    const miss = [1, 1, 1, 1, 1];
    const t = table().act({ ...squirt, splashIds: ["ants-2"] }, miss, miss, [6, 5], [1], [5, 5]);
    expect(t.unit("ants-2").insects).toEqual([2, 3]);
    expect(() => table().act({ ...squirt, splashIds: ["ants-1"] })).toThrow("AN-8");
  });
});

test("AN-9 a base fights only to its front, and turns once that enemy is dead", () => {
  const t = battle(["squirter", "squirter"], ["jaws"]);
  t.act(charge("termites-1", "ants-1")).act(charge("termites-2", "ants-1")).act(NEXT).act(NEXT);
  t.act(FIGHT, [1, 1], [1, 1], [6, 6], [1, 1]);
  expect(t.battle.units.map(({ insects, front }) => [insects, front])).toEqual([
    [[], null],
    [[2, 2], "ants-1"],
    [[3, 3], "termites-2"],
  ]);
});

test("AN-10 a melee is a round a turn or fought to the end, and holds its bases", () => {
  const t = melee("squirter", "jaws");
  expect(() => t.act(NEXT)).toThrow("AN-10");
  t.act(FIGHT, [1, 1], [1, 1]);
  expect(() => t.act(FIGHT)).toThrow("AN-10");
  t.put({ phase: "termitesSquirt" });
  expect(() => t.act({ type: "squirt", baseId: "termites-1", targetId: "ants-1" })).toThrow("AN-10");
  const long = melee("squirter", "jaws").act({ ...FIGHT, toTheEnd: true }, [1, 1], [6, 1], [1], [1], [6, 1], [1]);
  expect(long.battle.outcome?.winner).toBe("ants");
});

test("AN-11 the author's example leaves two workers to face two jaws", () => {
  const t = melee("worker", "jaws").act(FIGHT, [6, 1, 2, 3, 5], [4], [4, 5], [2, 5]);
  expect(t.battle.units.map(({ insects }) => insects)).toEqual([
    [1, 1],
    [3, 3],
  ]);
});

test.each([
  [[[6, 1, 1, 1, 7]], "a d6 shows 1 to 6, not 7. See rule AN-3."],
  [[[6, 1]], "takes 5 dice, not 2. See rule AN-3."],
  [[[1, 1, 1, 1, 1], [1, 1], [1]], "More throws were stated (3) than this takes (2). See rule AN-3."],
])("dice that cannot have been rolled are refused by rule: %j", (rolled, words) => {
  expect(() => melee("worker", "jaws").act(FIGHT, ...rolled)).toThrow(words);
});

test("a free battle that runs out of time goes to the side that took fewer hits", () => {
  const t = battle(["jaws"], ["jaws"], { "turns.battle": 1 }).set("ants-1", { insects: [2, 3] });
  expect(t.act(NEXT).act(NEXT).battle.outcome?.winner).toBe("termites");
});

describe("Ambush", () => {
  const ids = (side: string, count: number) => Array.from({ length: count }, (_, index) => `${side}-${index + 1}`);
  const marking = (tables = {}) => tabletop(ruleset, { scenario: "ambush", tables });
  const marked = (tables = {}) =>
    marking(tables)
      .act({ type: "mark", baseIds: ids("ants", 20), edge: "left", foot: 3 })
      .act(NEXT);
  const sprung = () =>
    marked()
      .put({ phase: "antsMove" })
      .act({ type: "enter", baseIds: ["ants-1"] });

  test("AN-12 the forces are the author's, and only the GM's say-so changes them", () => {
    const { units, young } = marking().battle;
    const count = (side: string) =>
      ["worker", "squirter", "jaws", "warrior"].map(
        (kind) => units.filter((base) => base.side === side && base.kind === kind).length,
      );
    expect([count("termites"), count("ants"), young]).toEqual([[10, 5, 5, 8], [4, 4, 4, 8], 30]);
    const request = { scenario: "ambush", forces: { ants: force("ants", unitsOf(2, "jaws")) } };
    expect(() => tabletop(ruleset, request)).toThrow("AN-12");
    expect(tabletop(ruleset, { ...request, allowIllegal: true }).battle.units).toHaveLength(30);
  });

  test("AN-14 a heap of young never counts as an unharmed base, even when it is gone", () => {
    const t = marked().act({ type: "drop", baseId: "termites-1" });
    expect(ruleset.condition(t.unit("young-1"))).toBe("5 left on the ground");
    t.act({ type: "pickUp", baseId: "termites-7", youngId: "young-1" });
    expect(ruleset.condition(t.unit("young-1"))).toBe("none left on the ground");
  });

  test("AN-13 every base is marked, and its mark is the ants' secret until it enters", () => {
    expect(() => marking().act(NEXT)).toThrow("AN-13");
    const seen = (role: string) => ruleset.view?.(sprung().battle, role).units.filter(({ mark }) => mark).length;
    expect(["gm", "ants", "termites", "spectator"].map(seen)).toEqual([20, 20, 1, 1]);
    expect(marking().act({ type: "mark", baseIds: ["ants-1"], edge: "left", foot: 7 }).said).not.toMatch(/left|7/);
  });

  test("AN-14 a charged carrier drops its young, which have no save", () => {
    const t = sprung()
      .act({ type: "enter", baseIds: ["ants-2"] })
      .act(charge("ants-1", "termites-1"));
    expect([t.unit("termites-1").carrying, t.unit("young-1").insects.length]).toEqual([0, 5]);
    t.act(charge("ants-2", "young-1")).act(NEXT).act({ type: "fight", baseId: "ants-2" }, [6, 6, 1, 1, 1]);
    expect(t.unit("young-1").insects).toHaveLength(3);
  });

  test("AN-14 dead carriers drop their young, and only free workers pick them up", () => {
    const t = marked().act({ type: "setUnit", unitId: "termites-1", values: { hits: 3 } });
    const pickUp = (baseId: string) => t.act({ type: "pickUp", baseId, youngId: "young-1" });
    expect(() => pickUp("termites-2")).toThrow("no worker free");
    expect(() => pickUp("termites-28")).toThrow("AN-14");
    expect(pickUp("termites-7").unit("termites-7").carrying).toBe(2);
  });

  test("AN-15 carriers do not charge", () => {
    expect(() => sprung().put({ phase: "termitesMove" }).act(charge("termites-1", "ants-1"))).toThrow("AN-15");
  });

  test.each([
    [18, "termites"],
    [17, "draw"],
    [12, "draw"],
    [11, "ants"],
  ])("AN-16 %i young saved by the last turn: %s", (saved, winner) => {
    const t = marked({ "turns.ambush": 1 }).set("termites-1", { carrying: saved % 5 });
    t.act({ type: "leave", baseIds: ids("termites", 1 + Math.floor(saved / 5)) });
    while (!t.battle.outcome) t.act(NEXT);
    expect(t.battle.outcome.winner).toBe(winner);
  });
});

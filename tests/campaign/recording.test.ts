import { describe, expect, test } from "vitest";
import { cellAt } from "@/lib/battle/sheet";
import { ledger } from "@/lib/campaign/stores/ledger";
import { HOUSE_RULES } from "@/lib/campaign/template/house-rules";
import { presetRules, presetValues } from "@/lib/campaign/template/presets";
import { club, TANK } from "../support/club";

const RAISED = [
  { unitType: "cohort", name: "Cohors Prima" },
  { unitType: "cohort", name: "Cohors Altera", fate: "routed" },
  { unitType: "cavalry", name: "Ala", fate: "eliminated" },
];

describe("a Roman unit that is new to a recorded battle", () => {
  test("can be named as a defector, at first or in a correction", () => {
    const c = club();
    c.record("republic", { raised: RAISED, recruits: { raisedDefectors: [1] } });
    const sides = () => ["Cohors Prima", "Cohors Altera"].map((name) => c.unit(name).side);
    expect(sides()).toEqual(["rome", "republic"]);
    c.send({ type: "amendBattle", battleId: c.state().results[0].id, recruits: { raisedDefectors: [0] } });
    expect(sides()).toEqual(["republic", "rome"]);
  });

  test.each([
    [2, "fought in the battle, and lived"],
    [3, "No Roman unit is raised at place 3"],
  ])("at place %i cannot come over", (place, why) => {
    expect(() => club().record("republic", { raised: RAISED, recruits: { raisedDefectors: [place] } })).toThrow(why);
  });
});

test("the ledger names a recorded march apart from spending that has no unit", () => {
  const c = club();
  const lines = () =>
    ledger(c.state(), c.entries())
      .at(-1)
      ?.byUnit.map(({ name, spent }) => [name, spent.fuel]);
  c.record("republic", { marchFuel: 4 });
  expect(lines()).toEqual([["The march", 4]]);
  c.record("republic", { marchFuel: 4, spent: { fuel: 5 }, units: [{ unitId: c.idOf(TANK), spent: { fuel: 2 } }] });
  expect(lines()).toEqual([
    ["The march", 4],
    [TANK, 2],
    ["No unit named", 3],
  ]);
});

test("a refusal for want of fuel says how much of it is the march", () => {
  expect(() => club().record("republic", { spent: { fuel: 100 }, marchFuel: 2 })).toThrow(
    "That takes 102 fuel, and the stores hold 100 fuel. That includes 2 for the march.",
  );
});

describe("a total lowered beneath the units' shares", () => {
  function amend(tank: object) {
    const c = club();
    const unitId = c.idOf(TANK);
    c.record("republic", { units: [{ unitId, spent: { fuel: 10, tankShells: 6 } }] });
    const battleId = c.state().results[0].id;
    c.send({ type: "amendBattle", battleId, spent: { fuel: 4 }, units: [{ unitId, ...tank }] });
    return c;
  }

  test("takes their place, though a casualty changes too", () => {
    const c = amend({ hits: 2, spent: { fuel: 10, tankShells: 6 } });
    expect(c.view().stocks).toMatchObject({ fuel: 96, tankShells: 114 });
    expect(c.unit(TANK).hits).toBe(2);
  });

  test("is refused if the same correction states a larger share", () => {
    expect(() => amend({ spent: { fuel: 7 } })).toThrow("7 fuel, which is more than the battle’s total of 4");
  });
});

describe("a preset", () => {
  const over = (rules: object) => (path: string) => Number(cellAt(rules, path));

  test("sets only its own figures", () => {
    expect(Object.fromEntries(presetValues("harder", over({ ...HOUSE_RULES, townsToWin: 9 })))).toEqual({
      "lastRomanArmy.cohort": 6,
      "lastRomanArmy.veterans": 3,
    });
  });

  test("takes back another preset's, but not one that the GM has changed since", () => {
    expect(Object.fromEntries(presetValues("standard", over({ ...presetRules("easier"), headStart: 3 })))).toEqual({
      townsToWin: 5,
      cohortsPerRomanWin: 4,
      "firstRomanArmy.cohort": 5,
    });
  });
});

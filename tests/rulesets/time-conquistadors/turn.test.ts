import { describe, expect, test } from "vitest";
import { phaseName } from "@/lib/rulesets/time-conquistadors/battle";
import { currentMove } from "@/lib/rulesets/time-conquistadors/supply";
import { NO_SHOCK, SHOOTING, table } from "../../support/table";

const withFuel = (fuel: number) => ({ stocks: { fuel, smallArms: 320, tankShells: 120, artilleryShells: 200 } });

describe("the turn", () => {
  test("TC-12 the attacker moves and shoots, then the defender, then melee", () => {
    const t = table({}, { attacker: "rome" });
    t.charge("cohort", "rifles");
    const phases = [1, 2, 3, 4].map(() => {
      t.endPhase();
      return phaseName(t.battle);
    });
    expect(phases).toEqual(["Rome shoots", "The Republic moves", "The Republic shoots", "Melee"]);
  });

  test("TC-12 phases with nothing to do are passed over", () => {
    const t = table({}, { phase: "defenderMoves" }, { rome: { cohort: "cohort" } });
    t.endPhase();
    expect(t.battle).toMatchObject({ turn: 2, phase: "attackerMoves" });
  });

  test("TC-12 a unit fires once a turn, in its own side's phase, at the enemy", () => {
    const t = table();
    expect(() => t.shoot({ rifles: 3 }, "cohort", 0)).toThrow("Nobody shoots in this phase");
    t.endPhase();
    expect(() => t.shoot({ slingers: 2 }, "rifles", 0)).toThrow("own side’s shooting");
    expect(() => t.shoot({ rifles: 3 }, "tank", 0)).toThrow("same side");
    t.shoot({ rifles: 3 }, "cohort", 0);
    expect(() => t.shoot({ rifles: 3 }, "cohort", 0)).toThrow("has fired");
    t.goTo("attackerShoots", 2);
    expect(t.unit("rifles").fired).toBe(false);
  });

  test("TC-12 a unit in melee neither shoots nor is shot at", () => {
    const t = table();
    t.charge("rifles", "cohort");
    t.endPhase();
    expect(() => t.shoot({ rifles: 3 }, "aux", 0)).toThrow("rifles cannot fire: it is in melee");
    expect(() => t.shoot({ maxim: 4 }, "cohort", 0)).toThrow("cohort cannot be shot at: it is in melee");
  });

  test("TC-12 guns move or fire, while tanks do both", () => {
    const t = table();
    expect(() => t.charge("gun", "cohort")).toThrow("is a gun");
    t.endPhase("gun", "tank");
    expect(() => t.shoot({ gun: 4 }, "cohort", 0)).toThrow("moved this turn");
    expect(t.shoot({ tank: 3 }, "cohort", 0).draws).toHaveLength(1);
  });
});

describe("fuel", () => {
  test("TC-10 a vehicle pays 1 fuel in a turn in which it moves or charges, and nothing else does", () => {
    const t = table();
    t.charge("tank", "cohort");
    expect(() => t.endPhase("tank")).toThrow("is in melee");
    t.endPhase("tank2", "tank2", "gun", "rifles");
    expect(t.battle.spending).toEqual([
      { unitId: "tank", stock: "fuel", amount: 1 },
      { unitId: "tank2", stock: "fuel", amount: 1 },
    ]);
    expect(t.battle.stocks.fuel).toBe(98);
  });

  test("TC-10 two tanks cannot move on one fuel", () => {
    expect(() => table({}, withFuel(1)).endPhase("tank", "tank2")).toThrow("takes 2 fuel, and the stores hold 1");
  });

  test.each([
    [26, 9],
    [25, 5],
    [0, 0],
  ])("TC-11 with %i of 100 fuel a tank moves %i inches", (fuel, inches) => {
    const t = table({}, withFuel(fuel));
    expect(currentMove(t.unit("tank").profile, t.battle)).toBe(inches);
  });

  test("TC-11 a dry tank cannot move, but can still fire", () => {
    const t = table({}, withFuel(0));
    expect(() => t.charge("tank", "cohort")).toThrow("has no fuel");
    t.endPhase();
    expect(t.shoot({ tank: 3 }, "cohort", 0).draws[0].count).toBe(3);
  });
});

describe("the end", () => {
  test("TC-13 an army breaks at half its non-skirmishers, rounded up", () => {
    const t = table({}, SHOOTING);
    t.shoot({ rifles: 3 }, "slingers", 2);
    t.shoot({ rifles2: 3 }, "aux", 3);
    t.shoot({ rifles3: 3 }, "aux2", 3);
    expect(t.battle.outcome).toBeNull();
    t.shoot({ maxim: 4 }, "horse", 3);
    expect(t.battle.outcome).toEqual({ winner: "republic", how: "broken" });
    expect(() => t.endPhase()).toThrow("is over");
  });

  test("TC-13 an army of skirmishers alone is not broken before it has lost any", () => {
    const t = table({}, {}, { rome: { one: "slingers", two: "slingers" } });
    t.endPhase();
    expect(t.battle.outcome).toBeNull();
    t.shoot({ rifles: 3 }, "one", 2);
    expect(t.battle.outcome?.winner).toBe("republic");
  });

  test("TC-13 both armies breaking in one round of melees is a draw", () => {
    const t = table(
      NO_SHOCK,
      {},
      { republic: { tank: "tank", maxim: "maxim" }, rome: { horse: "cavalry", cohort: "cohort" } },
    );
    t.charge("tank", "horse");
    t.charge("maxim", "cohort");
    t.goTo("melee");
    t.fight("tank", "horse", 0, 1);
    expect(t.battle.outcome).toBeNull();
    t.fight("maxim", "cohort", 0, 0);
    expect(t.battle.outcome).toEqual({ winner: "draw", how: "broken" });
  });

  test("TC-13 the end of turn 12 is a draw", () => {
    const t = table({}, { turn: 11, phase: "defenderShoots" });
    t.endPhase();
    expect(t.battle).toMatchObject({ turn: 12, outcome: null });
    t.goTo("defenderShoots");
    t.endPhase();
    expect(t.battle.outcome).toEqual({ winner: "draw", how: "turnLimit" });
  });

  test("TC-13 a side may concede, and the GM may declare any result", () => {
    const [conceded, declared] = [table(), table()];
    conceded.act({ type: "concede", side: "republic" });
    declared.act({ type: "declare", winner: "draw" });
    expect([conceded.battle.outcome?.winner, declared.battle.outcome?.winner]).toEqual(["rome", "draw"]);
  });
});

describe("by hand", () => {
  test("the log says what the GM set", () => {
    const t = table();
    t.charge("rifles", "aux");
    const told = [
      t.act({ type: "separate", attackerId: "rifles", defenderId: "aux" }),
      t.setHits("cohort", 2),
      t.act({ type: "setBag", side: "rome", bag: { white: 3, black: 9 } }),
      t.goTo("defenderMoves", 4),
    ];
    for (const { lines } of told) expect(lines[0]).toMatch(/^By hand, the GM/);
    expect(t.battle).toMatchObject({
      turn: 4,
      phase: "defenderMoves",
      contacts: [],
      bags: { rome: { white: 3, black: 9 } },
    });
    expect(t.unit("cohort").hits).toBe(2);
  });

  test("a unit's black goes in with its loss, and comes out when it is put back", () => {
    const t = table();
    t.setHits("cohort", 5);
    expect(t.battle.bags.rome.black).toBe(5);
    t.setHits("cohort", 4);
    expect([t.unit("cohort").fate, t.battle.bags.rome.black]).toEqual(["standing", 4]);
  });

  test("impossible hits and turns are refused", () => {
    const t = table();
    expect(() => t.setHits("cohort", 6)).toThrow("strength of 5");
    expect(() => t.act({ type: "setUnit", unitId: "cohort", hits: 5, fate: "routed" })).toThrow("is eliminated");
    expect(() => t.goTo("melee", 13)).toThrow("no turn 13");
  });
});

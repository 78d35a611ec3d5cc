import { describe, expect, test } from "vitest";
import { fullestFire, planShot } from "@/lib/rulesets/time-conquistadors/shooting";
import { currentFire } from "@/lib/rulesets/time-conquistadors/supply";
import { isRefusal } from "@/lib/util/refusal";
import { NO_SHOCK, SHOOTING, table } from "../../support/table";

const stocks = (changes: object) => ({ fuel: 100, smallArms: 320, tankShells: 120, artilleryShells: 200, ...changes });

describe("the draw", () => {
  test("TC-1 each army has its own bag, and fire draws from the target's", () => {
    const t = table(
      { ...NO_SHOCK, bags: { republic: { white: 9, black: 1 }, rome: { white: 7, black: 5 } } },
      SHOOTING,
    );
    expect(t.shoot({ rifles: 3 }, "cohort", 0).draws[0].bag).toEqual({ white: 7, black: 5 });
    t.goTo("defenderShoots");
    expect(t.shoot({ slingers: 2 }, "rifles", 0).draws[0].bag).toEqual({ white: 9, black: 1 });
  });

  test("TC-2 counters go back after a draw", () => {
    const t = table(NO_SHOCK, SHOOTING);
    t.shoot({ rifles: 3 }, "cohort", 2);
    expect(t.battle.bags.rome).toEqual({ white: 20, black: 4 });
  });

  test("TC-2 a draw larger than the bag takes the whole bag", () => {
    const t = table({ ...NO_SHOCK, bags: { rome: { white: 1, black: 1 } } }, SHOOTING);
    expect(() => t.shoot({ gun: 4 }, "cohort", 0)).toThrow("exactly 1");
    expect(t.shoot({ gun: 4 }, "cohort", 1).draws[0].count).toBe(2);
  });

  test.each([
    [0, 0],
    [1, 1],
    [3, 1],
  ])("TC-3 %i black gives %i hit", (blacks, hits) => {
    const t = table({}, SHOOTING);
    t.shoot({ gun: 4 }, "cohort", blacks);
    expect(t.unit("cohort")).toMatchObject({ hits, fate: "standing" });
  });

  test("TC-3 units combine their fire into one draw of 8 at most", () => {
    const t = table({}, SHOOTING);
    expect(() => t.shoot({ rifles: 3, rifles2: 3, rifles3: 3 }, "cohort", 0)).toThrow("8 counters at most");
    expect(t.shoot({ rifles: 3, rifles2: 3, rifles3: 2 }, "cohort", 0).draws).toMatchObject([{ count: 8 }]);
    expect(t.battle.units.filter((unit) => unit.fired)).toHaveLength(3);
  });

  test("TC-3 a unit cannot be named twice to double its fire", () => {
    const firer = { unitId: "rifles", fire: 3 };
    expect(() => table({}, SHOOTING).act({ type: "shoot", firers: [firer, firer], targetId: "cohort" }, 0)).toThrow(
      "named twice",
    );
  });

  test.each([
    [2, "standing"],
    [3, "routed"],
  ])("TC-4 %i black against morale 2 leaves it %s, with one hit", (blacks, fate) => {
    const t = table({}, SHOOTING);
    t.shoot({ gun: 4 }, "aux", blacks);
    expect(t.unit("aux")).toMatchObject({ fate, hits: 1 });
  });

  test("TC-12 cover takes 1 from the fire received, but the whole shot is paid for", () => {
    const t = table({}, SHOOTING);
    expect(() => t.shoot({ rifles: 1 }, "cohort", 0, true)).toThrow("cover stops all");
    expect(t.shoot({ rifles: 3 }, "cohort", 0, true).draws[0].count).toBe(2);
    expect(t.battle.stocks.smallArms).toBe(317);
  });

  test("the log gives the bag, the draw and its chance", () => {
    const told = table({ ...NO_SHOCK, bags: { rome: { white: 16, black: 4 } } }, SHOOTING).shoot({ gun: 4 }, "aux", 3);
    expect(told.headline).toBe("aux routs");
    expect(told.draws).toEqual([
      {
        from: "Rome’s bag",
        meaning: "3 black against morale 2",
        bag: { white: 16, black: 4 },
        count: 4,
        blacks: 3,
        stated: true,
        odds: "A rout was 1.3% likely.",
      },
    ]);
    expect(told.lines.join(" ")).toMatch(/3 black against morale 2 .*making 16 white, 5 black/);
  });
});

describe("losses", () => {
  test("TC-7 a unit is eliminated when its hits reach its strength, and adds a black to its own bag", () => {
    const t = table(NO_SHOCK, SHOOTING);
    t.setHits("cohort", 4);
    t.shoot({ rifles: 3 }, "cohort", 1);
    expect(t.unit("cohort").fate).toBe("eliminated");
    expect([t.battle.bags.rome.black, t.battle.bags.republic.black]).toEqual([5, 4]);
  });

  test("TC-7 a last hit that also routs eliminates, and adds one black only", () => {
    const t = table(NO_SHOCK, SHOOTING);
    t.setHits("aux", 3);
    t.shoot({ rifles: 3 }, "aux", 3);
    expect([t.unit("aux").fate, t.battle.bags.rome.black]).toEqual(["eliminated", 5]);
  });

  test("TC-7 skirmishers add no black", () => {
    const t = table(NO_SHOCK, SHOOTING);
    t.setHits("slingers", 1);
    t.shoot({ rifles: 3 }, "slingers", 1);
    expect([t.unit("slingers").fate, t.battle.bags.rome.black]).toEqual(["eliminated", 4]);
  });

  test.each([
    [true, 5],
    [false, 4],
  ])("TC-7 with routs counting set to %s, a rout leaves %i black", (routAddsBlack, black) => {
    const t = table({ ...NO_SHOCK, routAddsBlack }, SHOOTING);
    t.shoot({ rifles: 3 }, "aux", 3);
    expect(t.battle.bags.rome.black).toBe(black);
  });

  test("a lost unit neither fires nor is shot at", () => {
    const t = table({}, SHOOTING);
    t.shoot({ rifles: 3 }, "aux", 3);
    t.setHits("maxim", 3);
    expect(() => t.shoot({ rifles2: 3 }, "aux", 0)).toThrow("has routed");
    expect(() => t.shoot({ maxim: 4 }, "cohort", 0)).toThrow("is eliminated");
  });
});

describe("shock", () => {
  const blacksAfterEach = (t: ReturnType<typeof table>, shots: Record<string, number>[]) =>
    shots.map((fire) => t.shoot(fire, "cohort", 0).draws[0].bag.black);
  const shots = [{ rifles: 3 }, { rifles2: 3 }, { maxim: 4 }, { tank: 3, gun: 4 }];

  test.each([
    ["eachClass", [7, 7, 10, 16]],
    ["oncePerBattle", [7, 7, 7, 7]],
    ["everyShot", [7, 10, 13, 19]],
  ] as const)("TC-8 %s: the blacks are in Rome's bag before the draw", (shockTiming, blacks) => {
    const t = table({ shockTiming }, SHOOTING);
    expect(blacksAfterEach(t, shots)).toEqual(blacks);
    expect(t.battle.bags.republic.black).toBe(4);
  });

  test("TC-8 a token round frightens nobody, and does not use up the shock", () => {
    expect(blacksAfterEach(table({}, SHOOTING), [{ rifles: 2 }, { rifles2: 3 }])).toEqual([4, 7]);
  });

  test("TC-8 on low stocks, all that a unit can fire is its halved fire", () => {
    expect(blacksAfterEach(table({}, { ...SHOOTING, stocks: stocks({ smallArms: 10 }) }), [{ rifles: 2 }])).toEqual([
      7,
    ]);
  });

  test("TC-8 slings cause no shock and cost nothing", () => {
    const t = table({}, { phase: "defenderShoots" });
    t.shoot({ slingers: 2 }, "rifles", 0);
    expect([t.battle.bags.republic.black, t.battle.spending]).toEqual([4, []]);
  });
});

describe("ammunition", () => {
  test("TC-10 each point of fire costs 1 of the weapon's stock, and less may be fired", () => {
    const t = table({}, SHOOTING);
    t.shoot({ rifles: 1, maxim: 4 }, "cohort", 0);
    t.shoot({ tank: 2, gun: 4 }, "cohort", 0);
    expect(t.battle.stocks).toEqual({ fuel: 100, smallArms: 315, tankShells: 118, artilleryShells: 196 });
    expect(() => t.shoot({ rifles2: 4 }, "cohort", 0)).toThrow("can fire 3 at most");
  });

  test("TC-10 combined fire cannot overspend a shared stock, and the fullest fire offered fits it", () => {
    const t = table({}, { ...SHOOTING, stocks: stocks({ smallArms: 3 }) });
    expect(() => t.shoot({ rifles: 2, rifles2: 2 }, "cohort", 0)).toThrow("takes 4 small arms, and the stores hold 3");
    const firers = fullestFire(t.battle, [t.unit("rifles"), t.unit("rifles2")], false);
    expect(firers.map(({ fire }) => fire)).toEqual([2, 1]);
    expect(isRefusal(planShot(t.battle, { firers, targetId: "cohort" }))).toBe(false);
  });

  test.each([
    [81, 3],
    [80, 2],
    [1, 1],
    [0, 0],
  ])("TC-11 with %i of 320 small arms a rifle platoon fires %i", (smallArms, fire) => {
    const t = table({}, { stocks: stocks({ smallArms }) });
    expect(currentFire(t.unit("rifles").profile, t.battle)).toBe(fire);
  });

  test("TC-11 with no ammunition, infantry still fights with the bayonet", () => {
    const t = table({}, { ...SHOOTING, stocks: stocks({ smallArms: 0 }) });
    expect(() => t.shoot({ rifles: 1 }, "cohort", 0)).toThrow("has no ammunition");
    t.goTo("attackerMoves");
    t.charge("rifles", "slingers");
    t.goTo("melee");
    t.fight("rifles", "slingers", 0, 0);
    expect(t.unit("slingers").fate).toBe("eliminated");
  });
});

import { describe, expect, test } from "vitest";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { nextAttacker } from "@/lib/campaign/fights/next-battle";
import { fightingUnits, suggestedRomans } from "@/lib/campaign/roster/armies";
import { club, GUN, PRISONERS, TANK } from "../../support/club";

describe("bags and shock", () => {
  test("TC-14 each battle starts from the original bags", () => {
    const c = club();
    c.start();
    c.act({ type: "endPhase" });
    c.act(c.shot(GUN, 4, "Auxilia I"), [3]);
    expect(c.battle().state.bags.rome).toEqual({ white: 20, black: 8 });
    c.act({ type: "declare", winner: "draw" });
    c.start();
    expect(c.battle().state.bags).toEqual({ republic: { white: 20, black: 4 }, rome: { white: 20, black: 4 } });
  });

  test.each([
    [["republic"], { side: "republic", wins: 1 }, [21, 20]],
    [["rome", "republic", "republic", "republic"], { side: "republic", wins: 3 }, [23, 20]],
    [["republic", "rome", "rome"], { side: "rome", wins: 2 }, [20, 22]],
    [["republic", "republic", "draw"], null, [20, 20]],
    [["republic", "draw", "republic"], { side: "republic", wins: 1 }, [21, 20]],
  ])("TC-15 after %o the streak is %o, and the whites are %o", (winners, streak, whites) => {
    const c = club();
    for (const winner of winners) c.record(winner);
    expect(c.view().streak).toEqual(streak);
    c.start();
    const { republic, rome } = c.battle().state.bags;
    expect([republic.white, rome.white]).toEqual(whites);
  });

  test("TC-9 shock falls by battle number, and the last figure repeats past the campaign's end", () => {
    const c = club();
    const shocks = Array.from({ length: 9 }, () => {
      const { shock } = c.view().nextBattle;
      c.record("draw");
      return shock;
    });
    expect(shocks).toEqual([3, 2, 2, 1, 1, 1, 0, 0, 0]);
  });

  test("TC-9 fading by use, hidden tanks keep their terror", () => {
    const c = club({ shockFades: "byUse", shock: [5, 3, 1] });
    c.record("draw", { spent: { smallArms: 10 } });
    c.start();
    c.act({ type: "endPhase" });
    c.act(c.shot("1st Platoon", 3, "Cohors I"), [0]);
    c.act(c.shot(GUN, 1, "Cohors I"), [0]);
    c.act({ type: "declare", winner: "draw" });
    expect(c.view().nextBattle.shockByWeapon).toEqual({ rifle: 1, machineGun: 3, artillery: 5, tank: 5 });
  });
});

describe("the ship's force", () => {
  test("TC-16 it lands with tanks, guns, crew and prisoners", () => {
    const types = club()
      .view()
      .units.filter((unit) => unit.side === "republic")
      .map((unit) => unit.type);
    expect(types).toEqual([
      "rifles",
      "rifles",
      "rifles",
      "rifles",
      "maxim",
      "tank",
      "tank",
      "field-gun",
      "field-gun",
      "crew",
      "regulares",
    ]);
  });

  test("TC-16 the prisoners fight only once armed, and then mistrust adds a black if they are fielded", () => {
    const c = club();
    expect(() => c.start({ unitIds: [c.idOf(PRISONERS), c.idOf("Cohors I")] })).toThrow("only once they are armed");
    c.send({ type: "armPrisoners", unitId: c.idOf(PRISONERS) }, "republic");
    c.start();
    expect(c.battle().state.bags.republic.black).toBe(5);
    c.send({ type: "undo" });
    c.start({ unitIds: [c.idOf(TANK), c.idOf("Cohors I")] });
    expect(c.battle().state.bags.republic.black).toBe(4);
  });

  test("prisoners, the dead and dry tanks are in no fighting total", () => {
    const c = club();
    c.record("rome", { spent: { fuel: 100 }, units: c.fates("eliminated", "1st Platoon") });
    expect(fightingUnits(c.state(), "republic").map((unit) => unit.type)).toEqual([
      "rifles",
      "rifles",
      "rifles",
      "maxim",
      "field-gun",
      "field-gun",
      "crew",
    ]);
  });

  test("TC-11 guns with no shells cannot deploy, and a dry tank only defends", () => {
    const c = club();
    c.record("rome", { spent: { fuel: 100, artilleryShells: 200, smallArms: 320 } });
    const field = (name: string, attacker: string) =>
      c.start({ attacker, unitIds: [c.idOf(name), c.idOf("1st Platoon"), c.idOf("Cohors I")] });
    expect(() => field(GUN, "rome")).toThrow("No artillery shells");
    expect(() => field(TANK, "republic")).toThrow("fixed strongpoint");
    field(TANK, "rome");
    expect(c.battle().state.units).toHaveLength(3);
  });

  test("a battle needs both armies", () => {
    const c = club();
    expect(() => c.start({ unitIds: [c.idOf(TANK)] })).toThrow("Rome needs at least one unit");
  });
});

describe("after a battle", () => {
  test("TC-19 ancients recover all hits, 1938 units one a battle, and vehicles none", () => {
    const c = club();
    const names = ["Cohors I", "1st Platoon", TANK];
    c.record("draw", { units: names.map((name) => ({ unitId: c.idOf(name), hits: 3 })) });
    expect(names.map((name) => c.unit(name).hits)).toEqual([0, 2, 3]);
    c.record("draw");
    expect(names.map((name) => c.unit(name).hits)).toEqual([0, 1, 3]);
    c.start();
    expect(c.battle().state.units.find((unit) => unit.name === TANK)?.hits).toBe(3);
  });

  test("TC-19 eliminated units are gone, and routed ones return", () => {
    const c = club();
    c.record("rome", { units: [...c.fates("eliminated", "1st Platoon"), ...c.fates("routed", "2nd Platoon")] });
    expect([c.unit("1st Platoon").status, c.unit("2nd Platoon").status]).toEqual(["eliminated", "ready"]);
    expect(() => c.record("rome", { units: c.fates("routed", "1st Platoon") })).toThrow("has been eliminated");
  });

  test("TC-13 an abandoned battle changes nothing", () => {
    const c = club();
    c.record("republic");
    const before = c.state();
    c.start({ raise: ["veterans"] });
    c.act({ type: "endPhase", moved: [c.idOf(TANK)] });
    c.act(c.shot(GUN, 4, "Veterani I"), [2]);
    expect(c.view().stocks).toMatchObject({ fuel: 99, artilleryShells: 196 });
    c.send({ type: "abandonBattle", battleId: c.battle().id });
    expect(c.state()).toEqual(before);
  });

  test.each([
    [0, "23 July 63 BC"],
    [161, "31 December 63 BC"],
    [162, "1 January 62 BC"],
    [22_807, "31 December 1 BC"],
    [22_808, "1 January AD 1"],
  ])("TC-21 day %i is %s", (day, date) => {
    expect(campaignDate(day)).toBe(date);
  });

  test("TC-21 battles keep their dates when the calendar is changed", () => {
    const c = club();
    c.record("draw");
    c.record("draw");
    c.send({ type: "changeRules", rules: { daysBetweenBattles: 1 } });
    c.record("draw");
    expect(c.view().battles.map((battle) => battle.date)).toEqual([
      "25 July 63 BC",
      "8 August 63 BC",
      "9 August 63 BC",
    ]);
  });

  test("the winner attacks next, or after a draw the side that defended", () => {
    const c = club();
    c.send({ type: "giveTown", town: "Saguntum", side: "republic" });
    const attackers = ["rome", "draw", "draw"].map((winner) => {
      c.record(winner);
      return nextAttacker(c.state());
    });
    expect(attackers).toEqual(["rome", "republic", "rome"]);
  });

  test("Rome's suggested army uses its survivors, and grows to eight cohorts", () => {
    const c = club();
    expect(suggestedRomans(c.state())).toMatchObject({ unitIds: { length: 9 }, raise: [] });
    c.record("draw", { units: c.fates("eliminated", "Cohors I") });
    for (let battle = 2; battle <= 6; battle++) c.record("draw");
    const { unitIds, raise } = suggestedRomans(c.state());
    expect(unitIds).toHaveLength(8);
    expect(raise).toEqual(["cohort", "cohort", "cohort", "cohort", "veterans", "veterans", "cavalry", "scorpion"]);
  });
});

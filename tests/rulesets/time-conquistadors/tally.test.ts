import { pick } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { actors, playAction } from "@/lib/battle/play";
import { seededChance } from "@/lib/chance/seeded";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { ruleset } from "@/lib/rulesets/time-conquistadors/ruleset";
import { scriptedAction } from "@/scripts/scripted-play";
import { accepted } from "../../support/club";
import { NO_SHOCK, SHOOTING, table } from "../../support/table";

function tally(...given: Parameters<typeof table>) {
  const t = table(...given);
  t.act({ type: "setTally", tally: true });
  const mark = (type: "tallyShot" | "tallyHit" | "tallyRout", unitId: string) => t.act({ type, unitId });
  return Object.assign(t, { mark, rubOut: (unitId: string, kind) => t.act({ type: "rubOut", unitId, kind }) });
}

describe("a mark", () => {
  test("TC-8 TC-10 a shot pays its ammunition, and the first of its class says what goes in the bag", () => {
    const t = tally({ shock: [2] });
    expect(t.mark("tallyShot", "rifles").tableInstructions).toEqual([
      "Shock of the rifles: 2 black into Rome’s bag, making 20 white, 6 black.",
    ]);
    expect(t.mark("tallyShot", "rifles2").tableInstructions).toEqual([]);
    t.act({ type: "tallyShot", unitId: "maxim", fire: 1 });
    expect([t.battle.stocks.smallArms, t.battle.bags.rome.black]).toEqual([313, 6]);
    expect(() => t.mark("tallyShot", "rifles")).toThrow("it has fired this turn");
    expect(() => t.act({ type: "tallyShot", unitId: "gun", fire: 5 })).toThrow("can fire 4 at most");
  });

  test("TC-10 no shot or move overdraws the stores", () => {
    const t = tally({ stocks: { smallArms: 3, fuel: 1 }, lowStockPercent: 0 });
    t.mark("tallyShot", "rifles");
    t.act({ type: "move", unitIds: ["tank"] });
    expect(() => t.mark("tallyShot", "rifles2")).toThrow("no ammunition");
    expect(() => t.act({ type: "move", unitIds: ["tank2"] })).toThrow("no fuel");
  });

  test("TC-4 TC-7 hits add up, a rout brings its hit, and each loss puts in its black", () => {
    const t = tally();
    t.mark("tallyRout", "cohort");
    for (let hits = 0; hits < 3; hits++) t.mark("tallyHit", "horse");
    expect([t.unit("cohort"), t.unit("horse")]).toMatchObject([
      { hits: 1, fate: "routed" },
      { hits: 3, fate: "eliminated" },
    ]);
    expect(t.battle.bags.rome.black).toBe(6);
    expect(() => t.mark("tallyHit", "horse")).toThrow("is eliminated");
  });

  test("TC-8 a tank's charge is its use, and pays for one move however it is marked", () => {
    const t = tally({ shock: [2] });
    t.act({ type: "move", unitIds: ["tank"] });
    t.charge("tank", "cohort");
    expect([t.battle.stocks.fuel, t.battle.bags.rome.black]).toEqual([99, 6]);
    expect(() => t.charge("rifles", "maxim")).toThrow("is on the same side");
  });

  test("either side marks a hit, but only its own shots and moves", () => {
    const { battle } = tally();
    const who = (action: object) => actors(ruleset, battle, action as never);
    expect(who({ type: "tallyHit", unitId: "cohort" })).toEqual(["republic", "rome"]);
    expect(who({ type: "tallyShot", unitId: "rifles" })).toEqual(["republic"]);
    expect(who({ type: "move", unitIds: ["tank"] })).toEqual(["republic"]);
  });

  test("this turn's marks can be rubbed out in any order, but no older wound, and no shock", () => {
    const t = tally({ shock: [2] });
    t.mark("tallyHit", "aux");
    t.endPhase();
    t.mark("tallyShot", "rifles");
    const before = pick(t.battle, ["units", "stocks", "bags", "spending"]);
    t.mark("tallyShot", "rifles2");
    t.mark("tallyRout", "aux");
    t.rubOut("rifles2", "shot");
    t.rubOut("aux", "hit");
    expect(t.battle).toMatchObject(before);
    expect(() => t.rubOut("aux", "hit")).toThrow("has no hit marked this turn");
    expect(() => t.rubOut("rifles", "shot")).toThrow("only Undo");
  });
});

describe("the end of a tallied turn", () => {
  const ROMANS = ["cohort", "aux", "aux2"];

  test("TC-13 an army breaks only then, so that both can", () => {
    const t = tally();
    for (const id of ROMANS) t.mark("tallyRout", id);
    expect(t.battle.outcome).toBeNull();
    const both = table({}, t.battle);
    t.endPhase();
    expect(t.battle.outcome).toEqual({ winner: "republic", how: "broken" });
    for (const unitId of ["rifles", "rifles2", "rifles3", "maxim"]) both.act({ type: "tallyRout", unitId });
    both.endPhase();
    expect(both.battle.outcome).toEqual({ winner: "draw", how: "broken" });
  });

  test("a switch waits for it once anything has happened, and a melee carries over both ways", () => {
    const t = table(NO_SHOCK);
    t.charge("rifles", "cohort", true);
    t.act({ type: "setTally", tally: true });
    expect(() => t.act({ type: "tallyHit", unitId: "cohort" })).toThrow("played in phases");
    t.goTo("melee");
    t.act({ type: "fightAll" }, 2, 2);
    expect(t.battle).toMatchObject({ turn: 2, phase: "tally" });
    expect(() => t.act({ type: "tallyShot", unitId: "rifles" })).toThrow("it is in melee");
    t.act({ type: "tallyHit", unitId: "aux" });
    t.act({ type: "setTally", tally: false });
    expect(t.battle.phase).toBe("tally");
    t.endPhase();
    expect(t.battle).toMatchObject({ turn: 3, phase: "attackerMoves", contacts: [{ defenderId: "cohort" }] });
  });
});

describe("guided play", () => {
  test("TC-5 drawing all fights each melee that is still on, and ends the turn", () => {
    const t = table(NO_SHOCK);
    t.charge("tank", "slingers");
    t.charge("tank2", "slingers");
    t.charge("rifles", "aux");
    t.goTo("melee");
    expect(t.act({ type: "fightAll" }, 0, 0, 0, 0).harm).toBe("slingers is eliminated. rifles takes a hit");
    expect(t.battle).toMatchObject({ turn: 2, phase: "attackerMoves" });
    expect(() => t.act({ type: "fightAll" })).toThrow("no melee to fight");
  });

  test("TC-13 an army that breaks in those melees does so in that turn", () => {
    const t = table(NO_SHOCK, {}, { rome: { horse: "cavalry" } });
    t.charge("tank", "horse");
    t.goTo("melee");
    t.act({ type: "fightAll" }, 0, 4);
    expect(t.battle).toMatchObject({ turn: 1, outcome: { winner: "republic" } });
  });

  test("holding fire passes over that side's shooting, and nothing else", () => {
    const [moving, shooting] = [table(), table({}, SHOOTING)];
    for (const t of [moving, shooting]) t.act({ type: "endPhase", holdFire: true });
    expect([moving.battle.phase, shooting.battle.phase]).toEqual(["defenderMoves", "defenderMoves"]);
  });
});

const booksOf = ({ stocks, spending, bags, weaponsUsed, units, outcome, turn }: Battle) => ({
  ...{ stocks, spending, bags, outcome, turn },
  weaponsUsed: weaponsUsed.toSorted(),
  units: units.map((unit) => pick(unit, ["id", "hits", "fate"])),
});

test.each([1, 2, 3, 4, 5, 6])(
  "a whole guided battle, marked on a tally beside it, gives the same books: %i",
  (seed) => {
    const [chance, t] = [seededChance(seed), tally()];
    let guided = table().battle;
    while (!guided.outcome) {
      const { events, battle } = accepted(playAction(ruleset, guided, scriptedAction(guided), chance));
      for (const event of events as never[] as Record<string, never>[]) {
        const { type, unitId, firers, unitIds, hits } = event as Record<string, never> & { firers: object[] };
        const routs = events.some((one) => "fate" in one && one.fate === "routed");
        if (type === "shot") for (const firer of firers) t.act({ type: "tallyShot", ...firer } as never);
        if (type === "moved") t.act({ type: "move", unitIds });
        if (type === "charged") t.charge(event.attackerId, event.defenderId);
        for (let hit = 0; type === "hitsTaken" && hit < hits; hit++) t.mark(routs ? "tallyRout" : "tallyHit", unitId);
      }
      if (battle.turn > guided.turn || battle.outcome) t.endPhase();
      guided = battle;
    }
    expect(booksOf(t.battle)).toEqual(booksOf(guided));
    expect(guided.spending.length).toBeGreaterThan(0);
  },
);

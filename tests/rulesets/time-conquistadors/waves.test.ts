import { describe, expect, test } from "vitest";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { breakPoint } from "@/lib/rulesets/time-conquistadors/losses";
import type { BattleRequest } from "@/lib/rulesets/time-conquistadors/schemas";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/server";
import { dueNextTurn } from "@/lib/rulesets/time-conquistadors/waves";
import { baseOf, gapBetween } from "@/lib/table/field";
import { INCH } from "@/lib/table/geometry";
import { faultInOverlap } from "@/lib/table/moves";
import { block } from "@/lib/table/terrain";
import { table } from "../../support/table";
import { inWaves } from "../../support/waves";

const rome = ["cohort", "cavalry", "cavalry", "cohort", "cohort", "cohort", "auxiliaries", "cohort"];
const ROOM = { miniatures: { cohort: 1, cavalry: 1, auxiliaries: 1 }, most: 2 };
const due = (battle: Battle) => dueNextTurn(battle).map(({ name }) => name);

function waves(request: BattleRequest = {}, room = ROOM) {
  const t = table();
  t.battle = inWaves({ armies: { republic: ["rifles", "rifles"], rome }, ...request }, room);
  while (t.battle.screen?.deploying.length) t.act({ type: "ready" });
  return Object.assign(t, {
    lose: (...ids: string[]) => ids.map((unitId) => t.act({ type: "setUnit", unitId, hits: 0, fate: "routed" })),
    nextTurn() {
      for (const { turn } = t.battle; ;) {
        const report = t.endPhase();
        if (t.battle.turn > turn || t.battle.outcome) return report;
      }
    },
  });
}

describe("CO-3 at a real table", () => {
  test("nobody comes while the table is full", () => {
    const t = waves();
    expect([due(t.battle), t.nextTurn().lines, t.battle.reserves.length]).toEqual([[], [], 6]);
  });

  test("a lost unit's miniatures return next turn, past a reserve that has none, and only once", () => {
    const t = waves();
    t.lose("rome-1");
    expect(due(t.battle)).toEqual(["Cohors II"]);
    expect(t.nextTurn().tableInstructions).toEqual(["Put Cohors II at Rome’s edge, using the miniatures of Cohors I."]);
    t.lose("rome-4");
    expect(t.nextTurn().tableInstructions).toEqual([
      "Put Cohors III at Rome’s edge, using the miniatures of Cohors II.",
    ]);
  });

  test("a type that was waiting only for room brings its own miniatures", () => {
    const t = waves({ armies: { rome: ["cohort", "cavalry", "auxiliaries", "cohort"] } });
    t.lose("rome-1");
    expect([t.nextTurn().lines, due(t.battle)]).toEqual([["Put Auxilia I at Rome’s edge."], []]);
  });

  test("the break point counts the whole army, and an empty table between waves is no defeat", () => {
    const t = waves();
    t.lose("rome-1", "rome-2");
    expect([breakPoint(t.battle, "rome"), t.battle.outcome]).toEqual([{ lost: 2, breaksAt: 4 }, null]);
    t.nextTurn();
    t.lose("rome-3", "rome-4");
    expect(t.battle.outcome).toEqual({ winner: "republic", how: "broken" });
  });

  test("an empty table in the last turn is one, since nothing is due", () => {
    const t = waves({ rules: { turnLimit: 1 } });
    t.lose("rome-1", "rome-2");
    expect(t.battle.outcome).toEqual({ winner: "republic", how: "broken" });
  });

  test("the GM brings a wave on by going to a later turn, and cannot set a reserve", () => {
    const t = waves();
    t.lose("rome-1");
    expect(() => t.setHits("rome-4", 1)).toThrow("Cohors II is still in reserve");
    t.goTo("melee");
    expect(t.battle.reserves).toHaveLength(6);
    t.goTo("defenderMoves", 3);
    expect(t.charge("rome-4", "republic-1").lines).toEqual(["Cohors II charges 1st Platoon."]);
  });

  test("the API flags those that wait, and names those due", () => {
    const t = waves();
    const view = () => timeConquistadors.toApi(t.battle) as Battle & { dueNextTurn: string[] };
    const waiting = () => view().units.flatMap(({ id, reserve }) => (reserve ? id : []));
    t.lose("rome-2");
    expect([view().dueNextTurn, waiting().length]).toEqual([["rome-3"], 6]);
    t.nextTurn();
    expect([view().units.length, waiting()]).toEqual([10, ["rome-4", "rome-5", "rome-6", "rome-7", "rome-8"]]);
  });

  test("an import is unsound if a reserve repeats an id, or could never come", () => {
    const { battle } = waves();
    expect(() => timeConquistadors.assertSound(battle)).not.toThrow();
    for (const changes of [{ reserves: [battle.units[2]] }, { romanRoom: undefined }])
      expect(() => timeConquistadors.assertSound({ ...battle, ...changes })).toThrow();
  });
});

describe("CO-3 on screen", () => {
  /** With these Romans already gone, since nothing is set by hand on screen. */
  function without(lostIds: string[], request: BattleRequest = {}) {
    const t = waves({ onScreen: {}, ...request });
    const { units, screen } = t.battle;
    t.battle = {
      ...t.battle,
      units: units.map((unit) => (lostIds.includes(unit.id) ? { ...unit, fate: "routed" } : unit)),
      screen: { ...screen, bases: screen.bases.filter(({ id }) => !lostIds.includes(id)) },
    };
    return t;
  }
  const WALLED_EDGE = [block("stone", 24, 3, 48, 6)];

  test("reserves are not laid out", () => {
    const ids = without([]).battle.screen.bases.map(({ id }) => id);
    expect(ids.sort()).toEqual(["republic-1", "republic-2", "rome-1", "rome-2"]);
  });

  test.each([
    ["republic", 1.5, 180],
    ["rome", 43.5, 0],
  ] as const)("with %s attacking, a wave comes on at Rome's own edge and out of the sea", (attacker, y, facing) => {
    const t = without(["rome-1", "rome-2"], { attacker });
    expect(t.nextTurn().lines).toEqual(["Equites II comes on at Rome’s edge.", "Cohors II comes on at Rome’s edge."]);
    const { screen } = t.battle;
    expect(baseOf(screen, "rome-3")).toMatchObject({ x: 24 * INCH, y: y * INCH, facing });
    expect(screen.bases.filter((base) => faultInOverlap(screen, base, {}))).toEqual([]);
  });

  test("it keeps clear of an enemy at the edge", () => {
    const t = without(["rome-1"]);
    Object.assign(baseOf(t.battle.screen, "republic-1"), { x: 24 * INCH, y: 4 * INCH });
    t.nextTurn();
    const { screen } = t.battle;
    expect(gapBetween(baseOf(screen, "rome-4"), baseOf(screen, "republic-1"))).toBeGreaterThan(3 * INCH);
  });

  test("with no clear ground it waits, and the log says so", () => {
    const t = without(["rome-2"], { armies: { rome: rome.slice(0, 5) } });
    t.battle.screen.terrain = WALLED_EDGE;
    expect(t.nextTurn().lines).toEqual(["There is no clear ground at Rome’s edge for Equites II, who must wait."]);
    t.battle.screen.terrain = [];
    expect(t.nextTurn().lines).toEqual(["Equites II comes on at Rome’s edge."]);
  });

  test("with nothing on the table and no way on, Rome has broken", () => {
    const t = without(["rome-1", "rome-2"]);
    t.battle.screen.terrain = WALLED_EDGE;
    t.endPhase();
    expect(t.battle.outcome).toEqual({ winner: "republic", how: "broken" });
  });
});

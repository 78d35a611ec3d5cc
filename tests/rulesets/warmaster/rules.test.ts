import { describe, expect, test } from "vitest";
import { type ForceLine, unitsOf } from "@/lib/battle/module/army-lists";
import type { ActionOf, Stance } from "@/lib/rulesets/warmaster/actions";
import { moveCm } from "@/lib/rulesets/warmaster/battle";
import { workOutRound } from "@/lib/rulesets/warmaster/combat";
import { bestCheck, totalOf } from "@/lib/rulesets/warmaster/command-rolls";
import { workOutOrder } from "@/lib/rulesets/warmaster/orders";
import { ruleset } from "@/lib/rulesets/warmaster/ruleset";
import type { Unit } from "@/lib/rulesets/warmaster/schemas";
import { shotAt } from "@/lib/rulesets/warmaster/shooting";
import { breakPoint } from "@/lib/rulesets/warmaster/turn";
import { byId } from "@/lib/util/lists";
import { accepted } from "../../support/club";
import { force, tabletop } from "../../support/tabletop";

const [GENERAL, LEADER, ALLY, RED, RED_2] = ["red-1", "red-2", "red-3", "red-4", "red-5"];
const [BLUE, BLUE_2] = ["blue-3", "blue-4"];
const NEXT = { type: "nextPhase" } as const;

/** Red is Swedish, with commanders of 8, 7 and an allied 8. Blue is Roman, with commanders of 9 and 8. */
function field(red: ForceLine = unitsOf(5, "poleArms"), blue: ForceLine = unitsOf(5, "auxiliaries"), general = {}) {
  const staff = [
    unitsOf(1, "swedishGeneral", general),
    unitsOf(1, "swedishLeader"),
    unitsOf(1, "noble", { allied: 1 }),
  ];
  const forces = {
    red: force("swedish", ...staff, red),
    blue: force("roman", unitsOf(1, "general"), unitsOf(1, "leader"), blue),
  };
  return tabletop(ruleset, { scenario: "ridge", forces, allowIllegal: true });
}
type Table = ReturnType<typeof field>;
type Asked = Partial<ActionOf<"order">>;

const order = (more: Asked = {}) => ({ type: "order" as const, commanderId: GENERAL, unitIds: [RED], cm: 10, ...more });
const needs = (t: Table, more: Asked = {}) => accepted(workOutOrder(t.battle, order(more))).order.needed;
const commander = (t: Table, id: string) => byId(t.battle.commanders, id);
const charge = { type: "initiative" as const, unitId: RED, targetIds: [BLUE] };
const inCombat = (t: Table) => t.act(charge).put({ phase: "combat" }).set(RED, { done: 0 });
const FIGHT = { type: "fight", unitId: RED } as const;
const round = (t: Table, stances: Record<string, Stance> = {}, supporters: string[] = []) =>
  accepted(workOutRound(t.battle, { ...FIGHT, stances, supporters }));
const volley = (...unitIds: string[]) => ({ type: "shoot" as const, unitIds, targetId: BLUE });
const archers = () => field(unitsOf(3, "archers")).act(NEXT);

test("WM-1 sides alternate, and a unit may charge on initiative but then takes no order", () => {
  expect(field().act(NEXT).battle).toMatchObject({ turn: 1, active: "blue", phase: "command" });
  expect(field().act(NEXT).act(NEXT).battle).toMatchObject({ turn: 2, active: "red" });
  expect(field().act(charge).unit(BLUE).foes).toEqual([RED]);
  expect(() =>
    field()
      .act({ ...charge, targetIds: [] })
      .act(order()),
  ).toThrow("WM-2");
  expect(() => field().act(order(), [1, 1]).act(charge)).toThrow("WM-1");
  expect(() => field(unitsOf(1, "archers")).act(volley(RED))).toThrow("WM-1");
});

describe("WM-2 orders", () => {
  test("pass at or under the command, three to a unit", () => {
    const t = field().act(order(), [4, 4]).act(order(), [3, 4]).act(order(), [3, 3]);
    expect(t.unit(RED).done).toBe(3);
    expect(() => t.act(order())).toThrow("no moves left");
  });

  test("a failure stops that commander, and the general's stops all", () => {
    const stopped = (t: Table) => [GENERAL, LEADER, ALLY].map((id) => commander(t, id).failed);
    expect(stopped(field().act(order({ commanderId: LEADER }), [4, 4]))).toEqual([false, true, false]);
    expect(stopped(field().act(order(), [4, 5]))).toEqual([true, true, true]);
    expect(() =>
      field()
        .act(order(), [4, 5])
        .act(order({ commanderId: LEADER })),
    ).toThrow("WM-2");
  });

  test("a double 6 is a blunder", () => {
    expect(field().act(order(), [6, 6], [1]).unit(RED).confusedUntil).toBe(2);
  });

  test("portents re-roll one failure a battle", () => {
    const t = field(undefined, undefined, { portents: 1 }).act(order(), [6, 6]);
    expect(() => t.act(NEXT)).toThrow("portents");
    expect(t.act({ type: "portents", reroll: true }, [1, 2]).unit(RED).done).toBe(1);
    expect(commander(t.act(order(), [5, 5]), GENERAL).failed).toBe(true);
  });
});

test.each<[string, string, Partial<Unit>, Asked, number]>([
  ["WM-3 20 cm", "poleArms", {}, { cm: 20 }, 8],
  ["WM-3 21 cm", "poleArms", {}, { cm: 21 }, 7],
  ["WM-3 the general at 100 cm", "poleArms", {}, { cm: 100 }, 4],
  ["WM-3 a third order", "poleArms", { done: 2 }, {}, 6],
  ["WM-3 slow troops' first order", "knights", {}, {}, 8],
  ["WM-3 slow troops' second order", "knights", { done: 1 }, {}, 6],
  ["WM-3 an enemy near", "poleArms", {}, { enemy: "near" }, 7],
  ["WM-3 an enemy on a flank", "poleArms", {}, { enemy: "flank" }, 6],
  ["WM-3 dense terrain", "knights", {}, { dense: true }, 7],
  ["WM-11 wounded", "poleArms", { hits: 2 }, {}, 7],
  ["WM-14 a sharp turn", "poleArms", {}, { sharpTurn: true }, 7],
  ["WM-14 skirmishers' sharp turn", "skyttar", {}, { sharpTurn: true }, 8],
  ["WM-16 flexible in dense terrain", "poleArms", {}, { dense: true }, 8],
  ["WM-16 hired troops' third order", "poleArms", { traits: ["hired"], done: 2 }, {}, 5],
])("%s, on command 8", (_, troop, changes, asked, needed) => {
  expect(needs(field(unitsOf(1, troop)).set(RED, changes), asked)).toBe(needed);
});

test("WM-3 a brigade of up to four shares one roll at its worst modifiers, and a leader reaches 60 cm", () => {
  const unitIds = [RED, RED_2, "red-6", "red-7"];
  const t = field().set(RED_2, { hits: 2 });
  expect(needs(t, { unitIds })).toBe(7);
  expect(t.act(order({ unitIds }), [1, 1]).battle.units.filter(({ done }) => done)).toHaveLength(4);
  expect(() => t.act(order({ unitIds: [...unitIds, "red-8"] }))).toThrow("WM-3");
  expect(() => t.act(order({ commanderId: LEADER, cm: 61 }))).toThrow("WM-3");
});

test("WM-4 an order states the move", () => {
  const told = (troop: string) =>
    field(unitsOf(1, troop))
      .act(order(), [1, 1])
      .said.match(/\d+ cm/)?.[0];
  expect(["poleArms", "knights", "artillery"].map(told)).toEqual(["20 cm", "30 cm", "10 cm"]);
});

describe("WM-5 shooting", () => {
  test("hits on 4, 5 or 6 by position; artillery allows no save, and crossbows spoil one", () => {
    const shot = (troop: string, position?: "defended" | "fortified") => {
      const t = field(unitsOf(1, troop), unitsOf(1, "legion"));
      const { dice, toHit, save } = shotAt(t.battle, t.unit(RED), t.unit(BLUE), position);
      return [dice, toHit, save];
    };
    expect([shot("archers"), shot("allmoge", "defended"), shot("artillery", "fortified")]).toEqual([
      [1, 4, 5],
      [1, 5, 6],
      [3, 6, 7],
    ]);
  });

  test("a hit drives back, and a 6 confuses until the unit's own command phase ends", () => {
    const t = archers().act(volley(RED, RED_2), [4], [4], [6, 2]);
    expect(t.said).toContain("8 cm");
    t.act(NEXT).act({ type: "steady", unitIds: [BLUE] });
    expect(() => t.act({ ...charge, unitId: BLUE, targetIds: [] })).toThrow("is confused. See rule WM-5");
    expect(t.act(NEXT).unit(BLUE).confusedUntil).toBeNull();
  });
});

describe("WM-6 combat", () => {
  const dice = (t: Table, stances = {}) => round(t, stances).attacks.map((attack) => attack.dice);

  test("charging in the open, a flank, confusion and a commander change the dice, to one at least", () => {
    const t = inCombat(field());
    expect(dice(t)).toEqual([4, 3]);
    expect(dice(t, { [BLUE]: { position: "defended" } })).toEqual([3, 3]);
    expect(dice(t, { [RED]: { joinedBy: GENERAL }, [BLUE]: { flanked: true } })).toEqual([6, 2]);
    expect(dice(t.set(BLUE, { attack: 2, confusedUntil: 1 }), { [BLUE]: { flanked: true } })).toEqual([4, 1]);
  });

  test("support adds to the score, a pursuit fights a second round, and there is no third", () => {
    const t = inCombat(field()).act({ ...FIGHT, supporters: [RED_2] }, [1, 1, 1, 1], [1, 1, 1]);
    expect(t.battle.pending).toMatchObject({ at: "victory", side: "red" });
    expect(t.said).toContain("1 cm");
    t.act({ type: "followUp", choice: "pursue" }).act(FIGHT, [1, 1, 1, 1], [1, 1, 1]);
    expect([t.battle.active, t.unit(RED).foes]).toEqual(["blue", [BLUE]]);
  });

  test("two units that charge two take one each, unless told otherwise", () => {
    const t = field()
      .act(order({ unitIds: [RED, RED_2], targetIds: [BLUE, BLUE_2] }), [1, 1])
      .act(NEXT);
    const targets = (stances = {}) => round(t, stances).attacks.map(({ targetId }) => targetId);
    expect(targets()).toEqual([BLUE, BLUE_2, RED, RED_2]);
    expect(targets({ [RED_2]: { targetId: BLUE } })).toEqual([BLUE, BLUE, RED, RED_2]);
  });

  test("a winner who stands is free of the melee", () => {
    const t = inCombat(field()).act(FIGHT, [4, 1, 1, 1], [1, 1, 1]);
    expect(t.act({ type: "followUp", choice: "stand" }).unit(RED).foes).toEqual([]);
  });
});

describe("WM-7", () => {
  test("shock adds a die, and a legion supports itself to its front in the first round", () => {
    const t = inCombat(field(unitsOf(1, "knights"), unitsOf(3, "legion")));
    expect(round(t)).toMatchObject({ attacks: [{ dice: 5 }, { dice: 3 }], support: { red: 0, blue: 1 } });
    expect(round(t, { [BLUE]: { flanked: true } }).support.blue).toBe(0);
    t.act(FIGHT, [4, 4, 1, 1, 1], [1, 1], [1, 1, 1]).act({ type: "followUp", choice: "pursue" });
    expect(round(t).support.blue).toBe(0);
  });

  test("only skirmishers evade a charge", () => {
    const evade = { type: "evade", unitId: BLUE } as const;
    expect(field(undefined, unitsOf(2, "romanScreen")).act(charge).act(evade).unit(RED).foes).toEqual([]);
    expect(() => field().act(charge).act(evade)).toThrow("WM-7");
  });

  test("an army withdraws at half its core units, which leaves out unarmoured skirmishers", () => {
    const t = tabletop(ruleset, { scenario: "pass" });
    const destroy = (unitId: string) => t.act({ type: "setUnit", unitId, values: { hits: 3 } }).battle.outcome?.winner;
    expect(breakPoint(t.battle, "red")).toEqual({ lost: 0, limit: 2 });
    expect(["red-5", "red-2", "red-3"].map(destroy)).toEqual([undefined, undefined, "blue"]);
  });

  test.each([
    ["roman", [unitsOf(3, "veterans")], "at most 2"],
    [
      "roman",
      [
        unitsOf(3, "legion"),
        unitsOf(8, "auxiliaries"),
        unitsOf(2, "veterans"),
        unitsOf(2, "romanHorse"),
        unitsOf(1, "leader"),
      ],
      "at least 4",
    ],
    ["celtiberian", [unitsOf(22, "warriors")], "at least 4"],
    ["celtiberian", [unitsOf(1, "general"), unitsOf(1, "warriors")], "exactly one general"],
  ])("a %s army outside its limits is refused (%#)", (list, lines, fault) => {
    expect(() => tabletop(ruleset, { forces: { red: force(list, unitsOf(1, "general"), ...lines) } })).toThrow(fault);
  });
});

describe("WM-8 WM-9 hits on a unit that rolls as one stand", () => {
  test("two in a phase wound it, and one more destroys it", () => {
    const t = archers().act(volley(RED), [4], [1]).act(volley(RED_2), [4], [1]);
    expect(t.unit(BLUE).hits).toBe(2);
    expect(t.act(volley("red-6"), [4]).unit(BLUE).hits).toBe(3);
  });

  test("a single one is discarded, unless the unit stays in melee", () => {
    const drawn = inCombat(field()).act(FIGHT, [4, 1, 1, 1], [4, 1, 1], [1]);
    expect([drawn.battle.active, drawn.unit(BLUE).hits]).toEqual(["blue", 1]);
    const parted = inCombat(field()).act(FIGHT, [4, 1, 1, 1], [1, 1, 1]).act({ type: "followUp", choice: "stand" });
    expect(parted.unit(BLUE).hits).toBe(0);
  });
});

test.each([
  [[4, 5], 0],
  [[5, 5], 2],
])("WM-10 a check of %o after one hit from shooting leaves %i hits", (dice, hits) => {
  const t = archers().act(volley(RED), [4], [1]).act(NEXT);
  expect(() => t.act(NEXT)).toThrow("WM-18");
  expect(t.act({ type: "check", unitId: BLUE, distances: { "blue-1": 20 } }, dice).unit(BLUE).hits).toBe(hits);
});

test("WM-16 hired troops cost 5 points less", () => {
  expect(field(unitsOf(1, "poleArms", { hired: 1 })).unit(RED).points).toBe(60);
});

test("WM-17 trained skirmishers harass formed troops, and light infantry closes with the wounded", () => {
  const t = field(unitsOf(1, "ambushers", { trained: 1 }));
  expect(shotAt(t.battle, t.unit(RED), t.unit(BLUE)).toHit).toBe(3);
  expect(() => t.set(BLUE, { hits: 2 }).act(charge)).toThrow("WM-17");
  const light = field(unitsOf(1, "ambushers", { light: 1 }));
  expect(() => light.act(charge)).toThrow("WM-17");
  expect(light.set(BLUE, { hits: 2 }).act(charge).unit(RED).foes).toEqual([BLUE]);
});

test.each([
  [{ [GENERAL]: 20, [LEADER]: 5 }, false, GENERAL, 8],
  [{ [GENERAL]: 41, [LEADER]: 5, [ALLY]: 5 }, false, LEADER, 7],
  [{ [GENERAL]: 61, [ALLY]: 5 }, false, ALLY, 6],
  [{ [GENERAL]: 21, [LEADER]: 5 }, true, GENERAL, 7],
])("WM-18 a check at %o takes the best commander (allied unit: %s)", (distances, allied, id, needed) => {
  const t = field().set(RED, { allied, hits: 2 });
  const { commander: best, items } = accepted(bestCheck(t.battle, t.unit(RED), distances));
  expect([best.id, totalOf(items)]).toEqual([id, needed]);
});

describe("standing orders", () => {
  const brief = (commanderId: string, standing: "hold" | "manoeuvre", cm = 0) =>
    ({ type: "standingOrder", commanderId, order: standing, cm }) as const;

  test("WM-19 Manoeuvre helps orders and costs the charge bonus", () => {
    const t = field().act(brief(GENERAL, "manoeuvre"));
    expect(needs(t)).toBe(9);
    t.act(order({ targetIds: [BLUE] }), [4, 5]).act(NEXT);
    expect(round(t).attacks[0].dice).toBe(3);
  });

  test("WM-19 Hold halves the move, and helps the save in the first round only", () => {
    const t = inCombat(field().act(brief(GENERAL, "hold")));
    const save = () => round(t, { [RED]: { near: GENERAL } }).attacks[1].save;
    expect([moveCm(t.battle, t.unit(RED), "hold"), save()]).toEqual([10, 4]);
    t.act(FIGHT, [1, 1, 1, 1], [1, 1, 1]).act(NEXT);
    expect([t.battle.active, t.battle.phase, save()]).toEqual(["blue", "combat", 5]);
  });

  test("WM-19 Hold helps again in a new melee", () => {
    const t = inCombat(field().act(brief(GENERAL, "hold")));
    t.act(FIGHT, [4, 1, 1, 1], [1, 1, 1]).act({ type: "followUp", choice: "stand" });
    t.act({ type: "initiative", unitId: BLUE, targetIds: [RED] }).act(NEXT);
    expect(round(t, { [RED]: { near: GENERAL } }).attacks[1].save).toBe(4);
  });

  test("WM-7 a legion's own support, like Hold, counts once in a melee", () => {
    const t = inCombat(field(undefined, unitsOf(5, "legion")));
    expect(round(t).support.blue).toBe(1);
    t.act(FIGHT, [4, 1, 1, 1], [1], [1, 1, 1]).act(NEXT);
    expect([t.battle.active, round(t).support.blue]).toEqual(["blue", 0]);
  });

  test("WM-20 a change takes a check on the general's command, and a failure confuses those in range", () => {
    const later = () => field().put({ turn: 2 });
    expect(commander(later().act(brief(LEADER, "hold", 30), [3, 4]), LEADER).standing).toBe("hold");
    const t = later().act(brief(LEADER, "hold", 30), [4, 4]);
    expect(() => t.act({ type: "muddle", unitIds: [BLUE_2] })).toThrow("WM-20");
    t.act({ type: "muddle", unitIds: [RED] });
    expect([commander(t, LEADER).standing, t.unit(RED).confusedUntil]).toEqual(["none", 3]);
  });

  test("WM-20 the nearer commander's order applies, within his own contingent", () => {
    const t = field().act(brief(LEADER, "manoeuvre")).act(brief(ALLY, "manoeuvre"));
    expect([needs(t), needs(t, { nearer: LEADER }), needs(t, { nearer: ALLY })]).toEqual([8, 9, 8]);
  });
});

test("WM-21 a lone wounded unit checks before combat, and retreats if it fails", () => {
  const t = field().set(RED, { hits: 2 }).act(NEXT);
  const check = (cm: number, ...dice: number[][]) =>
    t.act({ type: "check", unitId: RED, distances: { [GENERAL]: cm } }, ...dice);
  expect(() => check(20)).toThrow("WM-21");
  expect(check(21, [4, 4]).said).toMatch(/retreats.*20 cm/);
});

test("at nightfall the pass goes to its holder, and any other battle to the higher score", () => {
  const dusk = (t: Table) => t.put({ turn: 6, active: "blue", phase: "shooting" }).act(NEXT).battle.outcome?.winner;
  expect(dusk(tabletop(ruleset, { scenario: "pass" }).set("blue-2", { hits: 3 }))).toBe("blue");
  expect(dusk(field().set(BLUE, { hits: 3 }))).toBe("red");
});

import { describe, expect, test } from "vitest";
import { unitsOf } from "@/lib/battle/module/army-lists";
import { ruleset } from "@/lib/rulesets/warmaster/ruleset";
import { gapBetween } from "@/lib/table/field";
import { CM } from "@/lib/table/geometry";
import { tabletop } from "../../support/tabletop";
import {
  alone,
  block,
  BLUE,
  brief,
  CONSUL,
  facing,
  FAIL,
  field,
  GENERAL,
  LEADER,
  logOf,
  march,
  modifiers,
  NEXT,
  PASS,
  RED,
  RED_2,
  RED_3,
  type Spots,
  type Table,
} from "../../support/warmaster";

describe("WM-2 orders", () => {
  test("a unit moves only if its order is obeyed", () => {
    const t = field();
    expect(() => t.go(RED, [50, 60])).toThrow("only on an order, or on its initiative. See rule WM-2.");
    expect(logOf(t, march(t.move(RED, [50, 60])), PASS)).toBe("A move by Pole-armed men 1.");
    t.act(march(t.move(RED, [50, 50])), FAIL);
    expect(t.at(RED)).toEqual([50, 60]);
  });

  test("nothing that a real table states is taken on screen, nor the other way about", () => {
    const t = field();
    expect(() => t.act({ type: "order", commanderId: GENERAL, unitIds: [RED], cm: 0 })).toThrow("does the measuring");
    expect(() => tabletop(ruleset).act(march(t.move(RED, [50, 60])))).toThrow("real table");
  });

  test("the portents keep the move until they are read", () => {
    const t = field({}, { portents: true });
    t.act(march(t.move(RED, [50, 55])), FAIL);
    expect(t.at(RED)).toEqual([50, 70]);
    t.act({ type: "portents", reroll: true }, PASS);
    expect(t.at(RED)).toEqual([50, 55]);
  });

  test.each([
    ["half a move back", 3, 40, 80],
    ["a full move forward", 4, 20, 50],
    ["forward, stopping short of the enemy", 4, 55, 60.1],
  ])("a blunder takes the unit %s", (_, face, enemy, end) => {
    const t = field({ [BLUE]: [50, enemy] });
    t.act(march(t.move(RED, [60, 70])), { rolled: [[6, 6], [face]] });
    expect(Math.abs(t.at(RED)[1] - end)).toBeLessThan(1.3);
    expect(t.unit(RED).foes).toEqual([]);
  });
});

describe("WM-3 modifiers", () => {
  test.each<[string, Spots, object]>([
    ["a commander at 20 cm", { [GENERAL]: [50, 94] }, {}],
    ["a commander at 21 cm", { [GENERAL]: [50, 95] }, { Distance: -1 }],
    ["an enemy at 21 cm", { [BLUE]: [50, 45] }, {}],
    ["an enemy at 20 cm", { [BLUE]: [50, 46] }, { "Enemy near": -1 }],
    ["an enemy behind its front", { [BLUE]: [70, 70] }, { "Enemy near": -1, "On a flank or rear": -1 }],
  ])("%s", (_, spots, expected) => {
    expect(modifiers(field(spots))).toEqual(expected);
  });

  test("a leader reaches 60 cm", () => {
    const order = (t: Table) => t.act({ ...march(t.move(RED, [50, 60])), commanderId: LEADER }, PASS);
    expect(order(field({ [LEADER]: [116, 70] }))).toContainEqual(expect.objectContaining({ type: "moved" }));
    expect(() => order(field({ [LEADER]: [117, 70] }))).toThrow("reaches only 60 cm. See rule WM-3.");
  });

  test("a brigade touches at both ends of its move, and is as far off as its furthest unit", () => {
    const t = field({ [RED_2]: [58.5, 70], [RED_3]: [68, 70], [GENERAL]: [30, 70] });
    const both = (x: number) => march(t.move(RED, [50, 60]), t.move(RED_2, [x, 60]));
    expect(modifiers(t, both(58.5))).toEqual({ Distance: -1 });
    expect(() => t.act(both(62))).toThrow("must end the move touching. See rule WM-3.");
    expect(() => t.act(march(t.move(RED_2, [58.5, 60]), t.move(RED_3, [67, 60])))).toThrow("must start the move");
  });

  test("WM-16 dense terrain hampers only the unit that is in it, unless it is flexible", () => {
    const setting = { red: [unitsOf(1, "poleArms"), unitsOf(1, "footKnights")] };
    const inScrub = (x: number) => {
      const t = field({ [RED_2]: [58.5, 70] }, { ...setting, terrain: [block("scrub", x, 70, 4, 4)] });
      return modifiers(t, march(t.move(RED, [50, 60]), t.move(RED_2, [58.5, 60])));
    };
    expect([inScrub(48), inScrub(60)]).toEqual([{}, { "Dense terrain": -1 }]);
  });
});

describe("WM-4 commanders", () => {
  test("ride 60 cm once, and then give no more orders", () => {
    const t = field();
    expect(() => t.go(GENERAL, [111, 85])).toThrow("can move 60 cm, not 61 cm. See rule WM-4.");
    expect(() => t.go(CONSUL, [75, 20])).toThrow("WM-1");
    t.go(GENERAL, [110, 85]);
    expect(() => t.go(GENERAL, [100, 85])).toThrow("has moved this turn");
    expect(() => t.act(march(t.move(RED, [50, 60])))).toThrow("no more orders");
  });

  test("are in nobody's way, and step aside", () => {
    const t = field({ [CONSUL]: [50, 55] });
    t.act(march(t.move(RED, [50, 55])), PASS);
    expect([t.at(RED), gapBetween(t.base(RED), t.base(CONSUL)) < CM, t.at(CONSUL)[1] <= 51]).toEqual([
      [50, 55],
      true,
      true,
    ]);
  });
});

test("WM-14 a turn of over 90° on any leg costs 1, except for skirmishers", () => {
  const turning = (degrees: number, troop = "knights", ...legs: [number, number][]) => {
    const t = field({}, { red: [unitsOf(1, troop)] });
    return modifiers(t, march(facing(t.move(RED, ...legs), degrees)))["Sharp turn"] ?? 0;
  };
  expect([turning(90), turning(91), turning(269), turning(180, "skyttar")]).toEqual([0, -1, -1, 0]);
  expect(turning(0, "knights", [50, 72], [50, 73])).toBe(-1);
});

describe("standing orders", () => {
  test("WM-19 and WM-20 the nearer commander's applies, within 20 cm", () => {
    const under = (leader: [number, number]) => {
      const t = field({ [GENERAL]: [50, 92], [LEADER]: leader });
      t.act(brief(LEADER, "manoeuvre"));
      return modifiers(t).Manoeuvre ?? 0;
    };
    expect([under([66, 70]), under([75, 70])]).toEqual([1, 0]);
  });

  test("WM-19 Hold halves a move, and a charge on initiative", () => {
    const t = field({ [BLUE]: [50, 52] });
    t.act(brief(GENERAL, "hold"));
    expect(() => t.act(march(t.move(RED, [39, 70])))).toThrow("can move 10 cm, not 11 cm");
    expect(() => t.act(alone(RED, BLUE))).toThrow("can move 10 cm");
  });

  test("WM-20 a change is checked at the measured distance, and a muddle confuses those in his reach", () => {
    const t = field({ [LEADER]: [10, 40] });
    t.act(brief(LEADER, "hold"));
    t.act(NEXT);
    t.act(NEXT);
    // 55 cm takes the general's 8 down to 6.
    t.act(brief(LEADER, "none"), { rolled: [[3, 4]] });
    const confused = t.state().units.filter(({ confusedUntil }) => confusedUntil);
    expect([confused.map(({ id }) => id), t.state().pending]).toEqual([[RED], null]);
  });
});

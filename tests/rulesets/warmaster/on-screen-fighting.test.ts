import { describe, expect, test } from "vitest";
import { unitsOf } from "@/lib/battle/module/army-lists";
import { gapBetween } from "@/lib/table/field";
import { CM } from "@/lib/table/geometry";
import type { Feature } from "@/lib/table/schemas";
import {
  alone,
  block,
  BLUE,
  BLUE_2,
  CONSUL,
  FAIL,
  field,
  GENERAL,
  logOf,
  NEXT,
  RED,
  RED_2,
  round,
  type Setting,
  type Spots,
  type Table,
} from "../../support/warmaster";

describe("WM-5 shooting", () => {
  const shot = { type: "shoot", unitIds: [RED], targetId: BLUE };
  const archers = (spots: Spots, ...terrain: Feature[]) => {
    const t = field(spots, { red: [unitsOf(1, "archers"), unitsOf(2, "poleArms")], terrain });
    t.act(NEXT);
    return t;
  };

  test("is at the nearest enemy in range and in sight, and the phase passes if there is none", () => {
    const both: Spots = { [BLUE]: [50, 40], [BLUE_2]: [75, 70] };
    expect(() => archers(both).act(shot)).toThrow("nearest enemy, which is Auxiliaries 2. See rule WM-5.");
    expect(archers(both, block("wood", 62, 70, 4, 9)).act(shot, { rolled: [[1]] })).toContainEqual(
      expect.objectContaining({ type: "shot" }),
    );
    expect(() => archers({ ...both, [BLUE]: [50, 35] }).act(shot)).toThrow("31 cm from Archers, whose range is 30 cm");
    expect(archers({ [BLUE]: [50, 35] }).state()).toMatchObject({ active: "blue", phase: "command" });
  });

  test("WM-24 formed troops hide what is behind them, except from a hill", () => {
    const masked: Spots = { [BLUE]: [50, 40], [RED_2]: [50, 60] };
    expect(archers(masked).state().active).toBe("blue");
    expect(archers(masked, block("hill", 50, 70, 10, 8)).state().phase).toBe("shooting");
  });

  test.each([
    ["road", 4],
    ["scrub", 5],
    ["hill", 5],
    ["earthworks", 6],
  ] as const)("a target on %s is hit on %i, whatever is said", (kind, needed) => {
    const [{ roll }] = archers({ [BLUE]: [50, 40] }, block(kind, 50, 40, 10, 10)).act(
      { ...shot, position: "open" },
      { rolled: [[1]] },
    );
    expect(roll.scoring[0]).toBe(needed);
  });

  test("a hit drives the target back with the friends behind it, as far as there is room", () => {
    const hit = { rolled: [[6], [5]] };
    const t = archers({ [BLUE]: [50, 40], [BLUE_2]: [50, 35] });
    expect(logOf(t, shot, hit)).toContain("Auxiliaries 1 is driven back 5 cm.");
    expect([t.at(BLUE), t.at(BLUE_2)]).toEqual([
      [50, 35],
      [50, 30],
    ]);
    const cornered = archers({ [BLUE]: [50, 40] }, block("cliff", 50, 33, 20, 4));
    expect(logOf(cornered, shot, hit)).toContain("can give no more ground");
    expect(cornered.at(BLUE)[1]).toBeGreaterThanOrEqual(37);
  });

  test("WM-18 the check for a single hit is made at the measured distance", () => {
    const t = archers({ [BLUE]: [50, 40], [CONSUL]: [101, 39] });
    t.act(shot, { rolled: [[6], [1]] });
    expect(t.forced()).toMatchObject({ type: "check", unitId: BLUE });
    // 45 cm takes his 9 down to 7.
    t.act({ ...t.forced(), distances: { [CONSUL]: 0 } }, { rolled: [[4, 4]] });
    expect(t.unit(BLUE).hits).toBe(2);
  });
});

describe("WM-6 combat", () => {
  const melee = (spots: Spots = {}, setting: Setting = {}, ...more: object[]) => {
    const t = field({ [BLUE]: [50, 55], ...spots }, setting);
    for (const action of [alone(RED, BLUE), ...more, NEXT]) t.act(action);
    return t;
  };
  const dice = (t: Table) => round(t).attacks.map((attack) => attack.dice);
  const WON_BY_TWO = {
    rolled: [
      [6, 6, 1, 1],
      [1, 1, 1],
    ],
  };
  const won = () => {
    const t = melee();
    t.act(t.forced(), WON_BY_TWO);
    return t;
  };

  test("flanks, cover and commanders are read from the table", () => {
    expect(dice(melee())).toEqual([4, 3]);
    expect(dice(melee({ [BLUE]: [50, 55, 90] }))).toEqual([4, 2]);
    expect(round(melee({}, { terrain: [block("hill", 50, 57, 20, 20)] })).attacks).toMatchObject([
      { dice: 3, toHit: 5 },
      { dice: 3, toHit: 4 },
    ]);
    expect(dice(melee({ [CONSUL]: [50, 50.5] }))).toEqual([4, 5]);
    expect(dice(melee({ [CONSUL]: [50, 49] }))).toEqual([4, 3]);
  });

  test("support is free infantry that touches a side or the rear, and cannot be claimed", () => {
    expect(round(melee({ [BLUE_2]: [50, 50.5], "blue-4": [58.5, 55], "blue-5": [40, 55] })).support).toEqual({
      red: 0,
      blue: 2,
    });
    const t = melee();
    const events = t.act({ ...t.forced(), supporters: [RED_2], stances: { [BLUE]: { flanked: true } } }, WON_BY_TWO);
    expect(events.find(({ type }) => type === "fought").scores).toEqual({ red: 2, blue: 0 });
  });

  test("the loser retreats by the margin, and the winner stands, falls back or pursues", () => {
    const after = (choice: string) => {
      const t = won();
      t.act({ type: "followUp", choice });
      return [t.at(RED)[1], t.at(BLUE)[1], t.unit(RED).foes];
    };
    expect(won().forced()).toBeNull();
    expect(["stand", "fallBack", "pursue"].map(after)).toEqual([
      [59, 53, []],
      [69, 53, []],
      [57, 53, [BLUE]],
    ]);
  });

  test("a commander stays with his unit as it pursues, and a destroyed unit leaves the table", () => {
    const t = melee({ [GENERAL]: [50, 63.5] }, {});
    t.act(t.forced(), {
      rolled: [
        [6, 6, 1, 1, 1, 1],
        [1, 1, 1],
      ],
    });
    t.act({ type: "followUp", choice: "pursue" });
    expect(gapBetween(t.base(RED), t.base(GENERAL))).toBeLessThan(CM);
    t.act(t.forced(), {
      rolled: [
        [6, 1, 1, 1, 1, 1],
        [1, 1, 1],
      ],
    });
    expect(t.base(BLUE)).toBeUndefined();
  });
});

describe("WM-21 the wounded", () => {
  const wounded = (spots: Spots, ...terrain: Feature[]) => {
    const t = field({ [GENERAL]: [100, 70], ...spots }, { terrain });
    t.unit(RED).hits = 2;
    t.act(NEXT);
    return t;
  };

  test("make no check in a brigade, or within 20 cm of a commander", () => {
    const checks = (spots: Spots) => wounded(spots).forced()?.type === "check";
    expect([{}, { [RED_2]: [58.5, 70] }, { [GENERAL]: [76, 70] }, { [GENERAL]: [77, 70] }].map(checks)).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });

  test("retreat from an enemy in sight within a move, and otherwise towards their own edge", () => {
    const retreat = (spots: Spots, ...terrain: Feature[]) => {
      const t = wounded(spots, ...terrain);
      t.act(t.forced(), FAIL);
      return t.at(RED);
    };
    expect(retreat({ [BLUE]: [70, 70] })).toEqual([30, 70]);
    expect(retreat({ [BLUE]: [80, 70] })).toEqual([50, 90]);
    const [x, y] = retreat({}, block("cliff", 49, 78, 4, 2));
    expect([Math.abs(x - 49) > 4, y > 82]).toEqual([true, true]);
  });
});

import { describe, expect, test } from "vitest";
import { unitsOf } from "@/lib/battle/module/army-lists";
import { brigadesAmong } from "@/lib/rulesets/warmaster/screen/orders";
import { CM } from "@/lib/table/geometry";
import type { Feature } from "@/lib/table/schemas";
import { onScreen } from "../../support/on-screen";
import { force } from "../../support/tabletop";
import {
  block,
  brief,
  facing,
  field,
  GENERAL,
  march,
  modifiers,
  NEXT,
  PASS,
  RED,
  RED_2,
  type Setting,
} from "../../support/warmaster";

describe("WM-23 deployment", () => {
  test("each army starts in brigades inside its zone, and may not leave it", () => {
    const t = onScreen("warmaster", { scenario: "ridge" }, undefined, [], CM);
    const red = t.state().units.filter(({ side }) => side === "red");
    expect(brigadesAmong(t.state(), red).map(({ length }) => length)).toEqual([4, 4, 4, 1]);
    expect(() => t.go("blue-4", [75, 40])).toThrow("outside its deployment zone. See rule WM-23.");
    expect(() => t.act(NEXT)).toThrow("still deploying");
    t.go("blue-4", [5, 3]);
    expect(t.at("blue-4")).toEqual([5, 3]);
  });

  test("an army that is too large for the table is refused", () => {
    const red = force("roman", unitsOf(1, "general"), unitsOf(40, "legion"));
    expect(() => onScreen("warmaster", { scenario: "pass", forces: { red } })).toThrow(
      "Red army: 41 units and commanders do not fit",
    );
  });
});

describe("WM-12 gaps, brigades and roads", () => {
  const gap = (width: number) => [-1, 1].map((hand) => block("cliff", 50 + hand * (10 + width / 2), 60, 20, 4));

  test("a base passes a gap as narrow as its depth, and no narrower", () => {
    const through = (width: number, troop: string) => {
      const t = field({}, { terrain: gap(width), red: [unitsOf(1, troop)] });
      t.act(march(t.move(RED, [50, 52])), PASS);
      return t.at(RED)[1];
    };
    expect([through(4, "poleArms"), through(6, "knights")]).toEqual([52, 52]);
    expect(() => through(3.5, "poleArms")).toThrow("cannot get past the cliff. See rule WM-12.");
    expect(() => through(5.5, "knights")).toThrow("WM-12");
  });

  test("an irregular brigade moves at half pace, unless it is of skirmishers or on a road", () => {
    const goes = (cm: number, setting: Setting = {}) => {
      const t = field({ [RED_2]: [56.5, 70, 90] }, setting);
      t.act(march(t.move(RED, [50, 70 - cm]), t.move(RED_2, [56.5, 70 - cm])), PASS);
      return 70 - t.at(RED_2)[1];
    };
    expect(goes(10)).toBe(10);
    expect(() => goes(11)).toThrow("can move 10 cm, not 11 cm");
    expect(goes(20, { red: [unitsOf(2, "ambushers")] })).toBe(20);
    expect(goes(20, { terrain: [block("road", 50, 70, 40, 5)] })).toBe(20);
  });

  test("a unit is on a road if its centre is", () => {
    const setting = {
      red: [unitsOf(1, "footKnights")],
      terrain: [block("scrub", 50, 70, 30, 30), block("road", 50, 70, 4, 60)],
    };
    const at = (x: number) => modifiers(field({ [RED]: [x, 70] }, setting));
    expect([at(51.9), at(52.1)]).toEqual([{}, { "Dense terrain": -1 }]);
  });

  test("cavalry enters a wood only by its road", () => {
    const woods = [block("wood", 36.5, 50, 20, 16), block("wood", 63.5, 50, 20, 16)];
    const ride = (...terrain: Feature[]) => {
      const t = field({}, { red: [unitsOf(1, "knights")], terrain });
      t.act(march(t.move(RED, [50, 50])), PASS);
      return t.at(RED);
    };
    expect(() => ride(...woods)).toThrow("cannot enter the wood. See rule WM-23.");
    expect(ride(...woods, block("road", 50, 50, 7, 80))).toEqual([50, 50]);
  });
});

describe("WM-13 measuring a move", () => {
  test("the corner that goes furthest counts, so a turn costs distance", () => {
    const t = field();
    // As it turns to the right, its rear left corner goes from (46, 72) to (48, 46).
    expect(() => t.act(march(facing(t.move(RED, [50, 50]), 90)))).toThrow(
      "can move 20 cm, not 26.1 cm. See rule WM-13.",
    );
    t.act(march(t.move(RED, [50, 50])), PASS);
    expect(t.at(RED)).toEqual([50, 50]);
  });

  test("a unit faces along every leg but the last", () => {
    const t = field();
    // Ten to the right and eight ahead would be 18 cm, but it turns into the first leg and out of it again.
    expect(() => t.act(march(t.move(RED, [60, 70], [60, 62])))).toThrow("not 30.3 cm. See rule WM-13.");
    t.act(march(t.move(RED, [50, 62], [60, 62])), PASS);
    expect([t.at(RED), t.base(RED).facing]).toEqual([[60, 62], 0]);
  });

  test("a turn on the spot is measured too", () => {
    const t = field({}, { red: [unitsOf(1, "artillery")] });
    t.act(brief(GENERAL, "hold"));
    expect(() => t.act(march(facing(t.move(RED), 180)))).toThrow("can move 5 cm, not 9 cm");
  });
});

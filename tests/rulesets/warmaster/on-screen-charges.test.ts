import { describe, expect, test } from "vitest";
import { unitsOf } from "@/lib/battle/module/army-lists";
import { ruleset } from "@/lib/rulesets/warmaster/ruleset";
import {
  alone,
  block,
  BLUE,
  BLUE_2,
  charge,
  field,
  NEXT,
  PASS,
  RED,
  RED_2,
  RED_3,
  round,
  type Spots,
} from "../../support/warmaster";

describe("WM-15 zones of control", () => {
  // The second enemy looks across the path to the first.
  const across: Spots = { [BLUE]: [50, 47], [BLUE_2]: [45, 58, 90] };

  test("a charge may not cross one to reach another target", () => {
    const t = field(across);
    expect(() => t.act(charge())).toThrow("cannot cross the zone of control of Auxiliaries 2. See rule WM-15.");
    expect(() => t.act(alone(RED, BLUE))).toThrow("WM-15");
    t.act(charge(BLUE_2), PASS);
    expect(t.unit(RED).foes).toEqual([BLUE_2]);
  });

  test("it is half a base's width deep", () => {
    const t = field({ ...across, [BLUE_2]: [42, 58, 90] });
    t.act(charge(), PASS);
    expect(t.at(RED)).toEqual([50, 51]);
  });

  test("skirmishers have none", () => {
    const t = field(across, { blue: [unitsOf(1, "auxiliaries"), unitsOf(1, "romanScreen")] });
    t.act(charge(), PASS);
    expect(t.unit(RED).foes).toEqual([BLUE]);
  });

  test("a unit that stands in one may charge only its owner", () => {
    const t = field({ [BLUE]: [50, 64], [BLUE_2]: [66, 74, 180] });
    expect(() => t.act(alone(RED, BLUE_2))).toThrow("WM-15");
    t.act(alone(RED, BLUE));
    expect(t.unit(BLUE).foes).toEqual([RED]);
  });
});

describe("WM-1 initiative", () => {
  test("needs an enemy in sight and within 20 cm", () => {
    const knights = { red: [unitsOf(2, "knights")] };
    expect(() => field({ [BLUE]: [50, 44] }, knights).act(alone(RED, BLUE))).toThrow("too far for initiative");
    expect(() => field().act(alone(RED))).toThrow("sees no enemy within 20 cm. See rule WM-1.");
    const wood = { terrain: [block("wood", 50, 60, 10, 4)] };
    expect(() => field({ [BLUE]: [50, 50] }, wood).act(alone(RED, BLUE))).toThrow("cannot see");
    expect(() => field({ [BLUE]: [50, 50], [RED_2]: [50, 62] }).act(alone(RED, BLUE))).toThrow("cannot see");
  });

  test("an evade goes a full move straight away from the nearest enemy", () => {
    const t = field({ [BLUE]: [65, 70], [BLUE_2]: [50, 50] });
    t.act(alone(RED));
    expect(t.at(RED)).toEqual([30, 70]);
  });
});

test("a brigade charges together: each takes an enemy that it can reach, and the rest keep station", () => {
  const t = field({ [RED_2]: [58.2, 70], [RED_3]: [41.8, 70], [BLUE]: [50, 48], [BLUE_2]: [58.2, 48] });
  t.act(charge(BLUE, RED, RED_2, RED_3), PASS);
  expect([RED, RED_2, RED_3].map((id) => t.unit(id).foes)).toEqual([[BLUE], [BLUE_2], []]);
  t.act(NEXT);
  expect(round(t).support).toEqual({ red: 1, blue: 0 });
});

test.each<[string, Spots]>([
  ["square on", { [BLUE]: [50, 51], [BLUE_2]: [58.2, 51], "blue-4": [41.8, 55] }],
  ["offset", { [BLUE]: [49, 47], [BLUE_2]: [58, 53], "blue-4": [40, 52] }],
])("each unit of a brigade charges the free enemy in front of it, though another is nearer: %s", (_, spots) => {
  const t = field({ [RED_2]: [58.2, 70], [RED_3]: [41.8, 70], ...spots });
  t.act(charge(BLUE_2, RED, RED_2, RED_3), PASS);
  expect([RED, RED_2, RED_3].map((id) => t.unit(id).foes)).toEqual([[BLUE], [BLUE_2], ["blue-4"]]);
});

describe("WM-7 charged skirmishers", () => {
  const charged = () => {
    const t = field({ [BLUE]: [50, 55] }, { blue: [unitsOf(1, "romanScreen"), unitsOf(2, "legion")] });
    t.act(alone(RED, BLUE));
    return t;
  };

  test("play waits for their player, and they evade a full move", () => {
    const t = charged();
    expect(ruleset.inPlay(t.state())).toEqual(["blue"]);
    expect(() => t.act(NEXT)).toThrow("whether the skirmishers evade. See rule WM-7.");
    t.act({ type: "evade", unitId: BLUE });
    expect([t.at(BLUE), t.at(RED), t.unit(RED).foes]).toEqual([[50, 35], [50, 59], []]);
  });

  test("once they have stood, they fight", () => {
    const t = charged();
    t.act({ type: "standFirm", unitId: BLUE });
    expect(() => t.act({ type: "evade", unitId: BLUE })).toThrow("WM-7");
    t.act(NEXT);
    expect(t.forced()).toMatchObject({ type: "fight" });
  });
});

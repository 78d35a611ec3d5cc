import { expect, test } from "vitest";
import { TABLE } from "@/lib/rulesets/time-conquistadors/missions/constants";
import {
  describeLength,
  describePlace,
  describeSize,
  exitArea,
  scaledPlan,
  typedSize,
} from "@/lib/rulesets/time-conquistadors/missions/measure";
import type { BattleMission } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { PITCHED } from "@/lib/rulesets/time-conquistadors/missions/standard";

const WIDE = { width: 72, depth: 48 };
const plain = (text: string) => text.replaceAll("\u00a0", " ");

test("lengths are given to the half inch or the centimetre", () => {
  expect([0.5, 3.4, 11.9].map((inches) => describeLength(inches, "inches"))).toEqual(["½″", "3½″", "12″"]);
  expect(plain(describeSize(WIDE, "centimetres"))).toBe("183 × 122 cm");
});

test.each([
  [{ x: 10, y: 40, width: 8, depth: 5 }, "6″ from west, 5½″ from south"],
  [{ x: 46, y: 10, width: 4, depth: 4 }, "on the east edge, 8″ from north"],
  [{ x: 24, y: 20, width: 48, depth: 4 }, "18″ from north"],
  [{ x: 30, y: 12, width: 0, depth: 0 }, "18″ from east, 12″ from north"],
  [{ x: 24, y: 24, ...TABLE }, "the whole table"],
])("a place is measured from the nearest edges: %o", (area, words) => {
  expect(plain(describePlace(area, TABLE, "inches"))).toBe(words);
});

test("terrain, zones and markers are scaled, and the way off keeps its depth", () => {
  const plan: BattleMission = {
    ...PITCHED,
    terrain: [{ kind: "wood", x: 10, y: 20, width: 8, depth: 6 }],
    markers: [{ kind: "flag", name: "The well", x: 24, y: 12 }],
    attacker: { ...PITCHED.attacker, zones: [{ x: 24, y: 42, width: 48, depth: 12 }] },
  };
  expect(scaledPlan(plan, { width: 72, depth: 36 })).toMatchObject({
    terrain: [{ x: 15, y: 15, width: 12, depth: 4.5 }],
    markers: [{ x: 36, y: 9 }],
    attacker: { zones: [{ x: 36, y: 31.5, width: 72, depth: 9 }] },
  });
  expect(exitArea("east", WIDE)).toEqual({ x: 70.5, y: 24, width: 3, depth: 48 });
});

test("a typed size must be one that a table could have", () => {
  expect(typedSize("152,4", "127", "centimetres")).toEqual({ width: 60, depth: 50 });
  for (const width of ["", "wide", "4", "-60", "9999"]) expect(typedSize(width, "48", "inches")).toBeNull();
});

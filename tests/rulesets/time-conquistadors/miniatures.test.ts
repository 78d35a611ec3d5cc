import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { miniatureOf } from "@/app/_ui/rulesets/time-conquistadors/miniatures";
import { ARMS, ERAS } from "@/lib/rulesets/time-conquistadors/profiles";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";

function drawn(type: UnitType, hits = 0) {
  const { figures, turret } = miniatureOf(type);
  return [figures(400, { left: type.strength - hits, all: type.strength }), turret]
    .map((part) => renderToStaticMarkup(part))
    .join();
}

test("every ready type has miniatures of its own, which a GM's type borrows with its symbol", () => {
  const own = UNIT_TYPES.map((type) => drawn(type));
  expect(new Set(own).size).toBe(UNIT_TYPES.length);
  expect(UNIT_TYPES.map((type) => drawn({ ...type, id: "gm", symbol: type.id }))).toEqual(own);
});

test("a GM's type with no symbol is drawn by its arm and its era", () => {
  const kinds = ARMS.flatMap((arm) => ERAS.map((era) => drawn({ ...UNIT_TYPES[0], id: "gm", arm, era })));
  expect(new Set(kinds).size).toBe(ARMS.length * ERAS.length);
});

test("the first hit shows on any unit of men, and each hit on a cohort", () => {
  for (const type of UNIT_TYPES.filter(({ arm }) => arm !== "vehicle"))
    expect(drawn(type, 1), type.id).not.toBe(drawn(type));
  const cohort = UNIT_TYPES.find(({ id }) => id === "cohort");
  expect(new Set([0, 1, 2, 3, 4].map((hits) => drawn(cohort, hits))).size).toBe(5);
});

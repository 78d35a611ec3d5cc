import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { type Drawn, symbolOf } from "@/app/_ui/rulesets/time-conquistadors/symbols";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";

const drawn = (type: Drawn): string => renderToStaticMarkup(symbolOf(type));

test("every ready type has a symbol of its own, which a GM's type may borrow", () => {
  const [own, plain] = [UNIT_TYPES.map(drawn), UNIT_TYPES.map(({ arm }) => drawn({ id: "gm", arm }))];
  expect(new Set(own).size).toBe(UNIT_TYPES.length);
  expect(own.filter((symbol) => plain.includes(symbol))).toEqual([]);
  expect(UNIT_TYPES.map(({ id }) => drawn({ id: "gm", arm: "foot", symbol: id }))).toEqual(own);
});

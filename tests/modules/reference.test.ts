import { expect, test } from "vitest";
import { MODULES } from "@/lib/rulesets/registry";

test.each(MODULES)("$name keeps its rulings for the screen off its printed page", ({ game }) => {
  const printed = game.reference(game.tables.standard).filter(({ screenOnly }) => !screenOnly);
  expect(printed.map(({ title }) => title)).not.toContain("On screen");
});

import { expect } from "vitest";
import type { Distribution } from "@/lib/chance/distribution";

/** Holds seeded play to exact odds, within four standard errors, and one trial for the rarest outcomes. */
export function expectToAgree<T>(odds: Distribution<T>, play: () => T, trials = 20_000) {
  const outcomes = Array.from({ length: trials }, play);
  expect(outcomes.filter((outcome) => !odds.has(outcome))).toEqual([]);
  for (const [outcome, chance] of odds) {
    const count = outcomes.filter((played) => played === outcome).length;
    const allowed = Math.max(1, 4 * Math.sqrt(trials * chance * Math.abs(1 - chance)));
    expect(Math.abs(count - chance * trials), String(outcome)).toBeLessThanOrEqual(allowed);
  }
}

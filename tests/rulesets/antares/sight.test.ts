import { expect, test } from "vitest";
import { randomBelow } from "@/lib/chance/dice";
import { seededChance } from "@/lib/chance/seeded";
import { between, contains, distance, INCH } from "@/lib/table/geometry";
import { depthBetween, horizonOf } from "@/lib/table/sight";
import { inInches, patch } from "@/lib/table/terrain";

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const EYESIGHT = { clear: 1.5 * INCH, most: 4 * INCH };

/** Crowded, so that pieces overlap. */
function thicket(seed: number) {
  const dice = seededChance(seed);
  const upTo = (most: number) => randomBelow(dice, most * 10) / 10;
  const terrain = Array.from({ length: 8 }, () =>
    patch("wood", upTo(24), upTo(24), 2 + upTo(9), 2 + upTo(9), upTo(90)),
  );
  return { terrain, eye: inInches(upTo(24), upTo(4)), seen: inInches(upTo(24), 20 + upTo(4)) };
}

test("the depth of terrain is what a walk along the line finds, from either end", () => {
  const STEPS = 2000;
  for (const { terrain, eye, seen } of SEEDS.map(thicket)) {
    const length = distance(eye, seen);
    const inside = Array.from({ length: STEPS }, (_, step) => (step + 0.5) / STEPS)
      .filter((share) => Math.min(share, 1 - share) * length > EYESIGHT.clear)
      .filter((share) => terrain.some(({ shape }) => contains(shape, between(eye, seen, share))));
    const { depth } = depthBetween(terrain, eye, seen, EYESIGHT.clear);
    expect(Math.abs(depth - (inside.length * length) / STEPS)).toBeLessThan(INCH / 10);
    expect(depthBetween(terrain, seen, eye, EYESIGHT.clear).depth).toBeCloseTo(depth, 6);
  }
});

test("the horizon lies where the terrain becomes too deep to see through", () => {
  const far = 60 * INCH;
  const depths = SEEDS.slice(0, 10)
    .map(thicket)
    .flatMap(({ terrain, eye }) =>
      horizonOf(terrain, eye, EYESIGHT, far).map((point) => ({
        short: distance(eye, point) < far - INCH,
        depth: depthBetween(terrain, eye, point, EYESIGHT.clear).depth / INCH,
      })),
    );
  const short = depths.filter((ray) => ray.short);
  expect(short.length).toBeGreaterThan(500);
  expect(depths.filter(({ depth }) => depth > 4.1)).toEqual([]);
  expect(short.filter(({ depth }) => depth < 3.9)).toEqual([]);
});

import { polygonContains } from "d3-polygon";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contactWith } from "@/lib/table/contact";
import { gapBetween, isWithin, shapeOf } from "@/lib/table/field";
import {
  between,
  contains,
  cornersAround,
  distance,
  distanceToLine,
  gap,
  INCH,
  normalised,
  overlaps,
  passesWithin,
  shareInside,
  TOUCH,
} from "@/lib/table/geometry";
import { advanceAsOne, advanceTogether } from "@/lib/table/groups";
import { afterMove, costOf, faultInMove, faultInPlace, lengthOf, withMoves } from "@/lib/table/moves";
import { pushMoves } from "@/lib/table/pushing";
import { advance, reachOf } from "@/lib/table/routes";
import type { Base, Field, Point, Shape } from "@/lib/table/schemas";
import { shadowsFrom, sightBlocker } from "@/lib/table/sight";
import { block, inInches, patch } from "@/lib/table/terrain";
import { faultInDeploying, keptInside, zoneInInches } from "@/lib/table/zones";

const SIDE = 24 * INCH;
const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const point = fc.record({ x: whole(0, SIDE), y: whole(0, SIDE) });
const base = (id: string, side: string): fc.Arbitrary<Base> =>
  fc
    .tuple(point, whole(0, 359), whole(300, 800), whole(300, 800))
    .map(([at, facing, width, depth]) => ({ id, side, ...at, facing, width, depth }));
const feature = fc
  .tuple(
    fc.constantFrom(patch, block),
    fc.constantFrom("wood", "stone", "hill"),
    whole(2, 22),
    whole(2, 22),
    whole(2, 7),
    whole(2, 7),
    whole(0, 359),
  )
  .map(([make, ...rest]) => make(...rest));
const shape = fc.oneof(
  base("a", "a").map(shapeOf),
  feature.map((one) => one.shape),
);
const mover = fc.record({
  allowance: whole(3 * INCH, 18 * INCH),
  standOff: fc.constantFrom(0, INCH),
  barredByRough: fc.boolean(),
});
const field = fc
  .tuple(
    fc.array(feature, { maxLength: 4 }),
    base("me", "us"),
    base("friend", "us"),
    base("foe", "them"),
    base("foe 2", "them"),
  )
  .map(([terrain, ...bases]): Field => ({ width: SIDE, depth: SIDE, terrain, bases }));

const check = <T extends unknown[]>(property: fc.IProperty<T>, numRuns = 300) =>
  fc.assert(property, { seed: 63, numRuns });
const along = (from: Point, to: Point, steps: number) =>
  Array.from({ length: steps + 1 }, (_, step) => between(from, to, step / steps));
const rim = ({ corners }: Shape) => corners.flatMap((corner, index) => along(corner, corners.at(index - 1), 60));
const inside = (corners: readonly Point[], { x, y }: Point) =>
  polygonContains(
    corners.map((corner) => [corner.x, corner.y]),
    [x, y],
  );
const offRim = ({ corners }: Shape, at: Point) =>
  Math.min(...corners.map((corner, index) => distanceToLine(at, corner, corners.at(index - 1))));

describe("shapes agree with brute force", () => {
  test("a point is inside", () => {
    check(
      fc.property(shape, point, whole(0, 100), (one, far, share) => {
        const at = between(one, far, share / 300);
        fc.pre(offRim(one, at) > 1);
        expect(contains(one, at)).toBe(inside(one.corners, at));
      }),
    );
  });

  test("the gap is the least distance between rims, the same both ways, and nothing where they overlap", () => {
    check(
      fc.property(shape, shape, (one, other) => {
        const touching =
          rim(one).some((at) => inside(other.corners, at)) || rim(other).some((at) => inside(one.corners, at));
        const least = touching ? 0 : Math.min(...rim(one).map((at) => offRim(other, at)));
        expect(Math.abs(gap(one, other) - least)).toBeLessThan(18);
        expect([gap(other, one), overlaps(other, one)]).toEqual([gap(one, other), overlaps(one, other)]);
        if (overlaps(one, other)) expect(gap(one, other)).toBe(0);
      }),
    );
  });

  test("how much of a line is inside, and how near it passes", () => {
    check(
      fc.property(shape, point, point, whole(30, 600), (one, from, to, margin) => {
        fc.pre(distance(from, to) > INCH);
        const samples = along(from, to, 400);
        const share = samples.filter((at) => inside(one.corners, at)).length / samples.length;
        expect(shareInside(one, from, to)).toBeCloseTo(share, 1);
        const nearest = share > 0 ? 0 : Math.min(...samples.map((at) => offRim(one, at)));
        if (Math.abs(nearest - margin) > 15) expect(passesWithin(one, from, to, margin)).toBe(nearest < margin);
      }),
    );
  });

  test("the way round a shape keeps its distance", () => {
    check(
      fc.property(shape, whole(50, 600), (one, margin) => {
        const corners = cornersAround(one, margin);
        expect(corners.some((corner, index) => passesWithin(one, corner, corners.at(index - 1), margin - TOUCH))).toBe(
          false,
        );
      }),
    );
  });

  test("a base keeps its size and whole corners at any facing, and range is from edge to edge", () => {
    check(
      fc.property(base("a", "a"), base("b", "b"), whole(0, SIDE), (one, other, range) => {
        const [a, b, c] = shapeOf(one).corners;
        expect([a.x, a.y, b.x, b.y].every(Number.isInteger)).toBe(true);
        expect(Math.abs(distance(a, b) - one.width) + Math.abs(distance(b, c) - one.depth)).toBeLessThan(4);
        expect(isWithin(one, other, range)).toBe(gapBetween(one, other) <= range);
      }),
    );
  });
});

test("sight is mutual, and the shade on the screen is just the ground that is out of sight", () => {
  check(
    fc.property(field, point, point, (table, eye, at) => {
      const hidden = sightBlocker(table, eye, at) !== undefined;
      expect(sightBlocker(table, at, eye) !== undefined).toBe(hidden);
      expect(shadowsFrom(table, eye).some(({ behind, caster }) => inside(behind, at) && !inside(caster, at))).toBe(
        hidden,
      );
    }),
  );
});

describe("moves", () => {
  const standsClear = (table: Field, given = {}) =>
    table.bases.every((one) => !faultInPlace(table, one, { allowance: 0, standOff: 0, ...given }));

  test("an advance is always legal: in reach, on the table, on nothing and through nothing", () => {
    let detours = 0;
    check(
      fc.property(field, mover, point, (table, how, goal) => {
        fc.pre(standsClear(table, how));
        const [me, , ...foes] = table.bases;
        const move = advance(table, me, how, goal, me.facing);
        if (!move) return;
        expect(faultInMove(table, me, move, how)).toBeNull();
        expect(standsClear(withMoves(table, [move]), how)).toBe(true);
        const stops = [me, ...move.path];
        expect(move.path.reduce((length, to, leg) => length + distance(stops[leg], to), 0)).toBeLessThanOrEqual(
          how.allowance + TOUCH,
        );
        const solid = [
          ...foes.map(shapeOf),
          ...table.terrain.filter(({ kind }) => kind === "stone").map((stone) => stone.shape),
        ];
        expect(
          move.path
            .flatMap((to, leg) => along(stops[leg], to, 50))
            .filter((at) => solid.some(({ corners }) => inside(corners, at))),
        ).toEqual([]);
        detours += Number(move.path.length > 1);
      }),
    );
    expect(detours).toBeGreaterThan(20);
  });

  test("the reach that is drawn is never further than a move", () => {
    check(
      fc.property(field, mover, (table, how) => {
        for (const end of reachOf(table, table.bases[0], how, 12))
          expect(costOf(table, table.bases[0], [end], how)).toBeLessThanOrEqual(how.allowance + TOUCH);
      }),
      100,
    );
  });

  test("a group's moves are legal together", () => {
    check(
      fc.property(field, mover, point, (table, how, goal) => {
        fc.pre(standsClear(table, how));
        const group = table.bases.slice(0, 2);
        const moves = advanceTogether(
          table,
          group.map((one) => ({ base: one, mover: how })),
          { x: goal.x - group[0].x, y: goal.y - group[0].y },
          0,
        );
        for (const move of moves)
          expect(
            faultInMove(
              withMoves(table, moves),
              group.find(({ id }) => id === move.unitId),
              move,
              how,
            ),
          ).toBeNull();
      }),
    );
  });

  test("a body that is measured by its corners keeps its spacing, and is never charged less than its middle goes", () => {
    let moved = 0;
    check(
      fc.property(field, mover, point, whole(-40, 40), (table, given, goal, turn) => {
        fc.pre(standsClear(table, given));
        const [how, group] = [{ ...given, byCorner: true }, table.bases.slice(0, 2)];
        const members = group.map((one) => ({ base: one, mover: how }));
        const moves = advanceAsOne(table, members, { x: goal.x - group[0].x, y: goal.y - group[0].y }, turn);
        if (moves.length === 0) return;
        moved++;
        const after = withMoves(table, moves);
        expect(Math.abs(distance(after.bases[0], after.bases[1]) - distance(group[0], group[1]))).toBeLessThan(TOUCH);
        for (const [place, move] of moves.entries()) {
          expect(faultInMove(after, group[place], move, how)).toBeNull();
          expect(lengthOf(table, group[place], move, how)).toBeGreaterThanOrEqual(
            distance(group[place], after.bases[place]),
          );
        }
      }),
    );
    expect(moved).toBeGreaterThan(0);
  });

  test("a shove moves no enemy, and leaves every base that it moves standing clear", () => {
    const counts = new Set<number>();
    check(
      fc.property(field, mover, whole(0, 359), (table, how, way) => {
        fc.pre(standsClear(table, how));
        const moves = pushMoves(table, table.bases[0], way, how.allowance, ({ side }) => (side === "us" ? how : null));
        const after = withMoves(table, moves);
        counts.add(moves.length);
        for (const one of after.bases.filter(({ id }) => moves.some(({ unitId }) => unitId === id)))
          expect([one.side, faultInPlace(after, one, { ...how, standOff: 0 })]).toEqual(["us", null]);
      }),
    );
    expect(counts).toContain(2);
  });

  test("a charge ends flush against its target, facing it, and on nothing", () => {
    const faces = new Set<string>();
    check(
      fc.property(field, mover, (table, how) => {
        fc.pre(standsClear(table, how));
        const [me, , foe] = table.bases;
        const contact = contactWith(table, me, foe, how);
        if (!("move" in contact)) return;
        const home = afterMove(me, contact.move);
        expect(faultInMove(table, me, contact.move, { ...how, standOff: 0 })).toBeNull();
        expect(gapBetween(home, foe)).toBeLessThanOrEqual(TOUCH);
        expect({ front: [180], flank: [90, 270], rear: [0] }[contact.face]).toContain(
          normalised(home.facing - foe.facing),
        );
        faces.add(contact.face);
      }),
    );
    expect(faces.size).toBe(3);
  });

  test("a base dragged anywhere while deploying comes to rest in a zone", () => {
    const zones = [zoneInInches(0, 0, 24, 6, 180), zoneInInches(0, 18, 24, 6, 0)];
    check(
      fc.property(base("a", "a"), point, (one, to) => {
        const table = { width: SIDE, depth: SIDE, terrain: [], bases: [] };
        expect(faultInDeploying(table, zones, keptInside(zones, one, { ...one, ...to }), {})).toBeNull();
      }),
    );
  });

  test("wheels find the bridge", () => {
    const terrain = [block("river", 8, 12, 16, 3), block("river", 22.5, 12, 3, 3)];
    const tank = { id: "tank", side: "us", ...inInches(6, 20), facing: 0, width: 2 * INCH, depth: 3 * INCH };
    const move = advance(
      { width: SIDE, depth: SIDE, terrain, bases: [tank] },
      tank,
      { allowance: 40 * INCH, standOff: 0, barredByRough: true },
      inInches(6, 4),
      0,
    );
    expect(move?.path.map(({ x }) => Math.round(x / INCH))).toEqual([17, 17, 6]);
  });
});

import { describe, expect, test } from "vitest";
import { unitsOf } from "@/lib/battle/module/army-lists";
import { findRuleset } from "@/lib/rulesets/registry";
import { tusk } from "@/lib/rulesets/tusk/server";
import { gapBetween } from "@/lib/table/field";
import { CM, distance } from "@/lib/table/geometry";
import type { Feature } from "@/lib/table/schemas";
import { terrainBuilder } from "@/lib/table/terrain";
import { playMatch } from "@/scripts/play-match";
import { accepted } from "../../support/club";
import { onScreen } from "../../support/on-screen";
import { force } from "../../support/tabletop";

const { at, block } = terrainBuilder(CM);
const [HUNTER, ANT] = ["humans-1", "ants-1"];
type Spots = Parameters<typeof onScreen>[2];

/** A game in which the party has just rolled its action points. Ants and heroes move 6 cm, and the hunter is at 30, 50. */
function hunt({
  party = [unitsOf(1, "riflemen")],
  ants = [unitsOf(1, "median")],
  spots = {} as Spots,
  terrain = [] as Feature[],
  scenario = "empire",
  points = 4,
}) {
  const forces = { humans: force("party", ...party), ants: force("medium", ...ants) };
  const t = onScreen(
    "tusk",
    { scenario, forces, allowIllegal: true, tables: { "sizes.medium.move": 6, "hunters.adventurer.move": 6 } },
    { [HUNTER]: [30, 50], ...spots },
    terrain,
    CM,
  );
  const playOn = (...rolled: number[][]) => t.act({ type: "playOn" }, { rolled });
  playOn([points]);
  return {
    ...t,
    playOn,
    endTurn: () => t.act({ type: "nextPhase" }),
    marks: (kind: string) => t.state().screen.terrain.filter((feature) => feature.kind === kind),
    aim: (missile: string, x: number, y: number, rolled: number[][] = [], more = {}) =>
      t.act({ type: "aim", unitId: HUNTER, missile, at: at(x, y), ...more }, { rolled }),
  };
}

/** The egg keeps the game from ending. */
const withEgg = (...ants: ReturnType<typeof unitsOf>[]) => [...ants, unitsOf(1, "egg")];
const FAR_EGG = [3, 3] as [number, number];

/** One ant, 12 cm or so north of the hunter. Its reaction die is then 3 for an attack, with no pheromone. */
function oneAnt(extras = {}, terrain: Feature[] = [], spot: [number, number] = [30, 38]) {
  const t = hunt({ ants: withEgg(unitsOf(1, "median", extras)), spots: { [ANT]: spot, "ants-2": FAR_EGG }, terrain });
  t.endTurn();
  return t;
}

describe("the party", () => {
  const alone = (terrain: Feature[] = []) =>
    hunt({ ants: withEgg(unitsOf(1, "median")), spots: { [ANT]: [30, 25], "ants-2": FAR_EGG }, terrain });

  test("TU-1 a move costs a point for each 5 cm begun, and goes no further than the points", () => {
    const t = alone();
    expect(() => t.go(HUNTER, [9, 50])).toThrow("can move 20 cm, not 21 cm. See rule TU-1");
    t.go(HUNTER, [19, 50]);
    expect([t.at(HUNTER), t.state().points]).toEqual([[19, 50], 1]);
    expect(t.forced()).toBeNull();
    t.go(HUNTER, [14, 50]);
    expect(t.forced()).toEqual({ type: "playOn" });
  });

  test("TU-2 the range is measured, whatever is claimed, and a wood hides the target", () => {
    const shot = { type: "attack", unitId: HUNTER, targetId: ANT, cm: 1 };
    expect(() => alone().act(shot)).toThrow("reaches 20 cm, and the target is 22");
    const t = alone([block("wood", 30, 35, 8, 4)]);
    t.go(HUNTER, [30, 45]);
    expect(() => t.act(shot)).toThrow("cannot see Median worker past the wood. See rule TU-20");
  });

  test("TU-20 nothing is stated on screen, and nobody plays the ants", () => {
    const t = alone();
    expect(() => t.act({ type: "throw", unitId: HUNTER, missile: "bomb", cm: 1, targetIds: [ANT] })).toThrow(
      "the app does the measuring",
    );
    expect(() => t.go(ANT, [30, 26])).toThrow("is an ant");
    expect(() => t.act({ type: "handOver", side: "ants", computer: null })).toThrow("nobody plays");
    expect(() => t.playOn()).toThrow("for the party to act");
  });

  test("TU-10 control costs by the measured range, and the ant then goes for its own kind", () => {
    const t = hunt({
      party: [unitsOf(1, "scientist")],
      ants: withEgg(unitsOf(1, "median"), unitsOf(1, "replete")),
      spots: { [ANT]: [30, 30], "ants-2": [40, 30], "ants-3": FAR_EGG },
    });
    t.act({ type: "control", unitId: HUNTER, targetId: ANT, cm: 0, order: "A" });
    expect(t.state().points).toBe(1);
    t.endTurn();
    t.playOn();
    expect(t.at(ANT)).toEqual([36, 30]);
    t.playOn([6, 6], [1]);
    expect(t.unit("ants-2").dead).toBe(true);
  });
});

describe("templates", () => {
  const ROW = { [ANT]: [28, 42, 0], "ants-2": [30.5, 42, 0], "ants-3": [33, 42, 0], "ants-4": FAR_EGG } as Spots;
  const armed = (entry: string, extras: object) =>
    hunt({ party: [unitsOf(1, entry, extras)], ants: withEgg(unitsOf(3, "median")), spots: ROW });
  const dead = (t: ReturnType<typeof hunt>) =>
    t
      .state()
      .units.filter((unit) => unit.dead)
      .map(({ id }) => id);

  test("TU-2 a bomb attacks all that its square touches, within its range and not on friends", () => {
    const t = armed("riflemen", { bomb: 1 });
    expect(() => t.aim("bomb", 30, 40)).toThrow("reaches 8 cm, not 8.5 cm");
    expect(() => t.aim("bomb", 30, 48)).toThrow("is one of the party");
    t.aim("bomb", 29.2, 42, [[6, 6], [6, 6], [1], [1]]);
    expect(dead(t)).toEqual([ANT, "ants-2"]);
  });

  test("TU-13 petrol covers 1 cm and napalm what a bomb does, and each leaves a fire where it fell", () => {
    const petrol = armed("adventurer", { petrol: 1 });
    petrol.aim("petrol", 30.5, 42, [[1, 1]]);
    expect(petrol.marks("fire")).toMatchObject([
      { shape: { x: expect.closeTo(3050, -2), y: expect.closeTo(4200, -2) } },
    ]);
    const napalm = armed("radio", { napalm: 1 });
    napalm.aim("napalm", 29.2, 42, [[6, 6], [6, 6], [1], [1]]);
    expect([dead(napalm), napalm.marks("fire").length, napalm.state().fires]).toEqual([[ANT, "ants-2"], 1, 1]);
  });

  test.each([
    ["TU-14 insecticide stays, and kills on 6 an ant that crosses it", "spray", [[6], [1]], { dead: true }],
    ["TU-15 bait stays, and marks an ant that crosses it", "baitSpray", [], { baited: true }],
  ])("%s", (_, missile, rolled, fate) => {
    const t = hunt({
      party: [unitsOf(1, "radio", { [missile]: 1 })],
      ants: withEgg(unitsOf(1, "median")),
      spots: { [ANT]: [30, 35], "ants-2": FAR_EGG },
    });
    t.aim(missile, 30, 38.5, [], { facing: 90 });
    t.endTurn();
    t.playOn([3], ...rolled);
    expect(t.unit(ANT)).toMatchObject(fate);
  });

  test("TU-1 fire spreads downwind, goes out, and burns what it reaches", () => {
    const t = hunt({
      scenario: "ant-attack",
      ants: [unitsOf(1, "median")],
      party: [unitsOf(1, "riflemen", { flare: 1 }), unitsOf(1, "girl")],
      spots: { [ANT]: [33.5, 40] },
    });
    t.aim("flare", 30, 40);
    t.endTurn();
    t.playOn([5], [3]);
    expect(t.marks("fire").map(({ shape }) => Math.round(shape.x / CM))).toEqual([30, 33]);
    t.playOn([3]);
    expect(t.at(ANT)[0]).toBeGreaterThan(34);
    t.playOn([1]);
    t.endTurn();
    t.playOn([2, 3]);
    expect([t.state().fires, t.marks("fire").length]).toEqual([1, 1]);
  });
});

describe("the ants", () => {
  test.each([
    ["melee", 45.5],
    ["near", 32.5],
    ["calm", 32.3],
  ])("TU-1 the situation is measured: %s", (cause, y) => {
    const t = hunt({ ants: withEgg(unitsOf(1, "minor")), spots: { [ANT]: [30, y, 0], "ants-2": FAR_EGG } });
    t.endTurn();
    expect(t.playOn([2])).toContainEqual(expect.objectContaining({ type: "reacted", cause }));
  });

  test("TU-5 an attack is a move at the nearest human, and a bite if that is in reach", () => {
    const short = oneAnt();
    short.playOn([3]);
    expect([short.at(ANT), short.state().turn]).toEqual([[30, 44], 2]);
    const near = oneAnt({}, [], [30, 41]);
    near.playOn([3]);
    near.playOn([4, 5]);
    expect(near.state().outcome).toMatchObject({ winner: "ants" });
  });

  test("TU-8 a pheromone passes from ant to ant within 2.5 cm, one link a step, before any of them moves", () => {
    const spots = {
      [ANT]: [20, 38, 0],
      "ants-2": [24.5, 38, 0],
      "ants-3": [29, 38, 0],
      "ants-4": [33.6, 38, 0],
      "ants-5": FAR_EGG,
    } as Spots;
    const t = hunt({ ants: withEgg(unitsOf(4, "median")), spots });
    const attacking = () => t.state().units.filter(({ reaction }) => reaction === "A").length;
    t.endTurn();
    t.playOn([6]);
    expect(attacking()).toBe(1);
    t.playOn([5]);
    t.playOn([6]);
    expect([attacking(), t.at("ants-3")]).toEqual([3, [29, 38]]);
    expect(t.state().scents).toMatchObject([
      { from: at(20, 38), to: [at(24.5, 38)] },
      { from: at(24.5, 38), to: [at(29, 38)] },
    ]);
    expect(t.playOn([1])).toContainEqual(expect.objectContaining({ type: "reacted", unitId: "ants-4", cause: "near" }));
    expect(t.at("ants-3")[1]).toBeCloseTo(44, 0);
  });

  test("TU-9 a dying ant's alarm spreads from where it fell", () => {
    const t = hunt({
      ants: withEgg(unitsOf(2, "median")),
      spots: { [ANT]: [30, 32], "ants-2": [33.5, 32], "ants-3": FAR_EGG },
    });
    t.act({ type: "attack", unitId: HUNTER, targetId: ANT, cm: 0 }, { rolled: [[6, 6], [4]] });
    t.playOn([3]);
    expect([t.base(ANT), t.unit("ants-2").reaction]).toEqual([undefined, "A"]);
    t.playOn();
    expect([t.state().phase, t.state().points, t.forced()]).toEqual(["party", 3, null]);
  });

  const RIVER = [block("river", 30, 41, 60, 3)];

  test("TU-6 water stops a walker, and halves a swimmer's move", () => {
    const [walker, swimmer] = [oneAnt({}, RIVER), oneAnt({ swims: 1 }, RIVER)];
    for (const t of [walker, swimmer]) t.playOn([3]);
    expect(walker.at(ANT)[1]).toBeLessThanOrEqual(38.5);
    expect(swimmer.at(ANT)[1]).toBeCloseTo(41.75, 0);
  });

  test("TU-6 a leap clears a ravine", () => {
    const t = oneAnt({ leaps: 1 }, [block("chasm", 30, 38, 60, 3)], [30, 33]);
    t.playOn([3], [5]);
    expect(t.at(ANT)).toEqual([30, 45]);
  });

  test("TU-6 a glider goes down a cliff, but not up one, and others stop at it", () => {
    const cliff = block("cliff", 30, 36, 60, 1);
    const ends = [
      oneAnt({ glides: 1 }, [block("heights", 30, 18, 60, 36), cliff], [30, 33]),
      oneAnt({ glides: 1 }, [block("heights", 30, 48, 60, 24), cliff], [30, 33]),
      oneAnt({}, [block("heights", 30, 18, 60, 36), cliff], [30, 33]),
    ].map((t) => (t.playOn([3]), t.at(ANT)[1]));
    expect(ends.map((y) => y > 36)).toEqual([true, false, false]);
    expect(ends[0]).toBeGreaterThan(45);
  });

  test("TU-6 a chain crosses if its bases span the gap, and takes all its links over", () => {
    const chain = (count: number) => {
      const spots = {
        [ANT]: [30, 35, 0],
        "ants-2": [26, 35, 0],
        "ants-3": [34, 35, 0],
        [`ants-${count + 1}`]: FAR_EGG,
      } as Spots;
      const t = hunt({
        ants: withEgg(unitsOf(count, "median", { chains: 1 })),
        spots,
        terrain: [block("chasm", 30, 39, 60, 5)],
      });
      t.endTurn();
      t.playOn([3], ...(count === 2 ? [[1]] : []));
      return t.state().screen.bases.filter(({ side, y }) => side === "ants" && y > 41.5 * CM).length;
    };
    expect([chain(2), chain(3)]).toEqual([0, 3]);
  });

  test("TU-16 repellent drives off every ant within 2 cm", () => {
    const spots = { [ANT]: [30, 47, 0], "ants-2": [33.5, 50, 0], "ants-3": FAR_EGG } as Spots;
    const t = hunt({ party: [unitsOf(1, "riflemen", { repellent: 1 })], ants: withEgg(unitsOf(2, "median")), spots });
    t.endTurn();
    t.playOn([3]);
    t.playOn([6]);
    t.playOn();
    expect([t.at(ANT), t.at("ants-2")]).toEqual([
      [30, 44],
      [36.5, 50],
    ]);
  });

  test("TU-10 the aliens spend their points on driving ants on", () => {
    const t = hunt({
      scenario: "them-or-us",
      ants: [unitsOf(2, "median"), unitsOf(1, "alien")],
      spots: { [ANT]: [30, 20], "ants-2": [10, 5], "ants-3": [30, 10] },
    });
    t.act({ type: "nextPhase" }, { rolled: [[3]] });
    t.playOn([1]);
    expect([t.at(ANT), t.at("ants-2")]).toEqual([
      [30, 26],
      [10, 5],
    ]);
  });
});

test("TU-20 the party's player gives the aliens no orders", () => {
  const t = hunt({
    scenario: "them-or-us",
    ants: [unitsOf(1, "median"), unitsOf(1, "alien")],
    spots: { [ANT]: [30, 20], "ants-2": [30, 10] },
  });
  t.act({ type: "nextPhase" }, { rolled: [[3]] });
  expect(() => t.act({ type: "control", unitId: "ants-2", targetId: ANT, cm: 0, order: "PF" })).toThrow(
    "is not one of the party",
  );
});

describe("the scenarios", () => {
  const GIRL = "humans-2";
  const ruin = (spots: Spots, terrain: Feature[] = []) =>
    hunt({ scenario: "ant-attack", party: [unitsOf(1, "adventurer"), unitsOf(1, "girl")], spots, terrain, points: 6 });

  test("TU-17 the hero climbs at half speed, and no ant can follow or bite him there", () => {
    const t = ruin({ [ANT]: [30, 34] }, [block("ruin", 30, 42, 8, 8)]);
    t.go(HUNTER, [30, 40]);
    expect(t.state().points).toBe(3);
    t.endTurn();
    t.playOn([3]);
    expect(t.state().turn).toBe(2);
    expect(t.at(ANT)[1]).toBeLessThanOrEqual(37);
    expect(gapBetween(t.base(ANT), t.base(HUNTER))).toBeLessThan(2 * CM);
  });

  test("TU-17 a jump takes him to the ant, for the points of that move, and a stunned ant does nothing", () => {
    const t = ruin({ [ANT]: [30, 38] });
    t.act({ type: "stamp", unitId: HUNTER, targetId: ANT }, { rolled: [[5], [2]] });
    expect([t.state().points, t.unit(ANT).stunnedUntil]).toEqual([4, 2]);
    t.endTurn();
    t.playOn();
    expect(t.at(ANT)).toEqual([30, 38]);
  });

  test("TU-17 a new ant comes 30 cm from him, in a direction that is rolled until it fits", () => {
    const t = ruin({ [HUNTER]: [20, 50], [ANT]: [20, 42] }, [block("ruin", 50, 50, 8, 8)]);
    t.act({ type: "attack", unitId: HUNTER, targetId: ANT, cm: 0 }, { rolled: [[6, 6], [1], [9]] });
    t.playOn([3], [12]);
    expect(t.at("ants-2")).toEqual([20, 20]);
  });

  test("TU-17 the girl waits until he touches her, keeps in contact, and is brought out by the gate", () => {
    const t = ruin({ [HUNTER]: [45, 66], [GIRL]: [45, 60], [ANT]: [10, 10] });
    expect(() => t.go(GIRL, [45, 62])).toThrow("TU-17");
    t.go(HUNTER, [45, 63.5]);
    t.go(HUNTER, [45, 75]);
    expect(gapBetween(t.base(GIRL), t.base(HUNTER))).toBeLessThan(CM / 10);
    t.go(HUNTER, [45, 86]);
    expect(t.state().outcome).toMatchObject({ winner: "humans" });
  });

  test("TU-19 an egg is carried, and falls where its carrier does", () => {
    const t = hunt({
      party: [unitsOf(2, "riflemen")],
      ants: withEgg(unitsOf(1, "median")),
      spots: { "humans-2": [5, 57], [ANT]: [40, 33], "ants-2": [30, 42] },
      points: 6,
    });
    t.go(HUNTER, [30, 45]);
    t.go(HUNTER, [40, 42]);
    expect(t.base("ants-2")).toBeUndefined();
    t.endTurn();
    t.playOn([3]);
    t.playOn([6, 6]);
    expect(t.state().carrying).toBeNull();
    expect(distance(t.base("ants-2"), at(40, 42))).toBeLessThan(4 * CM);
  });

  test("TU-18 the aliens stand too far apart for one strike, or the fire that it starts", () => {
    const { screen, units } = accepted(findRuleset("tusk").setUp({ scenario: "them-or-us", onScreen: {} }));
    const [one, other] = screen.bases.filter(({ id }) => units.some((unit) => unit.id === id && unit.type === "alien"));
    expect(gapBetween(one, other)).toBeGreaterThan(10 * CM);
  });

  test("TU-3 ants of every size are laid out, or refused with the reason", () => {
    const laid = (size: string, count: number) =>
      findRuleset("tusk").setUp({
        scenario: "empire",
        forces: { ants: force(size, unitsOf(count, "median"), unitsOf(1, "egg")) },
        onScreen: {},
      });
    for (const size of ["regular", "small", "medium", "large"]) expect(laid(size, 10)).toHaveProperty("screen");
    expect(laid("huge", 4)).toHaveProperty("screen");
    expect(laid("huge", 60)).toMatchObject({ detail: expect.stringContaining("do not fit") });
  });
});

test("in self-play the bots take turns as the party, and neither is credited with the ants' wins", () => {
  const start = tusk.readyBattles["ant-attack"]();
  const { finished, wins } = playMatch(tusk, start, [{ bot: "random" }, { bot: "random" }], 4, 1);
  expect([finished, wins]).toEqual([4, [0, 0]]);
});

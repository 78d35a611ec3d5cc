import { describe, expect, test } from "vitest";
import { type ForceLine, unitsOf } from "@/lib/battle/module/army-lists";
import { CASTE_IDS, type Situation, SIZES } from "@/lib/rulesets/tusk/ants";
import { antsOf, antsWaiting } from "@/lib/rulesets/tusk/battle";
import { lists } from "@/lib/rulesets/tusk/forces";
import type { Missile } from "@/lib/rulesets/tusk/party";
import { ruleset } from "@/lib/rulesets/tusk/ruleset";
import type { Ant, Hunter } from "@/lib/rulesets/tusk/schemas";
import { TABLES } from "@/lib/rulesets/tusk/tables";
import { force, tabletop } from "../../support/tabletop";

const [HUNTER, ANT, SECOND, THIRD] = ["humans-1", "ants-1", "ants-2", "ants-3"];
const NEXT = { type: "nextPhase" } as const;
const QUIET = [1];

/** A medium median worker is killed on 8, and riflemen on 9. */
function hunt(party: ForceLine = unitsOf(2, "riflemen"), ...colony: ForceLine[]) {
  const ants = force("medium", ...(colony.length > 0 ? colony : [unitsOf(3, "median")]), unitsOf(1, "egg"));
  return tabletop(ruleset, { scenario: "empire", forces: { humans: force("party", party), ants } }).put({ points: 6 });
}
type Table = ReturnType<typeof hunt>;

const swarm = (...colony: ForceLine[]) => hunt(undefined, ...colony).act(NEXT);
const attack = (cm: number, unitId = HUNTER) => ({ type: "attack" as const, unitId, targetId: ANT, cm });
const react = (situation: Situation, unitId = ANT) => ({ type: "react" as const, unitId, situation });
const hurl = (missile: Missile, ...targetIds: string[]) => ({
  type: "throw" as const,
  unitId: HUNTER,
  missile,
  cm: 5,
  targetIds,
});
const ant = (t: Table, id = ANT) => t.unit<Ant>(id);
const price = (type: string, extra: string) =>
  lists("humans", TABLES.standard)[0]
    .entries.find(({ id }) => id === type)
    ?.extras?.find(({ id }) => id === extra)?.points;

describe("TU-1", () => {
  test("a party is bought with points, and lives on a die of action points", () => {
    expect(() => hunt(unitsOf(3, "tank"))).toThrow("costs 36 points, and may cost 30");
    const t = hunt().put({ points: null });
    const move = () => t.act({ type: "move", unitId: HUNTER });
    expect(move).toThrow("Roll the party’s action points first");
    t.act({ type: "actionPoints" }, [2]);
    expect([move().battle.points, move().battle.points]).toEqual([1, 0]);
    expect(move).toThrow("TU-1");
  });

  test("fire spreads in a step of its own, and burns what it catches", () => {
    const t = hunt().act({ type: "lightFire", unitId: HUNTER }).act(NEXT);
    expect(() => t.act(NEXT)).toThrow("Roll for the fires first");
    expect(t.act({ type: "spread" }, [6]).battle.fires).toBe(2);
    expect(ant(t.act({ type: "burn", unitIds: [ANT] }, [4], QUIET)).dead).toBe(true);
  });

  test("an ant reacts to the gravest situation, which the app remembers", () => {
    const t = hunt().act(attack(10), [1, 1]).act(NEXT).act(react("calm"), [1]).act(react("calm", SECOND), [1]);
    expect([ant(t).reaction, ant(t, SECOND).reaction]).toEqual(["F", "S"]);
  });
});

test("TU-2 an attack is 2d6 against the kill number, once a turn and within reach", () => {
  const t = hunt().act(attack(20), [3, 4]);
  expect(ant(t).dead).toBe(false);
  expect(() => t.act(attack(20))).toThrow("has attacked");
  expect(ant(t.act(attack(20, "humans-2"), [4, 4], QUIET)).dead).toBe(true);
  expect(() => hunt(unitsOf(1, "spearmen")).act(attack(3))).toThrow("reaches 2 cm");
});

test("TU-2 gas stuns an ant, which then does not act", () => {
  const t = hunt(unitsOf(1, "riflemen", { gas: 1 })).act(hurl("gas", ANT), [4], [2]);
  expect([ant(t).stunnedUntil, antsWaiting(t.battle).length]).toEqual([2, 2]);
});

test("TU-3 five sizes and ten castes, no two sizes alike", () => {
  const colonies = lists("ants", TABLES.standard);
  expect([colonies.map(({ id }) => id), CASTE_IDS.length]).toEqual([Object.keys(SIZES), 10]);
  expect(new Set(colonies.map(({ entries }) => entries[4].note)).size).toBe(5);
});

test("TU-4 ants act in the order of their castes", () => {
  const t = swarm(
    ...["replete", "minor", "median", "major", "soldier", "drone", "queen"].map((caste) => unitsOf(1, caste)),
  );
  expect(
    antsWaiting(t.battle)
      .map(({ caste }) => caste)
      .join(" "),
  ).toBe("queen drone soldier major median minor replete");
  expect(() => t.act(react("calm"))).toThrow("acts after Queen. See rule TU-4");
  expect(() => t.act(NEXT)).toThrow("TU-4");
});

test.each([
  ["minor", "W"],
  ["median", "S"],
  ["major", "G"],
  ["soldier", "A"],
])("TU-5 a %s adds its bonus to a reaction of 1: %s", (caste, reaction) => {
  expect(ant(swarm(unitsOf(1, caste)).act(react("near"), [1])).reaction).toBe(reaction);
});

describe("TU-6 movement", () => {
  const cross =
    (t: Table, obstacle: "water" | "drop" | "gap", unitIds = [ANT], cm?: number) =>
    () =>
      t.act({ type: "cross", unitIds, obstacle, cm });

  test("a pupa stays still whatever it rolls, and a leaper doubles its move on 5", () => {
    expect(ant(swarm(unitsOf(1, "pupa")).act(react("melee"), [1])).reaction).toBe("S");
    const fled = (leap: number) => swarm(unitsOf(1, "median", { leaps: 1 })).act(react("shot"), [1], [leap]).said;
    expect([fled(4), fled(5)]).toEqual([expect.stringContaining(" 8 cm"), expect.stringContaining("16 cm")]);
  });

  test("water needs a swimmer, a drop a glider, and wings pass both", () => {
    expect(cross(swarm(), "water")).toThrow("cannot swim. See rule TU-6");
    expect(cross(swarm(), "drop")).toThrow("cannot glide");
    expect(cross(swarm(unitsOf(1, "median", { swims: 1 })), "water")().said).toContain("half");
    expect(cross(swarm(unitsOf(1, "median", { glides: 1 })), "drop")().said).toContain("15 cm");
    expect(cross(swarm(unitsOf(1, "drone", { wings: 1 })), "water")).not.toThrow();
    expect(() => swarm(unitsOf(1, "median", { wings: 1 }))).toThrow("no extra called “wings”");
  });

  test("a chain spans the sum of its bases", () => {
    const t = swarm(unitsOf(3, "median", { chains: 1 }));
    expect(cross(t, "gap", [ANT, SECOND], 5)).toThrow("spans 4 cm");
    expect(cross(t, "gap", [ANT, SECOND, THIRD], 6)).not.toThrow();
  });
});

describe("TU-7 kills", () => {
  const killed = (extras: ForceLine["extras"], cm: number, dice: number[]) =>
    swarm(unitsOf(1, "median", extras))
      .act(react("near"), [3])
      .act({ type: "strike", targetId: HUNTER, cm }, dice)
      .unit<Hunter>(HUNTER).hits;

  test("jaws add 1, and a spit kills on 12 out to 4 cm", () => {
    expect([killed({}, 2, [4, 4]), killed({}, 2, [4, 5]), killed({ jaws: 1 }, 2, [4, 4])]).toEqual([0, 1, 1]);
    expect([killed({ spits: 1 }, 4, [6, 5]), killed({ spits: 1 }, 4, [6, 6])]).toEqual([0, 1]);
    expect(() => killed({}, 3, [6, 6])).toThrow("TU-7");
    expect(() => killed({ spits: 1 }, 5, [6, 6])).toThrow("TU-7");
  });

  test("a larva that attacks cannot kill", () => {
    const t = swarm(unitsOf(1, "larva")).act(react("melee"), [6]);
    expect([ant(t).reaction, t.battle.tasks]).toEqual(["A", []]);
  });
});

test("TU-8 a pheromone is copied on 3, passed on at 5, and tested again by an ant that ignored it", () => {
  const t = swarm(unitsOf(5, "median")).act(react("shot"), [3]);
  expect(() => t.act(NEXT)).toThrow("TU-8");
  expect(() => t.act({ type: "within", unitIds: [ANT] })).toThrow("has acted");
  t.act({ type: "within", unitIds: [SECOND, THIRD, "ants-4"] }, [2], [3], [5]);
  expect(antsOf(t.battle).map(({ reaction }) => reaction)).toEqual(["W", null, "W", "W", null, null]);
  expect(t.battle.tasks).toEqual([{ kind: "pheromone", unitId: "ants-4", reaction: "W" }]);
  expect(ant(t.act({ type: "within", unitIds: [SECOND] }, [4]), SECOND).reaction).toBe("W");
});

test("TU-9 a killed ant calls an attack on 4", () => {
  const tasks = (face: number) => hunt().act(attack(9), [6, 6], [face]).battle.tasks;
  expect([tasks(3), tasks(4)]).toEqual([[], [{ kind: "pheromone", unitId: ANT, reaction: "A" }]]);
});

test("TU-10 control costs more with range, and turns an ant on the controller's enemies", () => {
  const control = (cm: number, order?: "A") =>
    hunt(unitsOf(1, "scientist")).act({ type: "control", unitId: HUNTER, targetId: ANT, cm, order });
  expect([control(14), control(15), control(15, "A")].map(({ battle }) => battle.points)).toEqual([5, 4, 3]);
  const t = control(5, "A").act(NEXT).act(react("calm"));
  expect(() => t.act({ type: "strike", targetId: HUNTER, cm: 1 })).toThrow("TU-10");
  expect(ant(t.act({ type: "strike", targetId: SECOND, cm: 1 }, [4, 4], QUIET), SECOND).dead).toBe(true);
  expect(() => hunt().act({ type: "control", unitId: HUNTER, targetId: ANT, cm: 1 })).toThrow("TU-10");
});

test("TU-11 a pheromone bomb is obeyed on 4, misfires on 1, and only workers graze", () => {
  const t = hunt(unitsOf(1, "scientist", { pheromone: 1 }), unitsOf(1, "queen"), unitsOf(3, "median"));
  const bomb = hurl("pheromone", ANT, SECOND, THIRD, "ants-4");
  expect(() => t.act(bomb)).toThrow("TU-11");
  t.act({ ...bomb, setting: "G" }, [4], [4], [3], [1], [2]);
  expect(antsWaiting(t.battle).map(({ id }) => id)).toEqual([THIRD]);
  expect([ANT, SECOND, "ants-4"].map((id) => ant(t, id).reaction)).toEqual(["S", "G", "F"]);
});

test("TU-12 a flamethrower kills on a 6 within 10 cm, and is a fire for that turn", () => {
  const party = unitsOf(1, "flamethrower");
  expect(TABLES.standard.hunters.flamethrower).toMatchObject({ points: 6, range: 10, move: 4 });
  expect(() => hunt(party).act(attack(11))).toThrow("TU-12");
  expect(ant(hunt(party).act(attack(10), [6], QUIET)).dead).toBe(true);
  const t = hunt(party).act(attack(10), [5]).act(NEXT).act({ type: "spread" }, [1]).act(NEXT);
  expect([t.battle.fires, ant(t.act(react("fire", SECOND), [1]), SECOND).reaction]).toEqual([0, "PF"]);
  expect(() => hunt(party).act(NEXT).act(react("fire"))).toThrow("TU-12");
});

test("TU-13 napalm and petrol bombs kill, and leave a fire", () => {
  expect([price("radio", "napalm"), price("adventurer", "petrol")]).toEqual([3, 1]);
  const t = hunt(unitsOf(1, "radio", { napalm: 1 })).act({ ...hurl("napalm", ANT), cm: 80 }, [3, 4], QUIET);
  expect([ant(t).dead, t.battle.fires]).toEqual([true, 1]);
  expect(() => t.set(HUNTER, { attacked: false }).act(hurl("napalm"))).toThrow("has no napalm");
  expect(hunt(unitsOf(1, "adventurer", { petrol: 1 })).act(hurl("petrol", ANT), [1, 1]).battle.fires).toBe(1);
});

test("TU-14 insecticide kills on 5, and later on 6", () => {
  expect([price("riflemen", "insecticide"), price("radio", "spray")]).toEqual([1, 3]);
  const t = hunt(unitsOf(1, "radio", { spray: 1 }));
  const cross = (...dice: number[][]) => t.act({ type: "cross", unitIds: [SECOND], obstacle: "insecticide" }, ...dice);
  expect(() => cross()).toThrow("TU-14");
  t.act(hurl("spray", ANT, SECOND), [5], [4], QUIET);
  expect([ant(t).dead, t.unit<Hunter>(HUNTER).missiles.spray]).toEqual([true, 1]);
  expect([ant(cross([5]), SECOND).dead, ant(cross([6], QUIET), SECOND).dead]).toEqual([false, true]);
});

describe("TU-15 bait", () => {
  const baited = () => {
    const forces = {
      humans: force("party", unitsOf(1, "scientist", { bait: 1 })),
      ants: force("medium", unitsOf(1, "alien"), unitsOf(2, "median")),
    };
    const t = tabletop(ruleset, { scenario: "them-or-us", forces, tables: { "rules.turns": 1 } }).put({ points: 1 });
    return t.act(hurl("bait", SECOND)).act(NEXT, [1]).act({ type: "rest" }, [1], [1]);
  };

  test("kills each survivor on 3 after the game, which can win it", () => {
    const t = baited().act(NEXT, [3], [2]);
    expect(antsOf(t.battle)).toHaveLength(1);
    expect(t.throws.map(({ purpose }) => purpose)).toEqual(["To poison Median worker 1", "To poison Median worker 2"]);
    expect(t.said).toContain("No harm to Median worker 2.");
    expect(baited().act(NEXT, [3], [3]).battle.outcome?.winner).toBe("humans");
  });

  test("does nothing if no ant that touched it lives", () => {
    expect(baited().set(SECOND, { dead: true }).act(NEXT).battle.outcome?.winner).toBe("ants");
  });
});

test("TU-16 repellent drives off the attacker and its neighbours on a 6", () => {
  expect(price("riflemen", "repellent")).toBe(1);
  const struck = (...dice: number[][]) =>
    hunt(unitsOf(2, "riflemen", { repellent: 1 }))
      .act(NEXT)
      .act(react("near"), [3])
      .act({ type: "strike", targetId: HUNTER, cm: 1 }, ...dice);
  expect(struck([5], [6, 6]).unit<Hunter>(HUNTER).hits).toBe(1);
  const t = struck([6]).act({ type: "within", unitIds: [SECOND] });
  expect([ant(t).reaction, ant(t, SECOND).reaction, t.unit<Hunter>(HUNTER).hits]).toEqual(["W", "W", 0]);
});

describe("TU-17 Ant Attack", () => {
  const ruin = () => tabletop(ruleset, { scenario: "ant-attack" }).put({ points: 6 });

  test("each kill brings a new ant, placed again if it does not fit", () => {
    const t = ruin().act(hurl("bomb", ANT), [6, 6], QUIET, [3]);
    expect([antsOf(t.battle).length, t.battle.tasks]).toMatchObject([15, [{ kind: "place", hour: 3 }]]);
    expect(t.act({ type: "placeAnt", fits: false }, [11]).battle.tasks).toMatchObject([{ hour: 11 }]);
    expect(() => t.act({ type: "placeAnt", fits: true }).act(hurl("bomb", SECOND))).toThrow("has attacked");
  });

  test("the hero stuns on 5 by jumping, starts no fires, and faces plain workers", () => {
    const stamp = { type: "stamp", unitId: HUNTER, targetId: ANT } as const;
    expect([ant(ruin().act(stamp, [4])).stunnedUntil, ant(ruin().act(stamp, [5], [3])).stunnedUntil]).toEqual([0, 3]);
    expect(() => ruin().act({ type: "lightFire", unitId: HUNTER })).toThrow("TU-17");
    expect(() =>
      tabletop(ruleset, { scenario: "ant-attack", forces: { ants: force("large", unitsOf(1, "median")) } }),
    ).toThrow("TU-17");
  });

  test("the girl only follows, and he wins by bringing her out", () => {
    const t = ruin();
    expect(() => t.act({ type: "move", unitId: "humans-2" })).toThrow("TU-17");
    expect(() => t.act({ type: "bringOut" })).toThrow("TU-17");
    t.act({ type: "reach", unitId: HUNTER, targetId: "humans-2" }).act({ type: "bringOut" });
    expect(t.battle.outcome?.winner).toBe("humans");
  });
});

test("TU-18 the army wins Them or US by killing both aliens", () => {
  const t = tabletop(ruleset, { scenario: "them-or-us" }).put({ points: 6 });
  expect(t.act(attack(10), [6, 6]).battle.outcome).toBeNull();
  expect(t.act({ ...attack(10, "humans-2"), targetId: SECOND }, [6, 6]).battle.outcome?.winner).toBe("humans");
});

test("TU-19 the explorers need an egg: a dead carrier drops it, and breaking the last one loses", () => {
  const carrying = () => hunt().act({ type: "reach", unitId: HUNTER, targetId: "ants-4" });
  expect(carrying().act({ type: "bringOut" }).battle.outcome?.winner).toBe("humans");
  expect(carrying().act({ type: "setUnit", unitId: HUNTER, values: { hits: 1 } }).battle.carrying).toBeNull();
  expect(hunt().act({ ...attack(5), targetId: "ants-4" }, [6, 6], QUIET).battle.outcome?.winner).toBe("ants");
});

test("TU-14 an insecticide bomb goes no further than any other", () => {
  const t = hunt(unitsOf(1, "riflemen", { insecticide: 1 }));
  expect(() => t.act({ ...hurl("insecticide", ANT), cm: 9 })).toThrow("The insecticide bomb reaches 8 cm, not 9 cm.");
});

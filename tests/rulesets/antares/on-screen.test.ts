import { describe, expect, test } from "vitest";
import { nextAutomaticAction, playOut } from "@/lib/battle/bots";
import { type ForceLine, unitsOf } from "@/lib/battle/module/army-lists";
import { setUpBattle } from "@/lib/battle/module/set-up";
import { replayStep } from "@/lib/battle/report";
import { STANDARD_STOCKS } from "@/lib/battle/stocks";
import { seededChance } from "@/lib/chance/seeded";
import { ruleset } from "@/lib/rulesets/antares/ruleset";
import { shotsFrom } from "@/lib/rulesets/antares/screen/measuring";
import { antares } from "@/lib/rulesets/antares/server";
import { BATTLE_RULES } from "@/lib/rulesets/time-conquistadors/tables";
import type { Feature } from "@/lib/table/schemas";
import { block, inInches } from "@/lib/table/terrain";
import { accepted } from "../../support/club";
import { onScreen } from "../../support/on-screen";
import { force } from "../../support/tabletop";

const [US, THEM, DRONES] = ["algoryn-1", "concord-1", "concord-2"];
const STANDARD = { bot: "standard" } as const;
const NOT_BY_HAND = "On screen the app does the measuring";

/** The Algoryn die is drawn. Unless moved, their squad is 15″ from the strike squad, where four mag guns reach. */
function firefight(spots = {}, terrain: Feature[] = [], ours: ForceLine = unitsOf(1, "infantry"), tables = {}) {
  const forces = {
    algoryn: force("algoryn", ours),
    concord: force("concord", unitsOf(1, "strike"), unitsOf(1, "drones")),
  };
  const places = { [US]: [10, 28], [THEM]: [10, 10], [DRONES]: [30, 10], ...spots } as never;
  const t = onScreen("antares", { scenario: "patrol", forces, tables }, places, terrain);
  t.act({ type: "draw" }, { drawn: [0] });
  return t;
}
type Table = ReturnType<typeof firefight>;

const fire = (more = {}) => ({ type: "order", unitId: US, order: "fire", targetId: THEM, ...more });
const march = (order: string, x: number, y: number) => ({ type: "order", unitId: US, order, path: [inInches(x, y)] });
const misses = (shots: number) => Array(shots).fill(10);
const thrown = (events) => events.flatMap(({ roll }) => roll ?? []);
const needed = (events) => thrown(events).map(({ scoring }) => scoring.length);
const toHit = (t: Table) => needed(t.act(fire(), { rolled: [misses(4)] }));

function told(t: Table, action: object, ...rolled: number[][]) {
  const before = t.state();
  return replayStep(antares, before, t.act(action, { rolled })).report;
}

describe("AT-1 range is measured from edge to edge", () => {
  test("each weapon fires only within its own", () => {
    const shots = (y: number, ...rolled: number[][]) =>
      thrown(firefight({ [US]: [10, y] }).act(fire(), { rolled })).map(({ purpose }) => purpose);
    expect(shots(23, [10], misses(4))).toEqual(["Mag pistol, to hit", "Mag gun, to hit"]);
    expect(shots(23.1, misses(4))).toEqual(["Mag gun, to hit"]);
    expect(() => firefight({ [US]: [2, 34], [THEM]: [30, 2] }).act(fire())).toThrow(
      "is 38.3″ away, and Armoured infantry shoots to 30″. See rule AT-1.",
    );
  });

  test("overhead fire cannot come nearer than its least range", () => {
    const launcher = (y: number) => firefight({ [US]: [10, y] }, [], unitsOf(1, "launcherTeam"));
    expect(() => launcher(22.9).act(fire())).toThrow("is 9.9″ away, and X-launcher team shoots from 10″ to 40″");
    expect(needed(launcher(23).act(fire(), { rolled: [[10]] }))).toEqual([4]);
  });

  test("a compression cannon is stronger within 10″", () => {
    const sv = (y: number) => {
      const t = firefight({ [US]: [10, y] }, [], unitsOf(1, "cannon"));
      t.act(fire(), { rolled: [[2, 10]] });
      return t.state().stage.hits[0].sv;
    };
    expect([sv(23), sv(23.1)]).toEqual([5, 3]);
  });
});

describe("AT-2, AT-3, AT-12 the terrain along the line of sight", () => {
  const wood = (y: number, depth: number) => block("wood", 10, y, 8, depth);

  test.each<[string, Feature[], number]>([
    ["in the open", [], 5],
    ["beside the line", [block("wood", 16, 19, 8, 8)], 5],
    ["4″ of it", [wood(19, 4)], 4],
    ["two pieces cost 1 in all", [wood(16, 1), wood(22, 1)], 4],
    ["pieces that overlap count once", [wood(19, 3), block("scrub", 10, 20, 8, 3)], 4],
    ["what is under the bases does not count", [wood(28, 3), wood(10, 3)], 5],
    ["a wall that the firer lines", [block("wall", 10, 25.5, 8, 0.6)], 5],
    ["a wall further off", [block("wall", 10, 24, 8, 0.6)], 4],
  ])("%s", (_, terrain, score) => expect(toHit(firefight({}, terrain))).toEqual([score]));

  test("more than 4″ blocks sight, in one piece or several", () => {
    expect(() => toHit(firefight({}, [wood(19, 4.2)]))).toThrow("behind 4.2″ of obscuring terrain");
    expect(() => toHit(firefight({}, [wood(16, 2.5), wood(22, 2.5)]))).toThrow("AT-3");
  });

  test("the log gives each modifier its cause", () => {
    const t = firefight({ [THEM]: [30, 10], [DRONES]: [10, 10] }, [wood(16, 2.5), block("ruin", 10, 10, 3, 3)]);
    t.unit(US).pins = 2;
    t.act(march("advance", 10, 25), { rolled: [[1]] });
    expect(told(t, { type: "shoot", targetId: DRONES }, misses(4)).lines[0]).toBe(
      "The range is 12″. To hit: advancing −1, 2 pins −1, 2.5″ of the wood −1, small target −1. Gun drones has +2 Res from the ruin.",
    );
  });
});

describe("AT-5, AT-9, AT-12 cover is where the target stands", () => {
  function res(terrain: Feature[], tables = {}) {
    const t = firefight({}, terrain, undefined, tables);
    t.act(fire(), { rolled: [[2, 10, 10, 10]] });
    return needed(t.act(t.forced(), { rolled: [[1]] }))[0];
  }

  test.each<[string, Feature[], number]>([
    ["in the open", [], 6],
    ["in a wood", [block("wood", 10, 10, 5, 5)], 7],
    ["with only a corner in it", [block("wood", 13, 10, 5, 5)], 6],
    ["the better of two", [block("wood", 10, 10, 5, 5), block("ruin", 10, 10, 4, 4)], 8],
    ["behind a wall", [block("wall", 10, 12.5, 6, 0.6)], 8],
    ["well back from it", [block("wall", 10, 14, 6, 0.6)], 6],
    ["on the wrong side of it", [block("wall", 10, 8, 6, 0.6)], 6],
  ])("%s", (_, terrain, score) => expect(res(terrain)).toBe(score));

  test("the GM's table says how much", () => expect(res([block("wood", 10, 10, 5, 5)], { "cover.wood": 2 })).toBe(8));

  test("AT-4 a 10 fails in any cover", () =>
    expect(res([block("ruin", 10, 10, 4, 4)], { "troops.strike.res": 12 })).toBe(9));
});

describe("AT-9, AT-11 a unit moves by its order", () => {
  test("an Advance is 5″ and then shoots, and a Run is 10″ and does not", () => {
    expect(() => firefight().act(march("advance", 10, 22.9))).toThrow("can move 5″, not 5.1″. See rule AT-9.");
    expect(() => firefight().act(march("run", 10, 17.9))).toThrow("can move 10″, not 10.1″. See rule AT-9.");
    const [advancing, running] = [firefight(), firefight()];
    expect(told(advancing, march("advance", 10, 23))).toMatchObject({ lines: ["Armoured infantry advances."] });
    expect(needed(advancing.act({ type: "shoot", targetId: THEM }, { rolled: [[10], misses(4)] }))).toEqual([4, 4]);
    running.act(march("run", 10, 18));
    expect([advancing.at(US), running.at(US)]).toEqual([
      [10, 23],
      [10, 18],
    ]);
    expect(() => running.act({ type: "shoot", targetId: THEM })).toThrow("AT-9");
  });

  test("woods count double, and enemies are given 1″", () => {
    expect(() => firefight({}, [block("wood", 10, 26, 8, 2)]).act(march("advance", 10, 24))).toThrow("not 6″");
    expect(() => firefight({ [US]: [10, 18] }).act(march("run", 10, 13.5))).toThrow("within 1″ of Strike squad");
  });

  test("nothing moves without an order, on the wrong order, or on the other side's die", () => {
    expect(() => firefight().go(US, [10, 27])).toThrow("AT-11");
    expect(() => firefight().act(march("fire", 10, 27))).toThrow("AT-11");
    expect(() => firefight().act({ ...march("run", 10, 27), targetId: THEM })).toThrow("AT-10");
    expect(() => firefight().act({ ...march("run", 10, 11), unitId: THEM })).toThrow("has no die drawn for it");
  });

  test("a failed order test cancels the move or the shot", () => {
    for (const action of [march("run", 10, 20), fire()]) {
      const t = firefight();
      t.unit(US).pins = 1;
      expect(thrown(t.act(action, { rolled: [[8]] }))).toHaveLength(1);
      expect([t.at(US), t.unit(US).order]).toEqual([[10, 28], "down"]);
    }
  });

  test("an impossible order is refused before its test is rolled", () => {
    const t = firefight({}, [block("wood", 10, 19, 8, 8)]);
    t.unit(US).pins = 1;
    expect(() => t.act(fire())).toThrow("blocks sight");
    expect(() => t.act(march("advance", 20, 28))).toThrow("can move 5″");
  });

  test("the armies deploy in turn, in their zones, and then the app draws", () => {
    const t = onScreen("antares", { scenario: "patrol" });
    expect([ruleset.inPlay(t.state()), t.forced()]).toEqual([["algoryn"], null]);
    expect(() => t.go(US, [10, 20])).toThrow("outside its deployment zone. See rule AT-11.");
    t.act({ type: "ready" });
    t.act({ type: "ready" });
    t.act(t.forced(), { drawn: [1] });
    expect(ruleset.inPlay(t.state())).toEqual(["concord"]);
  });
});

test("nothing that the table measures can be stated", () => {
  const t = firefight();
  t.act({ type: "order", unitId: US, order: "fire" });
  for (const said of [{ inches: 5 }, { terrain: 0 }, { cover: 0 }])
    expect(() => t.act({ type: "shoot", targetId: THEM, ...said })).toThrow(NOT_BY_HAND);
  expect(() => t.act({ type: "draw", side: "algoryn" })).toThrow(NOT_BY_HAND);
  expect(() => t.act({ type: "countObjectives", algoryn: 1 })).toThrow(NOT_BY_HAND);
});

describe("choices wait for their player, and the rest passes by itself", () => {
  test("AT-6, AT-7 the critical is the attacker's, and Tough and the casualties are the defender's", () => {
    const t = firefight();
    t.act(fire(), { rolled: [[1, 10, 10, 10]] });
    expect([t.forced(), ruleset.inPlay(t.state())]).toEqual([null, ["algoryn"]]);
    t.act({ type: "critical" });
    t.act(t.forced(), { rolled: [[10, 10]] });
    expect([t.forced(), ruleset.inPlay(t.state())]).toEqual([null, ["concord"]]);
    t.act({ type: "tough" }, { rolled: [[1]] });
    expect(told(t, { type: "remove", modelIds: [5] }).lines[0]).toBe("Strike squad loses 1 × Plasma carbine.");
  });

  test("AT-7, AT-10 drones are all alike, and leave the table when they break", () => {
    const t = firefight();
    t.act(fire({ targetId: DRONES }), { rolled: [[1, 10, 10, 10]] });
    t.act(t.forced());
    t.act(t.forced(), { rolled: [[10, 10]] });
    expect(told(t, t.forced(), [10]).lines).toContain("Gun drones breaks.");
    expect(t.base(DRONES)).toBeUndefined();
  });

  test("carbines have two modes only where both reach", () => {
    const modes = (y: number) => {
      const t = firefight({ [US]: [10, y] });
      return shotsFrom(t.state(), t.unit(THEM)).map(({ bursts }) => bursts[0].shots);
    };
    expect([modes(33), modes(33.1)]).toEqual([[5, 10], [5]]);
  });

  test("an Advance with nothing in sight holds its fire", () => {
    const t = firefight({}, [block("wood", 18, 17, 36, 6)]);
    t.act(march("advance", 10, 26));
    expect(t.forced()).toEqual({ type: "holdFire" });
  });

  test("AT-8 the log compares the editions when hits outnumber models", () => {
    const t = firefight({ [US]: [30, 28] });
    expect(told(t, fire({ targetId: DRONES }), [2, 2, 2, 2]).lines.at(-1)).toBe(
      "The chance that every model falls is 31%. In the second edition it would be 19%.",
    );
  });
});

test.each<[string, number[], number[], string]>([
  ["3″ from the probe holds it", [18, 22.5], [10, 10], "algoryn"],
  ["3.1″ does not", [18, 22.6], [10, 10], "draw"],
  ["an enemy within 3″ contests it", [18, 18], [18, 13.5], "draw"],
  ["and may hold it alone", [10, 28], [18, 13.5], "concord"],
])("AT-10 %s", (_, ours, theirs, winner) => {
  const t = firefight({ [US]: ours, [THEM]: theirs }, [], undefined, { "rules.turns": 1 });
  for (const unitId of [US, THEM, DRONES]) t.act({ type: "order", unitId, order: "down" });
  t.act(t.forced());
  expect(t.state().outcome.winner).toBe(winner);
});

describe.each(ruleset.scenarios.map(({ id }) => id))("the map of %s", (scenario) => {
  const withTeams = (count: number) => {
    const forces = Object.fromEntries(
      ["algoryn", "concord"].map((side) => [side, force(side, unitsOf(count, "launcherTeam"))]),
    );
    const request = { scenario, forces, allowIllegal: count > 11, onScreen: {} };
    return setUpBattle(ruleset, request, { guests: [], stockList: STANDARD_STOCKS, stocks: BATTLE_RULES.stocks });
  };

  test("holds the most units that the points can buy, and refuses what cannot fit", () => {
    expect(accepted(withTeams(11)).screen.bases).toHaveLength(22);
    expect(withTeams(100)).toMatchObject({ detail: expect.stringContaining("100 units do not fit") });
  });
});

describe("LK-4 guests", () => {
  const guest = { as: "riflemen", hits: 0, strength: 4, ammunition: "smallArms", shotCost: 3, moveCost: 2 } as const;
  function asGuests(t: Table, stocks: object) {
    t.unit(US).guest = guest;
    t.state().stores = { stockList: STANDARD_STOCKS, stocks: { ...BATTLE_RULES.stocks, ...stocks }, spending: [] };
    return t;
  }

  test("pay for each move and each volley, and cannot do without", () => {
    const t = asGuests(firefight(), { fuel: 2, smallArms: 3 });
    t.act(march("advance", 10, 27));
    t.act({ type: "shoot", targetId: THEM }, { rolled: [misses(4)] });
    expect(t.state().stores.stocks).toMatchObject({ fuel: 0, smallArms: 0 });
    expect(() => asGuests(firefight(), { fuel: 1 }).act(march("run", 10, 27))).toThrow("LK-4");
    expect(() => asGuests(firefight(), { smallArms: 2 }).act(fire())).toThrow("LK-4");
  });

  test.each(["standard", "random"] as const)("the %s bot plays on when the stores run dry", (bot) => {
    const setup = asGuests(firefight(), { fuel: 3, smallArms: 4 }).state();
    for (const seed of [1, 2, 3, 4, 5])
      expect(playOut(antares, setup, [{ bot }, { bot }], seed)).toMatchObject({ finished: true, refusal: null });
  });
});

describe("the standard bot", () => {
  function choice(t: Table) {
    t.act({ type: "handOver", side: "algoryn", computer: STANDARD });
    return nextAutomaticAction(antares, t.state())?.(seededChance(1));
  }

  test("runs for the objective on the last turn", () => {
    const t = firefight({ [US]: [18, 31] }, [], undefined, { "rules.turns": 1 });
    t.act(choice(t) as object);
    expect([t.unit(US).order, t.at(US)[1] <= 22.5]).toEqual(["run", true]);
  });

  test("stays on it, and shoots at the target in the open", () => {
    const spots = { [US]: [18, 18], [THEM]: [18, 6], [DRONES]: [30, 18] };
    expect(choice(firefight(spots, [block("ruin", 18, 7, 6, 6)]))).toMatchObject({ order: "fire", targetId: DRONES });
  });
});

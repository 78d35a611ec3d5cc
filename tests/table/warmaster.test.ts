import { describe, expect, test } from "vitest";
import { byId } from "@/lib/battle/lists";
import { playOut } from "@/lib/battle/self-play";
import { fightingUnits } from "@/lib/campaign/muster";
import { type Line, some } from "@/lib/rulesets/module/forces";
import { totalSpent } from "@/lib/rulesets/time-conquistadors/stocks";
import { findRuleset } from "@/lib/rulesets/registry";
import { type Battle, isAlive } from "@/lib/rulesets/warmaster/battle";
import { workOutRound } from "@/lib/rulesets/warmaster/melee";
import { brigadesAmong } from "@/lib/rulesets/warmaster/screen/brigades";
import { isInContact } from "@/lib/rulesets/warmaster/screen/measuring";
import { workOutMarch } from "@/lib/rulesets/warmaster/screen/ordering";
import { measuredFight } from "@/lib/rulesets/warmaster/screen/situations";
import { gapBetween, shapeOf, isOnTable } from "@/lib/table/field";
import { CM } from "@/lib/table/geometry";
import { type Feature, surveyorIn } from "@/lib/table/terrain";
import { accepted, club } from "../support/club";
import { onScreen } from "../support/on-screen";
import { force, tabletop } from "../support/tabletop";
import { game } from "@/lib/rulesets/warmaster/game";

const { block } = surveyorIn(CM);
const [GENERAL, LEADER, RED, RED_2, RED_3] = ["red-1", "red-2", "red-3", "red-4", "red-5"];
const [CONSUL, BLUE, BLUE_2] = ["blue-1", "blue-2", "blue-3"];
const NEXT = { type: "nextPhase" };
const PASS = { rolled: [[1, 1]] };
const FAIL = { rolled: [[6, 5]] };

type Spots = Record<string, [x: number, y: number, facing?: number]>;
interface Setting {
  red?: Line[];
  blue?: Line[];
  terrain?: Feature[];
  portents?: boolean;
}

/**
 * Red is Swedish and faces up the table, with a general of 8 and a leader of 7. Blue is Roman and faces down it.
 * Infantry is 8 cm by 4. Whatever has no spot stays by its own edge, out of the way.
 */
function field(spots: Spots = {}, { red, blue, terrain = [], portents }: Setting = {}) {
  const staff = [some(1, "swedishGeneral", { portents: Number(Boolean(portents)) }), some(1, "swedishLeader")];
  const forces = {
    red: force("swedish", ...staff, ...(red ?? [some(5, "poleArms")])),
    blue: force("roman", some(1, "general"), ...(blue ?? [some(5, "auxiliaries")])),
  };
  const request = { scenario: "ridge", forces, allowIllegal: true };
  const usual: Spots = { [RED]: [50, 70], [GENERAL]: [50, 85], [LEADER]: [140, 115] };
  return onScreen("warmaster", request, { ...usual, ...spots }, terrain, CM);
}
type Table = ReturnType<typeof field>;

const march = (...moves: ReturnType<Table["move"]>[]) => ({ type: "march" as const, commanderId: GENERAL, moves });
const facing = (move: ReturnType<Table["move"]>, degrees: number) => ({ ...move, facing: degrees });
const charge = (targetId = BLUE, ...unitIds: string[]) => ({
  type: "charge",
  commanderId: GENERAL,
  unitIds: unitIds.length > 0 ? unitIds : [RED],
  targetId,
});
const alone = (unitId: string, ...targetIds: string[]) => ({ type: "initiative", unitId, targetIds });
const brief = (commanderId: string, order: string) => ({ type: "standingOrder", commanderId, order, cm: 0 });
const modifiers = (t: Table, action = march(t.move(RED, [50, 69]))) =>
  Object.fromEntries(accepted(workOutMarch(t.state(), action)).items.slice(1));
const round = (t: Table) => accepted(workOutRound(t.state(), measuredFight(t.state(), t.unit(RED))));
const told = (t: Table, action: object, stated = {}) => {
  const before = t.state();
  return findRuleset("warmaster")
    .report(before, t.act(action, stated))
    .lines.filter((line) => typeof line === "string")
    .join(" ");
};

describe("WM-23 deployment", () => {
  test("each army starts in brigades inside its zone, and may not leave it", () => {
    const t = onScreen("warmaster", { scenario: "ridge" }, undefined, [], CM);
    const red = t.state().units.filter(({ side }) => side === "red");
    expect(brigadesAmong(t.state(), red).map(({ length }) => length)).toEqual([4, 4, 4, 1]);
    expect(() => t.go("blue-4", [75, 40])).toThrow("outside its deployment zone. See rule WM-23.");
    expect(() => t.act(NEXT)).toThrow("still deploying");
    t.go("blue-4", [5, 3]);
    expect(t.at("blue-4")).toEqual([5, 3]);
  });

  test("an army that is too large for the table is refused", () => {
    const red = force("roman", some(1, "general"), some(40, "legion"));
    expect(() => onScreen("warmaster", { scenario: "pass", forces: { red } })).toThrow(
      "Red army: 41 units and commanders do not fit",
    );
  });
});

describe("WM-2 orders", () => {
  test("a unit moves only if its order is obeyed", () => {
    const t = field();
    expect(() => t.go(RED, [50, 60])).toThrow("only on an order, or on its initiative. See rule WM-2.");
    expect(told(t, march(t.move(RED, [50, 60])), PASS)).toBe("A move by Pole-armed men 1.");
    t.act(march(t.move(RED, [50, 50])), FAIL);
    expect(t.at(RED)).toEqual([50, 60]);
  });

  test("nothing that a real table states is taken on screen, nor the other way about", () => {
    const t = field();
    expect(() => t.act({ type: "order", commanderId: GENERAL, unitIds: [RED], cm: 0 })).toThrow("does the measuring");
    expect(() => tabletop(game).act(march(t.move(RED, [50, 60])))).toThrow("real table");
  });

  test("the portents keep the move until they are read", () => {
    const t = field({}, { portents: true });
    t.act(march(t.move(RED, [50, 55])), FAIL);
    expect(t.at(RED)).toEqual([50, 70]);
    t.act({ type: "portents", reroll: true }, PASS);
    expect(t.at(RED)).toEqual([50, 55]);
  });

  test.each([
    ["half a move back", 3, 40, 80],
    ["a full move forward", 4, 20, 50],
    ["forward, stopping short of the enemy", 4, 55, 60.1],
  ])("a blunder takes the unit %s", (_, face, enemy, end) => {
    const t = field({ [BLUE]: [50, enemy] });
    t.act(march(t.move(RED, [60, 70])), { rolled: [[6, 6], [face]] });
    expect(Math.abs(t.at(RED)[1] - end)).toBeLessThan(1.3);
    expect(t.unit(RED).foes).toEqual([]);
  });
});

describe("WM-3 modifiers", () => {
  test.each<[string, Spots, object]>([
    ["a commander at 20 cm", { [GENERAL]: [50, 94] }, {}],
    ["a commander at 21 cm", { [GENERAL]: [50, 95] }, { Distance: -1 }],
    ["an enemy at 21 cm", { [BLUE]: [50, 45] }, {}],
    ["an enemy at 20 cm", { [BLUE]: [50, 46] }, { "Enemy near": -1 }],
    ["an enemy behind its front", { [BLUE]: [70, 70] }, { "Enemy near": -1, "On a flank or rear": -1 }],
  ])("%s", (_, spots, expected) => {
    expect(modifiers(field(spots))).toEqual(expected);
  });

  test("a leader reaches 60 cm", () => {
    const order = (t: Table) => t.act({ ...march(t.move(RED, [50, 60])), commanderId: LEADER }, PASS);
    expect(order(field({ [LEADER]: [116, 70] }))).toContainEqual(expect.objectContaining({ type: "moved" }));
    expect(() => order(field({ [LEADER]: [117, 70] }))).toThrow("reaches only 60 cm. See rule WM-3.");
  });

  test("a brigade touches at both ends of its move, and is as far off as its furthest unit", () => {
    const t = field({ [RED_2]: [58.5, 70], [RED_3]: [68, 70], [GENERAL]: [30, 70] });
    const both = (x: number) => march(t.move(RED, [50, 60]), t.move(RED_2, [x, 60]));
    expect(modifiers(t, both(58.5))).toEqual({ Distance: -1 });
    expect(() => t.act(both(62))).toThrow("must end the move touching. See rule WM-3.");
    expect(() => t.act(march(t.move(RED_2, [58.5, 60]), t.move(RED_3, [67, 60])))).toThrow("must start the move");
  });

  test("WM-16 dense terrain hampers only the unit that is in it, unless it is flexible", () => {
    const setting = { red: [some(1, "poleArms"), some(1, "footKnights")] };
    const inScrub = (x: number) => {
      const t = field({ [RED_2]: [58.5, 70] }, { ...setting, terrain: [block("scrub", x, 70, 4, 4)] });
      return modifiers(t, march(t.move(RED, [50, 60]), t.move(RED_2, [58.5, 60])));
    };
    expect([inScrub(48), inScrub(60)]).toEqual([{}, { "Dense terrain": -1 }]);
  });
});

describe("WM-4 commanders", () => {
  test("ride 60 cm once, and then give no more orders", () => {
    const t = field();
    expect(() => t.go(GENERAL, [111, 85])).toThrow("can move 60 cm, not 61 cm. See rule WM-4.");
    expect(() => t.go(CONSUL, [75, 20])).toThrow("WM-1");
    t.go(GENERAL, [110, 85]);
    expect(() => t.go(GENERAL, [100, 85])).toThrow("has moved this turn");
    expect(() => t.act(march(t.move(RED, [50, 60])))).toThrow("no more orders");
  });

  test("are in nobody's way, and step aside", () => {
    const t = field({ [CONSUL]: [50, 55] });
    t.act(march(t.move(RED, [50, 55])), PASS);
    expect([t.at(RED), gapBetween(t.base(RED), t.base(CONSUL)) < CM, t.at(CONSUL)[1] <= 51]).toEqual([
      [50, 55],
      true,
      true,
    ]);
  });
});

describe("WM-12 gaps, brigades and roads", () => {
  const gap = (width: number) => [-1, 1].map((hand) => block("cliff", 50 + hand * (10 + width / 2), 60, 20, 4));

  test("a base passes a gap as narrow as its depth, and no narrower", () => {
    const through = (width: number, troop: string) => {
      const t = field({}, { terrain: gap(width), red: [some(1, troop)] });
      t.act(march(t.move(RED, [50, 52])), PASS);
      return t.at(RED)[1];
    };
    expect([through(4, "poleArms"), through(6, "knights")]).toEqual([52, 52]);
    expect(() => through(3.5, "poleArms")).toThrow("cannot get past the cliff. See rule WM-12.");
    expect(() => through(5.5, "knights")).toThrow("WM-12");
  });

  test("an irregular brigade moves at half pace, unless it is of skirmishers or on a road", () => {
    const goes = (cm: number, setting: Setting = {}) => {
      const t = field({ [RED_2]: [56.5, 70, 90] }, setting);
      t.act(march(t.move(RED, [50, 70 - cm]), t.move(RED_2, [56.5, 70 - cm])), PASS);
      return 70 - t.at(RED_2)[1];
    };
    expect(goes(10)).toBe(10);
    expect(() => goes(11)).toThrow("can move 10 cm, not 11 cm");
    expect(goes(20, { red: [some(2, "ambushers")] })).toBe(20);
    expect(goes(20, { terrain: [block("road", 50, 70, 40, 5)] })).toBe(20);
  });

  test("a unit is on a road if its centre is", () => {
    const setting = {
      red: [some(1, "footKnights")],
      terrain: [block("scrub", 50, 70, 30, 30), block("road", 50, 70, 4, 60)],
    };
    const at = (x: number) => modifiers(field({ [RED]: [x, 70] }, setting));
    expect([at(51.9), at(52.1)]).toEqual([{}, { "Dense terrain": -1 }]);
  });

  test("cavalry enters a wood only by its road", () => {
    const woods = [block("wood", 36.5, 50, 20, 16), block("wood", 63.5, 50, 20, 16)];
    const ride = (...terrain: Feature[]) => {
      const t = field({}, { red: [some(1, "knights")], terrain });
      t.act(march(t.move(RED, [50, 50])), PASS);
      return t.at(RED);
    };
    expect(() => ride(...woods)).toThrow("cannot enter the wood. See rule WM-23.");
    expect(ride(...woods, block("road", 50, 50, 7, 80))).toEqual([50, 50]);
  });
});

describe("WM-13 measuring a move", () => {
  test("the corner that goes furthest counts, so a turn costs distance", () => {
    const t = field();
    // As it turns to the right, its rear left corner goes from (46, 72) to (48, 46).
    expect(() => t.act(march(facing(t.move(RED, [50, 50]), 90)))).toThrow(
      "can move 20 cm, not 26.1 cm. See rule WM-13.",
    );
    t.act(march(t.move(RED, [50, 50])), PASS);
    expect(t.at(RED)).toEqual([50, 50]);
  });

  test("a unit faces along every leg but the last", () => {
    const t = field();
    // Ten to the right and eight ahead would be 18 cm, but it turns into the first leg and out of it again.
    expect(() => t.act(march(t.move(RED, [60, 70], [60, 62])))).toThrow("not 30.3 cm. See rule WM-13.");
    t.act(march(t.move(RED, [50, 62], [60, 62])), PASS);
    expect([t.at(RED), t.base(RED).facing]).toEqual([[60, 62], 0]);
  });

  test("a turn on the spot is measured too", () => {
    const t = field({}, { red: [some(1, "artillery")] });
    t.act(brief(GENERAL, "hold"));
    expect(() => t.act(march(facing(t.move(RED), 180)))).toThrow("can move 5 cm, not 9 cm");
  });
});

test("WM-14 a turn of over 90° on any leg costs 1, except for skirmishers", () => {
  const turning = (degrees: number, troop = "knights", ...legs: [number, number][]) => {
    const t = field({}, { red: [some(1, troop)] });
    return modifiers(t, march(facing(t.move(RED, ...legs), degrees)))["Sharp turn"] ?? 0;
  };
  expect([turning(90), turning(91), turning(269), turning(180, "skyttar")]).toEqual([0, -1, -1, 0]);
  expect(turning(0, "knights", [50, 72], [50, 73])).toBe(-1);
});

describe("WM-15 zones of control", () => {
  // The second enemy looks across the path to the first.
  const across: Spots = { [BLUE]: [50, 47], [BLUE_2]: [45, 58, 90] };

  test("a charge may not cross one to reach another target", () => {
    const t = field(across);
    expect(() => t.act(charge())).toThrow("cannot cross the zone of control of Auxiliaries 2. See rule WM-15.");
    expect(() => t.act(alone(RED, BLUE))).toThrow("WM-15");
    t.act(charge(BLUE_2), PASS);
    expect(t.unit(RED).foes).toEqual([BLUE_2]);
  });

  test("it is half a base's width deep", () => {
    const t = field({ ...across, [BLUE_2]: [42, 58, 90] });
    t.act(charge(), PASS);
    expect(t.at(RED)).toEqual([50, 51]);
  });

  test("skirmishers have none", () => {
    const t = field(across, { blue: [some(1, "auxiliaries"), some(1, "romanScreen")] });
    t.act(charge(), PASS);
    expect(t.unit(RED).foes).toEqual([BLUE]);
  });

  test("a unit that stands in one may charge only its owner", () => {
    const t = field({ [BLUE]: [50, 64], [BLUE_2]: [66, 74, 180] });
    expect(() => t.act(alone(RED, BLUE_2))).toThrow("WM-15");
    t.act(alone(RED, BLUE));
    expect(t.unit(BLUE).foes).toEqual([RED]);
  });
});

describe("WM-1 initiative", () => {
  test("needs an enemy in sight and within 20 cm", () => {
    const knights = { red: [some(2, "knights")] };
    expect(() => field({ [BLUE]: [50, 44] }, knights).act(alone(RED, BLUE))).toThrow("too far for initiative");
    expect(() => field().act(alone(RED))).toThrow("sees no enemy within 20 cm. See rule WM-1.");
    const wood = { terrain: [block("wood", 50, 60, 10, 4)] };
    expect(() => field({ [BLUE]: [50, 50] }, wood).act(alone(RED, BLUE))).toThrow("cannot see");
    expect(() => field({ [BLUE]: [50, 50], [RED_2]: [50, 62] }).act(alone(RED, BLUE))).toThrow("cannot see");
  });

  test("an evade goes a full move straight away from the nearest enemy", () => {
    const t = field({ [BLUE]: [65, 70], [BLUE_2]: [50, 50] });
    t.act(alone(RED));
    expect(t.at(RED)).toEqual([30, 70]);
  });
});

test("a brigade charges together: each takes an enemy that it can reach, and the rest keep station", () => {
  const t = field({ [RED_2]: [58.2, 70], [RED_3]: [41.8, 70], [BLUE]: [50, 48], [BLUE_2]: [58.2, 48] });
  t.act(charge(BLUE, RED, RED_2, RED_3), PASS);
  expect([RED, RED_2, RED_3].map((id) => t.unit(id).foes)).toEqual([[BLUE], [BLUE_2], []]);
  t.act(NEXT);
  expect(round(t).support).toEqual({ red: 1, blue: 0 });
});

describe("WM-7 charged skirmishers", () => {
  const charged = () => {
    const t = field({ [BLUE]: [50, 55] }, { blue: [some(1, "romanScreen"), some(2, "legion")] });
    t.act(alone(RED, BLUE));
    return t;
  };

  test("play waits for their player, and they evade a full move", () => {
    const t = charged();
    expect(game.inPlay(t.state())).toEqual(["blue"]);
    expect(() => t.act(NEXT)).toThrow("whether the skirmishers evade. See rule WM-7.");
    t.act({ type: "evade", unitId: BLUE });
    expect([t.at(BLUE), t.at(RED), t.unit(RED).foes]).toEqual([[50, 35], [50, 59], []]);
  });

  test("once they have stood, they fight", () => {
    const t = charged();
    t.act({ type: "standFirm", unitId: BLUE });
    expect(() => t.act({ type: "evade", unitId: BLUE })).toThrow("WM-7");
    t.act(NEXT);
    expect(t.forced()).toMatchObject({ type: "fight" });
  });
});

describe("WM-5 shooting", () => {
  const shot = { type: "shoot", unitIds: [RED], targetId: BLUE };
  const archers = (spots: Spots, ...terrain: Feature[]) => {
    const t = field(spots, { red: [some(1, "archers"), some(2, "poleArms")], terrain });
    t.act(NEXT);
    return t;
  };

  test("is at the nearest enemy in range and in sight, and the phase passes if there is none", () => {
    const both: Spots = { [BLUE]: [50, 40], [BLUE_2]: [75, 70] };
    expect(() => archers(both).act(shot)).toThrow("nearest enemy, which is Auxiliaries 2. See rule WM-5.");
    expect(archers(both, block("wood", 62, 70, 4, 9)).act(shot, { rolled: [[1]] })).toContainEqual(
      expect.objectContaining({ type: "shot" }),
    );
    expect(() => archers({ ...both, [BLUE]: [50, 35] }).act(shot)).toThrow("31 cm from Archers, whose range is 30 cm");
    expect(archers({ [BLUE]: [50, 35] }).state()).toMatchObject({ active: "blue", phase: "command" });
  });

  test("WM-24 formed troops hide what is behind them, except from a hill", () => {
    const masked: Spots = { [BLUE]: [50, 40], [RED_2]: [50, 60] };
    expect(archers(masked).state().active).toBe("blue");
    expect(archers(masked, block("hill", 50, 70, 10, 8)).state().phase).toBe("shooting");
  });

  test.each([
    ["road", 4],
    ["scrub", 5],
    ["hill", 5],
    ["earthworks", 6],
  ] as const)("a target on %s is hit on %i, whatever is said", (kind, needed) => {
    const [{ roll }] = archers({ [BLUE]: [50, 40] }, block(kind, 50, 40, 10, 10)).act(
      { ...shot, position: "open" },
      { rolled: [[1]] },
    );
    expect(roll.scoring[0]).toBe(needed);
  });

  test("a hit drives the target back with the friends behind it, as far as there is room", () => {
    const hit = { rolled: [[6], [1], [5]] };
    const t = archers({ [BLUE]: [50, 40], [BLUE_2]: [50, 35] });
    expect(told(t, shot, hit)).toContain("Auxiliaries 1 is driven back 5 cm.");
    expect([t.at(BLUE), t.at(BLUE_2)]).toEqual([
      [50, 35],
      [50, 30],
    ]);
    const cornered = archers({ [BLUE]: [50, 40] }, block("cliff", 50, 33, 20, 4));
    expect(told(cornered, shot, hit)).toContain("can give no more ground");
    expect(cornered.at(BLUE)[1]).toBeGreaterThanOrEqual(37);
  });

  test("WM-18 the check for a single hit is made at the measured distance", () => {
    const t = archers({ [BLUE]: [50, 40], [CONSUL]: [101, 39] });
    t.act(shot, { rolled: [[6], [1], [1]] });
    expect(t.forced()).toMatchObject({ type: "check", unitId: BLUE });
    // 45 cm takes his 9 down to 7.
    t.act({ ...t.forced(), distances: { [CONSUL]: 0 } }, { rolled: [[4, 4]] });
    expect(t.unit(BLUE).hits).toBe(2);
  });
});

describe("WM-6 combat", () => {
  const melee = (spots: Spots = {}, setting: Setting = {}, ...more: object[]) => {
    const t = field({ [BLUE]: [50, 55], ...spots }, setting);
    for (const action of [alone(RED, BLUE), ...more, NEXT]) t.act(action);
    return t;
  };
  const dice = (t: Table) => round(t).attacks.map((attack) => attack.dice);
  const WON_BY_TWO = {
    rolled: [
      [6, 6, 1, 1],
      [1, 1],
      [1, 1, 1],
    ],
  };
  const won = () => {
    const t = melee();
    t.act(t.forced(), WON_BY_TWO);
    return t;
  };

  test("flanks, cover and commanders are read from the table", () => {
    expect(dice(melee())).toEqual([4, 3]);
    expect(dice(melee({ [BLUE]: [50, 55, 90] }))).toEqual([4, 2]);
    expect(round(melee({}, { terrain: [block("hill", 50, 57, 20, 20)] })).attacks).toMatchObject([
      { dice: 3, toHit: 5 },
      { dice: 3, toHit: 4 },
    ]);
    expect(dice(melee({ [CONSUL]: [50, 50.5] }))).toEqual([4, 5]);
    expect(dice(melee({ [CONSUL]: [50, 49] }))).toEqual([4, 3]);
  });

  test("support is free infantry that touches a side or the rear, and cannot be claimed", () => {
    expect(round(melee({ [BLUE_2]: [50, 50.5], "blue-4": [58.5, 55], "blue-5": [40, 55] })).support).toEqual({
      red: 0,
      blue: 2,
    });
    const t = melee();
    const events = t.act({ ...t.forced(), supporters: [RED_2], stances: { [BLUE]: { flanked: true } } }, WON_BY_TWO);
    expect(events.find(({ type }) => type === "fought").scores).toEqual({ red: 2, blue: 0 });
  });

  test("the loser retreats by the margin, and the winner stands, falls back or pursues", () => {
    const after = (choice: string) => {
      const t = won();
      t.act({ type: "followUp", choice });
      return [t.at(RED)[1], t.at(BLUE)[1], t.unit(RED).foes];
    };
    expect(won().forced()).toBeNull();
    expect(["stand", "fallBack", "pursue"].map(after)).toEqual([
      [59, 53, []],
      [69, 53, []],
      [57, 53, [BLUE]],
    ]);
  });

  test("a commander stays with his unit as it pursues, and a destroyed unit leaves the table", () => {
    const t = melee({ [GENERAL]: [50, 63.5] }, {});
    t.act(t.forced(), {
      rolled: [
        [6, 6, 1, 1, 1, 1],
        [1, 1],
        [1, 1, 1],
      ],
    });
    t.act({ type: "followUp", choice: "pursue" });
    expect(gapBetween(t.base(RED), t.base(GENERAL))).toBeLessThan(CM);
    t.act(t.forced(), { rolled: [[6, 1, 1, 1, 1, 1], [1], [1, 1, 1]] });
    expect(t.base(BLUE)).toBeUndefined();
  });
});

describe("standing orders", () => {
  test("WM-19 and WM-20 the nearer commander's applies, within 20 cm", () => {
    const under = (leader: [number, number]) => {
      const t = field({ [GENERAL]: [50, 92], [LEADER]: leader });
      t.act(brief(LEADER, "manoeuvre"));
      return modifiers(t).Manoeuvre ?? 0;
    };
    expect([under([66, 70]), under([75, 70])]).toEqual([1, 0]);
  });

  test("WM-19 Hold halves a move, and a charge on initiative", () => {
    const t = field({ [BLUE]: [50, 52] });
    t.act(brief(GENERAL, "hold"));
    expect(() => t.act(march(t.move(RED, [39, 70])))).toThrow("can move 10 cm, not 11 cm");
    expect(() => t.act(alone(RED, BLUE))).toThrow("can move 10 cm");
  });

  test("WM-20 a change is checked at the measured distance, and a muddle confuses those in his reach", () => {
    const t = field({ [LEADER]: [10, 40] });
    t.act(brief(LEADER, "hold"));
    t.act(NEXT);
    t.act(NEXT);
    // 55 cm takes the general's 8 down to 6.
    t.act(brief(LEADER, "none"), { rolled: [[3, 4]] });
    const confused = t.state().units.filter(({ confusedUntil }) => confusedUntil);
    expect([confused.map(({ id }) => id), t.state().pending]).toEqual([[RED], null]);
  });
});

describe("WM-21 the wounded", () => {
  const wounded = (spots: Spots, ...terrain: Feature[]) => {
    const t = field({ [GENERAL]: [100, 70], ...spots }, { terrain });
    t.unit(RED).hits = 2;
    t.act(NEXT);
    return t;
  };

  test("make no check in a brigade, or within 20 cm of a commander", () => {
    const checks = (spots: Spots) => wounded(spots).forced()?.type === "check";
    expect([{}, { [RED_2]: [58.5, 70] }, { [GENERAL]: [76, 70] }, { [GENERAL]: [77, 70] }].map(checks)).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });

  test("retreat from an enemy in sight within a move, and otherwise towards their own edge", () => {
    const retreat = (spots: Spots, ...terrain: Feature[]) => {
      const t = wounded(spots, ...terrain);
      t.act(t.forced(), FAIL);
      return t.at(RED);
    };
    expect(retreat({ [BLUE]: [70, 70] })).toEqual([30, 70]);
    expect(retreat({ [BLUE]: [80, 70] })).toEqual([50, 90]);
    const [x, y] = retreat({}, block("cliff", 49, 78, 4, 2));
    expect([Math.abs(x - 49) > 4, y > 82]).toEqual([true, true]);
  });
});

test.each(["pass", "ridge", "muster"])("in %s, foes are in contact, and all who live are on the table", (scenario) => {
  const ruleset = findRuleset("warmaster");
  for (let seed = 1; seed <= 4; seed++) {
    const players = [{ bot: "standard" }, { bot: seed % 2 ? "random" : "standard" }] as const;
    const { finished } = playOut(ruleset, ruleset.screen.scenarios[scenario](), players, seed, (battle: Battle) => {
      const { units, commanders, screen, pending } = battle;
      const apart = units.filter((unit) => unit.foes.some((id) => !isInContact(battle, unit, byId(units, id))));
      expect(pending?.at === "victory" ? [] : apart).toEqual([]);
      expect(screen.bases.filter((base) => shapeOf(base).corners.every((at) => isOnTable(screen, at)))).toHaveLength(
        units.filter(isAlive).length + commanders.length,
      );
    });
    expect(finished).toBe(true);
  }
});

describe("LK-4 campaign units under the computer", () => {
  const ruleset = findRuleset("warmaster");
  /** Every unit that can fight goes, tanks and guns too. */
  function spent(stocks: object, spending: "freely" | "sparingly") {
    const c = club({ stocks });
    const unitIds = fightingUnits(c.state(), "republic").map(({ id }) => id);
    c.send({ type: "startEpisode", module: "warmaster", scenario: "muster", unitIds, onScreen: {} });
    const games = [1, 2, 3].map((seed) =>
      playOut(ruleset, c.state().episode.state, [{ bot: "standard" }, { bot: "standard", spending }], seed),
    );
    expect(games.map(({ finished }) => finished)).toEqual([true, true, true]);
    return totalSpent(games.flatMap(({ state }) => (state as Battle).stores.spending));
  }

  test("pay for what they fire and drive, and spend less when told to", () => {
    const freely = spent({}, "freely");
    expect(freely.fuel).toBeGreaterThan(0);
    expect(spent({}, "sparingly").smallArms).toBeLessThan(freely.smallArms);
  });

  test("fight on when the stores run out", () => {
    const { smallArms, fuel } = spent({ smallArms: 4, fuel: 1 }, "freely");
    expect([smallArms <= 3 * 4, fuel]).toEqual([true, 3]);
  });
});

import { describe, expect, test } from "vitest";
import { actors } from "@/lib/battle/play";
import { begin } from "@/lib/rulesets/time-conquistadors/battle";
import type { Side } from "@/lib/rulesets/time-conquistadors/constants";
import { breakPoint } from "@/lib/rulesets/time-conquistadors/losses";
import { FIXTURE_MELEE, withMission } from "@/lib/rulesets/time-conquistadors/missions/armies";
import { scoreOf } from "@/lib/rulesets/time-conquistadors/missions/objectives";
import type { MissionTerms, Objective } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { ruleset } from "@/lib/rulesets/time-conquistadors/ruleset";
import type { Room } from "@/lib/rulesets/time-conquistadors/schemas";
import { withVirtualTable } from "@/lib/rulesets/time-conquistadors/screen/lay-out";
import { missionAt } from "@/lib/rulesets/time-conquistadors/screen/maps";
import { setUpOneOff } from "@/lib/rulesets/time-conquistadors/set-up";
import type { BattleRuleChanges } from "@/lib/rulesets/time-conquistadors/tables";
import { fullestFire } from "@/lib/rulesets/time-conquistadors/shooting";
import { baseOf, findBase } from "@/lib/table/field";
import { INCH } from "@/lib/table/geometry";
import { inInches } from "@/lib/table/terrain";
import { accepted } from "../../support/club";
import { army, flag, GATE, terms, WALL } from "../../support/missions";
import { NO_SHOCK, table } from "../../support/table";

type Army = Record<string, string>;
type Spot = [x: number, y: number];

interface Options {
  republic?: Army;
  rome?: Army;
  attacker?: Side;
  rules?: BattleRuleChanges;
  /** The Romans who wait for miniatures. */
  waves?: { waiting: string[]; room: Room };
  /** Given, it is fought on screen. Units left out stand where they deployed. */
  spots?: Record<string, Spot>;
}

const REPUBLIC = { rifles: "rifles", rifles2: "rifles", rifles3: "rifles", tank: "tank", gun: "field-gun" };
const ROME = { cohort: "cohort", cohort2: "cohort", aux: "auxiliaries", horse: "cavalry", slingers: "slingers" };

function fought(changes: Partial<MissionTerms> = {}, options: Options = {}) {
  const { republic = REPUBLIC, rome = ROME, attacker = "republic", rules, waves, spots } = options;
  const armies = { republic: Object.values(republic), rome: Object.values(rome) };
  const plain = accepted(setUpOneOff({ scenario: "pitched", attacker, armies, rules: { ...NO_SHOCK, ...rules } }));
  const units = Object.keys({ ...republic, ...rome }).map((id, place) => {
    const { side, profile } = plain.units[place];
    return { id, name: id, side, profile, hits: 0, ...(waves?.waiting.includes(id) && { reserve: true as const }) };
  });
  const plan = missionAt(terms(changes), { terrain: "plain", place: "Here" });
  const setup = withMission({ ...plain, units, romanRoom: waves?.room }, plan);
  const t = table();
  t.battle = begin(spots ? accepted(withVirtualTable(setup, plan, {})) : setup);

  function put(places: Record<string, Spot>) {
    const { screen } = t.battle;
    const bases = screen.bases.map((base) => (places[base.id] ? { ...base, ...inInches(...places[base.id]) } : base));
    t.battle = { ...t.battle, screen: { ...screen, bases } };
  }
  if (spots) {
    t.act({ type: "ready" });
    t.act({ type: "ready" });
    put(spots);
  }
  return Object.assign(t, {
    put,
    go(unitId: string, ...to: Spot) {
      const { facing } = baseOf(t.battle.screen, unitId);
      return t.act({ type: "place", moves: [{ unitId, path: [inInches(...to)], facing }] });
    },
    until(phase: typeof t.battle.phase) {
      for (const { turn } = t.battle; t.battle.phase !== phase; expect(t.battle.turn).toBe(turn)) t.endPhase();
    },
    endTurns(turns = 1) {
      const next = t.battle.turn + turns;
      while (t.battle.turn < next && !t.battle.outcome) t.endPhase();
    },
    /** A shot at a gate or stores, which takes no draw. */
    shell(fire: Record<string, number>, targetId: string) {
      const firers = Object.entries(fire).map(([unitId, fire]) => ({ unitId, fire }));
      return t.act({ type: "shoot", firers, targetId });
    },
    holds: (side: Side | null, marker = "The well") => t.act({ type: "setHolder", marker, side }),
    exit: (unitId: string) => t.act({ type: "exit", unitId }),
    lose: (unitId: string) => t.act({ type: "setUnit", unitId, hits: 0, fate: "routed" }),
    concede: (side: Side) => t.act({ type: "concede", side }),
    waiting: () => t.battle.reserves.map(({ id }) => id),
    score: () => scoreOf(t.battle),
    hitsOf: (side: Side) => t.battle.units.filter((unit) => unit.side === side).map(({ hits }) => hits),
  });
}

const hold = (more = {}): Objective => ({ kind: "hold", by: "attacker", count: 1, turns: 1, ...more });
const exit = (more = {}): Objective => ({
  kind: "exit",
  by: "attacker",
  edge: "north",
  units: "formed",
  percent: 40,
  ...more,
});
const won = (winner: string, how: string) => ({ winner, how });

describe("MS-2 holding, at a real table", () => {
  test("MS-2 a marker counts only as the turn ends", () => {
    const t = fought();
    t.holds("republic");
    t.until("defenderShoots");
    expect(t.battle.outcome).toBeNull();
    t.endPhase();
    expect([t.battle.outcome, t.battle.turn]).toEqual([won("republic", "objective"), 1]);
    expect(t.said[0]).toBe("The Republic holds the well as the turn ends.");
  });

  test.each([null, "rome"] as const)("MS-2 one that has passed to %s by then scores nothing", (side) => {
    const t = fought();
    t.holds("republic");
    t.holds(side);
    t.endTurns();
    expect([t.battle.outcome, t.score().done]).toEqual([null, 0]);
  });

  test("MS-3 no answer means no change", () => {
    const t = fought({ objective: hold({ turns: 3 }) });
    t.endTurns();
    expect(t.score().done).toBe(0);
    t.holds("republic");
    t.endTurns(5);
    expect([t.battle.outcome, t.battle.turn]).toEqual([won("republic", "objective"), 4]);
  });

  test("MS-2 the turns held need not be in a row", () => {
    const t = fought({ objective: hold({ turns: 2 }) });
    for (const side of ["republic", "rome", "republic"] as const) {
      t.holds(side);
      t.endTurns();
    }
    expect([t.battle.outcome, t.battle.turn]).toEqual([won("republic", "objective"), 3]);
  });

  test("MS-2 a turn that the GM goes back to is scored once", () => {
    const t = fought({ objective: hold({ turns: 2 }) });
    t.holds("republic");
    t.endTurns();
    t.goTo("defenderMoves", 1);
    t.endTurns();
    expect([t.battle.outcome, t.score().done]).toEqual([null, 1]);
  });

  test("MS-2 two markers must be held in the same turn", () => {
    const t = fought({ markers: [flag("The well"), flag("The mill", 10)], objective: hold({ count: 2 }) });
    t.holds("republic");
    t.endTurns();
    t.holds(null);
    t.holds("republic", "The mill");
    t.endTurns();
    expect(t.battle.outcome).toBeNull();
    t.holds("republic");
    t.endTurns();
    expect(t.battle.outcome).toEqual(won("republic", "objective"));
  });

  test("MS-3 either side may answer, but only of ground to hold", () => {
    const t = fought({ terrain: [WALL], markers: [flag("The well"), GATE] });
    expect(actors(ruleset, t.battle, { type: "setHolder" })).toEqual(["republic", "rome"]);
    expect(() => t.holds("rome", "The gate")).toThrow("no ground to hold called “The gate”");
  });
});

describe("MS-2 holding, on screen", () => {
  const republic = { ...REPUBLIC, scouts: "caetrati" };

  test.each<[string, Record<string, Spot>, number]>([
    ["infantry with its edge 3″ away holds", { rifles: [24, 18] }, 1],
    ["a little further does not", { rifles: [24, 18.2] }, 0],
    ["a tank holds", { tank: [24, 14] }, 1],
    ["a gun does not", { gun: [24, 14] }, 0],
    ["skirmishers do not", { scouts: [24, 14] }, 0],
    ["an enemy within 3″ contests it", { rifles: [24, 16], cohort: [24, 10.5] }, 0],
    ["the enemy's skirmishers do not", { rifles: [24, 16], slingers: [24, 12] }, 1],
  ])("MS-2 %s", (_, spots, turns) => {
    const t = fought({ objective: hold({ turns: 2 }) }, { republic, spots });
    t.endTurns();
    expect(t.score().done).toBe(turns);
  });

  test("MS-2 it is measured, and nobody may say otherwise", () => {
    const t = fought({ objective: exit() }, { spots: {} });
    expect(() => t.holds("republic")).toThrow("On screen");
    expect(() => t.exit("rifles")).toThrow("On screen");
  });
});

describe("MS-2 leaving the table", () => {
  const lorried = { ...REPUBLIC, lorry: "lorry" };

  test("MS-2 the share that is needed, rounded up, wins at once", () => {
    const t = fought({ objective: exit({ percent: 21 }) });
    t.exit("rifles");
    expect([t.battle.outcome, t.said.at(-1)]).toEqual([null, "rifles gets away: 1 of 2 off the table."]);
    t.exit("gun");
    expect(t.battle.outcome).toEqual(won("republic", "objective"));
  });

  test("MS-2 only the marked units leave, in their own movement", () => {
    const t = fought({ objective: exit({ units: "gunsAndVehicles", percent: 100 }) });
    for (const id of ["rifles", "cohort"]) expect(() => t.exit(id)).toThrow("not one that the mission lets leave");
    t.endPhase();
    expect(() => t.exit("tank")).toThrow("must wait for its own side’s movement");
    expect(() => fought().exit("tank")).toThrow("not one that the mission lets leave");
  });

  test("MS-2 a unit in melee cannot leave", () => {
    const t = fought({ objective: exit() });
    t.charge("tank", "cohort");
    expect(() => t.exit("tank")).toThrow("is in melee");
  });

  test.each([[[]], [["tank"]]])("MS-2 a vehicle pays for its last move once, after reporting %j", (unitIds) => {
    const t = fought({ objective: exit() });
    if (unitIds.length > 0) t.act({ type: "move", unitIds });
    t.exit("tank");
    expect([t.unit("tank").exited, t.battle.stocks.fuel]).toEqual([true, 99]);
  });

  test("MS-2 one that has left takes no more part, and is no loss", () => {
    const t = fought({ objective: exit() });
    t.exit("tank");
    const refused = (action: () => unknown) => expect(action).toThrow("has left the table");
    refused(() => t.exit("tank"));
    refused(() => t.act({ type: "takeBackMove", unitId: "tank" }));
    refused(() => t.setHits("tank", 1));
    t.endPhase();
    refused(() => t.shoot({ tank: 1 }, "cohort", 0));
    t.endPhase();
    refused(() => t.charge("cohort", "tank"));
    t.endPhase();
    refused(() => t.shoot({ slingers: 1 }, "tank", 0));
    expect(breakPoint(t.battle, "republic")).toEqual({ lost: 0, breaksAt: 3 });
  });

  test("MS-2 a passenger leaves with its transport, and both count", () => {
    const t = fought({ objective: exit({ percent: 50 }) }, { republic: lorried });
    t.act({ type: "mount", unitId: "rifles", transportId: "lorry" });
    expect(() => t.exit("rifles")).toThrow("is riding in lorry");
    t.exit("lorry");
    expect([t.unit("rifles").exited, t.score()]).toEqual([true, { done: 2, needed: 3, most: 6 }]);
  });

  test("MS-2 an unmarked passenger leaves too, and does not count", () => {
    const t = fought({ objective: exit({ units: "vehicles", percent: 100 }) }, { republic: lorried });
    t.act({ type: "mount", unitId: "rifles", transportId: "lorry" });
    t.exit("lorry");
    expect([t.unit("rifles").exited, t.score().done]).toEqual([true, 1]);
  });

  test("MS-3 it is lost as soon as too few are left to leave", () => {
    const t = fought({ objective: exit({ units: "gunsAndVehicles", percent: 50 }) });
    t.lose("gun");
    expect(t.battle.outcome).toBeNull();
    t.lose("tank");
    expect(t.battle.outcome).toEqual(won("rome", "objectiveLost"));
  });

  test("MS-2 on screen a marked unit leaves by ending its move within 3″ of that edge", () => {
    const spots: Record<string, Spot> = { rifles: [8, 20], rifles2: [8, 26], rifles3: [24, 42], scouts: [8, 32] };
    const t = fought({ objective: exit({ edge: "west" }) }, { republic: { ...REPUBLIC, scouts: "caetrati" }, spots });
    t.go("rifles", 3, 20);
    t.go("rifles2", 3.2, 26);
    t.go("scouts", 3, 32);
    t.go("rifles3", 24, 47);
    expect(Object.keys(spots).filter((id) => !findBase(t.battle.screen, id))).toEqual(["rifles"]);
    expect(t.score().done).toBe(1);
  });

  test("MS-2 on screen a passenger leaves with its transport", () => {
    const spots: Record<string, Spot> = { lorry: [10, 24], rifles: [13, 24] };
    const t = fought({ objective: exit({ edge: "west", percent: 33 }) }, { republic: lorried, spots });
    t.act({ type: "mount", unitId: "rifles", transportId: "lorry" });
    t.go("lorry", 2, 24);
    expect(t.battle.outcome).toEqual(won("republic", "objective"));
  });
});

describe("MS-2 destroying", () => {
  const stores = (name: string, x: number) => ({ kind: "stores", name, x, y: 24, hits: 1 }) as const;
  const depot = (by: "attacker" | "defender", count: number): Partial<MissionTerms> => ({
    markers: [stores("The oil", 10), stores("The grain", 24), stores("The rope", 38)],
    objective: { kind: "destroyMarkers", by, count },
  });

  test("MS-2 marked units count, routed or eliminated, and no others", () => {
    const rome = { ...ROME, horse2: "cavalry", aux2: "auxiliaries", aux3: "auxiliaries" };
    const t = fought({ objective: { kind: "destroyUnits", by: "attacker", units: "cavalry", percent: 100 } }, { rome });
    t.lose("aux");
    t.setHits("horse", 3);
    expect([t.battle.outcome, t.score()]).toEqual([null, { done: 1, needed: 2, most: 2 }]);
    t.endPhase();
    t.shoot({ rifles: 3 }, "horse2", 3);
    expect(t.battle.outcome).toEqual(won("republic", "objective"));
  });

  test("MS-2 so many of the stores win, and are no loss to the army that guards them", () => {
    const t = fought(depot("attacker", 2));
    t.endPhase();
    t.shell({ gun: 4 }, "marker-1");
    expect([t.battle.outcome, breakPoint(t.battle, "rome")]).toEqual([null, { lost: 0, breaksAt: 2 }]);
    t.shell({ tank: 3 }, "marker-3");
    expect(t.battle.outcome).toEqual(won("republic", "objective"));
  });

  test("MS-2 stores belong to the side without the objective", () => {
    const t = fought(depot("defender", 1));
    expect(() => t.charge("rifles", "marker-1")).toThrow("is on the same side");
    t.until("defenderMoves");
    t.charge("cohort", "marker-1");
    t.until("melee");
    t.fight("cohort", "marker-1", 0, 0);
    expect(t.battle.outcome).toEqual(won("rome", "objective"));
  });

  test("MS-3 the objective waits for the turn's last melee, and a break in that one beats it", () => {
    const t = fought(depot("attacker", 1), { republic: { tank: "tank", maxim: "maxim" } });
    t.charge("tank", "marker-1");
    t.charge("maxim", "cohort");
    t.until("melee");
    t.fight("tank", "marker-1", 0, 0);
    expect([t.score().done, t.battle.outcome]).toEqual([1, null]);
    t.fight("maxim", "cohort", 0, 0);
    expect(t.battle.outcome).toEqual(won("rome", "broken"));
  });
});

describe("MS-3 winning", () => {
  test.each([
    ["republic", "attacker", "rome"],
    ["republic", "defender", "republic"],
    ["rome", "attacker", "republic"],
  ] as const)("MS-3 when %s attacks and the %s has the objective, %s wins at the limit", (attacker, by, winner) => {
    const t = fought({ objective: hold({ by }) }, { attacker });
    t.endTurns(20);
    expect([t.battle.outcome, t.battle.turn]).toEqual([won(winner, "turnLimit"), 6]);
  });

  test("MS-3 the end of the last turn is in time", () => {
    const t = fought();
    t.goTo("attackerMoves", 6);
    t.holds("republic");
    t.endTurns();
    expect(t.battle.outcome).toEqual(won("republic", "objective"));
  });

  test("MS-3 only a pitched battle is drawn at the limit", () => {
    const t = fought({ objective: null });
    t.endTurns(20);
    expect(t.battle.outcome).toEqual(won("draw", "turnLimit"));
  });

  test.each([
    [6, 4, 4],
    [6, 9, 6],
    [null, 9, 9],
  ])("MS-3 a limit of %s under a house rule of %i is %i turns", (turnLimit, houseRule, turns) => {
    const t = fought({ turnLimit }, { rules: { turnLimit: houseRule } });
    expect(() => t.goTo("melee", turns + 1)).toThrow(`lasts ${turns} turns`);
    t.endTurns(20);
    expect(t.battle.turn).toBe(turns);
  });

  test.each([
    ["republic", ["cohort", "aux"]],
    ["rome", ["rifles", "rifles2", "gun"]],
  ])("MS-3 %s wins by breaking the enemy, whoever holds the marker", (winner, lost) => {
    const t = fought();
    t.holds(winner === "rome" ? "republic" : "rome");
    for (const id of lost) t.lose(id);
    expect(t.battle.outcome).toEqual(won(winner, "broken"));
  });
});

describe("MS-4 walls and gates", () => {
  const TOWN = { terrain: [WALL], markers: [GATE, flag("The well")] };
  const THE_GATE = "marker-1";
  const atTheWall = (spots: Record<string, Spot>, more: Options = {}) => fought(TOWN, { spots, ...more });

  test("MS-4 a wall stops movement, both ways", () => {
    const t = atTheWall({ rifles: [10, 26], cohort: [38, 22] });
    expect(() => t.go("rifles", 10, 21)).toThrow("cannot get past the town wall");
    t.until("defenderMoves");
    expect(() => t.go("cohort", 38, 27)).toThrow("cannot get past the town wall");
  });

  test("MS-4 nobody charges those on a wall from below, or from it", () => {
    const t = atTheWall({ rifles: [10, 27], cohort: [10, 22.5] });
    expect(() => t.charge("rifles", "cohort")).toThrow("the town wall");
    t.until("defenderMoves");
    expect(() => t.charge("cohort", "rifles")).toThrow("the town wall");
  });

  test("MS-4 a wall hides those behind it, and those on it see out from cover", () => {
    const t = atTheWall({ rifles: [10, 30], slingers: [10, 22], cohort: [14, 18] });
    t.endPhase();
    expect(() => t.shoot({ rifles: 3 }, "cohort", 0)).toThrow("the battlements");
    t.shoot({ rifles: 3 }, "slingers", 0);
    expect(t.said[0]).toContain("at slingers, in cover");
    t.until("defenderShoots");
    t.shoot({ slingers: 2 }, "rifles", 1);
    expect(t.unit("rifles").hits).toBe(1);
  });

  test("MS-4 infantry climbs on to a wall from inside, and a vehicle does not", () => {
    const t = atTheWall({ rifles: [10, 18], tank: [38, 17] }, { attacker: "rome" });
    t.until("defenderMoves");
    expect(() => t.go("tank", 38, 21.5)).toThrow("the battlements");
    t.go("rifles", 10, 22);
    expect(baseOf(t.battle.screen, "rifles").y).toBe(22 * INCH);
  });

  test("MS-4 a shut gate stops the attacker and his sight, and lets the defender out", () => {
    const t = atTheWall({ tank: [24, 28], rifles: [22, 32], cohort: [24, 21] });
    expect(() => t.go("tank", 24, 19)).toThrow("cannot get past The gate");
    t.put({ tank: [40, 40] });
    t.endPhase();
    expect(() => t.shoot({ rifles: 3 }, "cohort", 0)).toThrow("the gate");
    t.endPhase();
    t.go("cohort", 24, 26);
    expect(baseOf(t.battle.screen, "cohort").y).toBe(26 * INCH);
  });

  test("MS-4 each shell is a hit on a gate, and once it breaks sight and men pass", () => {
    const t = atTheWall({ tank: [28, 32], gun: [20, 40], rifles: [24, 27], cohort: [24, 14] });
    t.endPhase();
    expect(() => t.shoot({ rifles: 3 }, THE_GATE, 1)).toThrow("harmed only by guns, tanks and assault");
    t.shell({ gun: 1 }, THE_GATE);
    expect(t.unit(THE_GATE)).toMatchObject({ hits: 1, fate: "standing" });
    t.shell({ tank: 3 }, THE_GATE);
    expect(t.said.join(" ")).toContain("The gate is destroyed");
    t.shoot({ rifles: 3 }, "cohort", 1);
    t.endTurns();
    t.go("rifles", 24, 21);
    expect([t.unit("cohort").hits, baseOf(t.battle.screen, "rifles").y]).toEqual([1, 21 * INCH]);
  });

  test("MS-4 the limit of one draw does not hold at a gate, where nothing is drawn", () => {
    const t = fought({ ...TOWN, markers: [{ ...GATE, hits: 9 }, flag("The well")] });
    t.endPhase();
    t.battle = { ...t.battle, rules: { ...t.battle.rules, maxFire: 4 } };
    const offered = fullestFire(t.battle, [t.unit("gun"), t.unit("tank")], false, {}, t.unit(THE_GATE));
    expect(offered.map(({ fire }) => fire)).toEqual([4, 3]);
    t.shell({ gun: 4, tank: 3 }, THE_GATE);
    expect(t.unit(THE_GATE).hits).toBe(7);
  });

  test("MS-4 an assault breaks a gate, under fire from the wall", () => {
    const t = atTheWall({ rifles: [24, 28], slingers: [18, 22] });
    t.charge("rifles", THE_GATE);
    t.until("defenderShoots");
    t.shoot({ slingers: 2 }, "rifles", 1);
    t.until("melee");
    t.fight("rifles", THE_GATE, 0, 3);
    expect([t.unit("rifles").hits, t.unit(THE_GATE).fate, t.battle.contacts]).toEqual([1, "eliminated", []]);
    t.endTurns();
    t.go("rifles", 24, 20);
    expect(baseOf(t.battle.screen, "rifles").y).toBe(20 * INCH);
  });

  test("MS-4 breaking one gate leaves another shut", () => {
    const markers = [{ ...GATE, hits: 1 }, { ...GATE, name: "The postern", x: 40 }, flag("The well")];
    const t = fought({ ...TOWN, markers }, { spots: { gun: [24, 40], rifles: [40, 30], cohort: [40, 18] } });
    t.endPhase();
    t.shell({ gun: 4 }, THE_GATE);
    expect(() => t.shoot({ rifles: 3 }, "cohort", 0)).toThrow("the gate");
  });

  test("MS-4 at a real table a gate has no flank, fights back, and is not shelled while it is assaulted", () => {
    const t = fought(TOWN);
    t.charge("rifles", THE_GATE, true);
    expect(t.battle.contacts[0].flank).toBe(false);
    t.endPhase();
    expect(() => t.shell({ gun: 4 }, THE_GATE)).toThrow("is in melee");
    t.until("melee");
    t.fight("rifles", THE_GATE, 1, 0);
    expect([t.unit("rifles").hits, t.unit(THE_GATE).hits]).toEqual([FIXTURE_MELEE.gate - 1, 0]);
  });

  test("MS-4 Rome's engines harm a gate, and its slings do not", () => {
    const t = fought(TOWN, { attacker: "rome", rome: { ...ROME, scorpion: "scorpion" } });
    t.endPhase();
    expect(() => t.shoot({ slingers: 2 }, THE_GATE, 1)).toThrow("harmed only by");
    t.shell({ scorpion: 1 }, THE_GATE);
    expect(t.unit(THE_GATE)).toMatchObject({ side: "republic", hits: 1 });
  });

  test("MS-4 a gate neither moves nor turns", () => {
    const t = atTheWall({});
    t.until("defenderMoves");
    expect(() => t.go(THE_GATE, 24, 30)).toThrow("is fixed in place");
    expect(() => t.charge(THE_GATE, "rifles")).toThrow("is fixed in place");
    const turn = { unitId: THE_GATE, path: [], facing: 90 };
    expect(() => t.act({ type: "place", moves: [turn] })).toThrow("is fixed in place");
  });

  test("MS-4, CO-4 a gate is no friend to see for overhead fire, as a man on the wall is", () => {
    const rome = { archers: "archers", cohort: "cohort" };
    const t = atTheWall({ archers: [10, 17], rifles: [10, 30] }, { rome });
    t.battle = { ...t.battle, phase: "defenderShoots" };
    expect(() => t.shoot({ archers: 2 }, "rifles", 1)).toThrow("Neither archers nor any friend can see rifles");
    t.put({ cohort: [14, 22] });
    t.shoot({ archers: 2 }, "rifles", 1);
    expect(t.unit("rifles").hits).toBe(1);
  });

  test("MS-4 at night no weapon reaches past 9″, and a shorter one gains nothing", () => {
    const spots: Record<string, Spot> = { gun: [10, 30], cohort: [10, 18.8], rifles: [30, 30], aux: [30, 19] };
    const t = fought({ night: true }, { spots, rome: { ...ROME, velites: "velites" } });
    t.endPhase();
    expect(() => t.shoot({ gun: 4 }, "cohort", 1)).toThrow("9″");
    t.shoot({ rifles: 3 }, "aux", 1);
    expect([t.unit("aux").hits, t.unit("velites").profile.range]).toEqual([1, 6]);
  });
});

describe("MS-1 armies", () => {
  const HALF_ON_TURN_3 = { reserve: { percent: 50, turn: 3 } };
  const cohorts = Object.fromEntries([1, 2, 3, 4, 5, 6].map((number) => [`c${number}`, "cohort"]));

  test("MS-1 a one-off battle that lacks what its mission needs is pitched", () => {
    const missionWith = (...republic: string[]) =>
      accepted(setUpOneOff({ scenario: "convoy", armies: { republic } })).mission.id;
    expect([missionWith("rifles", "tank", "field-gun"), missionWith("rifles")]).toEqual(["convoy", "pitched"]);
  });

  test("MS-1 both sides' reserves come on their turn, each at its own edge", () => {
    const t = fought({
      attacker: army("south", { reserve: { percent: 20, turn: 2 }, edge: "east" }),
      defender: army("north", HALF_ON_TURN_3),
    });
    expect(t.waiting()).toEqual(["rifles3", "cohort2", "slingers"]);
    expect(() => t.charge("rifles3", "cohort")).toThrow();
    t.endTurns();
    expect(t.said).toEqual(["Put rifles3 at the east edge."]);
    t.endTurns();
    expect(t.said).toEqual(["Put cohort2 at the north edge.", "Put slingers at the north edge."]);
  });

  test("MS-1 a share in reserve is rounded to the nearest unit", () => {
    expect(fought({ attacker: army("south", { reserve: { percent: 39, turn: 2 } }) }).waiting()).toHaveLength(2);
  });

  test("MS-1 on screen a reserve has no base until it comes on", () => {
    const t = fought({ attacker: army("south", { reserve: { percent: 20, turn: 2 }, edge: "east" }) }, { spots: {} });
    expect(findBase(t.battle.screen, "rifles3")).toBeUndefined();
    t.endTurns();
    expect(baseOf(t.battle.screen, "rifles3")).toMatchObject({ facing: 270 });
    expect(baseOf(t.battle.screen, "rifles3").x).toBeGreaterThan(44 * INCH);
  });

  test("MS-1 a reserve comes on when the GM skips its turn", () => {
    const t = fought({ defender: army("north", HALF_ON_TURN_3) });
    t.goTo("melee", 5);
    expect(t.waiting()).toEqual([]);
  });

  test("MS-1 reserves count towards the break point and the share that must leave", () => {
    const t = fought({ attacker: army("south", HALF_ON_TURN_3), objective: exit({ percent: 100 }) });
    expect([t.waiting().length, breakPoint(t.battle, "republic").breaksAt, t.score().needed]).toEqual([2, 3, 5]);
  });

  test.each([
    [2, null],
    [3, won("republic", "broken")],
  ])("MS-1, CO-3 a side with only its gate on the table, and a reserve due on turn %i", (turn, outcome) => {
    const defender = army("north", { reserve: { percent: 70, turn } });
    const t = fought({ defender, terrain: [WALL], markers: [GATE, flag("The well")] }, { rome: cohorts });
    t.lose("c1");
    t.lose("c2");
    expect(t.battle.outcome).toEqual(outcome);
  });

  test("MS-1 units beyond the most allowed wait for a loss or an exit, and guns never wait", () => {
    const t = fought({ attacker: army("south", { mostUnits: 3 }), objective: exit({ percent: 80 }) });
    expect(t.waiting()).toEqual(["rifles3", "tank"]);
    t.endTurns();
    expect(t.waiting()).toHaveLength(2);
    t.lose("rifles");
    t.endTurns();
    expect(t.waiting()).toEqual(["tank"]);
    t.exit("gun");
    t.endTurns();
    expect(t.waiting()).toEqual([]);
  });

  test("MS-1 a late reserve keeps its place among the most allowed", () => {
    const t = fought({ defender: army("north", { ...HALF_ON_TURN_3, mostUnits: 4 }) }, { rome: cohorts });
    t.endTurns();
    expect(t.waiting()).toEqual(["c3", "c4", "c5", "c6"]);
    t.endTurns();
    expect(t.waiting()).toEqual(["c5", "c6"]);
  });

  test("MS-1, CO-3 a late reserve has its own miniatures, and a wave takes a lost unit's", () => {
    const waves = { waiting: ["c5", "c6"], room: { miniatures: { cohort: 4 }, most: 12 } };
    const t = fought({ defender: army("north", HALF_ON_TURN_3) }, { rome: cohorts, waves });
    t.lose("c1");
    t.endTurns();
    expect(t.said).toEqual(["Put c5 at the north edge, using the miniatures of c1."]);
    t.lose("c2");
    t.endTurns();
    expect(t.said).toEqual([
      "Put c3 at the north edge.",
      "Put c4 at the north edge.",
      "Put c6 at the north edge, using the miniatures of c2.",
    ]);
  });
});

describe("MS-5 withdrawal", () => {
  function onTurn(turn: number, changes: Partial<MissionTerms> = {}) {
    const t = fought(changes);
    t.goTo("attackerMoves", turn);
    return t;
  }

  test.each([
    ["republic", "rome"],
    ["rome", "republic"],
  ] as const)("MS-5 %s withdraws as turn 3 begins, and keeps every unit that is not in melee", (side, winner) => {
    const t = onTurn(2);
    t.charge("rifles", "aux");
    t.until("melee");
    t.fight("rifles", "aux", 0, 1);
    t.endPhase();
    t.concede(side);
    expect(t.battle.outcome).toEqual(won(winner, "withdrew"));
    expect(t.said[0]).toMatch(/^In the retreat, (aux|rifles) takes/);
    expect(t.battle.units.filter(({ hits }) => hits > 0)).toMatchObject([
      { id: side === "rome" ? "aux" : "rifles", fate: "eliminated" },
    ]);
  });

  test.each([
    [1, 2],
    [2, 1],
  ])("MS-5 conceding on turn %i costs each unit %i", (turn, hits) => {
    const t = onTurn(turn);
    t.concede("republic");
    expect(t.battle.outcome).toEqual(won("rome", "conceded"));
    expect([t.hitsOf("republic"), t.hitsOf("rome")]).toEqual([Array(5).fill(hits), Array(5).fill(0)]);
  });

  test("MS-5 a concession eliminates those in melee, and no others", () => {
    const t = onTurn(1);
    t.setHits("gun", 2);
    t.charge("tank", "cohort");
    t.concede("republic");
    expect(t.battle.units.filter(({ fate }) => fate !== "standing").map(({ id }) => id)).toEqual(["tank"]);
  });

  test.each<[Side, string, string, (t: ReturnType<typeof fought>) => unknown]>([
    ["republic", "after a move", "conceded", (t) => t.act({ type: "move", unitIds: ["tank"] })],
    ["republic", "in its shooting", "conceded", (t) => t.endPhase()],
    ["republic", "in Rome's movement", "conceded", (t) => t.until("defenderMoves")],
    ["rome", "as its own movement begins", "withdrew", (t) => t.until("defenderMoves")],
    ["rome", "in its shooting", "conceded", (t) => t.until("defenderShoots")],
  ])("MS-5 on turn 3, %s giving up %s has %s", (side, _, how, play) => {
    const t = onTurn(3);
    play(t);
    t.concede(side);
    expect([t.battle.outcome.how, t.hitsOf(side)]).toEqual([how, Array(5).fill(how === "withdrew" ? 0 : 1)]);
  });

  test.each(["republic", "rome"] as const)("MS-5 an assault on a gate does not hold %s back", (side) => {
    const t = onTurn(2, { terrain: [WALL], markers: [GATE, flag("The well")] });
    t.charge("rifles", "marker-1");
    t.until("melee");
    t.fight("rifles", "marker-1", 2, FIXTURE_MELEE.gate);
    t.endPhase();
    t.concede(side);
    expect([t.battle.outcome.how, t.battle.units.filter(({ hits }) => hits > 0)]).toEqual(["withdrew", []]);
  });

  test("MS-5 those who have left, or have yet to come, pay nothing", () => {
    const t = onTurn(1, { objective: exit(), attacker: army("south", { reserve: { percent: 20, turn: 4 } }) });
    t.exit("tank");
    t.concede("republic");
    expect([t.unit("rifles").hits, t.unit("tank").hits, t.battle.reserves[0].hits]).toEqual([2, 0, 0]);
  });

  test("MS-5 a battle with no mission is conceded for nothing", () => {
    const t = onTurn(3);
    t.battle = { ...t.battle, mission: undefined };
    t.charge("tank", "cohort");
    t.concede("republic");
    expect([t.battle.outcome, t.hitsOf("republic")]).toEqual([won("rome", "conceded"), Array(5).fill(0)]);
  });
});

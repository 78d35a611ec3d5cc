import { describe, expect, test } from "vitest";
import { nextAutomaticAction } from "@/lib/battle/bots";
import { playAction } from "@/lib/battle/play";
import { seededChance } from "@/lib/chance/seeded";
import { type Battle, begin, isMovement } from "@/lib/rulesets/time-conquistadors/battle";
import { advise } from "@/lib/rulesets/time-conquistadors/bots/advice";
import { sensibleFirers } from "@/lib/rulesets/time-conquistadors/bots/shooting";
import { SCENARIO_IDS } from "@/lib/rulesets/time-conquistadors/constants";
import { withMission } from "@/lib/rulesets/time-conquistadors/missions/armies";
import type { BattleMission } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { withVirtualTable } from "@/lib/rulesets/time-conquistadors/screen/lay-out";
import { missionAt } from "@/lib/rulesets/time-conquistadors/screen/maps";
import type { ScreenBattle } from "@/lib/rulesets/time-conquistadors/screen/measuring";
import { timeConquistadors as ruleset } from "@/lib/rulesets/time-conquistadors/server";
import { setUpOneOff } from "@/lib/rulesets/time-conquistadors/set-up";
import { playAutomaticSteps } from "@/lib/server/http/game-routes";
import { baseOf, isOn } from "@/lib/table/field";
import { sightBlocker } from "@/lib/table/sight";
import { resultOf } from "@/lib/util/slices";
import { accepted, club, host } from "../../support/club";
import { onScreen } from "../../support/on-screen";
import { THE_WELL } from "../../support/own-mission";

const STANDARD = { bot: "standard" } as const;
const WALLED: Partial<BattleMission> = {
  terrain: [{ kind: "battlements", x: 24, y: 19.75, width: 48, depth: 3.5 }],
  markers: [
    { kind: "gate", name: "The gate", x: 24, y: 21, hits: 8 },
    { kind: "flag", name: "The well", x: 24, y: 10 },
  ],
  defender: { ...THE_WELL.defender, zones: [{ x: 24, y: 10.5, width: 48, depth: 21 }] },
  turnLimit: 12,
};

/** The Republic attacks. Only the sides named are the computer's. */
function battleOf(republic: string[], rome: string[], changes: Partial<BattleMission>, ...bots: string[]) {
  const mission = missionAt({ ...THE_WELL, ...changes }, { terrain: "plain", place: "" });
  const setup = withMission(accepted(setUpOneOff({ scenario: "pitched", armies: { republic, rome } })), mission);
  const computer = Object.fromEntries(bots.map((side) => [side, STANDARD]));
  return begin(accepted(withVirtualTable(setup, mission, { computer })));
}

/** A side that is not the computer's does nothing. */
function play(start: Battle, until: (battle: Battle) => unknown = () => false) {
  const [chance, events] = [seededChance(1), []];
  let battle = start;
  while (!battle.outcome && !until(battle)) {
    const idle = { type: battle.screen.deploying.length > 0 ? "ready" : "endPhase" };
    const played = accepted(
      playAction(ruleset, battle, nextAutomaticAction(ruleset, battle)?.(chance) ?? idle, chance),
    );
    events.push(...played.events);
    battle = played.battle;
  }
  return { battle, types: events.map(({ type }) => type) };
}

describe("the standard bot in a mission", () => {
  test("MS-2 marches to a marker, and stays until it has held it", () => {
    const { battle } = play(battleOf(["scutarii"], ["levy"], { turnLimit: 8 }, "republic"));
    expect(battle.outcome).toEqual({ winner: "republic", how: "objective" });
  });

  test("MS-2 takes a slow gun off the edge in time", () => {
    const objective = { kind: "exit", by: "attacker", edge: "east", units: "guns", percent: 100 } as const;
    const { battle } = play(
      battleOf(["field-gun"], Array(6).fill("veterans"), { objective, turnLimit: 10 }, "republic"),
    );
    expect(battle.outcome).toEqual({ winner: "republic", how: "objective" });
  });

  test.each([
    [["field-gun", "scutarii"], "shelled", "charged"],
    [["celtiberians", "celtiberians"], "charged", "shelled"],
  ])("MS-4 with %s, gets the gate down by its own means", (army, used, unused) => {
    const isDown = ({ units }: Battle) => units.some(({ fixture, fate }) => fixture && fate === "eliminated");
    const { battle, types } = play(battleOf(army, ["levy"], WALLED, "republic"), isDown);
    expect([isDown(battle), types.includes(used), types.includes(unused)]).toEqual([true, true, false]);
  });

  test("MS-4 mans a wall with its shooters, and keeps the rest behind it for an attacker who never comes", () => {
    const { battle, types } = play(battleOf(["rifles"], ["slingers", "cohort", "cohort"], WALLED, "rome"));
    const { screen } = battle;
    const [rifles, slingers, cohort] = ["republic-1", "rome-1", "rome-2"].map((id) => baseOf(screen, id));
    expect([isOn(screen, slingers, "battlements"), Boolean(sightBlocker(screen, rifles, cohort))]).toEqual([
      true,
      true,
    ]);
    expect([battle.outcome, types.includes("charged")]).toEqual([{ winner: "rome", how: "turnLimit" }, false]);
  });

  test("MS-5 withdraws from turn 3 when one more loss would break it, and not while the fight is even", () => {
    const firstAction = (turn: number, lost: number) => {
      const { battle } = play(
        battleOf(Array(8).fill("rifles"), Array(6).fill("cohort"), { turnLimit: 9 }, "rome"),
        ({ phase }) => phase === "defenderMoves",
      );
      const units = battle.units.map((unit, place) =>
        place >= 14 - lost ? { ...unit, fate: "routed" as const } : unit,
      );
      return nextAutomaticAction(ruleset, { ...battle, turn, units } as Battle)(seededChance(1));
    };
    const withdrawal = { type: "concede", side: "rome" };
    expect(firstAction(3, 2)).toEqual(withdrawal);
    expect([firstAction(2, 2), firstAction(3, 0)]).not.toContainEqual(withdrawal);
  });
});

describe("the hint", () => {
  test.each(SCENARIO_IDS)("in %s, can be followed by both sides to the battle's end", (scenario) => {
    const chance = seededChance(3);
    let battle = ruleset.readyBattles[scenario]() as ScreenBattle;
    for (let steps = 0; !battle.outcome && steps < 2000; steps++) {
      const forced = nextAutomaticAction(ruleset, battle)?.(chance);
      const advice = forced ? null : advise(battle);
      if (advice) expect(advice.text).toMatch(/^[A-Z][^]*[^.]\.$/);
      if (advice) expect(advice.text).not.toMatch(/undefined|NaN/);
      battle = accepted(playAction(ruleset, battle, ruleset.action.parse(forced ?? advice.action), chance)).battle;
    }
    expect(battle.outcome).not.toBeNull();
  });

  test.each([
    ["slingers", false],
    ["veterans", true],
  ])("with %s charged already by one unit, it advises a second charge: %s", (enemy, advised) => {
    const armies = { republic: ["veterans", "veterans"], rome: [enemy, "cohort"] };
    const spots = { "republic-1": [24, 28], "republic-2": [28, 25], "rome-1": [24, 25], "rome-2": [4, 4] };
    const t = onScreen("time-conquistadors", { scenario: "pitched", armies }, spots);
    t.act({ type: "charge", attackerId: "republic-1", defenderId: "rome-1" });
    expect(advise(t.state()).action.type === "charge").toBe(advised);
  });

  test("a tapped target gets one platoon's fire when more would be wasted, and three when that may rout it", () => {
    const proposed = (black: number, hits: number) => {
      const armies = { republic: ["rifles", "rifles", "rifles"], rome: ["cohort"] };
      const rules = { bags: { rome: { white: 20, black } }, shock: [0] };
      const t = onScreen("time-conquistadors", { scenario: "pitched", armies, rules }, { "rome-1": [24, 25] });
      t.endPhase();
      t.unit("rome-1").hits = hits;
      return sensibleFirers(t.state(), ["republic-1", "republic-2", "republic-3"], "rome-1").length;
    };
    expect([proposed(14, 4), proposed(14, 0)]).toEqual([1, 3]);
  });
});

describe("the veteran", () => {
  const toMove = () => {
    const start = ruleset.readyBattles.pitched() as Battle;
    const { battle } = play(start, ({ screen, phase }) => screen.deploying.length === 0 && isMovement(phase));
    return { ...battle, screen: { ...battle.screen, computer: { republic: { bot: "veteran" as const } } } };
  };

  test("thinks in many slices, and by its own dice alone", () => {
    const think = () => nextAutomaticAction(ruleset, toMove())(seededChance(5));
    expect([...(think() as Iterable<void>)].length).toBeGreaterThan(50);
    expect(resultOf(think())).toEqual(resultOf(think()));
  });

  test("lets another command land while it thinks, and then plays nothing stale", async () => {
    const c = club();
    c.send({ type: "startBattle", onScreen: { computer: { republic: { bot: "veteran" }, rome: STANDARD } } });
    accepted(await playAutomaticSteps(host, c.id, { steps: 2 }));
    const thinking = playAutomaticSteps(host, c.id, {});
    c.act({ type: "pause" });
    expect(await thinking).toMatchObject({ refused: "stale" });
  });

  test("plays no other game", () => {
    const t = onScreen("ants", { scenario: "battle" });
    expect(() => t.act({ type: "handOver", side: "ants", computer: { bot: "veteran" } })).toThrow(
      "ANTS has no veteran",
    );
  });
});

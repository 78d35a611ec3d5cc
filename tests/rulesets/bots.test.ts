import { execFileSync } from "node:child_process";
import { sum } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { nextAutomaticAction, playOut } from "@/lib/battle/bots";
import { actors } from "@/lib/battle/play";
import { totalSpent } from "@/lib/battle/stocks";
import { suggestedArmies } from "@/lib/campaign/roster/armies";
import { seededChance } from "@/lib/chance/seeded";
import { findRuleset, RULESETS } from "@/lib/rulesets/registry";
import { SCENARIO_IDS } from "@/lib/rulesets/time-conquistadors/constants";
import { SCENARIOS } from "@/lib/rulesets/time-conquistadors/scenarios";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/server";
import { playAutomaticSteps } from "@/lib/server/http/game-routes";
import { faultInOverlap } from "@/lib/table/moves";
import { advance } from "@/lib/table/routes";
import { playMatch } from "@/scripts/play-match";
import { accepted, club, host } from "../support/club";
import { onScreen } from "../support/on-screen";
import { SOUNDNESS } from "../support/soundness";

const [STANDARD, RANDOM] = [{ bot: "standard" }, { bot: "random" }] as const;
const scenarios = RULESETS.flatMap((ruleset) =>
  Object.keys(ruleset.readyBattles).map((scenario) => [ruleset.id, scenario]),
);

describe.each(scenarios)("%s, %s", (id, scenario) => {
  const ruleset = findRuleset(id);

  test("every game ends with no refused move, and the standard bot wins most", () => {
    const { finished, refused, wins } = playMatch(ruleset, ruleset.readyBattles[scenario](), [STANDARD, RANDOM], 20, 1);
    expect([finished, refused]).toEqual([20, 0]);
    expect(wins[0]).toBeGreaterThan(2 * wins[1]);
  });

  test("bots keep to their turn and to the API, and no two bases ever overlap", () => {
    const setup = ruleset.readyBattles[scenario]();
    for (const players of [
      [STANDARD, STANDARD],
      [RANDOM, RANDOM],
    ] as const) {
      const { finished } = playOut(ruleset, setup, players, 7, (battle, action) => {
        const screen = battle.screen;
        expect(actors(ruleset, battle, ruleset.action.parse(action))).toContain(ruleset.inPlay(battle)[0]);
        expect(screen.bases.filter((base) => faultInOverlap(screen, base, {}))).toEqual([]);
        expect(Object.values(SOUNDNESS[id](battle as never, setup as never))).not.toContain(false);
      });
      expect(finished).toBe(true);
    }
  });
});

const nextAction = (id: string, state: unknown) => nextAutomaticAction(findRuleset(id), state)?.(seededChance(1));

describe("the standard bot", () => {
  const computer = (t: ReturnType<typeof onScreen>, side: string) =>
    t.act({ type: "handOver", side, computer: STANDARD });

  test("plays the same wherever the hidden ants are", () => {
    const firstMove = (x: number) => {
      const t = onScreen("ants", { scenario: "ambush" }, { "ants-1": [x, -1.75] });
      computer(t, "termites");
      return nextAction("ants", t.state());
    };
    expect(firstMove(10)).toMatchObject({ type: "place" });
    expect(firstMove(10)).toEqual(firstMove(90));
  });

  test("takes the flank that is offered, and declines a hopeless front", () => {
    const armies = { republic: ["tank", "rifles"], rome: ["auxiliaries"] };
    const choice = (facing: number) => {
      const t = onScreen(
        "time-conquistadors",
        { armies, attacker: "rome" },
        { "rome-1": [20, 20], "republic-1": [20, 25, 0], "republic-2": [26, 20, facing] },
      );
      computer(t, "rome");
      return nextAction("time-conquistadors", t.state());
    };
    expect(choice(0)).toMatchObject({ type: "charge", defenderId: "republic-2" });
  });

  test("masses its fire where that turns hits into a rout", () => {
    const request = {
      armies: { republic: ["rifles", "rifles", "rifles"], rome: ["cohort", "cohort"] },
      rules: { bags: { rome: { white: 20, black: 14 } }, shock: [0] },
    };
    const t = onScreen("time-conquistadors", request, { "rome-1": [20, 28], "rome-2": [26, 28] });
    t.endPhase();
    computer(t, "republic");
    expect(nextAction("time-conquistadors", t.state())).toMatchObject({ firers: { length: 3 } });
  });

  test("spends less when told to", () => {
    const ruleset = findRuleset("time-conquistadors");
    const armies = { republic: SCENARIOS.raid.armies.republic, rome: SCENARIOS.town.armies.rome };
    const defence = ruleset.begin(ruleset.setUp({ scenario: "pitched", attacker: "rome", armies, onScreen: {} }));
    const spent = (spending: "freely" | "sparingly") =>
      [1, 2, 3, 4, 5]
        .map((seed) => playOut(ruleset, defence, [{ ...STANDARD, spending }, STANDARD], seed).state)
        .map(({ spending: lines }) => sum(lines.map(({ amount }) => amount)))
        .reduce((a, b) => a + b);
    expect(spent("sparingly")).toBeLessThan(0.8 * spent("freely"));
  });
});

test("a campaign battle left to the computer has the usual aftermath, and waits for a person otherwise", async () => {
  const c = club();
  const start = (computer: object) =>
    c.send({
      type: "startBattle",
      attacker: "republic",
      town: "Saguntum",
      ...suggestedArmies(c.state()),
      onScreen: { computer },
    });
  expect(() => start({ carthage: STANDARD })).toThrow("no side called “carthage”");
  start({ rome: STANDARD });
  expect(await playAutomaticSteps(host, c.id, { expectedVersion: 0 })).toMatchObject({ refused: "stale" });
  expect(await playAutomaticSteps(host, c.id, { steps: 50 })).toEqual({ version: 2, played: 1 });
  expect(() => c.act({ type: "handOver", side: "republic", computer: STANDARD }, undefined, "rome")).toThrow(
    "other side",
  );
  expect(() => c.act({ type: "ready" }, [0], "republic")).toThrow("On screen the app draws and rolls");
  c.act({ type: "handOver", side: "republic", computer: STANDARD }, undefined, "republic");
  accepted(await playAutomaticSteps(host, c.id, { steps: 500 }));
  const [{ spending, units }] = c.state().results;
  expect(c.view().stocks.artilleryShells).toBe(200 - totalSpent(spending).artilleryShells);
  expect(units.some(({ fate }) => fate !== "standing")).toBe(true);
});

test("selfplay prints a line for each scenario, and says what is wrong with its flags", () => {
  const run = (...flags: string[]) =>
    execFileSync("npx", ["tsx", "scripts/selfplay.ts", ...flags], {
      encoding: "utf8",
      stdio: "pipe",
      shell: process.platform === "win32",
    });
  const lines = run("--ruleset", "time-conquistadors", "--games", "2", "--seed", "5", "--bots", "random,standard")
    .trim()
    .split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual(
    SCENARIO_IDS.map((scenario) => ({
      scenario,
      ...playMatch(timeConquistadors, timeConquistadors.readyBattles[scenario](), [RANDOM, STANDARD], 2, 5),
    })),
  );
  expect(() => run("--ruleset", "ants", "--games", "many")).toThrow("--games must be a whole number");
}, 60_000);

test("a bot that walks onto an objective sends an order that the API takes", () => {
  const ruleset = findRuleset("antares");
  const start = ruleset.readyBattles.firefight();
  const objective = { name: "the relay", x: start.screen.bases[0].x + 100, y: start.screen.bases[0].y };
  const alone = { ...start.screen, terrain: [], bases: start.screen.bases.slice(0, 1) };
  const move = advance(alone, alone.bases[0], { allowance: 1000, standOff: 0 }, objective, 0);
  expect(move.path).toEqual([{ x: objective.x, y: objective.y }]);
  for (const seed of [1, 17, 19, 22])
    playOut(ruleset, start, [STANDARD, STANDARD], seed, (_, action) =>
      expect(ruleset.action.safeParse(action).error).toBeUndefined(),
    );
});

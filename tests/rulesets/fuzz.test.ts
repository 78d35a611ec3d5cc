import { describe, expect, test } from "vitest";
import { z } from "zod";
import type { ModuleBattle } from "@/lib/battle/module/schemas";
import { evolveAll } from "@/lib/battle/play";
import { replayStep } from "@/lib/battle/report";
import type { ServerRuleset } from "@/lib/battle/server-ruleset";
import { openEpisode } from "@/lib/campaign/campaign";
import { findModule, RULESETS } from "@/lib/rulesets/registry";
import { SCENARIO_IDS } from "@/lib/rulesets/time-conquistadors/constants";
import { firstRepeat } from "@/lib/util/lists";
import { accepted, club } from "../support/club";
import { brokenClaims, meddle, randomPlayer, type Table } from "../support/random-play";
import { everyTraitInWaves } from "../support/waves";

const SEEDS = Number(process.env.FUZZ_SEEDS ?? 4);
/** Further seeds, played only while some move has yet to come up. */
const SEEDS_FOR_RARE_MOVES = 16;
const MOST_STEPS = 5000;
/** Random play leaves these to the GM, and to a player who changes their mind. */
const BY_HAND = ["setUnit", "setBag", "setPhase", "separate", "takeBackMove"];

/** Every ready scenario. An episode starts from a campaign whose stores will run dry. */
function openingsOf(ruleset: ServerRuleset): Table[] {
  const oneOff = (request: object) => ruleset.begin(accepted(ruleset.setUp(request))) as Table;
  const scenarios = findModule(ruleset.id)?.scenarios;
  if (!scenarios) {
    const runningDry = { attacker: "rome", rules: { stocks: { smallArms: 12, fuel: 2 } } };
    return [...SCENARIO_IDS.map((scenario) => oneOff({ scenario })), oneOff(runningDry), everyTraitInWaves({})];
  }
  return scenarios.map(({ id, episodeOnly }) => {
    if (!episodeOnly) return oneOff({ scenario: id });
    const c = club({ stocks: { smallArms: 10, fuel: 5 } });
    c.send({ type: "startEpisode", module: ruleset.id, scenario: id });
    return openEpisode(c.state())?.state as Table;
  });
}

function playOut(ruleset: ServerRuleset, start: Table, seed: number, unused: Set<string>) {
  const player = randomPlayer(ruleset, seed);
  const stored: unknown[] = [];
  let battle = start;
  for (let steps = 0; !battle.outcome; steps++) {
    const where = `seed ${seed}, step ${steps}, ${ruleset.words.progress(battle)}`;
    const played = (seed % 2 && !player.below(15) && meddle(ruleset, player, battle)) || player.next(battle);
    if (!played || steps > MOST_STEPS) throw new Error(`No way to the end at ${where}`);
    const told = JSON.stringify(replayStep(ruleset, battle, played.events).report);
    battle = evolveAll(ruleset, battle, played.events) as Table;
    const broken = brokenClaims(ruleset, battle, start, told);
    expect(broken, `${where}: ${JSON.stringify(played.action)}`).toEqual([]);
    stored.push(...JSON.parse(JSON.stringify(played.events)));
    unused.delete(played.action.type);
  }
  expect(
    stored.filter((event) => !z.validate(ruleset.event, event)),
    "Events that an import would refuse",
  ).toEqual([]);
  expect(evolveAll(ruleset, start, stored)).toEqual(battle);
}

describe.each(RULESETS)("$name", (ruleset) => {
  test("random legal play reaches a result, soundly, and uses every move", { timeout: SEEDS * 60_000 }, () => {
    const { actions } = ruleset;
    const isPlayers = (type: string) => !actions[type].screenOnly && !BY_HAND.includes(type);
    const unused = new Set(Object.keys(actions).filter(isPlayers));
    const openings = openingsOf(ruleset);
    for (const { units } of openings as ModuleBattle[])
      expect(firstRepeat(units.map(({ name }) => name))).toBeUndefined();
    // Time Conquistadors has twice the scenarios of any other game.
    const seeds = findModule(ruleset.id) ? SEEDS : Math.ceil(SEEDS / 2);
    for (let seed = 1; seed <= seeds || (unused.size > 0 && seed <= seeds + SEEDS_FOR_RARE_MOVES); seed++)
      for (const start of openings) playOut(ruleset, start, seed, unused);
    expect([...unused]).toEqual([]);
  });
});

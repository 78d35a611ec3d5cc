import { describe, expect, test } from "vitest";
import type { AnyRuleset } from "@/lib/battle/ruleset";
import type { ModuleBattle } from "@/lib/rulesets/module/battle";
import { findModule, RULESETS } from "@/lib/rulesets/registry";
import { SCENARIO_IDS } from "@/lib/rulesets/time-conquistadors/scenarios";
import { firstRepeat } from "@/lib/util/lists";
import { accepted, club } from "../support/club";
import { brokenClaims, meddle, randomPlayer, type Table } from "../support/random-play";

const SEEDS = Number(process.env.FUZZ_SEEDS ?? 4);
/** Further seeds, played only while some move has yet to come up. */
const SEEDS_FOR_RARE_MOVES = 16;
const MOST_STEPS = 5000;

/** Every ready scenario. An episode starts from a campaign whose stores will run dry. */
function openingsOf(ruleset: AnyRuleset): Table[] {
  const oneOff = (request: object) => ruleset.begin(accepted(ruleset.setUp(request))) as Table;
  const scenarios = findModule(ruleset.id)?.game.scenarios;
  if (!scenarios) {
    const runningDry = { attacker: "rome", rules: { stocks: { smallArms: 12, fuel: 2 } } };
    return [...SCENARIO_IDS.map((scenario) => oneOff({ scenario })), oneOff(runningDry)];
  }
  return scenarios.map(({ id, ripple }) => {
    if (!ripple) return oneOff({ scenario: id });
    const c = club({ stocks: { smallArms: 10, fuel: 5 } });
    c.send({ type: "startEpisode", module: ruleset.id, scenario: id });
    return c.state().episode?.state as Table;
  });
}

function playOut(ruleset: AnyRuleset, start: Table, seed: number, unused: Set<string>) {
  const player = randomPlayer(ruleset, seed);
  const stored: unknown[] = [];
  let battle = start;
  for (let steps = 0; !battle.outcome; steps++) {
    const where = `seed ${seed}, step ${steps}, ${ruleset.progress(battle)}`;
    const played = (seed % 2 && !player.below(15) && meddle(ruleset, player, battle)) || player.next(battle);
    if (!played || steps > MOST_STEPS) throw new Error(`No way to the end at ${where}`);
    const told = JSON.stringify(ruleset.report(battle, played.events));
    battle = played.events.reduce(ruleset.evolve, battle) as Table;
    const broken = brokenClaims(ruleset, battle, start, told);
    expect(broken, `${where}: ${JSON.stringify(played.action)}`).toEqual([]);
    stored.push(...JSON.parse(JSON.stringify(played.events)));
    unused.delete(played.action.type);
  }
  expect(stored.reduce(ruleset.evolve, start)).toEqual(battle);
}

describe.each(RULESETS)("$name", (ruleset) => {
  test("random legal play reaches a result, soundly, and uses every move", { timeout: SEEDS * 60_000 }, () => {
    const own = findModule(ruleset.id)?.game.moves;
    const unused = new Set(
      own ? Object.keys(own).filter((type) => !own[type].screenOnly) : ["endPhase", "move", "charge", "shoot", "fight"],
    );
    const openings = openingsOf(ruleset);
    for (const { units } of openings as ModuleBattle[])
      expect(firstRepeat(units.map(({ name }) => name))).toBeUndefined();
    for (let seed = 1; seed <= SEEDS || (unused.size > 0 && seed <= SEEDS + SEEDS_FOR_RARE_MOVES); seed++)
      for (const start of openings) playOut(ruleset, start, seed, unused);
    expect([...unused]).toEqual([]);
  });
});

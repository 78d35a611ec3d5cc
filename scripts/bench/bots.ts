import { group } from "d3-array";
import { sum } from "es-toolkit";
import type { BattleState } from "@/lib/battle/battle";
import { playOut } from "@/lib/battle/bots";
import { sidesOf } from "@/lib/battle/ruleset";
import type { Computer } from "@/lib/battle/schemas";
import type { ServerRuleset } from "@/lib/battle/server-ruleset";
import { RULESETS } from "@/lib/rulesets/registry";
import { playMatch } from "../play-match";
import { median } from "./measure";

const GAMES = 500;
const TIMED_GAMES = 100;
const VETERANS_GAMES = 6;
/** The games are seeded, so these do not vary between runs. Times do, and are only printed. */
const TARGETS = { share: 0.85, solo: [0.3, 0.7] } as const;
const [STANDARD, RANDOM, VETERAN] = [{ bot: "standard" }, { bot: "random" }, { bot: "veteran" }] as const;

function timeOf(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** All that both sides take to choose and play one turn, which is more than either thinks. */
function slowestTurn(ruleset: ServerRuleset, setup: BattleState, seed: number, bot: Computer): number {
  const thoughts: { turn: string; ms: number }[] = [];
  let since = performance.now();
  playOut(ruleset, setup, seed % 2 === 0 ? [bot, STANDARD] : [STANDARD, bot], seed, (state) => {
    thoughts.push({ turn: ruleset.words.progress(state), ms: performance.now() - since });
    since = performance.now();
  });
  return Math.max(...[...group(thoughts, ({ turn }) => turn).values()].map((turn) => sum(turn.map(({ ms }) => ms))));
}

const wanted = process.argv.slice(2);
console.log(`\n${GAMES} games of standard against random, and ${TIMED_GAMES} of standard against itself.`);
for (const ruleset of RULESETS.filter(({ id }) => wanted.length === 0 || wanted.includes(id))) {
  for (const [scenario, setUp] of Object.entries(ruleset.readyBattles)) {
    const { finished, refused, wins } = playMatch(ruleset, setUp(), [STANDARD, RANDOM], GAMES, 1);
    const [setup, seeds] = [setUp(), [...Array(TIMED_GAMES).keys()]];
    const game = median(seeds.map((seed) => timeOf(() => playOut(ruleset, setup, [STANDARD, STANDARD], seed))));
    const turn = Math.max(...seeds.map((seed) => slowestTurn(ruleset, setup, seed, STANDARD)));
    const firstWins = seeds.filter(
      (seed) => playOut(ruleset, setup, [STANDARD, STANDARD], seed).state.outcome?.winner === sidesOf(ruleset)[0],
    );
    const share = wins[0] / sum(wins);
    // In a solo game the standard bot has half of the games to itself.
    const solo = ruleset.screen?.selfRun ? wins[0] / (GAMES / 2) : null;
    const balanced = solo === null || (solo >= TARGETS.solo[0] && solo <= TARGETS.solo[1]);
    const met = balanced && finished === GAMES && refused === 0 && share >= TARGETS.share;
    console.log(
      `${ruleset.id} ${scenario}: ${finished} finished, ${refused} refused, wins ${wins.join(" to ")} (${(100 * share).toFixed(1)}%);`,
      `a game ${game.toFixed(1)} ms, slowest turn ${turn.toFixed(0)} ms, ${sidesOf(ruleset)[0]} won ${firstWins.length}  ${met ? "met" : "MISSED"}`,
    );
    if (!met) process.exitCode = 1;
    if (!ruleset.bots?.veteran) continue;
    const turns = seeds.slice(0, VETERANS_GAMES).map((seed) => slowestTurn(ruleset, setup, seed, VETERAN));
    console.log(`  With the veteran on one side, slowest turn ${Math.max(...turns).toFixed(0)} ms`);
  }
}

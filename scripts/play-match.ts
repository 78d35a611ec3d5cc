import type { BattleState } from "@/lib/battle/battle";
import { playOut, type RulesetWithBots } from "@/lib/battle/bots";
import { sidesOf } from "@/lib/battle/ruleset";
import type { Computer } from "@/lib/battle/schemas";

interface MatchResult {
  games: number;
  finished: number;
  refused: number;
  /** In the order that the bots were given. A win by a solo game's self-run side counts for neither. */
  wins: [number, number];
}

/** Plays one battle many times over. The bots change sides after every game. */
export function playMatch(
  ruleset: RulesetWithBots,
  start: BattleState,
  bots: readonly [Computer, Computer],
  games: number,
  seed: number,
): MatchResult {
  const tally: MatchResult = { games, finished: 0, refused: 0, wins: [0, 0] };
  for (let game = 0; game < games; game++) {
    const swapped = game % 2 === 1;
    const players = swapped ? ([bots[1], bots[0]] as const) : bots;
    const { state, finished, refusal } = playOut(ruleset, start, players, seed * games + game);
    const winner = state.outcome?.winner ?? "";
    const seat = winner === ruleset.screen?.selfRun ? -1 : sidesOf(ruleset).indexOf(winner);
    tally.finished += Number(finished);
    tally.refused += Number(refusal !== null);
    if (seat >= 0) tally.wins[(seat === 1) === swapped ? 0 : 1]++;
  }
  return tally;
}

import { seededChance } from "@/lib/chance/seeded";
import { byItself, type Computer } from "./computer";
import { isRefusal, type Refusal } from "./refusal";
import type { AnyRuleset } from "./ruleset";

/** Far beyond the longest game that the turn limits allow, so that a bot which dithers is caught. */
const MOST_ACTIONS = 20_000;

export interface Playout {
  state: unknown;
  finished: boolean;
  refusal: Refusal | null;
}

/** A whole game between computers. The first refused action ends it. */
export function playOut(
  ruleset: AnyRuleset,
  setup: unknown,
  players: readonly [Computer, Computer],
  seed: number,
  watch?: (before: unknown, action: { type: string }) => void,
): Playout {
  // The bots' generator is not the game's, so nothing that they do with it tells them of a roll.
  const [chance, dice] = [seededChance(2 * seed), seededChance(2 * seed + 1)];
  const seating = ruleset.sides.map((side, seat) => ({ type: "handedOver", side, computer: players[seat] }));
  let state = seating.reduce(ruleset.evolve, ruleset.begin(setup));
  for (let actions = 0; actions < MOST_ACTIONS; actions++) {
    const action = byItself(ruleset, state)?.(dice);
    if (!action) break;
    watch?.(state, action);
    const events = ruleset.decide(state, action, chance);
    if (isRefusal(events)) return { state, finished: false, refusal: events };
    state = events.reduce(ruleset.evolve, state);
  }
  return { state, finished: ruleset.screen?.winnerOf(state) !== undefined, refusal: null };
}

export interface Tally {
  scenario: string;
  games: number;
  finished: number;
  refused: number;
  /** In the order that the bots were given. */
  wins: [number, number];
}

/** The bots change sides after every game. */
export function match(
  ruleset: AnyRuleset,
  scenario: string,
  bots: readonly [Computer, Computer],
  games: number,
  seed: number,
): Tally {
  const tally: Tally = { scenario, games, finished: 0, refused: 0, wins: [0, 0] };
  const setup = ruleset.screen?.scenarios[scenario]?.();
  for (let game = 0; game < games; game++) {
    const swapped = game % 2 === 1;
    const { state, finished, refusal } = playOut(
      ruleset,
      setup,
      swapped ? [bots[1], bots[0]] : bots,
      seed * games + game,
    );
    const winner = ruleset.screen?.winnerOf(state) ?? "";
    const seat = winner === ruleset.screen?.selfRun ? -1 : ruleset.sides.indexOf(winner);
    tally.finished += Number(finished);
    tally.refused += Number(refusal !== null);
    if (seat >= 0) tally.wins[(seat === 1) === swapped ? 0 : 1]++;
  }
  return tally;
}

import type { Chance } from "@/lib/chance/chance";
import { seededChance } from "@/lib/chance/seeded";
import { type Decision, isRefusal, type Refusal } from "@/lib/util/refusal";
import { type Computer, nextAutomaticAction, type Playable } from "./computer";
import type { TableEvent } from "./on-screen";
import type { AnyRuleset } from "./ruleset";

/** Far beyond the longest game that the turn limits allow, so that a bot which dithers is caught. */
const MOST_ACTIONS = 20_000;

/** All of a ruleset that it takes to play a game with nobody watching. */
export interface Engine<State, Action, Event> extends Playable<State, Action> {
  sides: readonly [string, string];
  decide(state: State, action: Action, chance: Chance): Decision<Event>;
  evolve(state: State, event: Event | TableEvent): State;
}

export interface Playout<State = unknown> {
  state: State;
  finished: boolean;
  refusal: Refusal | null;
}

/** The rest of a game, between computers. The first refused action ends it. */
export function playOn<State, Action, Event>(
  engine: Engine<State, Action, Event>,
  from: State,
  players: readonly [Computer, Computer],
  seed: number,
  watch?: (before: State, action: Action) => void,
): Playout<State> {
  // The bots' generator is not the game's, so nothing that they do with it tells them of a roll.
  const [chance, dice] = [seededChance(2 * seed), seededChance(2 * seed + 1)];
  let state = engine.evolve(from, { type: "pauseChanged", paused: false });
  for (const [seat, side] of engine.sides.entries())
    state = engine.evolve(state, { type: "handedOver", side, computer: players[seat] ?? null });
  for (let actions = 0; actions < MOST_ACTIONS; actions++) {
    const action = nextAutomaticAction(engine, state)?.(dice);
    if (!action) break;
    watch?.(state, action);
    const events = engine.decide(state, action, chance);
    if (isRefusal(events)) return { state, finished: false, refusal: events };
    for (const event of events) state = engine.evolve(state, event);
  }
  return { state, finished: engine.screen?.winnerOf(state) !== undefined, refusal: null };
}

export function playOut(
  ruleset: AnyRuleset,
  setup: unknown,
  players: readonly [Computer, Computer],
  seed: number,
  watch?: (before: unknown, action: { type: string }) => void,
): Playout {
  return playOn(ruleset, ruleset.begin(setup), players, seed, watch);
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

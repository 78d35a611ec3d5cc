import type { Dice } from "@/lib/chance/dice";
import { seededChance } from "@/lib/chance/seeded";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { type MaybeSlices, resultOf, type Slices } from "@/lib/util/slices";
import type { BattleState, HasType } from "./battle";
import { battleSeenBy, evolveAll, playAction } from "./play";
import type { CommonAction } from "./requests";
import { type Ruleset, sidesOf } from "./ruleset";
import type { Computer, TableEvent } from "./schemas";

/** It is given its side's view and dice of its own, so it knows no secret and no roll to come. */
export type Bot<Battle, Action> = (view: Battle, side: string, dice: Dice, settings: Computer) => Action;

export interface Bots<Battle = BattleState, Action = HasType> {
  standard(...given: Parameters<Bot<Battle, Action>>): Action | CommonAction;
  random(...given: Parameters<Bot<Battle, Action>>): Action | CommonAction;
  /** It searches, and so works in slices. */
  veteran?(...given: Parameters<Bot<Battle, Action>>): Slices<Action | CommonAction>;
  /** Ends a side's deployment. Left out, the army stays where it was laid out. */
  deploy?(...given: Parameters<Bot<Battle, Action>>): Action | CommonAction;
}

/** A ruleset with its computer players. It has no schemas, so a browser's workers can load it. */
export interface RulesetWithBots extends Ruleset {
  bots?: Bots;
}

/** The forced action or bot's action that comes next, if any. It is a function so that a bot runs only when needed. */
export function nextAutomaticAction(
  ruleset: RulesetWithBots,
  battle: BattleState,
): ((dice: Dice) => MaybeSlices<HasType>) | null {
  const { screen, outcome } = battle;
  const { bots } = ruleset;
  if (!bots || !screen || screen.paused || outcome) return null;
  const deploying = screen.deploying.length > 0;
  const forced = !deploying && ruleset.screen?.forced(battle);
  if (forced) return () => forced;
  const [side = ""] = ruleset.inPlay(battle);
  const settings = screen.computer[side];
  if (!settings) return null;
  const bot = deploying ? bots.deploy : bots[settings.bot];
  return (dice) => bot?.(battleSeenBy(ruleset, battle, side), side, dice, settings) ?? { type: "ready" };
}

/** Far beyond the longest game that the turn limits allow, so that a bot which never finishes is caught. */
const MOST_ACTIONS = 20_000;

interface Playout<Battle = BattleState> {
  state: Battle;
  finished: boolean;
  refusal: Refusal | null;
}

/** Plays the rest of a battle between computers. The first refused action ends it. */
export function playOut<Battle extends BattleState>(
  ruleset: RulesetWithBots,
  from: Battle,
  players: readonly [Computer, Computer],
  seed: number,
  watch?: (before: Battle, action: HasType, events: readonly HasType[]) => void,
): Playout<Battle> {
  // The bots have a generator of their own, so nothing that they do with it tells them of a roll.
  const [chance, dice] = [seededChance(2 * seed), seededChance(2 * seed + 1)];
  const seating: TableEvent[] = [
    { type: "pauseChanged", paused: false },
    ...sidesOf(ruleset).map((side, seat): TableEvent => ({
      type: "handedOver",
      side,
      computer: players[seat] ?? null,
    })),
  ];
  let state = evolveAll(ruleset, from, seating);
  for (let actions = 0; actions < MOST_ACTIONS; actions++) {
    const next = nextAutomaticAction(ruleset, state);
    if (!next) break;
    const action = resultOf(next(dice));
    const played = playAction(ruleset, state, action, chance);
    if (isRefusal(played)) return { state, finished: false, refusal: played };
    watch?.(state, action, played.events);
    state = played.battle;
  }
  return { state, finished: state.outcome !== null, refusal: null };
}

import type { Dice } from "@/lib/chance/dice";
import type { VirtualTable } from "./on-screen";

export const BOTS = ["standard", "random"] as const;
export const SPENDINGS = ["freely", "steadily", "sparingly"] as const;

/** How the computer plays one side. */
export interface Computer {
  bot: (typeof BOTS)[number];
  /** Of ammunition and fuel, in a game that counts them. */
  spending?: (typeof SPENDINGS)[number];
}

/** It is given its side's view and dice of its own, so it knows no secret and no roll to come. */
export type Bot<State, Action> = (view: State, side: string, dice: Dice, settings: Computer) => Action;

/** What a game adds in order to be played on screen. */
export interface ScreenPlay<State, Setup, Action> {
  /** Each scenario with its ready forces, for self-play. */
  scenarios: Readonly<Record<string, () => Setup>>;
  /** In a solo game, the side that its own tables play. No bot is credited with its wins. */
  selfRun?: string;
  screenOf(state: State): VirtualTable | undefined;
  /** A side, a draw, or nothing yet. */
  winnerOf(state: State): string | undefined;
  inPlay(state: State): readonly string[];
  /** How the computer ends a side's deployment. Until all have deployed, no bot is asked. */
  deploy(...given: Parameters<Bot<State, Action>>): Action;
  /** The next action, where there is nothing to decide. */
  forced(state: State): Action | null;
  bots: {
    standard(...given: Parameters<Bot<State, Action>>): Action;
    random(...given: Parameters<Bot<State, Action>>): Action;
  };
}

/** The usual deployment: the army stays where the lay-out put it. */
export function asLaidOut(): { type: "ready" } {
  return { type: "ready" };
}

export interface Playable<State, Action> {
  view(state: State, role: string): State;
  screen?: Omit<ScreenPlay<State, unknown, Action>, "scenarios">;
}

/** What happens next with no person's say, if anything does. It is worked out only when it is called. */
export function nextAutomaticAction<State, Action>(
  ruleset: Playable<State, Action>,
  state: State,
): ((dice: Dice) => Action) | null {
  const play = ruleset.screen;
  const screen = play?.screenOf(state);
  if (!play || !screen || screen.paused || play.winnerOf(state)) return null;
  const forced = play.forced(state);
  if (forced) return () => forced;
  const [side = ""] = play.inPlay(state);
  const settings = screen.computer[side];
  if (!settings) return null;
  const bot = screen.deploying.length > 0 ? play.deploy : play.bots[settings.bot];
  return (dice) => bot(ruleset.view(state, side), side, dice, settings);
}

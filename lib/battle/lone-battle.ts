import { z } from "zod";
import { nextAutomaticAction } from "./computer";
import type { Decider } from "./decider";
import type { ManualRolls } from "./manual-rolls";
import type { Ruleset } from "./ruleset";
import { drawnSchema, rolledSchema } from "./schemas";

export interface LoneOpening<Setup> {
  name: string;
  setup: Setup;
}

export interface LoneBattle<State> {
  name: string;
  battle: State;
}

export interface Act<Action> extends ManualRolls {
  type: "act";
  action: Action;
}

export type LoneKind<State, Setup, Action, Event> = Decider<LoneBattle<State>, Act<Action>, Event, LoneOpening<Setup>>;

/** A battle of any game, kept with no campaign round it. */
export function loneBattle<State, Request, Setup, Action extends { type: string }, Event>(
  ruleset: Ruleset<State, Request, Setup, Action, Event>,
): LoneKind<State, Setup, Action, Event> {
  return {
    id: ruleset.id,
    sides: ruleset.sides,
    commands: [
      z.strictObject({ type: z.literal("act"), action: ruleset.action, drawn: drawnSchema, rolled: rolledSchema }),
    ],
    begin: ({ name, setup }) => ({ name, battle: ruleset.begin(setup) }),
    actors: ({ battle }, { action }) => ruleset.actors(battle, action),
    decide: ({ battle }, { action }, { chance }) => ruleset.decide(battle, action, chance),
    evolve: ({ name, battle }, event) => ({ name, battle: ruleset.evolve(battle, event) }),
    nextAutomaticCommand({ battle }) {
      const next = nextAutomaticAction(ruleset, battle);
      return next && ((dice) => ({ type: "act", action: next(dice) }));
    },
    isOnScreen: ({ battle }) => ruleset.screen?.screenOf(battle) !== undefined,
    view: ({ battle }, role) => ruleset.view(battle, role),
    summarise: (_, { action }) => ruleset.summarise(action),
    headline: ({ name, battle }) => ({ name, progress: ruleset.progress(battle) }),
  };
}

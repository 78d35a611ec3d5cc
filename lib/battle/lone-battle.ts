import { z } from "zod";
import { nameSchema } from "@/lib/util/schemas";
import { mapResult } from "@/lib/util/slices";
import type { BattleState, HasType } from "./battle";
import { nextAutomaticAction } from "./bots";
import type { Decider } from "./decider";
import type { ManualRolls } from "./manual-rolls";
import { actors, battleSeenBy, decide, evolve, ruleFor } from "./play";
import { isWaitingFor } from "./players";
import { drawnSchema, rolledSchema } from "./requests";
import { sidesOf } from "./ruleset";
import type { ServerRuleset } from "./server-ruleset";

export interface LoneOpening {
  name: string;
  setup: unknown;
}

export interface LoneBattle {
  name: string;
  battle: BattleState;
}

interface Act extends ManualRolls {
  type: "act";
  action: HasType;
}

/** A battle of any game, kept with no campaign round it. */
export function loneBattle(ruleset: ServerRuleset): Decider<LoneBattle, Act, HasType, LoneOpening> {
  return {
    id: ruleset.id,
    sides: sidesOf(ruleset),
    commands: [
      z.strictObject({ type: z.literal("act"), action: ruleset.action, drawn: drawnSchema, rolled: rolledSchema }),
    ],
    isWellShaped: (opening, events) =>
      z.validate(z.object({ name: nameSchema, setup: ruleset.setup }), opening) &&
      events.every((event) => z.validate(ruleset.event, event)),
    begin: ({ name, setup }) => ({ name, battle: ruleset.begin(setup) }),
    actors: ({ battle }, { action }) => actors(ruleset, battle, action),
    decide: ({ battle }, { action }, { chance }) => decide(ruleset, battle, action, chance),
    evolve: ({ name, battle }, event) => ({ name, battle: evolve(ruleset, battle, event) }),
    nextAutomaticCommand({ battle }) {
      const next = nextAutomaticAction(ruleset, battle);
      return next && ((dice) => mapResult(next(dice), (action): Act => ({ type: "act", action })));
    },
    waitingFor: ({ battle }, role) => (isWaitingFor(ruleset, { battle, players: [] }, role) ? "Your move" : null),
    isOnScreen: ({ battle }) => battle.screen !== undefined,
    view: ({ battle }, role) => battleSeenBy(ruleset, battle, role),
    toApi: ({ name, battle }, role) => ({
      ruleset: ruleset.id,
      name,
      battle: ruleset.toApi(battleSeenBy(ruleset, battle, role)),
    }),
    summarise: (_, { action }) => ruleFor(ruleset, action).summary,
    headline: ({ name, battle }) => ({ name, progress: ruleset.words.progress(battle) }),
  };
}

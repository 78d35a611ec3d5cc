import type { z } from "zod";
import type { Draw } from "@/lib/chance/bag";
import type { Chance } from "@/lib/chance/chance";
import type { Roll } from "@/lib/chance/dice";
import type { Decision, Refusal } from "@/lib/util/refusal";
import type { ScreenPlay } from "./computer";
import type { Role } from "./decider";
import type { OddsQuestion } from "./odds-question";
import { isPauseStep } from "./on-screen";

/** One action, told for the log. */
export interface Report {
  when: string;
  /** Set when the action is worth stopping for. */
  headline: string | null;
  /** Sentences and dice, in the order that they happened. */
  lines: (string | Roll)[];
  /** Those of the lines that ask for something to be done at the real table. */
  tableInstructions: string[];
  draws: (Draw & { from: string })[];
  /** Whom it hurt, in a few words. */
  harm?: string;
  /** Who struck at whom, by their ids, for a virtual table to show. */
  blows: { from: string; to: string }[];
}

/** One game's rules. Shared code knows a game only through this. */
export interface Ruleset<State, Request, Setup, Action extends { type: string }, Event> {
  id: string;
  name: string;
  sides: readonly [string, string];
  /** What someone asks for when starting a battle with no campaign. */
  request: z.ZodType<Request>;
  action: z.ZodType<Action>;
  odds: Record<string, OddsQuestion>;
  /** Left out, the game is played only at a real table. */
  screen?: ScreenPlay<State, Setup, Action>;
  setUp(request: Request): Setup | Refusal;
  begin(setup: Setup): State;
  /** What this seat may see of a battle. */
  view(state: State, role: Role): State;
  /** The sides whose players may take this action now. The GM may take any. */
  actors(state: State, action: Action): readonly string[];
  decide(state: State, action: Action, chance: Chance): Decision<Event>;
  /** Applies what happened and consults no rule, so a rules fix never rewrites a played battle. */
  evolve(state: State, event: Event): State;
  report(before: State, events: readonly Event[]): Report;
  summarise(action: Action): string;
  progress(state: State): string;
}

export type AnyRuleset = Ruleset<unknown, unknown, unknown, { type: string }, unknown>;

const STEPS_RECALLED = 100;

/** The harm done in each of the latest steps, oldest first, and blank where there was none. */
export type RecentDamage = readonly string[];

export function recentDamageIn(log: readonly Report[]): RecentDamage {
  return log.slice(-STEPS_RECALLED).map(({ harm = "" }) => harm);
}

/** Plays a battle's steps over again, for its log and the state that they leave. */
export function retell<State, Setup, Event>(
  ruleset: Pick<Ruleset<State, unknown, Setup, never, Event>, "begin" | "evolve" | "report">,
  setup: Setup,
  steps: readonly (readonly Event[])[],
): { battle: State; log: Report[] } {
  let battle = ruleset.begin(setup);
  const log = steps.flatMap((events) => {
    const report = ruleset.report(battle, events);
    battle = events.reduce(ruleset.evolve, battle);
    // People pause in order to read the latest step, so a pause must not take its place.
    return isPauseStep(events) ? [] : [report];
  });
  return { battle, log };
}

import type { Chance } from "@/lib/chance/chance";
import type { Draw } from "@/lib/chance/schemas";
import type { Move } from "@/lib/table/schemas";
import type { Refusal } from "@/lib/util/refusal";
import type { BattleState, HasType, Role, UnitOf } from "./battle";
import type { MoveRules } from "./placing";
import type { CommonEvent, Stock, Stores, VirtualTable } from "./schemas";
import type { Sheet } from "./sheet";
import type { Blow, News } from "./summary";
import { NOT_ON_SCREEN } from "./virtual-table";

type OutcomeOf<Battle extends BattleState> = NonNullable<Battle["outcome"]>;

/** One action being played. Each roll is logged as an event, and a refusal discards all of it. */
export interface Step<Battle extends BattleState, Event> extends Chance {
  /** As the events so far have left it. */
  readonly battle: Battle;
  readonly events: readonly HasType[];
  emit(...events: (Event | CommonEvent)[]): void;
}

/** What playing an action returns: its refusal, or nothing if it went through. */
export type PlayResult = Refusal | null | void;

/** How one kind of action is played. */
export interface ActionRule<Battle extends BattleState, Action, Event> {
  /** Reads after "Undo". */
  summary: string;
  play(step: Step<Battle, Event>, action: Action): PlayResult;
  /** It has no meaning at a real table. */
  screenOnly?: true;
  /** Left out, it is for the sides in play. An empty list makes it the GM's alone. */
  actors?(battle: Battle, action: Action): readonly string[];
  /** The units that it gives an order to. A named player may order only their own. */
  unitsOrdered?(action: Action): readonly string[];
  /** From a named player it is a ready tick, until all have given theirs. */
  endsPhase?: true;
}

export type ActionRules<Battle extends BattleState, Action extends HasType, Event> = {
  [Type in Action["type"]]: ActionRule<Battle, Extract<Action, { type: Type }>, Event>;
};

/** What a game adds in order to be played on the virtual table. */
export interface TableRules<Battle extends BattleState, Action extends HasType, Event> {
  /** In a solo game, the side that its own tables play. */
  selfRun?: string;
  /** Whether it has the `veteran` bot. */
  hasVeteran?: true;
  moveRules(battle: Battle): MoveRules;
  /** What the rules make of moves that the table has allowed. `before` is the table as it was. */
  moved(step: Step<Battle, Event>, moves: readonly Move[], before: VirtualTable): PlayResult;
  /** What they make of a side's finished deployment. */
  deployed?(step: Step<Battle, Event>, side: string): PlayResult;
  /** The actions that can be taken on screen, each measuring what the players would have stated. */
  plays: { [Type in Action["type"]]?: ActionRule<Battle, Extract<Action, { type: Type }>, Event>["play"] };
  /** Runs after every action, to bring the bases into line with the units. */
  tidy(step: Step<Battle, Event>): void;
  /** The next action, where there is nothing to decide. It is not asked during deployment. */
  forced(battle: Battle): Action | null;
  /** What an event adds to the summary of what just happened. `battle` is as the event left it. */
  news(battle: Battle, event: Event): News[];
}

/** `meaning` says in a few words what the counters count for, and `odds` how likely the outcome was. */
export type LoggedDraw = Draw & { from: string; meaning: string; odds?: string };

/** What the log says of one event. */
export type LogLine =
  | string
  | null
  | {
      text: string;
      /** Set when the event is worth stopping for. */
      headline?: string;
      /** It asks for something to be done at the real table. */
      isInstruction?: boolean;
      /** Whom it hurt, in a few words, for a real table that makes several draws at once. */
      harm?: string;
      blows?: Blow[];
      draws?: LoggedDraw[];
    };

/** A game's words for how a battle stands and ends. */
export interface Wording<Battle extends BattleState> {
  /** The title of the pages of a battle with no campaign. */
  oneOff: string;
  /** For a list of games. */
  progress(battle: Battle): string;
  /** The choice by which a side gives up. */
  concession(side: string, battle: Battle): string;
  verdict(winner: string): string;
  /** A sentence on why the battle ended. */
  ending(outcome: OutcomeOf<Battle>): string;
}

/** One rule, split by who says so. */
export interface RuleText {
  id: string;
  title: string;
  author?: string;
  /** A fact of the commercial game that the author builds on. */
  base?: string;
  ruling?: string;
}

export interface RuleChapter {
  title: string;
  /** It is left off the printed page of rules. */
  screenOnly?: true;
  rules: RuleText[];
}

/** A game's rules as pages show them. */
export interface Reference {
  chapters: RuleChapter[];
  tables: { sheet: Sheet; editable: boolean }[];
}

/**
 * One game's rules. Shared code knows a game only through this, and plays it with the functions in play.ts.
 * The browser loads it too, so it must not import zod or the bots.
 */
export interface Ruleset<
  Battle extends BattleState = BattleState,
  Action extends HasType = HasType,
  Event extends HasType = HasType,
  Setup = unknown,
> {
  id: string;
  name: string;
  /** Each side's id and title. */
  sides: Readonly<Record<string, string>>;
  words: Wording<Battle>;

  /** The battle that a stored set-up starts as. */
  begin(setup: Setup): Battle;
  /** Its own actions. Conceding, declaring a result, deploying and pausing are shared. */
  actions: ActionRules<Battle, Action, Event>;
  /** The sides whose turn it is. */
  inPlay(battle: Battle): readonly string[];
  /** Whether a phase should wait for this unit's player. Left out, it always does. */
  hasAPartIn?(battle: Battle, unit: UnitOf<Battle>): boolean;
  /** Runs after every action, to end the battle if it is won and has not ended already. */
  settle(step: Step<Battle, Event>): void;
  /** The event that ends a battle early, in favour of `winner`. */
  endEarly(winner: string, how: "conceded" | "declared"): Event;
  /** Plays a concession, in a game where giving up has a price. */
  concede?(step: Step<Battle, Event>, side: string): void;
  /** Applies one of its own events. It consults no rule, so a rules fix never rewrites a played battle. */
  evolve(battle: Battle, event: Event): Battle;
  /** Left out, the game is played only at a real table. */
  screen?: TableRules<Battle, Action, Event>;
  /** Hides what a seat may not see, until the battle ends. */
  view?(battle: Battle, role: Role): Battle;

  /** `battle` is as the event left it, and `step` is all the events of its action. */
  describe(battle: Battle, event: Event, step: readonly HasType[]): LogLine;
  phaseName(battle: Battle): string;
  turnLimit(battle: Battle): number;
  /** A unit's state in a few words. Null if it is unharmed. */
  condition(unit: UnitOf<Battle>): string | null;
  /** Null where nothing is counted. */
  stores(battle: Battle): Stores | null;
  /** The stocks that have run low enough to matter. */
  lowStocks?(battle: Battle): Stock[];
  /** How to lay the table out and how to win, where a scenario says. */
  briefing?(battle: Battle): { table: string; victory: string };
}

export function sidesOf({ sides }: Pick<Ruleset, "sides">): [string, string] {
  return Object.keys(sides) as [string, string];
}

/** The sides that a person or a bot can play on screen, and their titles. */
export function seatsOf({ sides, screen }: Ruleset): Record<string, string> {
  return Object.fromEntries(Object.entries(sides).filter(([side]) => side !== screen?.selfRun));
}

/** An action that only the game's `screen.plays` can carry out. */
export function screenOnly(summary: string): { summary: string; screenOnly: true; play(): Refusal } {
  return { summary, screenOnly: true, play: () => NOT_ON_SCREEN };
}

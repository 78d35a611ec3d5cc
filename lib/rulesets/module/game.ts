import type { Role } from "@/lib/battle/decider";
import { NOT_ON_SCREEN } from "@/lib/battle/on-screen";
import type { RuleChapter } from "@/lib/battle/reference";
import type { Report } from "@/lib/battle/ruleset";
import type { Sheet } from "@/lib/battle/sheet";
import type { Refusal } from "@/lib/util/refusal";
import type { ModuleBattle, Piece, UnitOf } from "./battle";
import type { ArmyList, Choice } from "./forces";
import type { Crossing, Guest } from "./link";
import type { Scenario } from "./scenario";
import type { GameScreen } from "./screen";
import type { Played, Step } from "./step";

export interface Typed {
  type: string;
}

/** How one kind of action is played. */
export interface GameMove<Battle extends ModuleBattle, Action, Event> {
  /** Reads after "Undo". */
  summary: string;
  play(step: Step<Battle, Event>, action: Action): Played;
  /** It has no meaning at a real table. */
  screenOnly?: true;
  /** Left out, it is for the sides in play. An empty list makes it the GM's alone. */
  actors?(battle: Battle, action: Action): readonly string[];
}

/** A sentence for the log. A chore asks for something to be done on the real table. */
export type LogLine =
  string | { text: string; headline?: string; chore?: boolean; harm?: string; blows?: Report["blows"] } | null;

/** One side's force, as it is checked and deployed. */
export interface Army {
  side: string;
  list: string;
  /** Each has its id and name. */
  units: (Piece & Choice)[];
  /** Campaign units, who cost no points and count against no limit. */
  guests: (Piece & { guest: Guest })[];
}

/** The figures that the GM may set by hand for one unit, and what setting them does. */
export interface Correction<Battle extends ModuleBattle, Event, Values = unknown> {
  sheet: Sheet<Values>;
  apply(step: Step<Battle, Event>, values: Values): Played;
}

/** A scenario module's rules. The browser loads this too, so it must not import zod. */
export interface Game<Battle extends ModuleBattle, Action extends Typed, Event extends Typed> {
  id: string;
  name: string;
  about: string;
  credit: string;
  /** Each side's id and title. */
  sides: Readonly<Record<string, string>>;
  /** LK-1: the sides that the Republic may play, the usual one first. */
  republicSides: readonly string[];
  scenarios: readonly Scenario[];
  /** Our stand-in numbers, which a GM can edit. */
  tables: Sheet<Battle["tables"]> & { sheets: Sheet[] };
  /** The author's own tables, which are only shown. */
  charts: readonly Sheet[];
  /** The titles of the tables on its one-page reference, where not all of them fit. */
  onOnePage?: readonly string[];
  /** More to print, by name and address. */
  printables?: Readonly<Record<string, string>>;
  crossing?(tables: Battle["tables"]): Crossing;
  reference(tables: Battle["tables"]): RuleChapter[];

  lists(side: string, tables: Battle["tables"]): ArmyList[];
  /** Why an army is illegal, each fault with its rule. The GM may field it all the same. */
  faults(army: Army, scenario: string, tables: Battle["tables"]): Refusal[];
  /** The points that a side may spend, where there is a limit. */
  budget?(side: string, scenario: string, tables: Battle["tables"]): number | null;
  deploy(empty: ModuleBattle<never, Battle["tables"]>, armies: readonly Army[]): Battle | Refusal;

  moves: { [Type in Action["type"]]: GameMove<Battle, Extract<Action, { type: Type }>, Event> };
  inPlay(battle: Battle): readonly string[];
  /** Runs after every action, to end the battle if it is won. */
  settle(step: Step<Battle, Event>): void;
  correction(battle: Battle, unit: UnitOf<Battle>): Correction<Battle, Event>;
  /** Consults no rule, so a rules fix never rewrites a played battle. */
  evolve(battle: Battle, event: Event): Battle;
  /** `battle` is as the event left it. */
  tell(battle: Battle, event: Event): LogLine;
  phaseName(battle: Battle): string;
  turnLimit(battle: Battle): number;
  /** A unit's state in a few words, for the aftermath. Null if it is unharmed. */
  condition(unit: UnitOf<Battle>): string | null;
  /** LK-4: the hits on its roster card afterwards. Its full strength eliminates it. */
  hitsHome?(unit: UnitOf<Battle>, guest: Guest): number;
  /** Left out, the game is played only at a real table. */
  screen?: GameScreen<Battle, Action, Event>;
  /** Hides what a seat may not see, until the battle ends. */
  view?(battle: Battle, role: Role): Battle;
}

export type AnyGame = Game<ModuleBattle, Typed, Typed>;

/** Shared code hands a game only its own battles, actions and events. */
export function anyGame<Battle extends ModuleBattle, Action extends Typed, Event extends Typed>(
  game: Game<Battle, Action, Event>,
): AnyGame {
  return game as unknown as AnyGame;
}

/** Ties a sheet's values to the function that takes them. */
export function correcting<Battle extends ModuleBattle, Event, Values>(
  sheet: Sheet<Values>,
  apply: Correction<Battle, Event, Values>["apply"],
): Correction<Battle, Event> {
  return { sheet, apply };
}

/** An action that only the game's `screen.plays` can carry out. */
export function screenOnly(summary: string): { summary: string; screenOnly: true; play(): Refusal } {
  return { summary, screenOnly: true, play: () => NOT_ON_SCREEN };
}

export function sidesOf(game: Pick<AnyGame, "sides">): [string, string] {
  return Object.keys(game.sides) as [string, string];
}

/** The sides that a person or a bot can play on screen, and their titles. */
export function seatsOf({ sides, screen }: AnyGame): Record<string, string> {
  return Object.fromEntries(Object.entries(sides).filter(([side]) => side !== screen?.selfRun));
}

export function verdictOf(game: Pick<AnyGame, "sides">, winner: string): string {
  const title = game.sides[winner];
  return title ? `Victory: ${title}` : "A draw";
}

import type { Bag } from "@/lib/chance/schemas";
import { byId } from "@/lib/util/lists";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { findUnit, type HasType, type UnitOf } from "../battle";
import type { ActionRules, LogLine, PlayResult, Reference, RuleChapter, Ruleset, Step, TableRules } from "../ruleset";
import type { Stock } from "../schemas";
import { cellAt, cellInWords, type Cells, parseCells, type Sheet, withValues } from "../sheet";
import { afterSpending, describeSpending, withSpending } from "../stocks";
import type { LayOut } from "../virtual-table";
import type { ArmyList, Choice, Force } from "./army-lists";
import type { GuestTable } from "./guests";
import type { Guest, ModuleBattle, ModuleEvent, Piece } from "./schemas";

// A scenario module is a ruleset whose armies come from army lists, whose figures the GM can edit, and which a campaign
// can play as an episode. `scenarioModule` makes a `Ruleset` of one.

/** Those of a campaign's effects that a scenario can suggest without knowing the campaign. */
interface SuggestedEffects {
  recruit?: string;
  counters?: Partial<Record<"republic" | "rome", Partial<Bag>>>;
  hitsRecovered?: number;
  stocksLost?: Record<Stock, number>;
}

interface SuggestedStakes {
  countsAsBattle: boolean;
  win: SuggestedEffects;
  loss: SuggestedEffects;
}

export interface Scenario {
  id: string;
  name: string;
  /** The story, in a sentence or two. */
  briefing: string;
  /** How to lay the table out. */
  table: string;
  victory: string;
  forces: Readonly<Record<string, Force>>;
  /** LK-1: what it suggests when a campaign plays it. */
  stakes: SuggestedStakes;
  /** Set for the module's ready episode, which is played only from a campaign. Pages call it a time ripple. */
  episodeOnly?: {
    side: string;
    /** The campaign's unit types that it suggests taking, one entry a unit. */
    guests: readonly string[];
  };
}

export type ModuleStep<Battle extends ModuleBattle, Event> = Step<Battle, Event | ModuleEvent>;

/** One side's force, as it is checked and deployed. */
export interface Army {
  side: string;
  list: string;
  /** Each has its id and name. */
  units: (Piece & Choice)[];
  /** Campaign units, who cost no points and count against no limit. */
  guests: (Piece & { guest: Guest })[];
}

/** A battle before a module has added its units and its own fields. */
export type EmptyBattle<Tables> = Omit<ModuleBattle, "units" | "tables"> & { units: never[]; tables: Tables };

/** The figures that the GM may set by hand for one unit, and what setting them does. */
export interface UnitEditor<Battle extends ModuleBattle, Event, Values = unknown> {
  sheet: Sheet<Values>;
  apply(step: ModuleStep<Battle, Event>, values: Values): PlayResult;
}

/** Ties a sheet's values to the function that takes them. */
export function unitEditor<Battle extends ModuleBattle, Event, Values>(
  sheet: Sheet<Values>,
  apply: UnitEditor<Battle, Event, Values>["apply"],
): UnitEditor<Battle, Event> {
  return { sheet, apply };
}

export interface ModuleTableRules<Battle extends ModuleBattle, Action extends HasType, Event> extends TableRules<
  Battle,
  Action,
  Event | ModuleEvent
> {
  layOut(battle: Battle): LayOut | Refusal;
}

/** What a module has beside its rules of play. */
interface ModuleParts<Battle extends ModuleBattle = ModuleBattle, Event = HasType> {
  about: string;
  credit: string;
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
  chapters(tables: Battle["tables"]): RuleChapter[];
  lists(side: string, tables: Battle["tables"]): ArmyList[];
  /** Why an army is illegal, each fault with its rule. The GM may field it all the same. */
  faults(army: Army, scenario: string, tables: Battle["tables"]): Refusal[];
  /** The points that a side may spend, where there is a limit. */
  budget?(side: string, scenario: string, tables: Battle["tables"]): number | null;
  deploy(empty: EmptyBattle<Battle["tables"]>, armies: readonly Army[]): Battle | Refusal;
  editorFor(battle: Battle, unit: UnitOf<Battle>): UnitEditor<Battle, Event>;
  /** LK-3: what each campaign unit fights as. Left out, none can cross over. */
  guestTable?(tables: Battle["tables"]): GuestTable;
  /** LK-4: the hits on a guest's roster card afterwards. Its full strength eliminates it. */
  rosterHits?(unit: UnitOf<Battle>, guest: Guest): number;
}

export interface SetUnit {
  type: "setUnit";
  unitId: string;
  values: Cells;
}

export interface ModuleRuleset<
  Battle extends ModuleBattle = ModuleBattle,
  Action extends HasType = HasType,
  Event extends HasType = HasType,
>
  extends Ruleset<Battle, Action | SetUnit, Event | ModuleEvent, Battle>, ModuleParts<Battle, Event> {
  screen?: ModuleTableRules<Battle, Action | SetUnit, Event>;
}

type OwnRules = "id" | "name" | "sides" | "inPlay" | "phaseName" | "turnLimit" | "condition" | "view";

interface ModuleDefinition<Battle extends ModuleBattle, Action extends HasType, Event extends HasType>
  extends Pick<Ruleset<Battle>, OwnRules>, ModuleParts<Battle, Event> {
  actions: ActionRules<Battle, Action, Event | ModuleEvent>;
  settle(step: ModuleStep<Battle, Event>): void;
  evolve(battle: Battle, event: Event): Battle;
  describe(battle: Battle, event: Event): LogLine;
  screen?: ModuleTableRules<Battle, Action, Event>;
}

type AnyDefinition = ModuleDefinition<ModuleBattle, HasType, HasType>;

/** Ends the battle, unless it has ended already. */
export function endBattle(step: Step<ModuleBattle, ModuleEvent>, winner: string, why: string): void {
  if (!step.battle.outcome) step.emit({ type: "ended", winner, why });
}

function setUnit(
  { editorFor }: AnyDefinition,
  step: ModuleStep<ModuleBattle, HasType>,
  { unitId, values: cells }: SetUnit,
): PlayResult {
  const unit = findUnit(step.battle, unitId);
  if (isRefusal(unit)) return unit;
  const { sheet, apply } = editorFor(step.battle, unit);
  const values = parseCells(sheet, cells);
  if (isRefusal(values)) return values;
  const changes = sheet.fields
    .filter(({ path, standard }) => cellAt(values, path) !== standard)
    .map(({ path, type }) => `${type.label}: ${cellInWords(type, cellAt(values, path))}`);
  if (changes.length === 0) return refuse(`That is how ${unit.name} stands already.`);
  step.emit({ type: "setByHand", unitId, changes: changes.join("; ") });
  return apply(step, values);
}

function evolveModule(own: AnyDefinition, battle: ModuleBattle, event: ModuleEvent): ModuleBattle {
  const { stores } = battle;
  switch (event.type) {
    case "setByHand":
      return battle;
    case "ended":
      return { ...battle, outcome: { winner: event.winner, why: event.why } };
    case "spent":
      return {
        ...battle,
        stores: stores && {
          ...stores,
          stocks: afterSpending(stores.stocks, event.spending),
          spending: event.spending.reduce(withSpending, stores.spending),
        },
      };
    default:
      return own.evolve(battle, event);
  }
}

function verdict({ sides }: AnyDefinition, winner: string): string {
  return sides[winner] ? `Victory: ${sides[winner]}` : "A draw";
}

function describeModule(own: AnyDefinition, battle: ModuleBattle, event: ModuleEvent): LogLine {
  switch (event.type) {
    case "spent":
      return battle.stores && `Spent ${describeSpending(battle.stores, event.spending)} from the campaign’s stores.`;
    case "setByHand":
      return `By hand, the GM sets ${byId(battle.units, event.unitId).name}. ${event.changes}.`;
    case "ended":
      return `${event.why} ${verdict(own, event.winner)}.`;
    default: {
      const line = own.describe(battle, event);
      // On screen the app has already moved the bases.
      return battle.screen && line && typeof line === "object" ? { ...line, isInstruction: false } : line;
    }
  }
}

/** A module's rules and tables, with these figures in place of our own. */
export function referenceWith(parts: Pick<ModuleParts, "chapters" | "charts" | "tables">, values: unknown): Reference {
  return {
    chapters: parts.chapters(values),
    tables: [
      ...parts.charts.map((sheet) => ({ sheet, editable: false })),
      ...parts.tables.sheets.map((sheet) => ({ sheet: withValues(sheet, values), editable: true })),
    ],
  };
}

export function scenarioModule<Battle extends ModuleBattle, Action extends HasType, Event extends HasType>(
  definition: ModuleDefinition<Battle, Action, Event>,
): ModuleRuleset<Battle, Action, Event> {
  // Shared code hands a module only its own battles, actions and events.
  const own = definition as unknown as AnyDefinition;
  const { name, sides } = own;
  const ruleset: ModuleRuleset = {
    ...own,
    words: {
      oneOff: name,
      progress: ({ outcome, turn }) => `${name}, ${outcome ? verdict(own, outcome.winner) : `turn ${turn}`}`,
      concession: (side) => `Concede for ${sides[side]}`,
      verdict: (winner) => verdict(own, winner),
      ending: ({ why }) => why,
    },
    begin: (battle) => battle,
    actions: {
      ...own.actions,
      setUnit: {
        summary: "the change made by hand",
        actors: () => [],
        play: (step, action) => setUnit(own, step, action as SetUnit),
      },
    },
    endEarly(winner, how) {
      const loser = Object.keys(sides).find((side) => side !== winner) as string;
      return {
        type: "ended",
        winner,
        why: how === "conceded" ? `Conceded by ${sides[loser]}.` : "The GM declares the result.",
      };
    },
    settle(step) {
      if (!step.battle.outcome) own.settle(step);
    },
    evolve: (battle, event) => evolveModule(own, battle, event as ModuleEvent),
    describe: (battle, event) => describeModule(own, battle, event as ModuleEvent),
    stores: ({ stores }) => stores,
    briefing: ({ scenario }) => byId(own.scenarios, scenario),
  };
  return ruleset as unknown as ModuleRuleset<Battle, Action, Event>;
}

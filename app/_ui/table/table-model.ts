import type { ReactNode } from "react";
import type { SendOptions } from "@/app/_ui/common/commands";
import type { MoveRules } from "@/lib/battle/placing";
import type { VirtualTable } from "@/lib/battle/schemas";
import type { Bag } from "@/lib/chance/schemas";
import type { Feature, Move, Point } from "@/lib/table/schemas";
import type { Refusal } from "@/lib/util/refusal";
import type { Miniature } from "./figures";

/** A side's paint on the table, which is always light, and its lettering on the page, which may be dark. */
export const COLOURS = {
  purple: { ink: "#55286b", lettering: "text-republic" },
  blue: { ink: "#1c4587", lettering: "text-blue-side" },
  red: { ink: "#a23b1e", lettering: "text-rome" },
} as const;

export type Colours = readonly [keyof typeof COLOURS, keyof typeof COLOURS];

/** The colours default to the Republic's and Rome's. */
export function colourOf(
  sideIndex: number,
  [first, second]: Colours = ["purple", "red"],
): (typeof COLOURS)[Colours[0]] {
  return COLOURS[sideIndex === 0 ? first : second];
}

export type Act = (action: object) => void;

/** An `Act` that also takes options for the command. */
export type SendAction = (action: object, options?: SendOptions) => void;

/** For previews, whose buttons are never shown. */
export const NO_ACT: Act = () => undefined;

/** A unit as the table draws it. */
export interface Token {
  id: string;
  name: string;
  /** What it is one of, for picking all its kind at once. */
  kind: string;
  miniature: Miniature;
  /** Left out, its figures stand on a base of the unit's own shape. */
  stand?: "round" | "none";
  /** The colour of its base within the rim, for figures that its side's would hide. */
  ground?: string;
  /** How it goes from the table. Left out, it falls where it stands. */
  leaves?: "running" | "marching";
  /** A word in a badge, for a state such as an order. The alarm is a red one. */
  badge?: string;
  alarm?: string;
  /** Its state in words, for a screen reader. Left out, its hits are read. */
  state?: string;
  /** It never acts, so it is not dimmed for being idle. */
  neverActs?: boolean;
  hitsLeft: number;
  /** With one or none, no pips are drawn. */
  hitsInAll: number;
  profile: string;
  /** How far it shoots, or zero. */
  range: number;
  /** It can shoot at what it cannot see, so no ground is shaded. */
  indirect?: boolean;
  /** How near is too near to shoot. */
  leastRange?: number;
  /** Why it can do nothing now, in words that follow its name. */
  whyIdle: string | null;
}

/** What the picked units would do to another. */
export interface Engagement {
  /** On the button, and beside the target. */
  label: string;
  /** The odds and the cost in a line. */
  summary: string;
  action: object;
  /** The way into contact, if there is one. */
  moves?: Move[];
  /** Others that it would harm. */
  bystanderIds?: string[];
  details?: ReactNode;
  /** Whether `details` has the button in it. */
  hasOwnButton?: boolean;
  /** Ending a drag does not send it, since `details` has a choice to make or odds to read. */
  needsConfirming?: boolean;
}

export interface Hint {
  /** The advice and its reason, in a sentence. */
  text: string;
  action: object;
  /** Shown as ghosts. */
  moves: Move[];
  /** Ringed. */
  unitIds: string[];
}

export interface Tip {
  /** A browser remembers by it that the tip has been shown. */
  title: string;
  text: string;
}

/** Something that a unit aims at the ground. */
export interface BlastTemplate {
  range: number;
  /** Its outline there, and what it would do. */
  at(point: Point, turn: number, act: Act): { area: readonly Point[]; engagement: Engagement | Refusal };
  /** Where it starts, before the player has pointed. */
  first: Point;
  turns?: boolean;
}

/** The virtual table's view model of one battle. Each game builds its own in `tableModelOf`. */
export interface TableModel {
  screen: VirtualTable;
  /** Each side's title. */
  sides: Readonly<Record<string, string>>;
  colours?: Colours;
  inPlay: readonly string[];
  /** The side that nobody plays. */
  automaticSide?: string;
  /** The turn and phase, shown in the panel. Picks are reset when it changes. */
  heading: string;
  /** Scales lines, lettering and the knob, which suit bases 2″ to 3″ wide at 1. */
  scale?: number;
  /** Places that the view keeps in sight with the armies. Those with a name are lettered. */
  landmarks?: readonly (Point & { name?: string })[];
  /** Drawn on the ground. It has no part in the rules. */
  scenery?: ReactNode;
  /** Facing does not matter, so there is nothing to turn. */
  allRound?: boolean;
  /** Those to pick at once, where there is no choice of who acts. */
  actingIds?: readonly string[];
  /** A unit may act several times running, so it stays picked until it is idle. */
  staysPicked?: boolean;
  /** What to do, while nothing is picked. */
  prompt?: string;
  /** The button that ends the phase, if it is not the usual one. Null for none. */
  ending?: { label: string; action: object } | null;
  /** The side has spent all its points, so its turn would end by itself. */
  isSpent?: boolean;
  /** A unit may attack in place of moving, so its targets are ringed then too. */
  attacksWhileMoving?: boolean;
  /** For a first-time player: those that apply now, the most pressing first. */
  tips?(): Tip[];
  /** A choice that play is waiting for. It takes the whole panel. */
  question?(act: Act): ReactNode;
  /** Groups to pick by name, in place of each kind of unit. */
  groups?: Readonly<Record<string, readonly string[]>>;
  /** Drawn under the bases, in the table's coordinates. `turned` is how far lettering must turn back to be upright. */
  markings?(pickedIds: readonly string[], turned: number): ReactNode;
  /** The ground that a unit cannot see, if the game has its own rule of sight. */
  unseenFrom?(unitId: string): ReactNode;
  /** What a piece of terrain does, if the game has its own rules for it. */
  effectsOf?(feature: Feature): string;
  activity: "moving" | "shooting" | "fighting";
  /** For a game in which several units can shoot as one: those of `ableIds` to propose for a shot at this target. */
  volleyFrom?(ableIds: readonly string[], targetId: string): string[];
  /** What the computer would do now. It may have to be fetched. */
  hint?(): Promise<Hint>;
  /** The goal and the score, kept in view. Left out, the ruleset's briefing says how to win. */
  goal?: ReactNode;
  /** More about the mission, for the menu. */
  briefing?: ReactNode;
  /** For a game in which each side has a bag of counters. */
  bagOf?(side: string): Bag;
  /** The computer can play as a veteran. */
  hasVeteran?: boolean;
  /** The computer can be told to save this side's ammunition. */
  sideWithAmmunition?: string;
  /** How near a side is to winning or losing. */
  standing(side: string): ReactNode;
  /** Shown after the summary, such as what is waiting to come on. */
  footnote?: ReactNode;
  /** What to bear in mind about the picked units and their target. */
  notesOn?(unitIds: readonly string[]): ReactNode;
  tokens: readonly Token[];
  moveRules: MoveRules;
  /** The server's own verdict on an action that needs no dice. */
  whyNot(action: object): Refusal | null;
  /** What moving these units costs, in words. */
  costOfMoving?(unitIds: readonly string[]): string;
  /** Null where the other unit is no target of any kind. */
  engage(unitIds: readonly string[], otherId: string, act: Act): Engagement | Refusal | null;
  /** Where moves are made by an action of the game's own, such as an order that may fail. Null leaves them plain. */
  moveAction?(moves: Move[], act: Act): Engagement | Refusal | null;
  /** By the words on their buttons. */
  templates?(unitId: string): Readonly<Record<string, BlastTemplate>>;
  /** Buttons for what else the picked units can do. */
  controls?(unitIds: readonly string[], act: Act): ReactNode;
  /** For the help: what the figures above the table mean, and any control that works otherwise here. */
  glossary?: Readonly<Record<string, string>>;
  /** Said before the phase is ended. */
  reminder?: string;
  /** The units that the reminder is about. */
  urgentIds?: readonly string[];
}

export function scaleOf({ scale = 1 }: TableModel): number {
  return scale;
}

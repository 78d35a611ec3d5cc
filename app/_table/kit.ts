import type { ReactNode } from "react";
import type { MoveRules, Screen } from "@/lib/battle/on-screen";
import type { Refusal } from "@/lib/battle/refusal";
import type { Move } from "@/lib/table/moves";

export type Act = (action: object) => void;

/** A unit as the table draws it. */
export interface Token {
  id: string;
  name: string;
  /** What it is one of, for picking all its kind at once. */
  kind: string;
  /** Drawn about the origin, in a box 100 across, in the current colour. */
  symbol: ReactNode;
  /** A few letters to stand beside it. */
  tag?: string;
  tagOnBase?: boolean;
  /** It never acts, so it is not dimmed for being idle. */
  helpless?: boolean;
  hitsLeft: number;
  hitsInAll: number;
  /** What it carries. */
  load?: number;
  profile: string;
  /** How far it shoots, or zero. */
  range: number;
  /** Why it can do nothing now, in words that follow its name. */
  idle: string | null;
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
}

/** All that the virtual table needs to know of one battle. Each game makes its own from its rules. */
export interface TableGame {
  screen: Screen;
  /** Each side's title. The first has the Republic's colour. */
  sides: Readonly<Record<string, string>>;
  inPlay: readonly string[];
  moment: string;
  doing: "moving" | "shooting" | "fighting";
  /** For a game in which several units can shoot as one: those of `ableIds` that make up one full volley. */
  volleyFrom?(ableIds: readonly string[]): string[];
  /** The side that has ammunition to save. */
  spender?: string;
  /** How near a side is to winning or losing. */
  standing(side: string): ReactNode;
  tokens: readonly Token[];
  moveRules: MoveRules;
  /** The server's own verdict on an action that needs no luck. */
  whyNot(action: object): Refusal | null;
  /** What moving these units costs, in words. */
  costOfMoving?(unitIds: readonly string[]): string;
  /** Null where the other unit is no target of any kind. */
  engage(unitIds: readonly string[], otherId: string, act: Act): Engagement | Refusal | null;
  /** What else the picked units can do, by the words on its button. */
  options?(unitIds: readonly string[]): Readonly<Record<string, object>>;
  /** What the figures above the table mean. */
  glossary?: Readonly<Record<string, string>>;
  /** Said before the phase is ended. */
  reminder?: string;
  /** The units that the reminder is about. */
  urgentIds?: readonly string[];
}

import type { ReactNode } from "react";
import type { ManualRolls } from "@/lib/battle/manual-rolls";
import type { Action } from "@/lib/rulesets/time-conquistadors/actions";
import type { Battle, Unit } from "@/lib/rulesets/time-conquistadors/battle";
import { capitalised } from "@/lib/util/words";

/** What each phase's controls are given. */
export interface Play {
  battle: Battle;
  /** False for a spectator, and for a player in the other side's phase. */
  mayAct: boolean;
  /** The latest draw of this phase, if nothing has happened since. */
  latest: ReactNode;
  act(action: Action, drawn?: ManualRolls["drawn"], onDone?: () => void): void;
}

/** How a unit's card looks and behaves in this phase. */
export interface CardState {
  note: string;
  selected: boolean;
  /** Left out when the unit cannot be picked; the note says why. */
  onTap?(): void;
}

export type Cards = (unit: Unit) => CardState;

/** Turns "has fired" or "is in melee" into a card's note. */
export function asNote(why: string): string {
  return capitalised(why.replace(/^is /, ""));
}

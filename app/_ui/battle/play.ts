import { createContext, type ReactNode, use, useState } from "react";
import type { BattleState, BattleUnit, HasType, RuleViolation } from "@/lib/battle/battle";
import type { ManualRolls } from "@/lib/battle/manual-rolls";
import type { Table } from "@/lib/battle/players";
import type { Report } from "@/lib/battle/report";
import type { Ruleset } from "@/lib/battle/ruleset";
import { capitalised } from "@/lib/util/words";
import type { OwnDice } from "./own-dice";

export type AnyAction = HasType & Record<string, unknown>;

/** The battle under way, and what this seat may do in it. A game's controls get it from `usePlay`. */
export interface Play<Action = HasType> {
  ruleset: Ruleset;
  battle: BattleState;
  /** Whether this seat plays that side. Do not ask the seat's role: in an episode, that is a campaign side. */
  controls(side: string): boolean;
  /** False for a spectator, and for a player in the other side's phase. */
  mayAct: boolean;
  /** Whether this seat may give that unit an order. A named player may not give one to another's. */
  mayOrder(unit: Omit<BattleUnit, "name">): boolean;
  table: Table;
  latest?: Report;
  /** A named player's own last blow in this phase, if another's step has come since. */
  overtaken?: Report;
  /** Changes with `latest`, to play its animation once. */
  step: number;
  /** The actions that have been sent, and whose result only the server can give. */
  awaited: readonly Action[];
  /** Changes when this page acts, or the phase moves on. Another device's step in the same phase does not change it. */
  picksKey: string;
  ownDice: OwnDice;
  /** Who leads each unit, by its id. Only a campaign names them. */
  commanders: Readonly<Record<string, string>>;
  /** What a campaign has at stake on it. */
  stakes?: ReactNode;
  /** It is shown at once if it needs no draw or roll of the app's, and is taken back if the server refuses it. */
  act(action: Action, manualRolls?: ManualRolls, onRefused?: () => void): void;
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay<Action extends HasType = HasType>(): Play<Action> {
  const play = use(PlayContext);
  if (!play) throw new Error("This control needs a battle above it");
  return play as unknown as Play<Action>;
}

/** What the player has picked and said so far. It is reset when `picksKey` changes. */
export function usePicks<Picks extends object>(blank: Picks): [Picks, (changes: Partial<Picks>) => void, () => void] {
  const { picksKey } = usePlay();
  const [state, setState] = useState({ picksKey, changes: {} });
  const changes = state.picksKey === picksKey ? state.changes : {};
  return [
    { ...blank, ...changes },
    (more) => setState({ picksKey, changes: { ...changes, ...more } }),
    () => setState({ picksKey, changes: {} }),
  ];
}

/** Turns "has squirted" or "is in melee" into a card's note. */
export function asNote(reason: RuleViolation | string): string {
  const why = typeof reason === "string" ? reason : reason[1];
  return capitalised(why.replace(/^is /, ""));
}

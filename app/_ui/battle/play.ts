import { createContext, use, useState } from "react";
import type { BattleState, HasType, RuleViolation } from "@/lib/battle/battle";
import type { ManualRolls } from "@/lib/battle/manual-rolls";
import type { Report } from "@/lib/battle/report";
import type { Ruleset } from "@/lib/battle/ruleset";
import { capitalised } from "@/lib/util/words";
import type { OwnDice } from "./own-dice";

export type AnyAction = HasType & Record<string, unknown>;

/** What a game's controls are played through. */
export interface Play {
  ruleset: Ruleset;
  battle: BattleState;
  /** Whether this seat chooses for one of the game's sides. A game's controls never see the seat's role, which in an episode is the campaign's. */
  controls(side: string): boolean;
  /** False for a spectator, and for a player in the other side's phase. */
  mayAct: boolean;
  latest?: Report;
  /** Changes when this page acts, or the phase moves on. A step taken on another device within the phase leaves it. */
  scene: string;
  ownDice: OwnDice;
  /** Who leads each unit, by its id. Only a campaign names them. */
  commanders: Readonly<Record<string, string>>;
  act(action: HasType, stated?: ManualRolls, onDone?: () => void): void;
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = use(PlayContext);
  if (!play) throw new Error("This control needs a battle above it");
  return play;
}

/** What the player has picked and said so far. It starts afresh with each scene. */
export function usePicks<Picks extends object>(blank: Picks): [Picks, (changes: Partial<Picks>) => void, () => void] {
  const { scene } = usePlay();
  const [kept, keep] = useState({ scene, changes: {} });
  const changes = kept.scene === scene ? kept.changes : {};
  return [
    { ...blank, ...changes },
    (more) => keep({ scene, changes: { ...changes, ...more } }),
    () => keep({ scene, changes: {} }),
  ];
}

/** Turns "has squirted" or "is in melee" into a card's note. */
export function asNote([, why]: RuleViolation): string {
  return capitalised(why.replace(/^is /, ""));
}

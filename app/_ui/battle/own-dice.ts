import { useEffect, useState } from "react";
import { useCommands } from "@/app/_ui/common/commands";
import { useStoredValue } from "@/app/_ui/common/stored-value";
import type { BattleState, HasType } from "@/lib/battle/battle";
import type { ManualRollRefusal } from "@/lib/battle/manual-rolls";
import { decideWithRolls } from "@/lib/battle/play";
import type { Ruleset } from "@/lib/battle/ruleset";
import type { Throw } from "@/lib/chance/schemas";
import { type Decision, isRefusal } from "@/lib/util/refusal";

/**
 * The dice or draws that have been tapped in for an action and are not yet applied. They survive a live update, a
 * refusal and a reload, and are dropped once `phaseKey` changes or they no longer `fit` the battle.
 */
export function useHeldDice<Held>(
  name: string,
  phaseKey: string,
  fit: (held: Held) => boolean,
): [Held | null, (held: Held | null) => void] {
  const { seat } = useCommands();
  const [stored, store] = useStoredValue<{ moment: string; held: Held }>(`${name}.${seat.page}`, "tab");
  const stale = stored !== null && (stored.moment !== phaseKey || !fit(stored.held));
  useEffect(() => {
    if (stale) store(null);
  }, [stale, store]);
  return [stale ? null : (stored?.held ?? null), (held) => store(held === null ? null : { moment: phaseKey, held })];
}

export interface TappedDice {
  action: HasType;
  /** The earlier throws, and the faces so far of the latest. */
  rolled: number[][];
  faces: number[];
}

export interface OwnDice {
  /** Whether the players throw their own dice. It holds from one action to the next. */
  inUse: boolean;
  setInUse(inUse: boolean): void;
  tapped: TappedDice | null;
  hold(tapped: TappedDice | null): void;
  /** The page was reloaded or updated since, so the panel may no longer show the action that the dice are for. */
  interrupted: boolean;
}

interface Rules {
  ruleset: Ruleset;
  battle: BattleState;
}

export function nextThrow(result: Decision<HasType> | ManualRollRefusal): Throw | null {
  const wanted = isRefusal(result) ? (result as ManualRollRefusal).wanted : undefined;
  return wanted && "sides" in wanted ? wanted : null;
}

/** The throw that `faces` belong to, or null if the action cannot take these dice. */
export function throwFor({ ruleset, battle }: Rules, { action, rolled, faces }: TappedDice): Throw | null {
  const wanted = nextThrow(decideWithRolls(ruleset, battle, action, rolled));
  return wanted && faces.length <= wanted.count && faces.every((face) => face <= wanted.sides) ? wanted : null;
}

export function useOwnDice(rules: Rules, phaseKey: string): OwnDice {
  const { version } = useCommands().seat;
  const [inUse, setInUse] = useState(false);
  const [begunAt, setBegunAt] = useState<number | null>(null);
  const [tapped, store] = useHeldDice<TappedDice>("dice", phaseKey, (dice) => throwFor(rules, dice) !== null);
  function hold(dice: TappedDice | null): void {
    if (!tapped) setBegunAt(version);
    if (dice) setInUse(true);
    store(dice && dice.rolled.length + dice.faces.length > 0 ? dice : null);
  }
  return { inUse, setInUse, tapped, hold, interrupted: tapped !== null && begunAt !== version };
}

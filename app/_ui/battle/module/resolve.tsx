import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/command-button";
import type { Spending } from "@/lib/battle/schemas";
import { describeSpending } from "@/lib/battle/stocks";
import { isRefusal } from "@/lib/util/refusal";
import { nextThrow, rehearse, type TappedDice, throwFor } from "../own-dice";
import { type AnyAction, type Play, usePlay } from "../play";
import { DicePad } from "./dice-pad";

/** Dice stay in the pad when an answer above it is changed, as long as the action can still take them. */
function diceFor(play: Play, action: AnyAction): TappedDice {
  const { tapped } = play.ownDice;
  const carried = tapped?.action.type === action.type && { ...tapped, action };
  return carried && throwFor(play, carried) ? carried : { action, rolled: [], faces: [] };
}

interface Props {
  action: AnyAction;
  children: ReactNode;
}

function Trigger({ action, children }: Props): ReactNode {
  const play = usePlay();
  const rehearsal = rehearse(play, action, []);
  const first = nextThrow(rehearsal);
  if (!first && isRefusal(rehearsal))
    return <p className="bg-glow px-2 py-1 text-sm font-semibold">{rehearsal.detail}</p>;
  if (first && play.ownDice.inUse) return <DicePad tapped={diceFor(play, action)} />;
  return (
    <div className="flex gap-2">
      <ActionButton className="button-main grow" onPress={() => play.act(action)}>
        {children}
      </ActionButton>
      {first && !play.battle.screen && (
        <button type="button" className="button shrink-0 px-3" onClick={() => play.ownDice.setInUse(true)}>
          My dice
        </button>
      )}
    </div>
  );
}

/** The button for an action that may need dice: the app's, or the players' own. It says so if the rules forbid it. */
export function Resolve({ cost = [], ...trigger }: Props & { cost?: readonly Spending[] }): ReactNode {
  const { ruleset, battle } = usePlay();
  const stores = ruleset.stores(battle);
  return (
    // It stays under the thumb when the questions above it are long enough to scroll.
    <div className="sticky -bottom-3 space-y-1 bg-card py-1 lg:-bottom-5">
      {stores && cost.length > 0 && <p className="text-sm">Costs the campaign {describeSpending(cost)}.</p>}
      <Trigger {...trigger} />
    </div>
  );
}

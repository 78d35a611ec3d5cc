import { type ReactNode, useState } from "react";
import { ActionButton } from "@/app/_ui/command-button";
import { useCommands } from "@/app/_ui/commands";
import { Die } from "@/app/_ui/dice";
import { type Decision, isRefusal } from "@/lib/battle/refusal";
import { playStated, type StatedRefusal } from "@/lib/battle/stated";
import { describeDice, facesOf, type Throw } from "@/lib/chance/dice";
import type { Typed } from "@/lib/rulesets/module/game";
import { decide } from "@/lib/rulesets/module/play";
import { describeSpending, type Spending } from "@/lib/rulesets/time-conquistadors/stocks";
import { type AnyAction, type Play, usePlay } from "./play";

/** The browser runs the rules on the dice so far, to learn what they call for next. */
function rehearse({ game, battle }: Play, action: Typed, rolled: number[][]): Decision<Typed> | StatedRefusal {
  return playStated({ rolled }, (chance) => decide(game, battle, action, chance));
}

function nextThrow(rehearsal: Decision<Typed> | StatedRefusal): Throw | null {
  const wanted = "wanted" in rehearsal ? rehearsal.wanted : undefined;
  return wanted && "sides" in wanted ? wanted : null;
}

function DicePad({ action, first }: { action: Typed; first: Throw }): ReactNode {
  const play = usePlay();
  const { busy } = useCommands();
  const [entries, setEntries] = useState([{ rolled: [] as number[][], faces: [] as number[], wanted: first }]);
  const { rolled, faces, wanted } = entries.at(-1) as (typeof entries)[number];

  function enter(face: number): void {
    const shown = [...faces, face];
    if (shown.length < wanted.count) return setEntries([...entries, { rolled, faces: shown, wanted }]);
    const next = nextThrow(rehearse(play, action, [...rolled, shown]));
    if (next) setEntries([...entries, { rolled: [...rolled, shown], faces: [], wanted: next }]);
    else play.act(action, { rolled: [...rolled, shown] });
  }

  function leaveToApp(): void {
    play.setOwnDice(false);
    play.act(action);
  }

  return (
    <fieldset className="min-w-0 space-y-1">
      <legend className="text-sm leading-tight">
        <b className="font-semibold">{wanted.purpose}:</b> roll {describeDice(wanted)}, and tap{" "}
        {wanted.count > 1 ? "each face" : "the face"}.
      </legend>
      <div className="flex min-h-6 flex-wrap items-center gap-0.5">
        {facesOf(wanted.count).map((place) => {
          const face = faces[place - 1];
          return face ? (
            <Die key={place} face={face} sides={wanted.sides} className="size-6" />
          ) : (
            <span key={place} className="size-6 rounded border border-dashed border-muted" />
          );
        })}
      </div>
      <div className={`grid gap-1 ${wanted.sides % 6 === 0 ? "grid-cols-6" : "grid-cols-5"}`}>
        {facesOf(wanted.sides).map((face) => (
          <button
            key={face}
            type="button"
            aria-label={`Rolled ${face}`}
            aria-disabled={busy || undefined}
            className="button border-0 px-0"
            onClick={() => busy || enter(face)}
          >
            <Die face={face} sides={wanted.sides} scored={wanted.scoring?.includes(face)} className="size-9" />
          </button>
        ))}
      </div>
      <div className="-mx-2 -my-1 flex justify-between">
        <button
          type="button"
          className="button button-quiet text-sm"
          disabled={entries.length === 1}
          onClick={() => setEntries(entries.slice(0, -1))}
        >
          Back one die
        </button>
        <button type="button" className="button button-quiet text-sm" onClick={leaveToApp}>
          Let the app roll
        </button>
      </div>
    </fieldset>
  );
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
  if (first && play.ownDice) return <DicePad key={play.scene + JSON.stringify(action)} action={action} first={first} />;
  return (
    <div className="flex gap-2">
      <ActionButton className="button-main grow" onPress={() => play.act(action)}>
        {children}
      </ActionButton>
      {first && !play.battle.screen && (
        <button type="button" className="button shrink-0 px-3" onClick={() => play.setOwnDice(true)}>
          My dice
        </button>
      )}
    </div>
  );
}

/** The button for an action that may need dice: the app's, or the players' own. It says so if the rules forbid it. */
export function Resolve({ cost = [], ...trigger }: Props & { cost?: readonly Spending[] }): ReactNode {
  const { stores } = usePlay().battle;
  return (
    // It stays under the thumb when the questions above it are long enough to scroll.
    <div className="sticky -bottom-3 space-y-1 bg-card py-1 lg:-bottom-5">
      {stores && cost.length > 0 && <p className="text-sm">Costs the campaign {describeSpending(cost)}.</p>}
      <Trigger {...trigger} />
    </div>
  );
}

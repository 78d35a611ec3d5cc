import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { Warning } from "@/app/_ui/common/page-parts";
import { decideWithRolls } from "@/lib/battle/play";
import type { Spending } from "@/lib/battle/schemas";
import { describeSpending } from "@/lib/battle/stocks";
import { chanceFrom } from "@/lib/chance/chance";
import { describeDice, facesOf } from "@/lib/chance/dice";
import { isRefusal } from "@/lib/util/refusal";
import { Die } from "../dice";
import { nextThrow, type TappedDice, throwFor } from "../own-dice";
import { type AnyAction, type Play, usePlay } from "../play";

// A throw in the middle of an action is rolled here, since the players must see it before they can make the next.
const pageDice = chanceFrom((limit) => Math.floor(Math.random() * limit));

const QUIET = "button-quiet px-2 text-sm";

/** Takes real dice one throw at a time. Nothing that has been tapped in is ever rolled again. */
export function DicePad({ tapped }: { tapped: TappedDice }): ReactNode {
  const play = usePlay();
  const { hold, setInUse } = play.ownDice;
  const { action, rolled, faces } = tapped;
  const wanted = throwFor(play, tapped);
  if (!wanted) return null;
  const missing = wanted.count - faces.length;
  const previous = rolled.at(-1);

  const enter = (more: number[]): void => {
    const shown = [...faces, ...more];
    const complete = shown.length === wanted.count;
    if (complete && nextThrow(decideWithRolls(play.ruleset, play.battle, action, [...rolled, shown])))
      return hold({ action, rolled: [...rolled, shown], faces: [] });
    const keep = (): void => hold({ action, rolled, faces: shown });
    if (complete) play.act(action, { rolled: [...rolled, shown] }, keep);
    else keep();
  };

  function back(): void {
    if (faces.length > 0) hold({ action, rolled, faces: faces.slice(0, -1) });
    else hold({ action, rolled: rolled.slice(0, -1), faces: previous?.slice(0, -1) ?? [] });
  }

  function leaveTheRest(): void {
    const blanks = Array<null>(missing).fill(null);
    play.act(action, { rolled: [...rolled, [...faces, ...blanks], null] }, () => hold(tapped));
    setInUse(false);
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
        <span className="sr-only">{faces.length > 0 && `So far: ${faces.join(", ")}.`}</span>
        {previous && <span className="hint ml-auto">The last throw: {previous.join(", ")}</span>}
      </div>
      <div className={`grid gap-1 ${wanted.sides % 6 === 0 ? "grid-cols-6" : "grid-cols-5"}`}>
        {facesOf(wanted.sides).map((face) => (
          <button
            key={face}
            type="button"
            aria-label={`Rolled ${face}`}
            disabled={missing === 0}
            className="button border-0 px-0"
            onClick={() => enter([face])}
          >
            <Die face={face} sides={wanted.sides} scored={wanted.scoring?.includes(face)} className="size-9" />
          </button>
        ))}
      </div>
      <div className="-mx-2 -my-1 flex justify-between">
        <button
          type="button"
          className={`button ${QUIET}`}
          disabled={!previous && faces.length === 0}
          onClick={() => back()}
        >
          Back one die
        </button>
        {missing === 0 ? (
          <ActionButton className="button-main m-2" onPress={() => enter([])}>
            Use these dice
          </ActionButton>
        ) : (
          <>
            <ActionButton className={QUIET} onPress={() => enter(pageDice.roll({ ...wanted, count: missing }))}>
              Roll just these
            </ActionButton>
            <ActionButton className={QUIET} onPress={leaveTheRest}>
              Let the app roll{(previous || faces.length > 0) && " the rest"}
            </ActionButton>
          </>
        )}
      </div>
    </fieldset>
  );
}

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

function ButtonOrPad({ action, children }: Props): ReactNode {
  const play = usePlay();
  const result = decideWithRolls(play.ruleset, play.battle, action, []);
  const first = nextThrow(result);
  if (!first && isRefusal(result)) return <Warning>{result.detail}</Warning>;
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
export function RollButton({ cost = [], ...trigger }: Props & { cost?: readonly Spending[] }): ReactNode {
  const { ruleset, battle } = usePlay();
  const stores = ruleset.stores(battle);
  return (
    // Sticky, so that it stays in reach when the questions above it are long enough to scroll.
    <div className="sticky -bottom-3 space-y-1 bg-card py-1 lg:-bottom-5">
      {stores && cost.length > 0 && <p className="text-sm">Costs the campaign {describeSpending(stores, cost)}.</p>}
      <ButtonOrPad {...trigger} />
    </div>
  );
}

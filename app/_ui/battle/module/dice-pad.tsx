import type { ReactNode } from "react";
import { ActionButton } from "@/app/_ui/common/command-button";
import { useCommands } from "@/app/_ui/common/commands";
import { chanceFrom } from "@/lib/chance/chance";
import { describeDice, facesOf } from "@/lib/chance/dice";
import { Die } from "../dice";
import { nextThrow, rehearse, type TappedDice, throwFor } from "../own-dice";
import { usePlay } from "../play";

// A throw in the middle of an action is rolled here, since the players must see it before they can make the next.
const pageDice = chanceFrom((limit) => Math.floor(Math.random() * limit));

const QUIET = "button-quiet px-2 text-sm";

/** Takes real dice one throw at a time. Nothing that has been tapped in is ever rolled again. */
export function DicePad({ tapped }: { tapped: TappedDice }): ReactNode {
  const play = usePlay();
  const { busy } = useCommands();
  const { hold, setInUse } = play.ownDice;
  const { action, rolled, faces } = tapped;
  const wanted = throwFor(play, tapped);
  if (!wanted) return null;
  const missing = wanted.count - faces.length;
  const previous = rolled.at(-1);

  const enter = (more: number[]): void => {
    const shown = [...faces, ...more];
    const complete = shown.length === wanted.count;
    if (complete && nextThrow(rehearse(play, action, [...rolled, shown])))
      return hold({ action, rolled: [...rolled, shown], faces: [] });
    hold({ action, rolled, faces: shown });
    if (complete) play.act(action, { rolled: [...rolled, shown] });
  };

  function back(): void {
    if (faces.length > 0) hold({ action, rolled, faces: faces.slice(0, -1) });
    else hold({ action, rolled: rolled.slice(0, -1), faces: previous?.slice(0, -1) ?? [] });
  }

  function leaveTheRest(): void {
    const blanks = Array<null>(missing).fill(null);
    play.act(action, { rolled: [...rolled, [...faces, ...blanks], null] }, () => setInUse(false));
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
            aria-disabled={busy || undefined}
            disabled={missing === 0 && !busy}
            className="button border-0 px-0"
            onClick={() => busy || enter([face])}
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
          onClick={() => busy || back()}
        >
          Back one die
        </button>
        {missing === 0 && !busy ? (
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

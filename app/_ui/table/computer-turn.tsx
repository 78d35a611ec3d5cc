"use client";

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { post } from "@/app/_ui/common/connection";
import { Problem } from "@/app/_ui/common/page-parts";
import { SPECTATOR } from "@/lib/battle/battle";
import { keysOf } from "@/lib/util/lists";
import { SPEEDS, useSpeed } from "./playback";
import type { SendAction } from "./table-model";

const BETWEEN_STEPS_MS = 120;
const STEPS_WHEN_SKIPPING = 500;
const STALE = 409;
const RETRY_MS = 3000;

/** Each press goes to the next speed. */
export function SpeedButton(): ReactNode {
  const [speed, setSpeed] = useSpeed();
  const all = keysOf(SPEEDS);
  return (
    <button
      type="button"
      className="chip"
      onClick={() => setSpeed(all[(all.indexOf(speed) + 1) % all.length] ?? speed)}
    >
      Speed: {speed}
    </button>
  );
}

interface Props {
  /** The latest step is still being shown. */
  isShowing: boolean;
  paused: boolean;
  untilTheEnd: boolean;
  /** Given, play waits for a person to press the button with these words. */
  ending?: string;
  /** The page has no controls, though a GM's or a player's still asks for the steps. */
  isWatching: boolean;
  act: SendAction;
}

/** Asks the server for each automatic step, once the last has been shown. */
export function ComputerTurn({ isShowing, paused, untilTheEnd, ending, isWatching, act }: Props): ReactNode {
  const { seat, pending } = useCommands();
  const busy = pending.length > 0;
  const { api, changes, fightId, justUndone, role } = seat;
  const versionShown = useEffectEvent(() => seat.version);
  const [releasedAt, setReleasedAt] = useState<number | null>(null);
  const [problem, setProblem] = useState<{ changes: number; detail: string } | null>(null);
  const [skipping, setSkipping] = useState(false);
  // After an undo it waits, or it would at once do again what was taken back.
  const held = paused || ((justUndone || ending !== undefined) && releasedAt !== changes);
  const isWaiting = held || busy || (isShowing && !skipping && releasedAt !== changes);
  if (held && skipping) setSkipping(false);

  useEffect(() => {
    if (isWaiting || role === SPECTATOR) return;
    // It asks until the game moves on, since a request may be lost. The version keeps a repeat from playing twice.
    async function ask(): Promise<void> {
      timer = setTimeout(ask, RETRY_MS);
      const answer = await post(`${api}/computer`, {
        expectedVersion: versionShown(),
        fightId,
        steps: skipping ? STEPS_WHEN_SKIPPING : 1,
      });
      if (!answer.ok && answer.status !== null && answer.status !== STALE)
        setProblem({ changes, detail: answer.detail });
    }
    let timer = setTimeout(ask, skipping ? 0 : BETWEEN_STEPS_MS);
    return () => clearTimeout(timer);
  }, [api, changes, fightId, role, isWaiting, skipping]);

  function toggle(): void {
    if (held && !paused) setReleasedAt(changes);
    else act({ type: paused ? "resume" : "pause" }, { anyVersion: true });
  }

  if (isWatching) return paused && <p className="hint text-center">Play is paused.</p>;
  return (
    <>
      <Problem>{problem?.changes === changes ? problem.detail : undefined}</Problem>
      <p className="text-[0.85rem] leading-tight text-muted lg:text-sm">
        {held
          ? ending && !paused
            ? "No points are left. Undo takes the move back."
            : "Play is waiting."
          : "Tap the table to hurry a step."}
      </p>
      <div className="flex flex-wrap gap-1.5 *:grow">
        <ActionButton className={held ? "button-main" : "px-2"} onPress={toggle}>
          {held ? ((paused ? undefined : ending) ?? "Let play go on") : "Pause"}
        </ActionButton>
        {!held && <SpeedButton />}
        {!held && (
          <button type="button" className="chip" aria-pressed={skipping} onClick={() => setSkipping(true)}>
            {untilTheEnd ? "Skip to the result" : "Skip ahead"}
          </button>
        )}
      </div>
    </>
  );
}

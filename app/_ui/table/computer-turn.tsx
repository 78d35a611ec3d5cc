"use client";

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { ActionButton } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { post } from "@/app/_ui/common/connection";
import { Problem } from "@/app/_ui/common/page-parts";
import { useStoredValue } from "@/app/_ui/common/stored-value";
import { SPECTATOR } from "@/lib/battle/battle";
import type { Report } from "@/lib/battle/report";
import type { SendAction } from "./table-model";

const PAUSE_MS = { blow: 1500, move: 800, nothing: 150 };
const FASTER_FACTOR = 0.3;
const STEPS_WHEN_SKIPPING = 500;
const STALE = 409;
const RETRY_MS = 3000;

/** Long enough to take in what has just happened. */
export function pauseAfter(report?: Report): number {
  return PAUSE_MS[report?.blows.length ? "blow" : report?.lines.length ? "move" : "nothing"];
}

interface Props {
  latest?: Report;
  paused: boolean;
  untilTheEnd: boolean;
  act: SendAction;
}

/** Asks the server for each automatic step, slowly enough for a person to follow. */
export function ComputerTurn({ latest, paused, untilTheEnd, act }: Props): ReactNode {
  const { seat, pending } = useCommands();
  const busy = pending.length > 0;
  const { api, changes, fightId, justUndone, role } = seat;
  const versionShown = useEffectEvent(() => seat.version);
  const [faster, setFaster] = useStoredValue<boolean>("table.brisk");
  const [releasedAt, setReleasedAt] = useState<number | null>(null);
  const [problem, setProblem] = useState<{ changes: number; detail: string } | null>(null);
  const [skipping, setSkipping] = useState(false);
  // After an undo it waits, or it would at once do again what was taken back.
  const held = paused || (justUndone && releasedAt !== changes);
  const delay = skipping ? 0 : pauseAfter(latest) * (faster ? FASTER_FACTOR : 1);
  if (held && skipping) setSkipping(false);

  useEffect(() => {
    if (held || busy || role === SPECTATOR) return;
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
    let timer = setTimeout(ask, delay);
    return () => clearTimeout(timer);
  }, [api, changes, fightId, role, held, busy, delay, skipping]);

  function toggle(): void {
    if (held && !paused) setReleasedAt(changes);
    else act({ type: paused ? "resume" : "pause" }, { anyVersion: true });
  }

  if (role === SPECTATOR) return paused && <p className="hint text-center">Play is paused.</p>;
  return (
    <>
      <Problem>{problem?.changes === changes ? problem.detail : undefined}</Problem>
      <div className="flex flex-wrap gap-1.5">
        <ActionButton className={held ? "button-main grow" : ""} onPress={toggle}>
          {held ? "Let play go on" : "Pause"}
        </ActionButton>
        <button type="button" className="chip" aria-pressed={faster ?? false} onClick={() => setFaster(!faster)}>
          Faster
        </button>
        {!held && (
          <button type="button" className="chip" aria-pressed={skipping} onClick={() => setSkipping(true)}>
            {untilTheEnd ? "Skip to the result" : "Skip ahead"}
          </button>
        )}
      </div>
    </>
  );
}

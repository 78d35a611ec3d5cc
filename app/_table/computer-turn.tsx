"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useCommands } from "@/app/_ui/commands";
import { useKept } from "@/app/_ui/kept";
import { Problem } from "@/app/_ui/page-parts";
import { post } from "@/app/_ui/post";
import { SPECTATOR } from "@/lib/battle/game";
import type { Report } from "@/lib/battle/ruleset";

const PAUSE_MS = { blow: 1500, move: 800, nothing: 150 };
const BRISK = 0.3;
const AT_A_RUSH = 500;
const STALE = 409;

/** Long enough to take in what has just happened. */
export function pauseAfter(report?: Report): number {
  return PAUSE_MS[report?.blows.length ? "blow" : report?.lines.length ? "move" : "nothing"];
}

/** Asks the server for the next step that needs no person, at a pace that one can follow. */
export function ComputerTurn({ latest, untilTheEnd }: { latest?: Report; untilTheEnd: boolean }): ReactNode {
  const { seat, busy } = useCommands();
  const { api, version, justUndone, role } = seat;
  const [brisk, setBrisk] = useKept<boolean>("table.brisk");
  const [hold, setHold] = useState<{ version: number; held: boolean; problem?: string } | null>(null);
  const [rushing, setRushing] = useState(false);
  // After an undo it waits, or it would at once do again what was taken back.
  const held = hold && (hold.held || hold.version === version) ? hold.held : justUndone;
  const pause = rushing ? 0 : pauseAfter(latest) * (brisk ? BRISK : 1);

  useEffect(() => {
    if (held || busy || role === SPECTATOR) return;
    const timer = setTimeout(async () => {
      const answer = await post(`${api}/computer`, { expectedVersion: version, steps: rushing ? AT_A_RUSH : 1 });
      if (!answer.ok && answer.status !== STALE) setHold({ version, held: true, problem: answer.detail });
    }, pause);
    return () => clearTimeout(timer);
  }, [api, version, role, held, busy, pause, rushing]);

  if (role === SPECTATOR) return null;
  return (
    <>
      <Problem>{hold?.problem}</Problem>
      <div className="flex flex-wrap gap-1.5">
        <button
          type="button"
          className={held ? "button button-main grow" : "chip"}
          onClick={() => setHold({ version, held: !held })}
        >
          {held ? "Let play go on" : "Pause"}
        </button>
        <button type="button" className="chip" aria-pressed={brisk ?? false} onClick={() => setBrisk(!brisk)}>
          Faster
        </button>
        {!held && (
          <button type="button" className="chip" aria-pressed={rushing} onClick={() => setRushing(true)}>
            {untilTheEnd ? "Skip to the result" : "Skip ahead"}
          </button>
        )}
      </div>
    </>
  );
}

"use client";

import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, startTransition, useCallback, useEffect, useOptimistic, useState } from "react";
import { PageTitle } from "@/app/_ui/common/page-parts";
import { showingMs, SPEEDS, useSpeed } from "@/app/_ui/table/playback";
import type { Report } from "@/lib/battle/report";
import { WhatHappened } from "./battle-log";

interface Props {
  title: string;
  /** How many steps have been played, and how many there are. */
  step: number;
  steps: number;
  latest?: Report;
  /** The table, or the armies, as they then stood. */
  children: ReactNode;
}

/** The server folds the log as far as `?step=`, so any moment of a battle has an address. */
export function ReplayControls({ title, step, steps, latest, children }: Props): ReactNode {
  const [router, path] = [useRouter(), usePathname()];
  const [playing, setPlaying] = useState(false);
  // While a step is being fetched, the controls go by that one.
  const [shown, show] = useOptimistic(step);
  const [speed] = useSpeed();
  const [running, pause] = [playing && step < steps, showingMs(latest) * SPEEDS[speed]];

  const goTo = useCallback(
    (to: number): void =>
      startTransition(() => {
        show(to);
        router.replace(`${path}?step=${to}`, { scroll: false });
      }),
    [router, path, show],
  );

  useEffect(() => {
    if (!running || shown !== step) return;
    const timer = setTimeout(goTo, pause, step + 1);
    return () => clearTimeout(timer);
  }, [running, goTo, shown, step, pause]);

  function stopAt(to: number): void {
    setPlaying(false);
    goTo(to);
  }

  return (
    <>
      <PageTitle above={title} title="Replay">
        <Link href={path} className="button">
          Back to the result
        </Link>
      </PageTitle>
      <div className="grid items-start gap-x-8 gap-y-3 *:min-w-0 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <div>{children}</div>
        <section
          aria-label="The step"
          className="sticky bottom-0 space-y-2 border-t-2 border-ink bg-card p-3 lg:top-4 lg:border-2"
        >
          <div className="flex gap-1.5 *:grow">
            <button type="button" className="button" disabled={shown === 0} onClick={() => stopAt(shown - 1)}>
              Back
            </button>
            <button
              type="button"
              className="button button-main"
              disabled={step === steps}
              onClick={() => setPlaying(!running)}
            >
              {running ? "Pause" : "Play"}
            </button>
            <button type="button" className="button" disabled={shown === steps} onClick={() => stopAt(shown + 1)}>
              Next
            </button>
          </div>
          <input
            type="range"
            aria-label="Step"
            className="h-11 w-full accent-republic"
            min={0}
            max={steps}
            value={shown}
            onChange={({ target }) => goTo(target.valueAsNumber)}
          />
          <div aria-live="polite" className="space-y-1">
            <h2 className="display tracking-wide">
              {step} of {steps} · {latest?.when ?? "The start"}
            </h2>
            <WhatHappened key={step} report={latest} />
            {latest?.lines.length === 0 && <p className="hint">The phase ends, or bases are shifted.</p>}
          </div>
        </section>
      </div>
    </>
  );
}

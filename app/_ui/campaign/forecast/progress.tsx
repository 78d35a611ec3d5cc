import type { ReactNode } from "react";
import { Problem } from "@/app/_ui/common/page-parts";
import { MOST_MINUTES, type Run } from "./use-job";

/** `sofar` says what has been played, such as "300 of 1,000 battles". */
export function Progress({ run, sofar }: { run: Run<unknown>; sofar: string }): ReactNode {
  const { status, share, problem } = run;
  if (problem) return <Problem>{problem}</Problem>;
  const words = {
    running: `Playing: ${sofar}.`,
    done: `Finished: ${sofar}.`,
    stopped: `Stopped at ${sofar}.`,
    late: `Stopped after ${MOST_MINUTES} minutes, at ${sofar}. These rules make for very long games.`,
  }[status];
  return (
    <div className="flex min-h-11 items-center gap-3">
      <div className="grow">
        <progress aria-label="Progress" value={share} className="progress" />
        <p className="hint mt-1">{words}</p>
        <p role="status" className="sr-only">
          {status !== "running" && words}
        </p>
      </div>
      {status !== "done" && (
        <button type="button" className="chip shrink-0" onClick={status === "running" ? run.stop : run.again}>
          {status === "running" ? "Stop" : "Start again"}
        </button>
      )}
    </div>
  );
}

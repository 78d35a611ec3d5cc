import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { Progress } from "@/app/_ui/campaign/forecast/progress";
import { studyJob, useJob } from "@/app/_ui/campaign/forecast/use-job";
import { Section } from "@/app/_ui/common/page-parts";
import { changeInWords, compareTrials, type Comparison, isSignificant } from "@/lib/campaign/forecast/bench";
import { percentagePoints } from "@/lib/campaign/forecast/estimates";
import { POLICIES } from "@/lib/campaign/forecast/policies";
import type { Trial } from "@/lib/campaign/forecast/trials";
import { figure } from "@/lib/util/words";

/** For each policy, before and after. */
const RUNS = 200;

function Changes({ comparison: { policy, rows }, done }: { comparison: Comparison; done: number }): ReactNode {
  return (
    <table className="w-full text-right leading-tight tabular-nums">
      <thead>
        <tr className="text-sm *:pb-1 *:pl-2 *:font-semibold">
          <th scope="col" className="display pl-0! text-left text-xl">
            {POLICIES[policy]}
          </th>
          {["Before", "After", "Change"].map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ measure, before, after, change }) => (
          <tr
            key={measure}
            className={`border-t border-line *:py-1.5 ${isSignificant(change) ? "bg-glow font-semibold" : ""}`}
          >
            <th scope="row" className="text-left font-[inherit] text-sm">
              {measure}
            </th>
            {[`${percentagePoints(before.value)}%`, `${percentagePoints(after.value)}%`, changeInWords(change)].map(
              (cell, column) => (
                <td key={column} className="pl-2 whitespace-nowrap">
                  {done > 0 ? cell : "…"}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  trials: Trial[];
  seed: number;
  children: ReactNode;
}

export function BeforeAndAfter({ trials, seed, children }: Props): ReactNode {
  const run = useJob(useMemo(() => studyJob({ trials, runs: RUNS, seed }), [trials, seed]));
  const { samples = [], done = 0 } = run.answer ?? {};
  const top = useRef<HTMLDivElement>(null);
  // The button that asks for it is at the foot of a long form.
  useEffect(() => top.current?.focus(), [trials]);
  return (
    <div ref={top} tabIndex={-1} className="outline-none">
      <Section title="Before and after" aside="on the same dice" className="space-y-3">
        <Progress run={run} sofar={`${figure(trials.length * done)} of ${figure(trials.length * RUNS)} campaigns`} />
        <div className="grid gap-x-10 gap-y-4 *:min-w-0 lg:grid-cols-2">
          {compareTrials(trials, samples).map((comparison) => (
            <Changes key={comparison.policy} comparison={comparison} done={done} />
          ))}
        </div>
        <p className="hint">
          The computer plays both sides. A change is in points, with its margin of error, and is picked out when it is
          larger than that margin.
        </p>
        {children}
      </Section>
    </div>
  );
}

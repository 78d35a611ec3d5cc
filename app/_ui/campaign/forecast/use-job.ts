import { useEffect, useMemo, useState } from "react";
import { inputsOf } from "@/lib/campaign/forecast/inputs";
import { type BatchWorker, runStudy, type Study, type StudyResults } from "@/lib/campaign/forecast/study";
import type { Trial } from "@/lib/campaign/forecast/trials";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { useWorkers } from "./workers";

/** Work for the workers, which may report its answer as it grows. */
export type Job<Answer> = (
  workers: BatchWorker[],
  signal: AbortSignal,
  report: (share: number, answer?: Answer) => void,
) => Promise<Answer | Refusal>;

interface State<Answer> {
  status: "running" | "done" | "stopped" | "late";
  /** From 0 to 1. */
  share: number;
  answer?: Answer;
  problem?: string;
}

export interface Run<Answer> extends State<Answer> {
  stop(): void;
  again(): void;
}

export const MOST_MINUTES = 5;
const REDRAW_MS = 300;
const STARTING = { status: "running", share: 0 } as const;

/** Runs a job, and starts afresh whenever it is given another. */
export function useJob<Answer>(job: Job<Answer>): Run<Answer> {
  const pool = useWorkers();
  const [attempt, setAttempt] = useState(() => new AbortController());
  const [kept, keep] = useState<{ job?: Job<Answer>; attempt?: AbortController; state: State<Answer> }>({
    state: STARTING,
  });
  const state = kept.job === job && kept.attempt === attempt ? kept.state : STARTING;

  useEffect(() => {
    const own = new AbortController();
    let [latest, drawnAt]: [State<Answer>, number] = [STARTING, 0];
    const show = (changes: Partial<State<Answer>>): void => {
      if (!own.signal.aborted) keep({ job, attempt, state: (latest = { ...latest, ...changes }) });
    };
    const halt = (status: "stopped" | "late"): void => {
      show({ status });
      own.abort();
      pool.terminate();
    };
    const timer = setTimeout(() => halt("late"), MOST_MINUTES * 60_000);
    attempt.signal.addEventListener("abort", () => halt("stopped"), { signal: own.signal });
    void job(pool.start(), own.signal, (share, answer) => {
      latest = { ...latest, share, answer };
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      show({});
    }).then((answer) => {
      clearTimeout(timer);
      show(
        isRefusal(answer)
          ? { status: "done", answer: undefined, problem: answer.detail }
          : { status: "done", share: 1, answer },
      );
    });
    return () => {
      clearTimeout(timer);
      own.abort();
    };
  }, [job, attempt, pool]);

  const again = (): void => setAttempt(new AbortController());
  // A new question after a stop is a new attempt.
  if (attempt.signal.aborted && kept.job !== job) again();
  return { ...state, stop: () => attempt.abort(), again };
}

export function studyJob<Some extends Trial>(study: Study<Some>): Job<StudyResults<Some>> {
  return (workers, signal, report) =>
    runStudy(workers, study, { signal, onProgress: (results) => report(results.done / results.runs, results) });
}

/** Each live update brings a new copy of the campaign, so the study starts afresh only if its inputs differ. */
export function useStudy<Some extends Trial>({ trials, runs, seed }: Study<Some>): Run<StudyResults<Some>> {
  const inputs = useMemo(() => [runs, seed, ...trials.map(inputsOf)].join(), [trials, runs, seed]);
  const asked = { inputs, job: studyJob({ trials, runs, seed }) };
  const [kept, keep] = useState(asked);
  if (kept.inputs !== inputs) keep(asked);
  return useJob(kept.job);
}

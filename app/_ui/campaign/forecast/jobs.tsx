import { wrap } from "comlink";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Problem } from "@/app/_ui/common/page-parts";
import { type BatchWorker, inputsOf, runStudy, type Study, type StudyResults } from "@/lib/campaign/forecast/study";
import type { Trial } from "@/lib/campaign/forecast/trials";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";

/** More would overheat a phone and gain little on a laptop. */
const MOST_WORKERS = 4;

interface WorkerPool {
  /** Starts them, if they are not running. */
  start(): BatchWorker[];
  /** Ends them in the middle of whatever they are doing. */
  terminate(): void;
}

function wrapWorker(worker: Worker): BatchWorker {
  const remote = wrap<BatchWorker>(worker);
  const broken = new Promise<Refusal>((resolve) =>
    worker.addEventListener("error", () => resolve(refuse("The forecast could not be started. Reload the page."))),
  );
  return (batch) =>
    Promise.race([remote(batch).catch((error: Error) => refuse(`The forecast failed: ${error.message}`)), broken]);
}

function createPool(): WorkerPool {
  let running: { worker: Worker; play: BatchWorker }[] = [];
  return {
    start() {
      while (running.length < Math.min(MOST_WORKERS, navigator.hardwareConcurrency)) {
        const worker = new Worker(new URL("./worker.ts", import.meta.url));
        running.push({ worker, play: wrapWorker(worker) });
      }
      return running.map(({ play }) => play);
    },
    terminate() {
      for (const { worker } of running) worker.terminate();
      running = [];
    },
  };
}

/** They are reused between jobs, since a warm worker is several times quicker than a new one. */
function useWorkers(): WorkerPool {
  const [workers] = useState(createPool);
  useEffect(() => workers.terminate, [workers]);
  return workers;
}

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

const MOST_MINUTES = 5;
const REDRAW_MS = 300;
const STARTING = { status: "running", share: 0 } as const;

/** Runs a job, and starts afresh whenever it is given another. With none, it waits. */
export function useJob<Answer>(job: Job<Answer> | undefined): Run<Answer> {
  const pool = useWorkers();
  const [attempt, setAttempt] = useState(() => new AbortController());
  const [kept, keep] = useState<{ job?: Job<Answer>; attempt?: AbortController; state: State<Answer> }>({
    state: STARTING,
  });
  const state = kept.job === job && kept.attempt === attempt ? kept.state : STARTING;

  useEffect(() => {
    if (!job) return;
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
  // A new job after a stop is a new attempt.
  if (attempt.signal.aborted && kept.job !== job) again();
  return { ...state, stop: () => attempt.abort(), again };
}

export function studyJob<Some extends Trial>(study: Study<Some>): Job<StudyResults<Some>> {
  return (workers, signal, report) =>
    runStudy(workers, study, { signal, onProgress: (results) => report(results.done / results.runs, results) });
}

/** Each live update brings a new copy of the campaign, so the study starts afresh only if its inputs differ. */
export function useStudy<Some extends Trial>(
  { trials, runs, seed }: Study<Some>,
  isWanted = true,
): Run<StudyResults<Some>> {
  const inputs = useMemo(() => [runs, seed, ...trials.map(inputsOf)].join(), [trials, runs, seed]);
  const asked = { inputs, job: studyJob({ trials, runs, seed }) };
  const [kept, keep] = useState(asked);
  if (kept.inputs !== inputs) keep(asked);
  return useJob(isWanted ? kept.job : undefined);
}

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

import { getHeapStatistics } from "node:v8";
import workerpool, { type Pool } from "workerpool";
import { LIMITS } from "@/lib/util/limits";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import type { JOBS } from "./jobs";

type Jobs = typeof JOBS;
type Answer<Name extends keyof Jobs> = Promise<Awaited<ReturnType<Jobs[Name]>> | Refusal>;

// Found from the working directory, which the launcher sets to the package root.
const BUILT_SCRIPT = ".next/jobs.mjs";

/** Two, so that one long job does not keep every other waiting. */
const PROCESSES = 2;
const IDLE_MS = 60_000;

// The launcher and the routes each load their own copy of this module.
const shared = globalThis as {
  timeConquistadorsJobs?: { pool: Pool; idle: NodeJS.Timeout };
  timeConquistadorsJobScript?: string;
};

/** Processes and not threads, since a thread that runs out of heap inside `JSON.parse` takes the server with it. */
function newPool(): { pool: Pool; idle: NodeJS.Timeout } {
  const megabytes = Math.min(LIMITS.jobHeapMegabytes, Math.floor(getHeapStatistics().heap_size_limit / 1024 ** 2));
  // With V8's small default for new objects, a file of millions of tiny values takes a minute to reach the limit.
  const execArgv = [`--max-old-space-size=${megabytes}`, `--max-semi-space-size=${Math.ceil(megabytes / 8)}`];
  const pool = workerpool.pool(shared.timeConquistadorsJobScript ?? BUILT_SCRIPT, {
    workerType: "process",
    maxWorkers: PROCESSES,
    // Pictures use only the package's own fonts, and listing a laptop's would slow every start.
    forkOpts: { execArgv, serialization: "advanced", env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: "1" } },
    // This keeps V8's report of a full heap out of the terminal.
    emitStdStreams: true,
  });
  // An idle process would keep its memory.
  const idle = setInterval(() => pool.stats().busyWorkers === 0 && stopJobs(), IDLE_MS).unref();
  return { pool, idle };
}

/** The next job starts new processes. */
export async function stopJobs(): Promise<void> {
  const running = shared.timeConquistadorsJobs;
  delete shared.timeConquistadorsJobs;
  clearInterval(running?.idle);
  await running?.pool.terminate(true);
}

/** For `npm run dev`, which bundles the jobs afresh after each edit. */
export function reloadJobsFrom(script: string): Promise<void> {
  shared.timeConquistadorsJobScript = script;
  return stopJobs();
}

/** V8 aborts or traps when its heap is full, which Windows reports as code 134. The system kills when its own is. */
const OUT_OF_MEMORY = /signalCode: `SIG(ABRT|TRAP|ILL|KILL)`|exitCode: `134`/;

export async function runJobWithin<Name extends keyof Jobs>(
  seconds: number,
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Answer<Name> {
  const { pool, idle } = (shared.timeConquistadorsJobs ??= newPool());
  if (pool.stats().pendingTasks >= LIMITS.jobsWaiting)
    return refuse("The server is busy with other files. Try again in a few seconds.", "tooMany");
  idle.refresh();
  const pieces: unknown[] = [];
  const on = (event: object): unknown => "piece" in event && pieces.push(event.piece);
  try {
    const answer = await pool.exec("job", [name, args], { on }).timeout(seconds * 1000);
    return answer?.pieces ? { ...answer, pieces } : answer;
  } catch (error) {
    const { name: kind, message } = error as Error;
    if (kind === "TimeoutError")
      return refuse(
        `That file took too long: the limit is ${counted(seconds, "second")}. Nothing was changed.`,
        "tooLarge",
      );
    // The process died while idle, so the job never began. The pool has dropped that process by now.
    if (message === "Worker is terminated") return runJobWithin(seconds, name, ...args);
    if (OUT_OF_MEMORY.test(message))
      return refuse("That file needs more memory than this server allows for one. Nothing was changed.", "tooLarge");
    throw error;
  }
}

/** Runs one of `JOBS` off the main thread, within the limits on heap and time. */
export function runJob<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): Answer<Name> {
  return runJobWithin(LIMITS.jobSeconds, name, ...args);
}

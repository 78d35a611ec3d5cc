import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { SingleBar } from "cli-progress";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import type { BatchWorker } from "@/lib/campaign/forecast/study";

type Work<Answer> = (workers: BatchWorker[], report: (share: number) => void) => Promise<Answer>;

/** Runs `work` with a thread for each core, and a progress bar on standard error. `script` is the built worker. */
export async function withWorkers<Answer>(script: URL, work: Work<Answer>): Promise<Answer> {
  const workers = Array.from({ length: availableParallelism() }, () => new Worker(script));
  const bar = new SingleBar({
    format: "{bar} {percentage}%, {eta_formatted} to go",
    noTTYOutput: true,
    notTTYSchedule: 5000,
    etaBuffer: 200,
  });
  bar.start(1, 0);
  try {
    return await work(
      workers.map((worker) => wrap<BatchWorker>(nodeEndpoint(worker))),
      (share) => bar.update(share),
    );
  } finally {
    bar.stop();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

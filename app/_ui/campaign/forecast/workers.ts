import { wrap } from "comlink";
import { useEffect, useState } from "react";
import type { BatchWorker } from "@/lib/campaign/forecast/study";
import { type Refusal, refuse } from "@/lib/util/refusal";

/** More would make a phone hot, and a laptop little quicker. */
const MOST_WORKERS = 4;

export interface WorkerPool {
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

/** They are kept from one question to the next, since a warm worker is several times quicker than a new one. */
export function useWorkers(): WorkerPool {
  const [workers] = useState(createPool);
  useEffect(() => workers.terminate, [workers]);
  return workers;
}

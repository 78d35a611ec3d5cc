import { wrap } from "comlink";
import { useEffect, useState } from "react";
import type { BatchWorker } from "@/lib/campaign/forecast/study";
import { type Refusal, refuse } from "@/lib/util/refusal";

/** More would make a phone hot, and a laptop little quicker. */
const MOST_WORKERS = 4;

export interface Workers {
  /** Starts them, if they are not running. */
  hands(): BatchWorker[];
  /** Ends them in the middle of whatever they are doing. */
  dismiss(): void;
}

function handOf(worker: Worker): BatchWorker {
  const play = wrap<BatchWorker>(worker);
  const broken = new Promise<Refusal>((resolve) =>
    worker.addEventListener("error", () => resolve(refuse("The forecast could not be started. Reload the page."))),
  );
  return (batch) =>
    Promise.race([play(batch).catch((error: Error) => refuse(`The forecast failed: ${error.message}`)), broken]);
}

function pool(): Workers {
  let running: { worker: Worker; hand: BatchWorker }[] = [];
  return {
    hands() {
      while (running.length < Math.min(MOST_WORKERS, navigator.hardwareConcurrency)) {
        const worker = new Worker(new URL("./worker.ts", import.meta.url));
        running.push({ worker, hand: handOf(worker) });
      }
      return running.map(({ hand }) => hand);
    },
    dismiss() {
      for (const { worker } of running) worker.terminate();
      running = [];
    },
  };
}

/** They are kept from one question to the next, since a warm worker is several times quicker than a new one. */
export function useWorkers(): Workers {
  const [workers] = useState(pool);
  useEffect(() => workers.dismiss, [workers]);
  return workers;
}

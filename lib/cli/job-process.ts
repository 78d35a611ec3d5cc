import workerpool from "workerpool";
import { JOBS } from "@/lib/server/jobs/jobs";
import { whyStorageFailed } from "@/lib/server/storage-faults";

// The entry point of the child processes that lib/server/job-pool.ts starts.

async function run(name: keyof typeof JOBS, args: unknown[]): Promise<unknown> {
  try {
    const answer: unknown = await Reflect.apply(JOBS[name], undefined, args);
    const { pieces = [] } = (answer ?? {}) as { pieces?: unknown[] };
    // One message for each piece, since parsing a single large one would block the server.
    for (const piece of pieces.splice(0)) workerpool.workerEmit({ piece });
    return answer;
  } catch (error) {
    const fault = whyStorageFailed(error);
    if (fault) return fault;
    throw error;
  }
}

workerpool.worker({ job: run });

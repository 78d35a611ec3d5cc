import type { Server } from "node:http";
import type { Host } from "@/lib/server/host";
import { stopJobs } from "@/lib/server/job-pool";
import { orStorageFault } from "@/lib/server/storage-faults";
import { backUpOnStop } from "./backups";

/** Closing the terminal sends SIGHUP, on Windows too. SIGBREAK is Windows' Ctrl+Break. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"];

const CHECKPOINT_MS = 500;

/** However the server ends, the main database file is whole. If it is asked to stop, there is a backup too. */
export function stopSafely(host: Host, server: Server): void {
  // A disk that refuses this also refuses commands, which say why.
  const checkpoint = (): unknown => orStorageFault(host.checkpoint);
  // Nothing runs after `kill -9` or a power cut, so the file is kept up to date beforehand.
  const checkpoints = setInterval(checkpoint, CHECKPOINT_MS).unref();
  // Once the terminal has closed, printing fails.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  let stopping = false;
  // Commands are synchronous, so none is ever half done when a signal is handled.
  function stop(): void {
    if (stopping) return;
    stopping = true;
    server.close().closeAllConnections();
    clearInterval(checkpoints);
    checkpoint();
    host.close();
    if (!host.damage) backUpOnStop();
    void stopJobs().finally(() => process.exit(0));
  }
  // Not `once`: a closing terminal and npm may each send one, and the second would end the backup.
  for (const signal of SIGNALS) process.on(signal, stop);
}

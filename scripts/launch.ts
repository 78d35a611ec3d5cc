import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const LAUNCHER = join(import.meta.dirname, "../lib/cli/time-conquistadors.mjs");

export interface RunningServer {
  url: string;
  pid?: number;
  /** All that it has written to either stream. */
  printed(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** For tests and benchmarks: runs a server with `node`, and waits for it to print its address. */
export async function launch(env: Record<string, string>, args = [LAUNCHER]): Promise<RunningServer> {
  const server = spawn(process.execPath, args, {
    env: { ...process.env, PORT: "0", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let printed = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk: Buffer) => (printed += chunk));
  server.stderr.on("data", (chunk: Buffer) => process.stderr.write(chunk));
  const exited = once(server, "exit");
  const stop = async (signal: NodeJS.Signals = "SIGTERM"): Promise<void> => {
    server.kill(signal);
    await exited;
  };
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (!url) continue;
    // Closing the reader of lines pauses the stream.
    setImmediate(() => server.stdout.resume());
    return { url, pid: server.pid, printed: () => printed, stop };
  }
  throw new Error("The server stopped before it printed an address.");
}

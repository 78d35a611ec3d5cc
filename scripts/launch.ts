import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const LAUNCHER = join(import.meta.dirname, "time-conquistadors.mjs");

export interface RunningServer {
  url: string;
  pid?: number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** For tests and benchmarks: runs a server with `node`, and waits for it to print its address. */
export async function launch(env: Record<string, string>, args = [LAUNCHER]): Promise<RunningServer> {
  const server = spawn(process.execPath, args, {
    env: { ...process.env, PORT: "0", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const stop = async (signal: NodeJS.Signals = "SIGTERM"): Promise<void> => {
    server.kill(signal);
    await exited;
  };
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (url) return { url, pid: server.pid, stop };
  }
  throw new Error("The server stopped before it printed an address.");
}

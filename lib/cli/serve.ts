import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setFlagsFromString } from "node:v8";
import next from "next";
import open from "open";
import { lanAddresses, publicUrl, whyForeignHost } from "@/lib/server/access/host-names";
import { movedAddress } from "@/lib/server/access/moved-address";
import { dataFolder, type Host, theHost } from "@/lib/server/host";
import { stopJobs } from "@/lib/server/jobs/job-pool";
import { otherWebhookOrigins } from "@/lib/server/notices/discord";
import { startNotifier } from "@/lib/server/notices/notifier";
import { orStorageFault } from "@/lib/server/storage-faults";
import { MEGABYTE, storageLimit } from "@/lib/server/storage-limit";
import { backUpNowAndHourly, backUpOnStop } from "./backups";
import { generatedCreateKey, prepareToServe } from "./data-folder";
import { withGuards } from "./request-guards";

export function portFromEnv(): number {
  const port = Number(process.env.PORT || 3000);
  if (Number.isInteger(port) && port >= 0 && port <= 65535) return port;
  throw new Error(`PORT must be a whole number up to 65535, not “${process.env.PORT}”.`);
}

async function listen(server: Server, port: number, lan: boolean): Promise<number> {
  server.listen(port, lan ? "0.0.0.0" : "127.0.0.1");
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EACCES")
      throw new Error(`This user may not serve on port ${port}. Set PORT to a number over 1023.`);
    if (error.code !== "EADDRINUSE") throw error;
    throw new Error(
      `Port ${port} is in use. Time Conquistadors may be running already; if not, set PORT to another number.`,
    );
  });
  return (server.address() as AddressInfo).port;
}

function printAddresses(host: Host, createKey: string | null): void {
  const { port, onLan: lan } = host;
  const published = publicUrl();
  // Finding it reads every game's log, so it waits until phones can connect.
  const [latest] = (lan || published) && !host.damage ? host.events.lastPlayed() : [];
  const moved = latest && movedAddress(host, latest.id);
  const lines = [
    `\nTime Conquistadors is ready at http://127.0.0.1:${port}`,
    ...(lan ? lanAddresses() : []).map((address) => `Other devices on this network: http://${address}:${port}`),
    !lan && !published && "To let the players’ phones in, start it with --lan.",
    published && `Its public address: ${published.origin}`,
    moved &&
      `The address has changed since the phones joined at ${moved.from}. They must scan their codes again, from Share.`,
    createKey && `The create key, needed to start or import a game: ${createKey}`,
    `Campaigns are kept in ${dataFolder()}`,
    "Press Ctrl+C to stop.",
  ];
  console.log(lines.filter(Boolean).join("\n"));
}

/** Closing the terminal sends SIGHUP, on Windows too. SIGBREAK is Windows' Ctrl+Break. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"];

const CHECKPOINT_MS = 500;

/** Keeps the main database file complete however the server ends. A signal also closes streams and backs up. */
function stopOnSignals(host: Host, server: Server, stopNotifier: () => void): void {
  // A failure is ignored here, because the next command meets the same fault and reports it.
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
    stopNotifier();
    checkpoint();
    host.close();
    if (!host.damage) backUpOnStop();
    void stopJobs().finally(() => process.exit(0));
  }
  // Not `once`: a closing terminal and npm may each send one, and the second would interrupt the backup.
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
}

const KEEP_ALIVE_MS = 150_000;

async function createAppServer(dev: boolean): Promise<Server> {
  // Next.js adds its WebSocket listener, for hot reloading, to the server that it is given. This one never listens,
  // so the only upgrades that reach it have passed the host-name check below.
  const webSockets = createServer();
  const app = next({ dev, dir: process.cwd(), httpServer: webSockets });
  const handle = withGuards(app.getRequestHandler(), dev);
  await app.prepare();
  const server = createServer((request, response) =>
    handle(request, response).catch((error: unknown) => {
      // An unhandled rejection would stop the server.
      console.error(error);
      response.destroy();
    }),
  );
  // Longer than a proxy keeps its own connections, or one could close under a request.
  if (publicUrl()) server.keepAliveTimeout = KEEP_ALIVE_MS;
  return server.on("upgrade", (request, socket, head) => {
    const foreign = whyForeignHost(request.headers, request.socket.localAddress);
    if (foreign || !webSockets.emit("upgrade", request, socket, head)) socket.destroy();
  });
}

export interface ServeOptions {
  lan?: boolean;
  dev?: boolean;
  /** Only if a person is at the terminal, and the app has no public address. */
  openBrowser?: boolean;
}

/** Serves the app in the working directory: its build, or with `dev` its source. */
export async function serve({ lan = false, dev = false, openBrowser = false }: ServeOptions): Promise<void> {
  const port = portFromEnv();
  // These throw if their setting is malformed, so they come before any change to the data.
  const megabytes = storageLimit();
  otherWebhookOrigins();
  // This comes first so that a bad database stops the command, and not the first request.
  await prepareToServe(dataFolder());
  // On a computer with memory to spare, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=30");
  const createKey = generatedCreateKey(dataFolder());
  if (createKey) process.env.TC_CREATE_KEY = createKey;
  const host = theHost();
  host.onLan = lan;
  if (megabytes !== null) host.limitSize(megabytes * MEGABYTE);
  const server = await createAppServer(dev);
  stopOnSignals(host, server, startNotifier(host));
  host.port = await listen(server, port, lan);
  backUpNowAndHourly();
  printAddresses(host, createKey);
  // The address is printed, so a computer with no browser loses nothing.
  if (openBrowser && process.stdout.isTTY && !publicUrl()) await open(`http://127.0.0.1:${host.port}`).catch(() => {});
}

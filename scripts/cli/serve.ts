import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setFlagsFromString } from "node:v8";
import next from "next";
import { lanAddresses } from "@/lib/server/addresses";
import { dataFolder, type Host, theHost } from "@/lib/server/host";
import { backUpDaily } from "./backups";
import { drawingOnce } from "./drawn-pages";
import { restrictContent } from "./policy";
import { throttle, turnAway } from "./rates";
import { streamDirectly } from "./streams";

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

function announce(port: number, lan: boolean): void {
  console.log(`\nTime Conquistadors is ready at http://127.0.0.1:${port}`);
  for (const address of lan ? lanAddresses() : []) {
    console.log(`Other devices on this network: http://${address}:${port}`);
  }
  console.log(`Campaigns are kept in ${dataFolder()}\nPress Ctrl+C to stop.`);
}

function stopOnSignal(host: Host): void {
  for (const signal of ["SIGINT", "SIGTERM"]) {
    // Commands are synchronous, so none is ever half done when a signal is handled.
    process.once(signal, () => {
      host.close();
      process.exit(0);
    });
  }
}

export async function serve(port: number, lan: boolean): Promise<void> {
  // On a computer with memory to spare, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=30");
  const waitFor = throttle(process.env.TC_RATE_LIMIT);
  // Migrating first means that a bad database stops the launcher, not the first visitor.
  const host = theHost();
  host.onLan = lan;
  const app = next({ dev: false, dir: process.cwd() });
  await app.prepare();
  const draw = app.getRequestHandler();
  const handle = drawingOnce(host, (request, response) => draw(request, response));
  const server = createServer(async (request, response) => {
    try {
      const seconds = await waitFor(request, response);
      if (seconds > 0) return await turnAway(response, seconds);
      const nonce = restrictContent(request, response);
      if (!streamDirectly(host, request, response)) await handle(request, response, nonce);
    } catch (error) {
      // One failed request must not end everyone's game.
      console.error(error);
      response.destroy();
    }
  });
  stopOnSignal(host);
  const listening = await listen(server, port, lan);
  await backUpDaily();
  announce(listening, lan);
}

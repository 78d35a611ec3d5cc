import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setFlagsFromString } from "node:v8";
import next from "next";
import { isFromThisComputer, lanAddresses, publicUrl } from "@/lib/server/addresses";
import { ANOTHER_DEVICE, SENDER_HEADER } from "@/lib/server/create-gate";
import { dataFolder, theHost } from "@/lib/server/host";
import { whyForeignHost } from "@/lib/server/host-names";
import { respond } from "@/lib/server/http";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { backUpNowAndHourly } from "./backups";
import { setContentPolicy } from "./policy";
import { throttle } from "./rates";
import { madeCreateKey } from "./start-up";
import { stopSafely } from "./stopping";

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

function announce(port: number, lan: boolean, createKey: string | null): void {
  const published = publicUrl();
  const lines = [
    `\nTime Conquistadors is ready at http://127.0.0.1:${port}`,
    ...(lan ? lanAddresses() : []).map((address) => `Other devices on this network: http://${address}:${port}`),
    published && `Its public address: ${published.origin}`,
    createKey && `The create key, needed to start or import a game: ${createKey}`,
    `Campaigns are kept in ${dataFolder()}`,
    "Press Ctrl+C to stop.",
  ];
  console.log(lines.filter(Boolean).join("\n"));
}

async function turnAway(response: ServerResponse, refusal: Refusal, headers = {}): Promise<void> {
  const answer = respond(refusal);
  // A person who asked for a page gets the sentence alone.
  const forPerson = response.req.headers.accept?.startsWith("text/html");
  const plain = forPerson && { "content-type": "text/plain; charset=utf-8", "x-content-type-options": "nosniff" };
  response.writeHead(answer.status, { ...Object.fromEntries(answer.headers), ...headers, ...plain });
  response.end(forPerson ? refusal.detail : await answer.text());
}

export async function serve(port: number, lan: boolean): Promise<void> {
  // On a computer with memory to spare, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=30");
  const waitFor = throttle(process.env.TC_RATE_LIMIT);
  const createKey = madeCreateKey(dataFolder());
  if (createKey) process.env.TC_CREATE_KEY = createKey;
  // Migrating first means that a bad database stops the launcher, not the first visitor.
  const host = theHost();
  host.onLan = lan;
  const app = next({ dev: false, dir: process.cwd() });
  await app.prepare();
  const handle = app.getRequestHandler();
  const server = createServer(async (request, response) => {
    try {
      const foreign = whyForeignHost(request.headers, request.socket.localAddress);
      if (foreign) return await turnAway(response, foreign);
      const seconds = await waitFor(request);
      if (seconds > 0) {
        const tooFast = refuse(`That is too much at once. Try again in ${counted(seconds, "second")}.`, "tooMany");
        return await turnAway(response, tooFast, { "retry-after": seconds });
      }
      request.headers[SENDER_HEADER] = isFromThisComputer(request.socket) ? "this-computer" : ANOTHER_DEVICE;
      setContentPolicy(request, response);
      await handle(request, response);
    } catch (error) {
      // One failed request must not end everyone's game.
      console.error(error);
      response.destroy();
    }
  });
  stopSafely(host, server);
  const listening = await listen(server, port, lan);
  backUpNowAndHourly();
  announce(listening, lan, createKey);
}

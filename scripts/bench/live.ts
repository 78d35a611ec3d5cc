import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, get, type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Created } from "@/lib/server/create";
import { launch } from "../launch";
import { median } from "./median";
import { judge, megabytesOf } from "./targets";

const WATCHERS = 100;
const BLOCK = 100;
const WARM_UP = 1000;
const ROUNDS = 1000;
const TARGETS = { overUnwatched: 3, megabytes: 400, kilobytes: 60 };

const folder = mkdtempSync(join(tmpdir(), "tc-bench-"));
const app = await launch({ TC_DATA_DIR: folder, TC_RATE_LIMIT: "off" });
const agent = new Agent({ keepAlive: true });

async function sample(): Promise<Created> {
  return (await fetch(`${app.url}/api/v1/campaigns/sample`, { method: "POST" })).json();
}

async function command({ id, tokens }: Created): Promise<void> {
  const headers = { Authorization: `Bearer ${tokens.gm}` };
  const sent = request(`${app.url}/api/v1/campaigns/${id}/commands`, { method: "POST", agent, headers });
  sent.end(JSON.stringify({ commandId: randomUUID(), type: "renameCampaign", name: "Thursday club" }));
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  await once(response.resume(), "end");
  if (response.statusCode !== 200) throw new Error(`A command answered ${response.statusCode}`);
}

/** Opens the streams. What it returns waits until all of them have heard the next change. */
async function watchers({ id, tokens }: Created): Promise<() => Promise<void>> {
  let unheard = 0;
  let done = (): void => {};
  const allHear = (): Promise<void> => new Promise((resolve) => ((unheard = WATCHERS), (done = resolve)));
  const opened = allHear();
  for (let watcher = 0; watcher < WATCHERS; watcher++) {
    const headers = { Authorization: `Bearer ${tokens.spectator}` };
    get(`${app.url}/api/v1/campaigns/${id}/events`, { headers }, (stream) =>
      stream
        .on("data", (chunk: Buffer) => chunk.includes("version") && --unheard === 0 && done())
        .on("error", () => {}),
    );
  }
  await opened;
  return allHear;
}

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function cookieFor(token = ""): Promise<string> {
  return (await fetch(`${app.url}/join/${token}`, { redirect: "manual" })).headers.get("set-cookie") ?? "";
}

/** Every script that a page names, gzipped. The polyfills are left out: no current browser fetches them. */
async function scriptWeight(path: string, cookie = ""): Promise<number> {
  const page = await (await fetch(app.url + path, { headers: { cookie } })).text();
  const scripts = new Set(page.replace(/<script[^>]*noModule[^>]*>/gi, "").match(/static\/chunks\/[^"\\]+\.js/g));
  let bytes = 0;
  for (const script of scripts) bytes += gzipSync(await (await fetch(`${app.url}/_next/${script}`)).text()).length;
  return bytes / 1000;
}

try {
  const [alone, watched] = [await sample(), await sample()];
  const allHear = await watchers(watched);
  const times = { alone: [] as number[], watched: [] as number[] };
  // In blocks, since the tail of a broadcast would slow a lone command that came straight after, and flatter the ratio.
  while (times.watched.length < WARM_UP + ROUNDS) {
    for (let round = 0; round < BLOCK; round++) times.alone.push(await timeOf(() => command(alone)));
    for (let round = 0; round < BLOCK; round++)
      times.watched.push(await timeOf(() => Promise.all([allHear(), command(watched)])));
  }
  const [unwatched, reached] = [median(times.alone.slice(WARM_UP)), median(times.watched.slice(WARM_UP))];
  console.log(
    `\nA command takes ${unwatched.toFixed(2)} ms, and reaches ${WATCHERS} watchers in ${reached.toFixed(2)} ms.`,
  );
  judge("Reaching them all ÷ a command with none", reached / unwatched, { most: TARGETS.overUnwatched });

  // Each watcher's page would now redraw itself.
  const cookie = await cookieFor(watched.tokens.republic);
  const redraw = async (): Promise<string> =>
    (await fetch(`${app.url}/campaigns/${watched.id}`, { headers: { cookie } })).text();
  const redrawing = await timeOf(() => Promise.all(Array.from({ length: WATCHERS }, redraw)));
  console.log(`${WATCHERS} players’ pages are then all drawn in ${redrawing.toFixed(0)} ms.`);
  judge("The server’s memory after that, MB", megabytesOf(app.pid), { most: TARGETS.megabytes });

  const empty = await scriptWeight("/no-such-link");
  console.log(`A page with no controls loads ${empty.toFixed(1)} kB of gzipped script.`);
  for (const role of ["gm", "republic"]) {
    for (const [name, path] of Object.entries({ "War room": "", Roster: "/roster" })) {
      const weight = await scriptWeight(`/campaigns/${watched.id}${path}`, await cookieFor(watched.tokens[role]));
      judge(`${name} as ${role}, kB beyond that`, weight - empty, { most: TARGETS.kilobytes });
    }
  }
} finally {
  await app.stop();
  rmSync(folder, { recursive: true });
}

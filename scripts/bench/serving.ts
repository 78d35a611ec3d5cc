import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openHost } from "@/lib/server/host";
import { launch } from "../launch";
import { nextStep, playedCampaign } from "./history";
import { launchFloor } from "./launch-floor";
import { median } from "./median";
import { stopwatch } from "./stopwatch";
import { judge, megabytesOf } from "./targets";

const [STORED, IN_PLAY, BATTLES] = [200, 20, 5];
const [CONNECTIONS, ROUNDS, A_ROUND] = [10, 7, 300];
const TURNS_OF_PLAY = 30;

const folder = mkdtempSync(join(tmpdir(), "tc-bench-"));
const host = openHost(folder);
const campaigns = Array.from({ length: STORED }, (_, place) => playedCampaign(host, BATTLES, place < IN_PLAY));
host.close();

const [floor, app] = [await launchFloor(folder), await launch({ TC_DATA_DIR: folder, TC_RATE_LIMIT: "off" })];
const { timed } = stopwatch();
const streams = new AbortController();

async function cookieFor(token: string): Promise<{ cookie: string }> {
  return { cookie: (await fetch(`${app.url}/join/${token}`, { redirect: "manual" })).headers.get("set-cookie") ?? "" };
}

async function requestsASecond(request: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  const connection = async (): Promise<void> => {
    for (let sent = 0; sent < A_ROUND / CONNECTIONS; sent++) await request();
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return (1000 * A_ROUND) / (performance.now() - began);
}

try {
  const seats = await Promise.all(campaigns.map(({ token }) => cookieFor(token)));
  const page = (place: number, path = ""): Promise<void> =>
    timed("page", `${app.url}/campaigns/${campaigns[place]?.id}${path}`, seats[place] ?? {});

  // Every campaign is opened once. Then each of those in play, watched by a stream, takes shots and redraws its table.
  for (const place of campaigns.keys()) await page(place);
  let most = 0;
  await Promise.all(
    campaigns.slice(0, IN_PLAY).map(async ({ id, token, state }, place) => {
      const api = `${app.url}/api/v1/campaigns/${id}`;
      await fetch(`${api}/events`, { headers: { Authorization: `Bearer ${token}` }, signal: streams.signal });
      for (let turn = 0; turn < TURNS_OF_PLAY; turn++) {
        await timed("command", `${api}/commands`, token, {
          commandId: randomUUID(),
          ...(turn % 2 === 0 ? nextStep(state) : { type: "undo" }),
        });
        await page(place, `/battles/${BATTLES + 1}`);
        if (place === 0) most = Math.max(most, megabytesOf(app.pid));
      }
    }),
  );
  console.log();
  judge(`Most memory, ${STORED} campaigns stored and ${IN_PLAY} in play, MB`, most, { most: 400 });

  const rates = { floor: [] as number[], warRoom: [] as number[], afresh: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    rates.floor.push(await requestsASecond(() => timed("floor", `${floor.url}/rows`, {})));
    rates.warRoom.push(await requestsASecond(() => page(IN_PLAY)));
    // An address that was never asked for is drawn anew, as the page is after each change.
    rates.afresh.push(await requestsASecond(() => page(IN_PLAY, `?${randomUUID()}`)));
  }
  const [bare, ours, afresh] = [median(rates.floor), median(rates.warRoom), median(rates.afresh)];
  console.log(
    `Requests a second on ${CONNECTIONS} connections: the war room ${ours.toFixed(0)}, a bare page of 20 rows ${bare.toFixed(0)}.`,
  );
  console.log(
    `Drawn afresh for every request: ${afresh.toFixed(0)}, or ${(afresh / bare).toFixed(2)} of the bare page.`,
  );
  judge("The war room ÷ the bare page", ours / bare, { least: 0.5 });
} finally {
  streams.abort();
  await Promise.all([app.stop(), floor.stop()]);
  rmSync(folder, { recursive: true });
}

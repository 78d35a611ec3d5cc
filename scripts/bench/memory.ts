import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { openHost } from "@/lib/server/host";
import { nextStep, playedCampaign } from "./history";
import { judge, requestTimer } from "./measure";
import { cookieFor, scratchFolder, withApp } from "./servers";

const [STORED, IN_PLAY, BATTLES] = [200, 20, 5];
const TURNS_OF_PLAY = 30;
const MOST_MEGABYTES = 400;

function residentMegabytes(pid: number | undefined): number {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024;
}

const folder = scratchFolder();
const host = openHost(folder);
const campaigns = Array.from({ length: STORED }, (_, index) => playedCampaign(host, BATTLES, index < IN_PLAY));
host.close();

await withApp(folder, async (app) => {
  const { timed } = requestTimer();
  const streams = new AbortController();
  const seats = await Promise.all(campaigns.map(({ token }) => cookieFor(app, token)));
  const page = (index: number, path = ""): Promise<void> =>
    timed("page", `${app.url}/campaigns/${campaigns[index]?.id}${path}`, seats[index] ?? {});

  // Every campaign is opened once. Then each one in play opens a stream, and reloads its battle after every command.
  for (const index of campaigns.keys()) await page(index);
  let peak = 0;
  await Promise.all(
    campaigns.slice(0, IN_PLAY).map(async ({ id, token, state }, index) => {
      const api = `${app.url}/api/v1/campaigns/${id}`;
      await fetch(`${api}/events`, { headers: { Authorization: `Bearer ${token}` }, signal: streams.signal });
      for (let turn = 0; turn < TURNS_OF_PLAY; turn++) {
        await timed("command", `${api}/commands`, token, {
          commandId: randomUUID(),
          ...(turn % 2 === 0 ? nextStep(state) : { type: "undo" }),
        });
        await page(index, `/battles/${state.openFights[0]?.id}`);
        if (index === 0) peak = Math.max(peak, residentMegabytes(app.pid));
      }
    }),
  ).finally(() => streams.abort());
  judge(`Peak memory, ${STORED} campaigns stored and ${IN_PLAY} in play, MB`, peak, { most: MOST_MEGABYTES });
});

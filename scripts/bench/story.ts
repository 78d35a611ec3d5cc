import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openHost } from "@/lib/server/host";
import { launch } from "../launch";
import { type PlayedCampaign, playedCampaign } from "./history";
import { stopwatch } from "./stopwatch";

const BATTLES = [7, 70];
const WARM_UP = 200;
const ROUNDS = 300;
const TARGET = 2;

/** It reaches every later battle: each began with other stores, and the streak changes. */
function correction({ state: { results } }: PlayedCampaign): object {
  const { id: battleId, winner } = results[1] ?? {};
  return { type: "amendBattle", battleId, winner: winner === "rome" ? "republic" : "rome", spent: { fuel: 500 } };
}

async function seatedAs(url: string, campaign: PlayedCampaign): Promise<PlayedCampaign & { cookie: string }> {
  const { id, token } = campaign;
  const joined = await fetch(`${url}/join/${token}`, { redirect: "manual" });
  const tried = await fetch(`${url}/api/v1/campaigns/${id}/preview`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify(correction(campaign)),
  });
  // A correction that was refused early would be quick for the wrong reason.
  const { marked, detail } = await tried.json();
  if (marked?.length !== campaign.state.results.length - 2) throw new Error(`The preview stopped short: ${detail}`);
  return { ...campaign, cookie: joined.headers.get("set-cookie")?.split(";")[0] ?? "" };
}

const folder = mkdtempSync(join(tmpdir(), "tc-bench-"));
const host = openHost(folder);
const played = BATTLES.map((battles) => playedCampaign(host, battles, false, { battles: battles + 2 }));
host.close();

const { timed, medianOf, restart } = stopwatch();
const app = await launch({ TC_DATA_DIR: folder });
try {
  const campaigns = await Promise.all(played.map((campaign) => seatedAs(app.url, campaign)));
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    if (round === 0) restart();
    for (const campaign of campaigns) {
      const { id, token, cookie, state } = campaign;
      const battles = state.results.length;
      await timed(`war room ${battles}`, `${app.url}/campaigns/${id}`, { cookie });
      await timed(`preview ${battles}`, `${app.url}/api/v1/campaigns/${id}/preview`, token, correction(campaign));
    }
  }
} finally {
  await app.stop();
  rmSync(folder, { recursive: true });
}

console.log(`\nMedians of ${ROUNDS} requests, at ${BATTLES.join(" and ")} battles resolved shot by shot.`);
for (const name of ["war room", "preview"]) {
  const [short = NaN, long = NaN] = BATTLES.map((battles) => medianOf(`${name} ${battles}`));
  const met = long / short <= TARGET;
  console.log(
    `${name.padEnd(10)}${short.toFixed(2)} ms, ${long.toFixed(2)} ms: ${(long / short).toFixed(2)} times, target ${TARGET}  ${met ? "met" : "MISSED"}`,
  );
  if (!met) process.exitCode = 1;
}

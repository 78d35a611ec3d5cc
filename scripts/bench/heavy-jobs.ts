import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { setTimeout } from "node:timers/promises";
import { createSample } from "@/lib/server/games/create";
import { openHost } from "@/lib/server/host";
import { LIMITS } from "@/lib/util/limits";
import { playedCampaign } from "./history";
import { judge, median, report } from "./measure";
import { scratchFolder, withApp } from "./servers";

const ROUNDS = 3;
/** About as long as the shortest job. */
const IDLE_MS = 125;
const A_FIFTH = 0.2;
const PHOTO_BYTES = 500_000;

interface Answer {
  pieces: Buffer[];
  took: number;
}

/** The answer is left in pieces, since joining them would delay this process's other requests. */
async function ask(url: string, token: string, method = "GET", body?: Buffer | string): Promise<Answer> {
  const began = performance.now();
  const sent = request(url, { method, headers: { Authorization: `Bearer ${token}` } }).end(body);
  const [response] = await once(sent, "response");
  const pieces: Buffer[] = await response.toArray();
  if (response.statusCode >= 300) throw new Error(`${url} answered ${Buffer.concat(pieces)}`);
  return { pieces, took: performance.now() - began };
}

const folder = scratchFolder();
const host = openHost(folder);
const [other, seventy, huge, album] = [1, 70, 350, 7].map((battles) => playedCampaign(host, battles, false));
if (!other || !seventy || !huge || !album) throw new Error("A campaign is missing");
while (host.photos.bytesHeld(album.id) + PHOTO_BYTES <= LIMITS.albumBytes) {
  const jpeg = Buffer.concat([Buffer.from("/9j/", "base64"), randomBytes(PHOTO_BYTES - 3)]);
  host.photos.add({ gameId: album.id, id: createHash("sha256").update(jpeg).digest("hex").slice(0, 24), jpeg });
}
const sample = createSample(host);
host.close();

/** A command from a player in another campaign. */
const sendCommand = (api: string): Promise<Answer> => {
  const command = { commandId: crypto.randomUUID(), type: "renameCampaign", name: "Bystander" };
  return ask(`${api}/campaigns/${other.id}/commands`, other.token, "POST", JSON.stringify(command));
};

/** Prints the longest that another player's command waits during `job`. In the first round the game is not cached. */
async function measure(api: string, what: string, job: () => Promise<Answer>, most?: number): Promise<Buffer[]> {
  const rounds: { took: number; longest: number; body: Buffer }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    let [running, longest] = [true, 0];
    const done = job().finally(() => (running = false));
    const playing = async (): Promise<void> => {
      while (running) longest = Math.max(longest, (await sendCommand(api)).took);
    };
    const [{ took, pieces }] = await Promise.all([done, playing()]);
    rounds.push({ took, longest, body: Buffer.concat(pieces) });
  }
  const took = median(rounds.map((round) => round.took)).toFixed(0);
  const longest = Math.max(...rounds.map((round) => round.longest)).toFixed(0);
  console.log(`${what}: ${took} ms, and another player waited ${longest} ms at most`);
  const [label, worst] = ["  longest wait ÷ the job's time", Math.max(...rounds.map((one) => one.longest / one.took))];
  if (most === undefined) report(label, worst);
  else judge(label, worst, { most });
  return rounds.map(({ body }) => body);
}

await withApp(folder, async ({ url }) => {
  const api = `${url}/api/v1`;
  for (let warming = 0; warming < 50; warming++) await sendCommand(api);
  await measure(api, "No job, for comparison", async () => ({ pieces: [], took: await setTimeout(IDLE_MS, IDLE_MS) }));
  const [page] = await measure(
    api,
    "roster.html of the sample",
    () => ask(`${api}/campaigns/${sample.id}/roster.html`, sample.tokens.republic ?? ""),
    A_FIFTH,
  );
  judge("  its size, kB", (page?.length ?? NaN) / 1000, { most: 500 });
  await measure(
    api,
    "dispatch.png of the sample",
    () => ask(`${api}/campaigns/${sample.id}/dispatch.png`, sample.tokens.republic ?? ""),
    A_FIFTH,
  );
  for (const file of ["roster.html", "dispatch.png"])
    await measure(
      api,
      `${file} of 70 battles`,
      () => ask(`${api}/campaigns/${seventy.id}/${file}`, seventy.token),
      A_FIFTH,
    );
  for (const format of ["html", "md", "zip"])
    await measure(api, `chronicle.${format} of 70 battles`, () =>
      ask(`${api}/campaigns/${seventy.id}/chronicle.${format}`, seventy.token),
    );
  for (const [what, { id, token }] of Object.entries({ "350 battles": huge, "a full album": album })) {
    const [file] = await measure(api, `An export of ${what}`, () => ask(`${api}/campaigns/${id}/export`, token));
    const size = ((file?.length ?? 0) / 1e6).toFixed(0);
    await measure(api, `An import of ${what}, ${size} MB`, () => ask(`${api}/import`, "", "POST", file));
  }
});

import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openHost } from "@/lib/server/host";
import { LIMITS } from "@/lib/util/limits";
import { launch } from "../launch";
import { playedCampaign } from "./history";
import { median } from "./median";
import { judge } from "./targets";

const ROUNDS = 3;
const PHOTO_BYTES = 500_000;

interface Answer {
  pieces: Buffer[];
  took: number;
}

/** The answer is left in pieces, since joining them would hold up the bystander in this process. */
async function ask(url: string, token: string, method = "GET", body?: Buffer | string): Promise<Answer> {
  const began = performance.now();
  const sent = request(url, { method, headers: { Authorization: `Bearer ${token}` } }).end(body);
  const [response] = await once(sent, "response");
  const pieces: Buffer[] = await response.toArray();
  if (response.statusCode >= 300) throw new Error(`${url} answered ${Buffer.concat(pieces)}`);
  return { pieces, took: performance.now() - began };
}

const folder = mkdtempSync(join(tmpdir(), "tc-bench-"));
const host = openHost(folder);
const [table, seventy, vast, album] = [1, 70, 350, 7].map((battles) => playedCampaign(host, battles, false));
if (!table || !seventy || !vast || !album) throw new Error("A campaign is missing");
while (host.photos.bytesHeld(album.id) + PHOTO_BYTES <= LIMITS.albumBytes) {
  const jpeg = Buffer.concat([Buffer.from("/9j/", "base64"), randomBytes(PHOTO_BYTES - 3)]);
  host.photos.add({ gameId: album.id, id: createHash("sha256").update(jpeg).digest("hex").slice(0, 24), jpeg });
}
host.close();

const server = await launch({ TC_DATA_DIR: folder, TC_RATE_LIMIT: "off" });
const api = `${server.url}/api/v1`;

/** A player at another table, who sends one command after another. */
const tap = (): Promise<Answer> => {
  const command = { commandId: crypto.randomUUID(), type: "renameCampaign", name: "Bystander" };
  return ask(`${api}/campaigns/${table.id}/commands`, table.token, "POST", JSON.stringify(command));
};

/** Judges the worst round. The first finds its game not yet in memory. */
async function measure(what: string, job: () => Promise<Answer>): Promise<Buffer[]> {
  const rounds: { took: number; longest: number; body: Buffer }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    let [running, longest] = [true, 0];
    const done = job().finally(() => (running = false));
    const tapping = async (): Promise<void> => {
      while (running) longest = Math.max(longest, (await tap()).took);
    };
    const [{ took, pieces }] = await Promise.all([done, tapping()]);
    rounds.push({ took, longest, body: Buffer.concat(pieces) });
  }
  const took = median(rounds.map((round) => round.took)).toFixed(0);
  const longest = Math.max(...rounds.map((round) => round.longest)).toFixed(0);
  console.log(`${what}: ${took} ms, and a bystander waited ${longest} ms at most`);
  judge("  longest wait ÷ the job's time", Math.max(...rounds.map((one) => one.longest / one.took)), { most: 0.2 });
  return rounds.map(({ body }) => body);
}

try {
  for (let warming = 0; warming < 50; warming++) await tap();
  for (const format of ["html", "md"])
    await measure(`chronicle.${format} of 70 battles`, () =>
      ask(`${api}/campaigns/${seventy.id}/chronicle.${format}`, seventy.token),
    );
  for (const [what, { id, token }] of Object.entries({ "350 battles": vast, "a full album": album })) {
    const [file] = await measure(`An export of ${what}`, () => ask(`${api}/campaigns/${id}/export`, token));
    const size = ((file?.length ?? 0) / 1e6).toFixed(0);
    await measure(`An import of ${what}, ${size} MB`, () => ask(`${api}/import`, "", "POST", file));
  }
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}

import { once } from "node:events";
import { deserialize } from "node:v8";
import { afterAll, expect, test } from "vitest";
import { runJob, runJobWithin, stopJobs } from "@/lib/server/jobs/job-pool";
import { accepted, club } from "../support/club";
import { fileOf, resealed } from "../support/games";

afterAll(stopJobs);

const bytesOf = (file: object) => Buffer.from(JSON.stringify(file));

test("a file that would take minutes to fold is given up on, and other jobs run meanwhile and after", async () => {
  const c = club();
  c.record("rome");
  const file = fileOf(c.id);
  const events = [
    ...Array(50_000).fill({ type: "notesSaved", notes: "" }),
    ...Array(50_000).fill({ type: "journalRevised", revisions: [] }),
  ];
  const endless = bytesOf(resealed(file, { ...file.game, log: [{ ...file.game.log[0], events }] }));
  const check = async () => accepted(await runJob("checkGameFile", bytesOf(file))).pieces.map(deserialize);
  const stored = [{ log: file.game.log, photos: [] }];
  const [refusal, meanwhile] = await Promise.all([runJobWithin(2, "checkGameFile", endless), check()]);
  expect(refusal).toEqual({ refused: "tooLarge", detail: expect.stringContaining("the limit is 2 seconds") });
  expect([meanwhile, await check()]).toEqual([stored, stored]);
});

test("a process that has died while idle costs nobody their job", async () => {
  const file = bytesOf(fileOf(club().id));
  accepted(await runJob("checkGameFile", file));
  const idle = globalThis["timeConquistadorsJobs"].pool.workers.map(({ worker }) => worker);
  expect(idle.length).toBeGreaterThan(0);
  await Promise.all(idle.map((child) => (child.kill("SIGKILL"), once(child, "exit"))));
  expect(await runJob("checkGameFile", file)).toMatchObject({ kind: "campaign" });
});

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import vectors from "../fixtures/odds.json" with { type: "json" };
import { run } from "../support/command-line";
import { button, heading, open } from "../support/screens";
import { test } from "../support/served";

test("the API keeps a campaign in the documented shape", async ({ server }) => {
  const rules = {
    bags: { republic: { white: 10, black: 2 }, rome: { white: 8, black: 3 } },
    shock: [5, 4],
    stocks: { fuel: 60 },
  };
  const campaign = await server.campaign(rules);
  expect(Object.keys(campaign.tokens)).toEqual(["gm", "republic", "rome", "spectator"]);
  for (const version of [1, 2]) {
    expect(await campaign.send({ type: "recordBattle", winner: "republic", spent: { fuel: 1 } })).toMatchObject({
      status: 200,
      body: { version },
    });
  }
  const view = await campaign.view();
  expect(view).toMatchObject({
    id: campaign.id,
    name: "Thursday club",
    version: 2,
    stocks: { fuel: 58, smallArms: 320, tankShells: 120, artilleryShells: 200 },
    streak: { side: "republic", wins: 2 },
    nextBattle: { number: 3, shock: 4, bags: { republic: { white: 12, black: 2 }, rome: { white: 8, black: 3 } } },
    battles: [
      { number: 1, winner: "republic" },
      { number: 2, winner: "republic" },
    ],
  });
  expect(view.units[0]).toMatchObject({ name: "1st Platoon", side: "republic", type: "rifles", status: "ready" });
});

test("each kind of refusal has its status, comes as a problem document, and changes nothing", async ({ server }) => {
  const campaign = await server.campaign();
  const commands = `${campaign.home}/commands`;
  const record = { type: "recordBattle", winner: "rome" };
  const { gm } = campaign.tokens;
  const answers = [
    await server.call(commands, gm, "{ not json"),
    await server.call(commands, gm, "null"),
    await server.call(commands, gm, { refused: "stale", detail: "Forged" }),
    await server.call(commands, gm, "[".repeat(50_000) + "]".repeat(50_000)),
    await server.call(campaign.home),
    await campaign.send(record, "republic"),
    await server.call(commands, undefined, record, { Origin: "http://elsewhere.test" }),
    await server.call("/campaigns/nowhere", gm),
    await server.call("/odds/time-conquistadors/constructor", undefined, {}),
    await server.call("/nothing"),
    await campaign.send({ ...record, expectedVersion: 7 }),
    await campaign.send({ ...record, town: "x".repeat(2_000_000) }),
    await campaign.send({ ...record, spent: { fuel: 101 } }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([
    400, 400, 400, 400, 401, 403, 403, 404, 404, 404, 409, 413, 422,
  ]);
  for (const answer of answers)
    expect(answer).toMatchObject({
      type: "application/problem+json",
      body: { detail: expect.stringMatching(/\w.+\.$/) },
    });
  expect((await campaign.view()).version).toBe(0);
});

test("simultaneous commands all land, and simultaneous copies of one land once", async ({ server }) => {
  const campaign = await server.campaign();
  const spend = (index: number) =>
    campaign.send({ commandId: `c${index % 10}`, type: "recordBattle", winner: "draw", spent: { fuel: 1 } });
  const answers = await Promise.all(Array.from({ length: 30 }, (_, index) => spend(index)));
  expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
  expect(await campaign.view()).toMatchObject({ version: 10, stocks: { fuel: 90 } });
});

test("odds need no token, and the OpenAPI document describes every command", async ({ server }) => {
  for (const { question, body, outcomes } of vectors) {
    const close = Object.entries(outcomes).map(([outcome, chance]) => [outcome, expect.closeTo(chance, 10)]);
    expect((await server.call(`/odds/${question}`, undefined, body)).body).toEqual({
      outcomes: Object.fromEntries(close),
    });
  }
  const { openapi, paths } = (await server.call("/openapi.json")).body;
  expect(openapi).toBe("3.1.0");
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining(["/api/v1/campaigns/{id}", "/api/v1/odds/time-conquistadors/melee"]),
  );
  const { oneOf } = paths["/api/v1/campaigns/{id}/commands"].post.requestBody.content["application/json"].schema;
  const recordBattle = oneOf.find(({ properties }) => properties.type.enum[0] === "recordBattle");
  expect(recordBattle).toMatchObject({ required: ["type", "winner", "commandId"], additionalProperties: false });
  expect(oneOf).toHaveLength(33);
});

test("the links command recovers a lost GM link", async ({ page, server }) => {
  await server.campaign();
  const { stdout } = run(["links"], { TC_DATA_DIR: server.folder, PORT: new URL(server.url).port });
  expect(stdout).toContain("Thursday club");
  await open(page, stdout.match(/gm +(\S+)/)?.[1] ?? "");
  await expect(page.getByRole("banner")).toContainText("Your seat: GM");
});

test("the launcher says in plain words why it cannot start", async ({ server }) => {
  const busy = run([], { TC_DATA_DIR: join(server.folder, "another"), PORT: new URL(server.url).port });
  expect(busy).toMatchObject({ status: 1, stderr: expect.stringContaining("is in use") });
  const folder = join(server.folder, "damaged");
  mkdirSync(folder);
  writeFileSync(join(folder, "time-conquistadors.sqlite"), "not a database ".repeat(100));
  expect(run([], { TC_DATA_DIR: folder, PORT: "0" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot be opened"),
  });
});

test.describe("with a create key", () => {
  test.use({ env: { TC_CREATE_KEY: "no pasaran" } });

  test("nothing can be started without it", async ({ page, server }) => {
    for (const path of ["/campaigns", "/campaigns/sample", "/battles"]) {
      expect((await server.call(path, "wrong", { name: "Club" })).status).toBe(401);
    }
    await open(page, "/");
    await page.getByLabel("Campaign name").fill("Club");
    await page.getByLabel("Create key").first().fill("no pasaran");
    await button(page, "Land the ship").click();
    await expect(heading(page)).toHaveText("The landing");
  });
});

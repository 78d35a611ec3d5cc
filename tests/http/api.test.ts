import { request } from "node:http";
import { afterAll, expect, test } from "vitest";
import { COMMANDS } from "@/lib/campaign/commands";
import vectors from "../fixtures/odds.json" with { type: "json" };
import { serve } from "../support/server";

const server = await serve();
afterAll(() => server.close());

test("the API keeps a campaign in the documented shape", async () => {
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

test("each kind of refusal has its status, comes as a problem document, and changes nothing", async () => {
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

test("simultaneous commands all land, and simultaneous copies of one land once", async () => {
  const campaign = await server.campaign();
  const spend = (index: number) =>
    campaign.send({ commandId: `c${index % 10}`, type: "recordBattle", winner: "draw", spent: { fuel: 1 } });
  const answers = await Promise.all(Array.from({ length: 30 }, (_, index) => spend(index)));
  expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
  expect(await campaign.view()).toMatchObject({ version: 10, stocks: { fuel: 90 } });
});

test("odds need no token, and the OpenAPI document describes every command", async () => {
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
  expect(oneOf).toHaveLength(COMMANDS.length + 1);
});

test("an oversized file is refused from its length, before any of it is read", async () => {
  const status = await new Promise((resolve) => {
    const upload = request(`${server.url}/api/v1/campaigns/import`, {
      method: "POST",
      headers: { "Content-Length": 2 ** 30 },
    });
    upload.on("response", ({ statusCode }) => resolve(statusCode)).on("error", resolve);
    upload.write("{");
  });
  expect(status).toBe(413);
});

test("only the GM may import units, export, replace a link or delete", async () => {
  const { id, tokens } = await server.campaign();
  const routes = ["POST /roster.csv", "GET /export", "POST /links/spectator", "DELETE ", "POST /undelete"];
  for (const [token, status] of [
    [tokens.republic, 403],
    [tokens.spectator, 403],
    ["wrong", 401],
    [tokens.gm, 200],
  ] as const) {
    for (const [method, path] of routes.map((route) => route.split(" "))) {
      const body = method === "POST" ? "name,type\nDurruti,rifles" : undefined;
      const answer = await fetch(`${server.url}/api/v1/campaigns/${id}${path}`, {
        method,
        body,
        headers: { Authorization: `Bearer ${token}` },
      });
      expect(answer.status, `${method} ${path}`).toBe(status);
    }
  }
});

test("every answer has a new nonce, whatever the visitor sends", async () => {
  const headers = { "Content-Security-Policy": "script-src 'nonce-mine'" };
  const nonces = new Set();
  for (const path of ["/", "/", "/print/ant-counters", "/no-such-link", "/nothing"]) {
    const answer = await fetch(server.url + path, { headers });
    const nonce = answer.headers.get("content-security-policy")?.match(/script-src 'self' 'nonce-([\w-]+)';/)?.[1];
    const scripts = (await answer.text()).match(/<script[^>]*>/g);
    expect(scripts?.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
    nonces.add(nonce);
  }
  expect(nonces.size).toBe(5);
});

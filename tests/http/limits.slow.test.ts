import { afterAll, describe, expect, test } from "vitest";
import { LIMITS } from "@/lib/util/limits";
import { serve, type Server } from "../support/server";

const HEAP_CAP = { NODE_OPTIONS: "--max-old-space-size=256" };

/** Sends `count` requests, twenty at a time, and counts their statuses. */
async function flood(count: number, ask: (place: number) => Promise<{ status: number }>) {
  const statuses: Record<number, number> = {};
  let sent = 0;
  async function connection() {
    while (sent < count) {
      const { status } = await ask(sent++);
      statuses[status] = (statuses[status] ?? 0) + 1;
    }
  }
  await Promise.all(Array.from({ length: 20 }, connection));
  return statuses;
}

describe("with a heap of 256 MB and the usual limits", async () => {
  const server = await serve(HEAP_CAP);
  afterAll(() => server.close());
  const { home, tokens, view, send } = await server.campaign();
  const file = (await server.call(`${home}/export`, tokens.gm)).body;
  const withLog = (log: string) => JSON.stringify(file).replace('"log":[]', `"log":[${log}]`);
  const many = (item: string, count: number) => `${item},`.repeat(count - 1) + item;

  test.each([
    ["a file of 30 million empty entries", () => withLog(many("{}", 3e7)), 413, "memory"],
    ["a file of a million empty entries", () => withLog(many("{}", 1e6)), 400, "damaged"],
    ["a file of one 95 MB text", () => withLog(`"é${"x".repeat(95e6)}"`), 400, "damaged"],
  ])("%s is refused, and the server carries on", async (_, body, status, words) => {
    expect(await server.call("/import", undefined, body())).toMatchObject({
      status,
      body: { detail: expect.stringContaining(words) },
    });
    expect(await view()).toMatchObject({ version: 0 });
    expect((await server.call("/import", undefined, file)).status).toBe(201);
  });

  test("a club's scripts are not refused: 300 new games, and 600 commands heard by 100 watchers", async () => {
    const leave = new AbortController();
    const watching = { headers: { Authorization: `Bearer ${tokens.spectator}` }, signal: leave.signal };
    expect(await flood(100, () => fetch(`${server.url}/api/v1${home}/events`, watching))).toEqual({ 200: 100 });
    expect(await flood(300, () => server.call("/campaigns", undefined, { name: "Club" }))).toEqual({ 201: 300 });
    expect(await flood(600, () => send({ type: "renameCampaign", name: "Club" }))).toEqual({ 200: 600 });
    leave.abort();
  });
});

describe("a flood", () => {
  async function served(rate: string, check: (server: Server) => Promise<void>) {
    const server = await serve({ ...HEAP_CAP, TC_RATE_LIMIT: rate });
    await check(server).finally(server.close);
  }

  test("is cut off at each allowance, whatever address it claims, and told when to come back", () =>
    served("300", async (server) => {
      const claiming = (place: number) => ({ "X-Forwarded-For": `192.0.2.${place % 250}` });
      const post = (path: string) => (place: number) => server.call(path, undefined, {}, claiming(place));
      expect(await flood(40, post("/import"))).toEqual({ 403: 3, 429: 37 });
      expect(await flood(5, post("/campaigns/%73ample?"))).toEqual({ 429: 5 });
      expect(await flood(40, post("/campaigns"))).toEqual({ 400: 10, 429: 30 });
      expect(await flood(1000, () => server.call("/health"))).toEqual({ 200: 300, 429: 700 });
      const { headers } = await fetch(server.url);
      expect(headers.get("content-type")).toBe("application/problem+json");
      expect(headers.get("retry-after")).toMatch(/^[1-9]\d?$/);
    }));

  test("is let through with the limit off", () =>
    served("off", async (server) => {
      const count = LIMITS.heavyRequestsAMinute + 1;
      expect(await flood(count, () => server.call("/import", undefined, {}))).toEqual({ 400: count });
    }));
});

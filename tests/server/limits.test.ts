import { once } from "node:events";
import { type ClientRequest, request } from "node:http";
import { afterAll, describe, expect, test } from "vitest";
import { LIMITS } from "@/lib/battle/limits";
import { club } from "../support/club";
import { fileOf, picture, resealed } from "../support/games";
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

const upload = ({ url }: Server, path: string, headers: object) =>
  request(`${url}/api/v1${path}`, { method: "POST", headers: { ...headers } }).on("error", () => {});

const statusOf = async (sent: ClientRequest) => (await once(sent, "response"))[0].resume().statusCode;

describe("with a heap of 256 MB and the usual limits", async () => {
  const server = await serve(HEAP_CAP);
  afterAll(() => server.close());
  const { home, tokens, view, send } = await server.campaign();
  const file = fileOf(club().id);
  const withLog = (log: string) => JSON.stringify(file).replace('"log":[]', `"log":[${log}]`);
  const many = (item: string, count: number) => `${item},`.repeat(count - 1) + item;
  const addUnits = (units: string) => `{"commandId":"a","type":"addUnits","units":[${units}]}`;

  test.each([
    ["a command over the size", `${home}/commands`, () => `"${"x".repeat(LIMITS.requestBytes)}"`, 413, "512 kB"],
    ["a command nested 200,000 deep", `${home}/commands`, () => "[".repeat(2e5) + "]".repeat(2e5), 400, "nested"],
    ["a command of 150,000 empty units", `${home}/commands`, () => addUnits(many("{}", 150_000)), 413, "values"],
    ["a command of 9,000 empty units", `${home}/commands`, () => addUnits(many("{}", 9_000)), 400, "1,000 units"],
    ["a roster of empty rows", `${home}/roster.csv`, () => `name,type${"\n".repeat(1e6)}`, 413, "rows"],
    ["a roster of 100,000 units", `${home}/roster.csv`, () => `name,type${"\na,rifles".repeat(1e5)}`, 413, "rows"],
    [
      "a roster of a million columns",
      `${home}/roster.csv`,
      () => `name,type${",".repeat(1e6)}\na,rifles`,
      413,
      "columns",
    ],
    ["a file nested 10 million deep", "/import", () => "[".repeat(1e7), 400, "cut short"],
    ["a file of 30 million empty entries", "/import", () => withLog(many("{}", 3e7)), 413, "memory"],
    ["a file of 5 million empty entries", "/import", () => withLog(many("{}", 5e6)), 413, "memory"],
    ["a file of 500,000 empty entries", "/import", () => withLog(many("{}", 5e5)), 400, "damaged"],
    ["a file of one 95 MB text", "/import", () => withLog(`"é${"x".repeat(95e6)}"`), 400, "damaged"],
  ])("%s is refused, and the server carries on", async (_, path, body, status, words) => {
    expect(await server.call(path, tokens.gm, body())).toMatchObject({
      status,
      body: { detail: expect.stringContaining(words) },
    });
    expect(await view()).toMatchObject({ version: 0 });
  });

  test("a body with no stated length is refused once it passes the limit", async () => {
    const endless = upload(server, "/campaigns", {});
    endless.write(" ".repeat(2 * LIMITS.requestBytes));
    expect(await statusOf(endless)).toBe(413);
    endless.destroy();
  });

  test("brackets, commas and quotation marks inside a text count for nothing", async () => {
    expect((await send({ type: "saveNotes", notes: '\\"[{,'.repeat(4000) })).status).toBe(200);
  });

  test("a game of 20,000 commands is imported", async () => {
    const events = [{ type: "campaignRenamed", name: "Año 38" }];
    const entry = { role: "gm", summary: "", events, eventFormat: 1, drew: false, undoes: null, createdAt: 0 };
    const log = Array.from({ length: 20_000 }, (_, at) => ({ ...entry, version: at + 1, commandId: `${at}` }));
    const { body } = await server.call("/import", undefined, resealed(file, { ...file.game, log }));
    expect((await server.call(`/campaigns/${body.id}`, body.tokens.gm)).body.version).toBe(log.length);
  });

  test("hanging uploads block neither the GM's photo nor another import", async () => {
    const stranger = await server.campaign();
    const asStranger = { Authorization: `Bearer ${stranger.tokens.gm}`, "Content-Length": LIMITS.photoBytes };
    const hanging = [
      ...Array.from({ length: 3 }, () => upload(server, "/import", { "Content-Length": LIMITS.gameFileBytes })),
      ...Array.from({ length: 11 }, () => upload(server, `${stranger.home}/photos`, asStranger)),
    ];
    await Promise.all(hanging.map((sent) => new Promise((written) => sent.write("{", written))));
    const photo = upload(server, `${home}/photos`, { Authorization: `Bearer ${tokens.gm}` });
    expect(await statusOf(photo.end(await picture().png().toBuffer()))).toBe(200);
    expect((await server.call("/import", undefined, file)).status).toBe(201);
    for (const sent of hanging) sent.destroy();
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
      expect(await flood(40, post("/import"))).toEqual({ 400: 3, 429: 37 });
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

import { once } from "node:events";
import { type ClientRequest, request } from "node:http";
import { afterAll, describe, expect, test } from "vitest";
import { LIMITS } from "@/lib/util/limits";
import { club } from "../support/club";
import { fileOf, picture, resealed } from "../support/games";
import { serve, type Server } from "../support/server";

const HEAP_CAP = { NODE_OPTIONS: "--max-old-space-size=256" };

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
    ["a file of 500,000 empty entries", "/import", () => withLog(many("{}", 5e5)), 400, "damaged"],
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
});

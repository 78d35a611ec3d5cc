import { once } from "node:events";
import { request, type RequestOptions } from "node:http";
import { hostname } from "node:os";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, test } from "vitest";
import { SENDER_HEADER } from "@/lib/server/access/create-key";
import { cookieFor, filled, PAGES, ROUTES } from "../support/routes";
import { serve, type Server } from "../support/server";

/** `fetch` can set neither the Host header nor the address that it calls from. */
async function ask({ url }: Server, path: string, options: RequestOptions, body?: unknown) {
  const method = body === undefined ? "GET" : "POST";
  const sent = request(url + path, { method, agent: false, ...options }).end(JSON.stringify(body));
  const [answer] = await once(sent, "response");
  return { status: answer.statusCode, text: await text(answer) };
}

/** A second loopback address stands in for a phone. Only Linux answers on it without being set up. */
const PHONE = { localAddress: "127.0.0.2" };
const fromAPhone = test.runIf(process.platform === "linux");

const IMPORTS = ["/api/v1/import", "/api/v1/campaigns/import", "/api/v1/battles/import"];

describe("with no settings", async () => {
  const server = await serve();
  afterAll(() => server.close());
  const { id, home, tokens, view } = await server.campaign();
  const gm = await cookieFor(server, tokens.gm);
  const file = (await server.call(`${home}/export`, tokens.gm)).body;

  test("every route, page and stream refuses another site's name, even from the GM's browser", async () => {
    expect((await ask(server, home, { headers: gm })).status).toBe(200);
    const headers = { ...gm, Host: "rebound.example:3000", Origin: "http://rebound.example:3000" };
    for (const route of [...ROUTES, ...[...PAGES, "/icon.svg", "/_next/static/a.js"].map((page) => `GET ${page}`)]) {
      const [method, path] = route.split(" ");
      expect(await ask(server, filled(path, { id, token: tokens.gm }), { method, headers }), route).toEqual({
        status: 403,
        text: expect.stringMatching(/rebound\.example.*TC_PUBLIC_URL/),
      });
    }
    expect((await view()).version).toBe(0);
  });

  test("a browser that asks by another name gets a sentence, and no JSON", async () => {
    const { text } = await ask(server, "/", { headers: { Host: "club.example", Accept: "text/html,*/*" } });
    expect(text).toMatch(/^This server does not answer to the name “club.example”/);
  });

  test.each([
    [{ Host: "localhost:3000" }, 200],
    [{ Host: "LOCALHOST." }, 200],
    [{ Host: `${hostname()}:3000` }, 200],
    [{ Host: `${hostname().split(".")[0]}.local:3000` }, 200],
    [{ Host: "rebound.example@localhost" }, 403],
    [{ Host: "localhost/.rebound.example" }, 403],
    [{ Host: "rebound.example", "X-Forwarded-Host": "localhost" }, 403],
    [{ Host: "localhost", "X-Forwarded-Host": "club.example" }, 403],
  ])("%j gets %i", async (headers, status) => {
    expect((await ask(server, "/api/v1/health", { headers })).status).toBe(status);
  });

  fromAPhone("another device can start a game but not import one, whatever it says of itself", async () => {
    const headers = { [SENDER_HEADER]: "this-computer", "X-Forwarded-For": "127.0.0.1", Host: "localhost" };
    const words = expect.stringContaining("Only the computer that runs the app can import");
    for (const path of IMPORTS)
      expect(await ask(server, path, { ...PHONE, headers }, file)).toEqual({ status: 403, text: words });
    expect((await ask(server, "/", PHONE)).text).toEqual(words);
    expect((await ask(server, "/api/v1/campaigns", PHONE, { name: "Club" })).status).toBe(201);
    expect((await ask(server, IMPORTS[0], {}, file)).status).toBe(201);
  });

  test.each(["X-Forwarded-For", "Forwarded", "X-Real-IP"])(
    "nor can a visitor whom a proxy names in %s",
    async (name) => {
      expect((await ask(server, IMPORTS[0], { headers: { [name]: "203.0.113.9" } }, file)).status).toBe(403);
    },
  );
});

describe("with a public address and no key", async () => {
  const server = await serve({ TC_PUBLIC_URL: "https://club.example" });
  afterAll(() => server.close());
  const printedKey = () => server.printed().match(/create key.*: (\S+)/)?.[1];
  const key = printedKey();
  const { id, tokens } = (await server.call("/campaigns", key, { name: "Club" })).body;
  const file = (await server.call(`/campaigns/${id}/export`, tokens.gm)).body;

  test("its name is served and is in the links, and no other is", async () => {
    const gm = await cookieFor(server, tokens.gm);
    const share = (Host: string) => ask(server, `/campaigns/${id}/share`, { headers: { ...gm, Host } });
    for (const name of ["club.example", "127.0.0.1"])
      expect((await share(name)).text).toContain(`https://club.example/join/${tokens.rome}`);
    expect((await share("www.club.example")).status).toBe(403);
  });

  test("its pages can send commands through a proxy that passes no name on", async () => {
    const headers = { ...(await cookieFor(server, tokens.gm)), Origin: "https://club.example" };
    const command = { commandId: "a", type: "recordBattle", winner: "rome" };
    expect((await server.call(`/campaigns/${id}/commands`, undefined, command, headers)).status).toBe(200);
  });

  test.each([
    ["club.example", true],
    ["127.0.0.1", true],
    [`${hostname().split(".")[0]}.local`, false],
  ])("a link opened at %s gives a cookie for https alone: %s", async (Host, isSecure) => {
    const [answer] = await once(
      request(`${server.url}/join/${tokens.rome}`, { headers: { Host }, agent: false }).end(),
      "response",
    );
    expect(/; Secure/i.test(answer.resume().headers["set-cookie"][0])).toBe(isSecure);
  });

  test("even this computer needs the key to start or import", async () => {
    for (const path of ["/campaigns", "/campaigns/sample", "/battles", "/import"])
      for (const bearer of [undefined, "wrong"]) expect((await server.call(path, bearer, file)).status).toBe(401);
  });

  fromAPhone("the key lets another device import", async () => {
    const headers = { Authorization: `Bearer ${key}` };
    expect((await ask(server, IMPORTS[0], { ...PHONE, headers }, file)).status).toBe(201);
  });

  test("the key is the same after a restart", async () => {
    await server.kill();
    await server.start();
    expect([key, printedKey()]).toEqual([expect.stringMatching(/^[\w-]{24}$/), key]);
  });
});

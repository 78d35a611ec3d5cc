import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { drawingOnce } from "@/lib/cli/drawn-pages";
import { openHost } from "@/lib/server/host";
import { cookieFor } from "../support/routes";
import { serve, type Server } from "../support/server";

let server: Server;
beforeAll(async () => void (server = await serve()));
afterAll(() => server.close());

async function page(url: string, headers: Record<string, string>) {
  const answer = await fetch(url, { headers });
  const nonce = answer.headers.get("content-security-policy")?.match(/nonce-([\w-]+)/)?.[1] ?? "none";
  return { status: answer.status, nonce, text: await answer.text() };
}

test("a war room is drawn once for each seat and version, however many ask", async () => {
  const { home, tokens, send } = await server.campaign();
  const [phone, another, rome] = await Promise.all(
    ["republic", "republic", "rome"].map((role) => cookieFor(server, tokens[role])),
  );
  const host = openHost(server.folder);
  let drawings = 0;
  const handle = drawingOnce(host, async (_, response) => void response.end(`drawing ${++drawings}`));
  const counter = createServer((request, response) => handle(request, response, "nonce")).listen(0, "127.0.0.1");
  onTestFinished(() => void (counter.close(), host.close()));
  await once(counter, "listening");
  const ask = async (cookie: Record<string, string>, path = "") =>
    (await page(`http://127.0.0.1:${(counter.address() as AddressInfo).port}${home}${path}`, cookie)).text;

  expect(await Promise.all([ask(phone), ask(another), ask(phone)])).toEqual(Array(3).fill("drawing 1"));
  expect(await ask(rome)).toBe("drawing 2");
  expect([await ask({}), await ask({})]).toEqual(["drawing 3", "drawing 4"]);
  expect([await ask(phone, "/roster"), await ask(phone, "/roster")]).toEqual(["drawing 5", "drawing 6"]);
  await send({ type: "renameCampaign", name: "Friday club" });
  expect([await ask(phone), await ask(another)]).toEqual(["drawing 7", "drawing 7"]);
});

test.each(["gzip", "identity"])("a repeated page is the same but for its nonce (%s)", async (encoding) => {
  const { home, tokens } = await server.campaign();
  const headers = { ...(await cookieFor(server, tokens.gm)), "Accept-Encoding": encoding };
  const [first, second] = [await page(server.url + home, headers), await page(server.url + home, headers)];
  expect(second.nonce).not.toBe(first.nonce);
  expect(second.text).toContain(`nonce="${second.nonce}"`);
  expect(second.text).toBe(first.text.replaceAll(first.nonce, second.nonce));
});

test("a repeated page never reaches a replaced link, or outlasts an undo", async () => {
  const { id, home, tokens, send } = await server.campaign();
  const phone = await cookieFor(server, tokens.republic);
  await send({ type: "renameCampaign", name: "Friday club" });
  expect((await page(server.url + home, phone)).text).toContain("Friday club");
  await send({ type: "undo" });
  expect((await page(server.url + home, phone)).text).toContain("Thursday club");
  await server.call(`/campaigns/${id}/links/republic`, tokens.gm, {});
  expect((await page(server.url + home, phone)).status).toBe(404);
});

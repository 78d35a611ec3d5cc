import { expect, onTestFinished, test } from "vitest";
import { serve } from "../support/server";

/** A real server, and the Republic's stream with its first message read. */
async function watched() {
  const server = await serve();
  onTestFinished(() => server.close());
  const campaign = await server.campaign();
  const headers = { Authorization: `Bearer ${campaign.tokens.republic}` };
  const answer = await fetch(`${server.url}/api/v1${campaign.home}/events`, { headers });
  const reader = (answer.body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  const next = async () => (await reader.read()).value;
  expect(await next()).toBe('data: {"version":0}\n\n');
  return { server, next, ...campaign };
}

test("a stream reports each change, and ends when its token is replaced", async () => {
  const { server, next, send, home, tokens } = await watched();
  await send({ type: "renameCampaign", name: "Friday club" });
  expect(await next()).toBe('data: {"version":1}\n\n');
  await server.call(`${home}/links/republic`, tokens.gm, {});
  expect([await next(), await next()]).toEqual([expect.stringContaining("event: shutOut"), undefined]);
});

test.skipIf(process.platform === "win32").each(["SIGTERM", "SIGINT"])("%s closes an open stream", async (signal) => {
  const { server, next } = await watched();
  process.kill(server.pid() as number, signal);
  await expect(next()).rejects.toThrow("terminated");
  await expect.poll(server.printed, { timeout: 30_000 }).toContain("Backed up to");
});

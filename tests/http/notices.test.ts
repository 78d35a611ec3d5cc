import sharp from "sharp";
import { expect, onTestFinished, test, vi } from "vitest";
import { discordStandIn, WEBHOOK_SECRET } from "../support/discord";
import { serve } from "../support/server";

const soon = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000 });

test("while the webhook hangs, commands land, and after a kill and a 429 each result arrives once with its picture", async () => {
  const discord = await discordStandIn();
  const server = await serve({ TC_WEBHOOK_ORIGINS: discord.origin });
  onTestFinished(() => server.close().finally(discord.close));
  const { home, tokens, send } = await server.campaign();
  discord.replies.push("hang", { status: 429, body: { retry_after: 0.2 } });
  await server.call(`${home}/webhook`, tokens.gm, { url: discord.url });
  await soon(() => expect(discord.asked).toHaveLength(1));

  for (const winner of ["republic", "rome"]) expect((await send({ type: "recordBattle", winner })).status).toBe(200);
  expect(discord.asked).toHaveLength(1);
  let printed = server.printed();
  await server.kill();
  await server.start();
  await soon(async () => expect((await server.call(`${home}/webhook`, tokens.gm)).body.waiting).toBe(false));

  expect(discord.taken.map(({ content }) => content.split("\n").slice(1, 3))).toEqual([
    ["Battle 1. The Republic wins.", "Later news follows."],
    ["Battle 2. Rome wins.", expect.stringMatching(/^Waiting for the Republic: orders/)],
  ]);
  for (const { png } of discord.taken)
    expect(await sharp(png).metadata()).toMatchObject({ format: "png", width: 1200 });
  printed += server.printed();
  expect(printed).not.toContain(WEBHOOK_SECRET);
});

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:https";
import { expect } from "@playwright/test";
import sharp from "sharp";
import which from "which";
import { freePort, startCaddy } from "../support/caddy";
import { awake, button, download, follow, heading, open, press } from "../support/screens";
import { PHONE, test as base } from "../support/served";

const NAME = "club.local";

const test = base.extend<{ site: string }>({
  env: async ({}, use) => use({ TC_PUBLIC_URL: `https://${NAME}:${await freePort()}` }),
  site: async ({ env, server }, use) => {
    const site = env?.TC_PUBLIC_URL ?? "";
    const stop = await startCaddy(new URL(site).host, new URL(server.url).host);
    await use(site);
    await stop();
  },
});

test.use({ ignoreHTTPSErrors: true });
test.skip(!which.sync("caddy", { nothrow: true }) && !process.env.CI, "Caddy is not installed");

test("behind Caddy a club starts with the key, joins, sees changes live and sends a large photo @slow", async ({
  page: gm,
  browser,
  server,
  site,
}) => {
  await open(gm, site);
  await gm.getByLabel("Campaign name").fill("Club");
  for (const key of ["a guess", server.printed().match(/create key.*: (\S+)/)?.[1] ?? ""]) {
    await gm.getByLabel("Create key").first().fill(key);
    await button(gm, "Land the ship").click();
    await expect(
      key === "a guess" ? gm.getByText("That key is wrong") : gm.getByRole("heading", { name: "The landing" }),
    ).toBeVisible();
  }
  const home = gm.url();
  await follow(gm, "Share");
  const link = await gm.getByRole("textbox", { name: /^Rome link/ }).inputValue();
  expect(link).toMatch(new RegExp(`^${site}/join/`));

  const phone = await (await browser.newContext({ ...PHONE, ignoreHTTPSErrors: true })).newPage();
  await open(phone, link);
  expect(await phone.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
  await open(gm, `${home}/battles/record`);
  await gm.getByRole("radio", { name: "Rome wins" }).check();
  await press(gm, "Record the result");
  await expect(heading(phone)).toHaveText("Before battle 2");

  await open(phone, `${home}/chronicle`);
  await press(phone, "Add your report or photos");
  const noise = sharp(randomBytes(2000 * 2000 * 3), { raw: { width: 2000, height: 2000, channels: 3 } });
  await phone
    .getByLabel("Photos")
    .setInputFiles({ name: "table.png", mimeType: "image/png", buffer: await noise.png().toBuffer() });
  await expect(phone.getByRole("dialog").getByRole("img")).toBeVisible();
  await press(phone, "Add it to the chronicle");
  const photo = gm.getByRole("img", { name: "A photo of the table" });
  await photo.scrollIntoViewIfNeeded();
  await expect(photo).toHaveJSProperty("naturalWidth", 1600);

  const { manifest, icons } = await phone.evaluate(async () => {
    const manifest = await (
      await fetch(document.querySelector("link[rel=manifest]")?.getAttribute("href") ?? "")
    ).json();
    const sources = [
      ...manifest.icons.map(({ src }) => src),
      document.querySelector("link[rel=apple-touch-icon]")?.getAttribute("href"),
    ];
    const icons = await Promise.all(
      sources.map(async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width),
    );
    return { manifest, icons };
  });
  expect([manifest.display, icons]).toEqual(["standalone", [192, 192, 512, 512, 180]]);
  await phone.goto(site + manifest.start_url);
  await awake(phone);
  expect(phone.url()).toBe(home);
  expect(String((await download(phone, "Take it home")).buffer)).toContain("Battle 1");
});

test("behind Caddy each visitor has an allowance of their own, whatever they say of themselves @slow", async ({
  site,
}) => {
  test.skip(process.platform !== "linux", "Only Linux answers on a second loopback address without being set up");
  const { host, port } = new URL(site);
  async function guessKey(localAddress: string, claimed: string) {
    const headers = { Host: host, "X-Forwarded-For": claimed };
    const options = { host: "127.0.0.1", port, servername: NAME, localAddress, headers, rejectUnauthorized: false };
    const [answer] = await once(
      request({ ...options, method: "POST", path: "/api/v1/campaigns/sample" }).end(),
      "response",
    );
    return answer.resume().statusCode;
  }
  const statuses: number[] = [];
  for (let guess = 0; guess <= 120; guess++) statuses.push(await guessKey("127.0.0.2", `198.51.100.${guess}`));
  expect(statuses).toEqual([...Array(120).fill(401), 429]);
  expect(await guessKey("127.0.0.3", "127.0.0.2")).toBe(401);
});

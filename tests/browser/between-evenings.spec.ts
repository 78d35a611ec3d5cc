import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "../support/accessible";
import { freePort } from "../support/caddy";
import { discordStandIn, WEBHOOK_SECRET } from "../support/discord";
import { picture } from "../support/games";
import { button, download, follow, heading, open, press, region, reload } from "../support/screens";
import { LAN_NAME, PHONE, test, testAlone } from "../support/served";
import { phonesAt } from "./phones";

/** Each unit's name, strength left and figures, as a page shows them. */
function unitsOn(page: Page, unit: string, card: string) {
  return page.locator(unit).evaluateAll(
    (units, card) =>
      units
        .map((one) => {
          const name = one.getAttribute("aria-label") ?? one.querySelector("bdi")?.textContent;
          const left = (
            one.querySelector("[role=img]")?.getAttribute("aria-label") ?? one.querySelector("h3 span")?.textContent
          )?.match(/\d+ of \d+/)?.[0];
          const figures = [...(one.closest(card)?.querySelectorAll("dd") ?? [])].map((cell) =>
            cell.textContent?.replace(/\s/g, ""),
          );
          return [name, left, ...figures].join(" | ");
        })
        .sort(),
    card,
  );
}

testAlone(
  "an evening ends with a date, a dispatch, a report, and a page that opens with the server stopped",
  async ({ page: gm, browser, server }, info) => {
    const { id, tokens } = (await server.call("/campaigns/sample", undefined, {})).body;
    const home = `/campaigns/${id}`;
    const [player] = await phonesAt(browser, server, [`/join/${tokens.republic}`], `${home}/battles/3`);

    await test.step("the GM sets the next evening, and the dispatch follows", async () => {
      await gm.addInitScript(() =>
        Object.assign(navigator, { canShare: () => true, share: async (shared) => (window["shared"] = shared) }),
      );
      await open(gm, `/join/${tokens.gm}`);
      await open(gm, `${home}/battles/3`);
      await follow(gm, "The dispatch");
      await press(gm, "Set the next evening");
      await gm.getByLabel("Day").fill("2098-01-16");
      await gm.getByLabel("Place").fill("the hall");
      await press(gm, "Set the evening");
      await expect(gm.getByLabel("The text to paste")).toHaveValue(
        /Next evening: Thursday 16 January, 19:00, at the hall\./,
      );
      await expect(gm.getByRole("img", { name: /^The dispatch/ })).toHaveJSProperty("naturalWidth", 1200);
      expect(String((await download(gm, "Add to calendar")).buffer)).toContain("LOCATION:the hall");
      await press(gm, "Share it");
      const shared = await gm.evaluate(() => [window["shared"].text, window["shared"].files[0].size]);
      expect(shared).toEqual([
        expect.stringContaining("the hall"),
        (await download(gm, "Save the picture")).buffer.length,
      ]);
    });

    await test.step("a player reports with photos, and the GM rewrites the app's report", async () => {
      await press(player.getByRole("complementary", { name: "Before you go" }), "Add your report or photos");
      await player.getByLabel("Your words").fill("We held the <b>ford</b>.");
      const photos = await Promise.all([40, 50].map((width) => picture(width).png().toBuffer()));
      const files = [...photos, Buffer.from("words")].map((buffer, place) => ({
        name: `${place}.png`,
        mimeType: "image/png",
        buffer,
      }));
      await player.getByLabel("Photos").setInputFiles(files);
      await expect(player.getByRole("dialog").getByRole("alert")).toContainText(
        "2.png: That file cannot be read as a photo",
      );
      await press(player, "Add it to the chronicle");

      await open(gm, `${home}/battles/3`);
      await expect(gm.getByRole("img", { name: "A photo of the table" })).toHaveCount(2);
      await press(gm, "Rewrite or date it");
      await gm.getByRole("textbox", { name: "The report" }).fill("The river ran red.");
      await gm.getByLabel("Played on").fill("2026-03-05");
      await press(gm, "Save the report");
      await expect(region(player, "The crossing at Dertosa")).toContainText(
        /played on 5 March 2026.*The river ran red\./,
      );
    });

    const saved = await download(player, "Take it home");
    expect(saved.name).toMatch(/^The Republic, \d{4}-\d\d-\d\d, The road to Tarraco\.html$/);
    writeFileSync(info.outputPath("home.html"), saved.buffer);
    await open(player, `${home}/roster`);
    const roster = await unitsOn(player, ".unit-line", ".card");
    expect(roster).toContainEqual(expect.stringMatching(/^T-26 .* \| \d of 5 \| \d+″/));
    await server.kill();

    const offline = await (await browser.newContext({ ...PHONE, offline: true })).newPage();
    await offline.goto(pathToFileURL(info.outputPath("home.html")).href);
    expect(await unitsOn(offline, ".unit", ".unit")).toEqual(roster);
    await expect(offline.getByRole("main")).toContainText(
      /Thursday 16 January.*Give your orders.*Fuel 35 of 70.*The river ran red\..*We held the <b>ford<\/b>\./,
    );
    await expect(offline.getByRole("img", { name: "A photo of the table" }).first()).toHaveJSProperty(
      "naturalWidth",
      40,
    );
    await expectAccessible(offline);
  },
);

test.describe("a webhook", () => {
  const withStandIn = test.extend<{ discord: Awaited<ReturnType<typeof discordStandIn>> }>({
    discord: async ({}, use) => {
      const discord = await discordStandIn();
      await use(discord);
      discord.close();
    },
    env: ({ discord }, use) => use({ TC_WEBHOOK_ORIGINS: discord.origin }),
  });

  withStandIn(
    "that has gone is shown to the GM, and trying again sends what waited @slow",
    async ({ page, server, discord }) => {
      const { link, home } = await server.campaign();
      await open(page, link("gm"));
      await open(page, `${home}/dispatch`);
      await press(page, "Connect a channel");
      await page.getByLabel("The webhook’s address").fill("our channel");
      await press(page.getByRole("dialog"), "Connect");
      await expect(page.getByRole("dialog").getByRole("alert")).toContainText("not a Discord webhook’s address");
      discord.replies.push({ status: 404 });
      await page.getByLabel("The webhook’s address").fill(` ${discord.url} `);
      await press(page.getByRole("dialog"), "Connect");
      await expect(region(page, "Discord")).toContainText("It may have been deleted");

      await open(page, home);
      await follow(page, "See to it");
      await press(page, "Try again now");
      await expect(region(page, "Discord")).toContainText("Every notice has been sent");
      expect(discord.taken).toMatchObject([
        { content: expect.stringContaining("The ship has landed"), png: expect.any(Buffer) },
      ]);
      await reload(page);
      expect(await page.content()).not.toContain(WEBHOOK_SECRET);
      await press(page, "Stop the notices");
      await expect(button(page, "Connect a channel")).toBeVisible();
    },
  );
});

testAlone(
  "when the address has changed the GM is told, until a phone has scanned again @slow",
  async ({ page, browser, server }) => {
    const { link, home } = await server.campaign();
    const phone = await (await browser.newContext(PHONE)).newPage();
    const lan = (url: string) => url.replace("127.0.0.1", LAN_NAME);
    await open(phone, lan(server.url) + link("rome"));
    await phone.goto("about:blank");
    await server.kill();

    const port = String(await freePort());
    const moved = `http://127.0.0.1:${port}`;
    await server.start({ PORT: port, TC_PUBLIC_URL: lan(moved) });
    const warning = page.getByText(`They joined at ${new URL(lan(server.url)).host}`);
    await open(page, moved + link("gm"));
    await expect(warning).toBeVisible();
    expect(server.printed()).toContain("They must scan their codes again");
    await follow(page, "Show the codes");
    await expect(heading(page)).toHaveText("Share");
    await expect(warning).toBeVisible();
    await open(phone, lan(moved) + link("rome"));
    await open(page, moved + home);
    await expect(warning).toHaveCount(0);
  },
);

import { expect, type Page } from "@playwright/test";
import { MODULES } from "@/lib/rulesets/registry";
import { expectAccessible } from "../support/accessible";
import { beginBattle, button, follow, open, press, region, unit } from "../support/screens";
import { test } from "../support/served";
import type { Server } from "../support/server";

const WIDTHS = [1360, 360];

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function inspect(page: Page) {
  await expect(page).toHaveTitle(/Time Conquistadors/);
  await expectAccessible(page);
}

async function inspectAtEachWidth(page: Page) {
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 800 });
    await inspect(page);
  }
}

async function openSample(page: Page, server: Server, isOrderOwed = false) {
  const { id, tokens } = (await server.call("/campaigns/sample", undefined, {})).body;
  const { units, battles } = (await server.call(`/campaigns/${id}`, tokens.gm)).body;
  const unitId = units.find(({ type }) => type === "tank").id;
  const rename = { commandId: "1", type: "renameUnit", unitId, name: "W".repeat(120) };
  await server.call(`/campaigns/${id}/commands`, tokens.gm, rename);
  if (!isOrderOwed) await server.call(`/campaigns/${id}/commands`, tokens.gm, { commandId: "2", type: "revealOrders" });
  await open(page, `/join/${tokens.gm}`);
  return { id, battles, unitId };
}

/** A path with no leading slash is within the campaign. */
const PAGES: Record<string, (battleId: string, unitId: string) => string[]> = {
  "the public pages": () => [
    "/",
    "/new",
    "/games/time-conquistadors",
    "/odds/antares/hits",
    "/no-such-link",
    "/no-such-page",
  ],
  "the books": () => ["", "roster", "stores", "rules", "rules/edit", "share", "dispatch", "map", "screen"],
  "the pages between battles": () => ["between", "events", "events/fawn", "battles/new", "screen"],
  "the roster's pages": (_, unitId) => ["collection", "roster/gone", `roster/units/${unitId}`],
  "the missions' pages": () => ["missions", "missions/gate", "missions/gate/edit", "missions/none"],
  "the history's pages": (battleId) => [
    "battles",
    "battles/3",
    "chronicle",
    `history/${battleId}`,
    `history/${battleId}/correct`,
  ],
  "the set-up forms": () => [
    "battles/new",
    "battles/briefing",
    "battles/record",
    "battles/split",
    "forecast/bench",
    "episodes/new",
    "episodes/new/warmaster",
  ],
  "the printouts": () => [
    "/print/time-conquistadors",
    "/print/ant-counters",
    "print/roster",
    "print/battle-sheet",
    "print/reference",
  ],
};

test.describe("at both widths", { tag: "@slow" }, () => {
  for (const [group, pathsOf] of Object.entries(PAGES)) {
    test(`${group} pass axe, and none scrolls sideways even with a long name`, async ({ page, server }) => {
      const { id, battles, unitId } = await openSample(page, server, group === "the pages between battles");
      for (const path of pathsOf(battles[1].id, unitId)) {
        await open(page, path.startsWith("/") ? path : `/campaigns/${id}/${path}`.replace(/\/$/, ""));
        await inspectAtEachWidth(page);
      }
    });
  }

  for (const { id: module } of MODULES) {
    test(`${module}'s page, episode and aftermath pass axe, and none scrolls sideways`, async ({ page, server }) => {
      await open(page, `/games/${module}`);
      await button(page, "Choose the forces").first().click();
      await page.locator("form.group summary").first().click();
      await inspectAtEachWidth(page);
      await open(page, `/print/${module}`);
      await inspectAtEachWidth(page);
      const { send, view, link, home } = await server.campaign();
      await send({ type: "startEpisode", module });
      await open(page, link("gm"));
      await open(page, `${home}/episodes/1`);
      await inspectAtEachWidth(page);
      const { id: episodeId, side } = (await view()).episode;
      await send({ type: "actEpisode", episodeId, action: { type: "declare", winner: side } });
      await open(page, `${home}/episodes/1`);
      await inspectAtEachWidth(page);
    });
  }
});

for (const width of WIDTHS) {
  test.describe(`at ${width} px`, { tag: "@slow" }, () => {
    test.use({ viewport: { width, height: 800 } });

    test("a battle's steps pass axe, and none scrolls sideways even with a long name", async ({ page, server }) => {
      await openSample(page, server);
      const tabs = page.getByRole("navigation", { name: "Campaign" }).getByRole("link");
      const tops = await tabs.evaluateAll((all) => all.map((tab) => tab.getBoundingClientRect().top));
      expect(new Set(tops).size, "The tabs' rows").toBe(1);
      await follow(page, "Battles");
      await beginBattle(page, 4);
      await inspect(page);
      await unit(page, "W{120}").click();
      await inspect(page);
      await button(region(page, "Rome"), /^Cohors/)
        .first()
        .click();
      await press(page, "End movement");
      await unit(page, "Maxim section").click();
      await button(region(page, "Rome"), /^Veterani/)
        .last()
        .click();
      await inspect(page);
      for (const step of ["1 black", "End shooting", "End movement", "End shooting"]) await press(page, step);
      await inspect(page);
      await press(page, /^More$/);
      await press(page, /^Set by hand/);
      await inspect(page);
    });
  });
}

test("the sweep finds an unnamed button, and words that cannot be read in the dark @slow", async ({ page }) => {
  for (const [markup, fault] of [
    ['<button style="width: 50px; height: 50px"></button>', "button-name"],
    ['<p style="color: black">Black on black</p>', "color-contrast"],
  ]) {
    await open(page, "/no-such-link");
    await page.getByRole("main").evaluate((main, markup) => main.insertAdjacentHTML("afterbegin", markup), markup);
    await expect(expectAccessible(page)).rejects.toThrow(fault);
  }
});

import { expect, type Page } from "@playwright/test";
import { MODULES } from "@/lib/rulesets/registry";
import { awake, button, card, open, panel, press, region, reload } from "../support/screens";
import { test } from "../support/served";

/** Words that only that module's rules hold, and that a minifier leaves alone. */
const signature = ({ about }: (typeof MODULES)[number]) => about.slice(0, 24);

/** Returns the way to read every script that the page has asked for so far. */
function watchScripts(page: Page) {
  const urls = new Set<string>();
  page.on("request", (request) => request.url().endsWith(".js") && urls.add(request.url()));
  return async () => (await Promise.all([...urls].map(async (url) => (await fetch(url)).text()))).join("");
}

for (const ruleset of MODULES) {
  test(`${ruleset.name} starts in two clicks, and loads no other module's code @slow`, async ({ page }) => {
    const codeLoaded = watchScripts(page);
    await open(page, "/");
    await page.locator(`a[href="/games/${ruleset.id}"]`).click();
    await expect(page.getByText(ruleset.credit)).toBeVisible();
    await awake(page);
    const atATable = page.getByRole("radio", { name: "At a real table" }).first();
    await expect(atATable, "Only a game for one starts on screen").toBeChecked({ checked: ruleset.id !== "tusk" });
    await atATable.check();
    await button(page, "Begin the battle").first().click();
    await expect(panel(page)).toContainText("Turn 1");
    const code = await codeLoaded();
    expect(MODULES.filter((other) => code.includes(signature(other))).map(({ id }) => id)).toEqual([ruleset.id]);
  });
}

test("a campaign's own pages load no module's code @slow", async ({ page, server }) => {
  const codeLoaded = watchScripts(page);
  const { link, home } = await server.campaign();
  await open(page, link("gm"));
  for (const path of ["roster", "battles/new", "battles/record", "rules/edit", "episodes/new"]) {
    await open(page, `${home}/${path}`);
  }
  const code = await codeLoaded();
  expect(code).toContain("Begin the battle");
  expect(MODULES.filter((module) => code.includes(signature(module))).map(({ id }) => id)).toEqual([]);
});

test("an army survives a reload, and an illegal one is refused by its rule until it is knowingly fielded @slow", async ({
  page,
}) => {
  await open(page, "/games/warmaster");
  const scenario = card(page, "The pass at dusk");
  await press(scenario, "Choose the forces");
  for (let more = 0; more < 2; more++) await press(scenario, "More: Roman cavalry");
  await open(page, "/games/warmaster");
  await press(scenario, "Begin the battle");
  await expect(scenario.getByRole("alert")).toContainText("at most 2, and this one has 3. See rule WM-7.");
  await scenario.getByLabel("Field it anyway").check();
  await press(scenario, "Begin the battle");
  await expect(region(page, "Red army")).toContainText("Roman cavalry 3");
});

test("stand-in tables are checked, kept, used and reset @slow", async ({ page }) => {
  await open(page, "/games/ants");
  await page.locator("summary", { hasText: "Turn limits" }).click();
  const turns = page.getByLabel("Turns in any other battle");
  await turns.fill("0");
  await press(page, "Save the tables");
  await expect(page.getByText("must be a whole number from 1 to 100")).toBeVisible();
  await turns.fill("3");
  await press(page, "Save the tables");
  await reload(page);
  await press(card(page, "A free battle"), "Begin the battle");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("turn 1 of 3");
  await open(page, "/games/ants");
  await press(page, "Reset to ours");
  await expect(turns).toHaveValue("12");
});

test("an odds question is kept in the page's address", async ({ page }) => {
  await open(page, "/odds/antares/hits");
  await page.getByLabel("Hits").fill("1");
  await expect(region(page, "Casualties, Heroic Edition")).toContainText("0.50 on average");
  await open(page, page.url());
  await expect(page.getByLabel("Hits")).toHaveValue("1");
  await expect(region(page, "Casualties, second edition")).toContainText("0.50 on average");
});

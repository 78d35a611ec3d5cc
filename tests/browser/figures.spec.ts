import { expect, type Page } from "@playwright/test";
import { MODULES } from "@/lib/rulesets/registry";
import { card, cardWith, heading, open, press, region } from "../support/screens";
import { PHONE, test } from "../support/served";
import type { Server } from "../support/server";

const TANK = "T-26 “Libertad”";
const paper = (page: Page) => page.getByRole("group", { name: "The page" });
const cells = (page: Page, name: string) => page.getByRole("row", { name }).getByRole("cell");

/** Ashore with this much of a cargo of 34 fuel, and marching on Ildum at 3 a vehicle. */
async function marchingWith(server: Server, fuel: number, rules = {}) {
  const campaign = await server.campaign({ stocks: { fuel: 34 }, ...rules });
  await campaign.send({ type: "recordBattle", winner: "republic", town: "Saguntum", spent: { fuel: 34 - fuel } });
  await campaign.send({ type: "planMarch", town: "Ildum" });
  return campaign;
}

test("the sheet, the cards and the big screen give the battle's figures, before it and during it", async ({
  page,
  server,
}) => {
  const { link, home, send, view } = await marchingWith(server, 12);
  await send({ type: "addUnits", units: Array(5).fill({ side: "rome", unitType: "scutarii" }) });
  await open(page, link("gm"));
  await page.goto(`${home}/print/battle-sheet`);
  await expect(paper(page)).toContainText("Fuel, of 6");
  await expect(cells(page, TANK).first()).toHaveText("5");
  const armies = page.getByRole("table").filter({ hasText: "Hits taken" });
  const printed = await armies.getByRole("rowheader").allInnerTexts();

  await open(page, `${home}/battles/new`);
  await press(page, "Begin the battle");
  await expect.poll(async () => (await view()).battle?.stocks.fuel).toBe(6);
  const fielded = (await view()).battle.units.map(({ name, reserve }) => (reserve ? `${name} (in reserve)` : name));
  expect(printed.map((name) => name.trim())).toEqual(fielded);

  await send({
    type: "changeRules",
    rules: { lowStockPercent: 0, shock: [7], bags: { rome: { white: 9, black: 9 } } },
  });
  await page.goto(home);
  await expect(region(page, "Fill the bags")).toContainText("Rome 20 white · 4 black");
  const darkened = { type: "setBag", side: "rome", bag: { white: 20, black: 8 } };
  await send({ type: "act", battleId: (await view()).battle.id, action: darkened });
  await expect(region(page, "Fill the bags")).toContainText("Rome 20 white · 8 black");
  await expect(region(page, "Fading shock")).toContainText("In battle 2, a use of 1938 weapons adds 2 black");
  await page.goto(`${home}/roster`);
  await expect(cardWith(page, TANK)).toContainText("moves 5″, not 9″");
  await page.goto(`${home}/print/roster`);
  await expect(card(page, TANK)).toContainText("moves 5″, not 9″");
  await page.goto(`${home}/print/battle-sheet`);
  await expect(paper(page)).toContainText("Rifles: 2 black");
  await page.goto(`${home}/screen`);
  await expect(page.getByRole("main")).toContainText("Rome 20 white · 8 black");
});

test("a player's phone says which units cannot fight, and why", async ({ browser, server }) => {
  const { link, send } = await marchingWith(server, 3);
  await send({ type: "correctStock", stock: "artilleryShells", change: -200, reason: "A fire" });
  const page = await (await browser.newContext({ ...PHONE, baseURL: server.url })).newPage();
  await open(page, link("republic"));
  await expect(region(page, "My units")).toContainText("6 units fit to attack");
  await expect(region(page, "My units").getByRole("listitem").filter({ hasNotText: "Fight: Yes" })).toHaveCount(5);
  await expect(card(page, "Moroccan regulares")).toContainText("they fight only once they are armed");
  await expect(card(page, TANK)).toContainText("The march to Ildum burns 3 fuel a vehicle");
  await page.context().close();
});

test("the war room warns of a capital out of reach, and nothing speaks of a battle after the verdict", async ({
  page,
  server,
}) => {
  const { link, home, send } = await server.campaign({ battles: 1, townsToWin: 1 });
  await open(page, link("gm"));
  await expect(region(page, "What next")).toContainText("It can reach neither Tarraco nor Carthago Nova in time.");
  await expect(region(page, "What next")).not.toContainText("assault");
  await send({ type: "recordBattle", winner: "rome" });
  for (const [path, title] of [
    ["/screen", /Rome wins the campaign/],
    ["/print/battle-sheet", "Playing on after the verdict"],
  ] as const) {
    await page.goto(home + path);
    await expect(heading(page)).toHaveText(title);
    await expect(page.getByRole("main")).not.toContainText(/battle 2/i);
  }
});

test("a changed figure of any stand-in table is printed, from a campaign or from the browser @slow", async ({
  page,
  server,
}) => {
  const { link, home, send } = await server.campaign();
  await open(page, link("gm"));
  for (const game of MODULES) {
    const changed = game.tables.sheets.flatMap(({ title, fields }) => {
      const field = fields.find(({ type: setting, standard }) => setting.kind === "number" && standard !== setting.max);
      return field?.type.kind === "number" ? [{ title, field, value: field.type.max }] : [];
    });
    const tables = Object.fromEntries(changed.map(({ field, value }) => [field.path, value]));
    expect((await send({ type: "changeTables", module: game.id, tables })).status).toBe(200);
    async function expectPrinted(path: string) {
      await page.goto(path);
      for (const { title, field, value } of changed) {
        const table = page.getByRole("group", { name: `${title} *`, exact: true });
        const row = table.locator("tr", { has: page.getByText(field.row ?? field.type.label, { exact: true }) });
        await expect(row.locator("td", { hasText: new RegExp(`^${value}$`) })).not.toHaveCount(0);
      }
    }
    await expectPrinted(`${home}/print/reference?module=${game.id}`);
    await page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [`tables.${game.id}`, JSON.stringify(tables)],
    );
    await expectPrinted(`/print/${game.id}`);
  }
});

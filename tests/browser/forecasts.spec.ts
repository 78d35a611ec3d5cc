import { expect, type Locator, type Page } from "@playwright/test";
import { expectAccessible } from "../support/accessible";
import { awake, button, follow, open, press, region } from "../support/screens";
import { PHONE, test } from "../support/served";

const PATIENTLY = { timeout: 180_000 };

const row = (page: Page, name: string) => page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });
const figuresIn = async (cells: Locator) =>
  (await cells.getByRole("cell").allInnerTexts()).map((text) => parseInt(text));
const finished = (page: Page) => expect(page.getByText(/^Finished/).first()).toBeVisible(PATIENTLY);

test("the outlook fills in as a battle is set up, changes with the force, and can be stopped @slow", async ({
  page,
  server,
}) => {
  const { link } = await server.campaign();
  await open(page, link("gm"));
  await follow(page, "Fight battle 1");
  await awake(page);
  await expect(button(page, "Work out the chances")).toBeVisible();
  expect(page.workers()).toHaveLength(0);
  await press(page, "Work out the chances");
  await expect(region(page, "Outlook")).toContainText("assumes that the computer plays both sides");
  await expect(page.getByText(/^Playing: [1-9]/)).toBeVisible();
  await finished(page);
  const [freely, saving] = await figuresIn(row(page, "Artillery shells used"));
  expect(freely).toBeGreaterThan(saving);
  const [withTanks] = await figuresIn(row(page, "The Republic wins"));

  for (const unit of await page.getByRole("checkbox", { name: /T-26|Field gun|Maxim/ }).all()) await unit.uncheck();
  await expect(row(page, "Tank shells used").getByRole("cell")).toHaveText(["0", "0"]);
  await finished(page);
  expect((await figuresIn(row(page, "The Republic wins")))[0]).toBeLessThan(withTanks - 20);

  await expect(region(page, "Outlook")).toContainText(`Before the last change it won ${withTanks}% and`);

  await page.getByRole("checkbox", { name: /T-26/ }).first().check();
  await press(page, "Stop");
  await expect(page.getByText(/^Stopped at/).first()).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await press(page, "Start again");
  await expect(row(page, "The Republic wins")).toContainText("%");
});

for (const [path, tag] of Object.entries({ "battles/new": [], "forecast/battle": ["@slow"], forecast: ["@slow"] })) {
  test(`on ${path}, figures restart the forecast, and notes do not`, { tag }, async ({ page, server }) => {
    const { link, home, send } = await server.campaign({ battles: 2, townsToWin: 2 });
    await open(page, link("gm"));
    await open(page, `${home}/${path}`);
    if (path === "battles/new") await press(page, "Work out the chances");
    await expect(page.getByText(/^Playing: [1-9]/)).toBeVisible();
    await press(page, "Stop");
    const progress = page.getByText(/^(Playing:|Stopped at|Finished:) /).first();
    await expect(progress).toHaveText(/^Stopped at [1-9]/);
    const stopped = await progress.innerText();

    await send({ type: "addNote", text: "It rained" });
    await send({ type: "renameCampaign", name: "Friday club" });
    await expect(page.getByText("Friday club").first()).toBeVisible();
    expect(await progress.innerText()).toBe(stopped);

    await send({ type: "correctStock", stock: "tankShells", change: -100, reason: "Damp" });
    await expect(progress).toHaveText(/^Playing: [1-9]/);
  });
}

test("the GM fields the Roman army that was found for a chance @slow", async ({ page, server }) => {
  const { link, home } = await server.campaign();
  await open(page, link("gm"));
  await open(page, `${home}/battles/new`);
  await page.getByText("Size this army").click();
  await page.getByLabel("The Republic’s chance").fill("30");
  await press(page, "Find the army");
  const found = page.getByText(/^The nearest is/);
  await expect(found).toBeVisible(PATIENTLY);
  const [size] = (await found.innerText()).match(/\d+(?= units)/);
  const waves = `${Number(size) - 12} more units in later waves`;
  await expect(region(page, "Rome")).not.toContainText(waves);
  await press(page, "Field this army");
  await expect(region(page, "Rome")).toContainText("12 units on the table");
  await expect(region(page, "Rome")).toContainText(waves);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 800 } });

  test("a player's forecast is the same on the same dice, and the bench is not theirs @slow", async ({
    page,
    server,
  }) => {
    const { link, home } = await server.campaign({ battles: 2, townsToWin: 2 });
    await open(page, link("republic"));
    await follow(page, "Forecast");
    await finished(page);
    await expect(page.getByRole("img", { name: /a chart of the table below/ })).toHaveCount(5);
    await expectAccessible(page);
    const battles = region(page, "Battles won");
    const first = await battles.innerText();
    await page.reload();
    await finished(page);
    expect(await battles.innerText()).toBe(first);

    await follow(page, "Battle outlook");
    await expect(row(page, "The Republic wins")).toContainText("%");
    await press(page, "Stop");
    await expectAccessible(page);
    await open(page, `${home}/forecast/bench`);
    await expect(page.getByText("This page is the GM’s")).toBeVisible();
  });
});

test("the GM tries a house rule on the bench, is told of an absurd one, and adopts the first @slow", async ({
  page,
  server,
}) => {
  const { link, home, view } = await server.campaign({ battles: 1, mostOnTable: 100 }, { collection: null });
  await open(page, link("gm"));
  await open(page, `${home}/forecast/bench`);
  const firstArmy = page.locator('[name^="firstRomanArmy"], [name^="lastRomanArmy"]');
  const usual = await firstArmy.evaluateAll((fields: HTMLInputElement[]) => fields.map(({ value }) => value));
  for (const field of await firstArmy.all()) await field.fill("16");
  await press(page, "Compare before and after");
  await expect(region(page, "Before and after")).toContainText("do not fit");

  for (const [place, count] of usual.entries()) await firstArmy.nth(place).fill(count);
  for (const stock of ["Fuel", "Small arms", "Tank shells", "Artillery shells"])
    await page.getByLabel(stock, { exact: true }).fill("0");
  await press(page, "Compare before and after");
  await finished(page);
  const [before, after] = await figuresIn(row(page, "The first battle is won").first());
  expect(after).toBeLessThan(before - 20);
  await expectAccessible(page);
  expect((await view()).stocks.smallArms).toBe(320);
  await button(page, "Adopt these rules").click();
  await expect.poll(async () => (await view()).stocks.smallArms).toBe(0);
});

test("once the cargo is fixed, the bench still compares any other rule from today @slow", async ({ page, server }) => {
  const { link, home, send } = await server.campaign({ battles: 2 });
  await send({ type: "recordBattle", winner: "republic", spent: { fuel: 1 } });
  await open(page, link("gm"));
  await open(page, `${home}/forecast/bench`);
  await page.getByLabel("Turns in a battle").fill("2");
  await press(page, "Compare before and after");
  await expect(region(page, "Before and after")).toContainText(/\d%/);
});

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { sum } from "es-toolkit";
import {
  beginBattle,
  button,
  card,
  cardWith,
  expectStock,
  follow,
  heading,
  open,
  press,
  region,
  reload,
  shoot,
  unit,
} from "../support/screens";
import { PHONE, test } from "../support/served";

const SHELF = {
  "Rifle platoon": 2,
  Militia: 2,
  Dinamiteros: 1,
  "T-26 tank": 1,
  Lorry: 1,
  Mortar: 1,
  "Legionary cohort": 2,
  Velites: 2,
  Numidians: 2,
  "War elephant": 1,
  "Iberian scutarii": 2,
};

const ownedOf = (page: Page, type: string) => page.getByRole("status", { name: type, exact: true });
const step = (page: Page, way: "More" | "Less", type: string) =>
  page.getByRole("button", { name: `${way}: ${type}`, exact: true }).click();

async function enterTheCollection(page: Page) {
  await open(page, "/");
  await page.getByLabel("Campaign name").fill("Elephant club");
  // Counted across pages, with one for the name.
  await page.evaluate(() =>
    addEventListener("click", () => (sessionStorage.taps = Number(sessionStorage.taps ?? 1) + 1), true),
  );
  await page.getByRole("link", { name: /^First choose your miniatures/ }).click();
  await button(page, "Set all to 0").click();
  await expect(page.getByText("The Republic would have no unit to field")).toBeVisible();
  for (const [type, count] of Object.entries(SHELF))
    for (let one = 0; one < count; one++) await step(page, "More", type);
  await expect(page.getByText(/Battle 1: 8 Republican units against \d+ Romans/)).toBeVisible();
  await button(page, "Land the ship").click();
  await expect(heading(page)).toHaveText("The landing");
  expect([sum(Object.values(SHELF)), await page.evaluate(() => Number(sessionStorage.taps))]).toEqual([17, 21]);
}

async function addGrenades(page: Page) {
  await follow(page, "add a stock");
  await press(page, "Add a stock");
  await page.getByLabel("Name").fill("Grenades");
  await page.getByLabel("Aboard").fill("30");
  await page.getByRole("checkbox", { name: "Dinamiteros" }).check();
  await press(page, "Add the stock");
  await expectStock(page, "Grenades", "30 of 30");
}

async function fightTheLanding(page: Page) {
  await follow(page, "War room");
  await beginBattle(page, 1);
  await unit(page, "Militia I").click();
  await press(page, "Mount Lorry I");
  await press(page, /^End movement/);
  await shoot(page, ["Dinamiteros I"], "Cohors I", 0);
  await press(page, /^End shooting/);
  await press(page, /^More$/);
  await press(page, "End the battle");
  await page.getByRole("dialog").getByLabel("Rome concedes").check();
  await press(page.getByRole("dialog"), "Confirm the result");
  await expect(region(page, "Spent")).toContainText("Grenades4");
  await press(region(page, "Local recruits"), "Enlist");
}

async function recordTheSecond(page: Page) {
  await follow(page, "War room");
  await follow(page, "Record a result");
  await expect(region(page, "Rome")).toContainText("Elephantus I");
  await expect(
    region(page, "Rome")
      .getByRole("listitem")
      .filter({ hasNotText: /Cohors|Velites|Numidae|Elephantus/ }),
  ).toHaveCount(0);
  await page.getByRole("radio", { name: "The Republic wins" }).check();
  await page.getByLabel(/^Grenades \(/).fill("6");
  await press(page, "Record the result");
  await expect(region(page, "Spent")).toContainText("Grenades6");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("CO-1 CO-5 a club with an elephant, a lorry and grenades fights two battles, and starts again from its template", async ({
    page,
  }) => {
    await enterTheCollection(page);
    await addGrenades(page);
    await fightTheLanding(page);
    await recordTheSecond(page);
    await follow(page, "Stores");
    await expectStock(page, "Grenades", "20 of 30");

    await follow(page, "Share");
    const [saved] = await Promise.all([page.waitForEvent("download"), follow(page, "Save it as a template file")]);
    const text = readFileSync(await saved.path(), "utf8");
    const fileOf = (content: string) => ({
      name: "club.json",
      mimeType: "application/json",
      buffer: Buffer.from(content),
    });
    expect(await (await page.request.post("/api/v1/import", { data: JSON.parse(text) })).text()).toContain(
      "This is a template",
    );
    await open(page, "/new");
    const openFile = (content: string) => page.getByLabel("Open a template file").setInputFiles(fileOf(content));
    await page.getByLabel("Campaign name").fill("Second season");
    await openFile(text.replace('"elephant": 1', '"elefant": 1'));
    await expect(page.getByText("In “collection”: There is no unit type “elefant”")).toBeVisible();
    await openFile(text.replace('"lorry": 1', '"lorry": 2'));
    await expect(ownedOf(page, "War elephant")).toHaveText("1");
    await expect(page.getByText("Lorry (2 owned, 1 landing)")).toBeVisible();
    await button(page, "Land what you own").click();
    await button(page, "Land the ship").click();
    await expect(heading(page)).toHaveText("The landing");
    await expect(page.getByText(/^Second season/)).toBeVisible();
    await expectStock(page, "Grenades", "30 of 30");
    await follow(page, "Roster");
    await expect(cardWith(page, "Lorry II")).toContainText("Transport");
    await expect(cardWith(page, "Dinamiteros I")).toContainText("A full shot costs 4 grenades");
  });
});

test("CO-1 the collection changes in mid-campaign, beside another device, and starts another campaign @slow", async ({
  page,
  server,
}) => {
  const { send, view, link, home } = await server.campaign();
  await send({ type: "recordBattle", winner: "draw" });
  await open(page, link("gm"));
  await open(page, `${home}/collection`);
  await step(page, "Less", "T-26 tank");
  await step(page, "More", "War elephant");
  await send({ type: "changeCollection", counts: { elephant: 3, archers: 2 } });
  await expect(ownedOf(page, "Archers")).toHaveText("2");
  await reload(page);
  await press(page, "Keep mine");
  await press(page, "Save the collection");
  expect((await view()).collection).toMatchObject({ tank: 1, elephant: 1, archers: 2 });
  await follow(page, "Roster");
  await expect(card(page, "T-26 “Pasionaria”")).toContainText("Stays in camp");

  await follow(page, "Share");
  await follow(page, "Start another campaign from it");
  await expect(ownedOf(page, "Archers")).toHaveText("2");
  const address = page.url();
  await open(page, link("rome"));
  await open(page, `${home}/collection`);
  await expect(region(page, "Rome")).toContainText("War elephant");
  await expect(button(page, /^More/)).toHaveCount(0);
  expect((await page.goto(address))?.status()).toBe(404);
});

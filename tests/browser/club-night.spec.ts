import { type Browser, expect, type Page } from "@playwright/test";
import {
  beginBattle,
  button,
  card,
  expectStock,
  follow,
  heading,
  open,
  panel,
  press,
  region,
  roll,
  shoot,
  unit,
} from "../support/screens";
import { LAN_NAME, PHONE, test, testAlone } from "../support/served";

const onLan = (url: string) => url.replace("127.0.0.1", LAN_NAME);

async function phoneAt(browser: Browser, link: string) {
  const page = await (await browser.newContext(PHONE)).newPage();
  await open(page, link);
  return page;
}

async function expectEverywhere(pages: Page[], words: string | RegExp) {
  for (const page of pages) await expect(page.getByRole("main")).toContainText(words);
}

test("a GM and two phones join by link, fight a turn from both sides, and all see each change", async ({
  page: gm,
  browser,
  server,
}) => {
  const { link, home } = await server.campaign();
  await open(gm, onLan(server.url) + link("gm"));
  await follow(gm, "Share");
  await expect(gm.getByRole("img", { name: "QR code of the Republic link" })).toBeVisible();
  await expect(gm.getByRole("img", { name: "QR code of the GM link" })).toBeHidden();
  const linkFor = (seat: string) => gm.getByRole("textbox", { name: `${seat} link` }).inputValue();
  expect(await linkFor("Rome")).toBe(onLan(server.url) + link("rome"));
  const republic = await phoneAt(browser, await linkFor("Republic"));
  const rome = await phoneAt(browser, await linkFor("Rome"));
  const wall = await phoneAt(browser, await linkFor("Spectator"));
  await open(wall, `${onLan(server.url)}${home}/screen`);
  await expect(region(republic, "My units").getByRole("link", { name: /^1st Platoon/ })).toBeInViewport();
  await expect(region(rome, "My units")).toContainText("Cohors I");

  await follow(gm, "War room");
  await beginBattle(gm, 1);
  await follow(republic, "To the table: your move");
  await follow(rome, "To the table: turn 1");
  const table = [gm, republic, rome];
  await expect(panel(rome)).toContainText("Waiting for the Republic");

  await press(republic, "End movement");
  await expectEverywhere([...table, wall], "The Republic shoots");
  await shoot(republic, ["1st Platoon"], "Cohors I", 1);
  await expectEverywhere([...table, wall], "Cohors I takes 1 hit");
  await expectEverywhere([wall], "20 white · 7 black");
  await press(republic, "End shooting");

  await unit(rome, "Cohors II").click();
  await unit(rome, "2nd Platoon").click();
  await expectEverywhere(table, "Cohors II charges 2nd Platoon");
  await press(rome, "End movement");
  await press(rome, "End shooting");
  await press(panel(republic), "Draw this one");
  await expectEverywhere([...table, wall], /Cohors II scores \d/);
  await press(rome, "End the turn");
  await expectEverywhere([...table, wall], /turn 2/i);
});

test("an update wipes neither typing, a selection nor dice half tapped in", async ({ page, server }) => {
  const { link, home, send, view } = await server.campaign();
  await open(page, link("gm"));
  await press(page, "Write private notes");
  await page.getByRole("textbox").fill("Half a thou");
  await send({ type: "correctStock", stock: "fuel", change: -7, reason: "A leak" });
  await expect(page.getByRole("main")).toContainText("93 of 100");
  await expect(page.getByRole("textbox")).toHaveValue("Half a thou");

  await send({ type: "startEpisode", module: "tusk" });
  const act = async (action: object, rolled?: number[][]) =>
    send({ type: "actEpisode", episodeId: (await view()).episode.id, action, rolled }, "republic");
  await act({ type: "actionPoints" }, [[6]]);
  await open(page, `${home}/episodes/1`);
  for (const name of ["Maxim section", "Queen"]) await unit(page, name).click();
  await roll(page, 6);
  await act({ type: "move", unitId: "humans-1" });
  await expect(region(page, "The party")).toContainText("5 action points left");
  await expect(unit(page, "Queen")).toHaveAttribute("aria-pressed", "true");
  await roll(page, 6, 1);
  await expect(heading(page)).toHaveText("The Republic wins");
});

testAlone(
  "a phone that loses the network or the server says so, and catches up @slow",
  async ({ page, context, server }) => {
    const { link, send } = await server.campaign();
    const warning = page.getByText("No connection");
    await open(page, link("spectator"));
    await context.setOffline(true);
    await expect(warning).toBeVisible();
    await send({ type: "recordBattle", winner: "rome", spent: { fuel: 9 } });
    await context.setOffline(false);
    await expectStock(page, "Fuel", "91");
    await expect(warning).toBeHidden();

    await server.kill();
    await expect(warning).toBeVisible();
    await server.start();
    await send({ type: "undo" });
    await expectStock(page, "Fuel", "100");
    await expect(warning).toBeHidden();
  },
);

test("a replaced link shuts its phone out at once, and the GM's own browser stays in @slow", async ({
  page: gm,
  browser,
  server,
}) => {
  const { link, home } = await server.campaign();
  const phone = await phoneAt(browser, server.url + link("rome"));
  await open(gm, link("gm"));
  await follow(gm, "Share");
  await expect(gm.getByText("Phones cannot reach this computer yet")).toBeVisible();
  await press(gm, "Replace the Rome link");
  await press(gm, "Replace it");
  await expect(phone.getByText("This link has been replaced")).toBeVisible();
  await phone.reload();
  await expect(heading(phone)).toHaveText("Nothing here for this browser");

  await gm.getByText("The GM’s own link").click();
  await press(gm, "Replace the GM link");
  await press(gm, "Replace it");
  await expect(gm.getByRole("textbox", { name: "GM link" })).not.toHaveValue(server.url + link("gm"));
  await open(phone, await gm.getByRole("textbox", { name: "Rome link" }).inputValue());
  expect(phone.url()).toBe(server.url + home);
  await expect(gm.getByText(/replaced, or|No connection/)).toBeHidden();
});

test("a player gives units to a commander @slow", async ({ browser, server }) => {
  const phone = await phoneAt(browser, server.url + (await server.campaign()).link("republic"));
  await follow(phone, "See their cards");
  await press(phone, "Give units to a commander");
  await phone.getByRole("combobox", { name: "Commander" }).fill("Ana");
  await phone.getByRole("checkbox", { name: "Maxim section" }).check();
  await press(phone, "Give them the units");
  await expect(card(phone, "Maxim section")).toContainText("led by Ana");
});

test("the choice to evade a charge appears on the charged side's phone only @slow", async ({ browser, server }) => {
  const { tokens } = (await server.call("/battles", undefined, { ruleset: "warmaster" })).body;
  const red = await phoneAt(browser, `${server.url}/join/${tokens.red}`);
  const blue = await phoneAt(browser, `${server.url}/join/${tokens.blue}`);
  for (const name of ["Legion 1", "Celtiberian skirmishers 1"]) await unit(red, name).click();
  await press(red, "Initiative");
  await press(red, /^Charge$/);
  await expect(panel(red)).toContainText("may evade");
  await expect(button(red, /^Evade with/)).toHaveCount(0);
  await press(blue, "Evade with Celtiberian skirmishers 1");
  await expect(unit(red, "Legion 1")).not.toContainText("Fights");
});

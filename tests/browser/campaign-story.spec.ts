import { expect, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import sharp from "sharp";
import { expectAccessible } from "../support/accessible";
import { awake, button, download, expectStock, follow, heading, open, press, region, shoot } from "../support/screens";
import { PHONE, test } from "../support/served";

const TANK = "T-26 “Libertad”";
const OTHER_TANK = "T-26 “Pasionaria”";

const map = (page: Page) => page.getByRole("listbox", { name: /^Towns/ });
const town = (page: Page, name: string) => map(page).getByRole("option", { name: new RegExp(`^${name},`) });

async function record(gm: Page, verdict: string, fill = async () => {}, title = verdict) {
  await follow(gm, "Record a result");
  await gm.getByRole("radio", { name: verdict }).check();
  await fill();
  await press(gm, "Record the result");
  await expect(heading(gm)).toHaveText(title);
}

test("a campaign is marched to its verdict, battle 2 is corrected, and the chronicle agrees", async ({
  page: gm,
  browser,
  server,
}) => {
  const { link } = await server.campaign();
  const player = await (await browser.newContext({ ...PHONE, baseURL: server.url })).newPage();
  await open(gm, link("gm"));
  await open(player, link("republic"));

  await test.step("the landing is resolved in the app", async () => {
    await follow(gm, "Fight battle 1");
    await gm.getByLabel("No waves").check();
    await press(gm, "Begin the battle");
    await press(gm, "End movement");
    await shoot(gm, [TANK], "Auxilia I", 3);
    await shoot(gm, ["1st Platoon"], "Auxilia II", 3);
    await shoot(gm, ["2nd Platoon"], "Auxilia III", 3);
    await shoot(gm, ["3rd Platoon"], "Equites I", 3);
    await expect(region(gm, "The beach at Saguntum")).toContainText("the Romans learnt what a tank is for");
    await follow(gm, "To the war room");
  });

  await test.step("the player taps Ildum, sees the price, and leaves a tank behind", async () => {
    await follow(player, "Pick the next town");
    await town(player, "Bilbilis").tap();
    await expect(region(player, "Bilbilis")).toContainText("220 km from Saguntum: 9 fuel for each vehicle");
    await town(player, "Ildum").tap();
    await expect(region(player, "Ildum")).toContainText("Iberian caetrati of the Ilercavones");
    await player.getByLabel(`Take ${OTHER_TANK}`).uncheck();
    await expect(region(player, "Ildum")).toContainText("3 fuel, leaving 97");
    await press(player, "March on Ildum");
    await expect(heading(gm)).toHaveText("The heights of Ildum");
    await record(gm, "The Republic wins", async () => {
      await gm.getByRole("group", { name: "Ship’s crew" }).getByLabel("Ended").selectOption("Eliminated");
      await gm.getByLabel("Small arms").fill("60");
    });
    await press(region(gm, "Local recruits"), "Enlist");
    await follow(gm, "To the war room");
    await expectStock(gm, "Fuel", "97 of 100");
    await expect(region(gm, "Previously…")).toContainText("The heights of Ildum, 8 August 63 BC.");
  });

  await test.step("Rome holds Dertosa, and counter-attacks", async () => {
    await record(gm, "Rome wins");
    await follow(gm, "To the war room");
    await expect(region(gm, "What next")).toContainText("Aulus Terentius Corvinus is marching on Ildum");
    await record(gm, "The Republic wins");
    await follow(gm, "To the war room");
  });

  await test.step("the GM marches on Dertosa and Tarraco by keyboard", async () => {
    for (const name of ["Dertosa", "Tarraco"]) {
      await expect(town(gm, name)).toHaveAccessibleName(/open to attack/);
      await map(gm).press("v");
      await map(gm).press("ArrowUp");
      await expect(region(gm, "Saguntum")).toContainText("held by the Republic");
      await map(gm).press(name[0]);
      await button(gm, `March on ${name}`).press("Enter");
      await expect(heading(gm)).toContainText(name);
      await record(gm, "The Republic wins");
      await follow(gm, "To the war room");
    }
  });

  await test.step("the final assault fails", async () => {
    await expect(region(gm, "What next")).toContainText("final assault, on Tarraco");
    await record(gm, "The Republic wins", undefined, "The Republic wins the campaign");
    await follow(gm, "To the war room");
    await expect(heading(player)).toHaveText("The Republic wins the campaign");
    await expect(region(gm, "Epilogue")).toContainText("Ship’s crew did not live to see it");
    await expectStock(gm, "Fuel", "79 of 100");
  });

  await test.step("battle 2 turns out to have been at Valentia, and the crew lived", async () => {
    await follow(gm, "Read the chronicle");
    await gm
      .getByRole("article", { name: /Battle 2/ })
      .getByRole("link", { name: "Correct it" })
      .click();
    await gm.getByRole("combobox", { name: "Town" }).selectOption("Valentia");
    await gm.getByLabel("Small arms").fill("25");
    await gm.getByRole("group", { name: "Ship’s crew" }).getByLabel("Ended").selectOption("Routed");
    await press(gm, "Preview the correction");
    const preview = gm.getByRole("dialog");
    await expect(preview).toContainText("Battle 3 at Dertosa is in the way: Ilercavones caetrati I fought there");
    await press(preview, "Keep the recruits who joined");
    await expect(region(preview, "Stores")).toContainText("Small arms: 286, not 251.");
    await expect(region(preview, "Units")).toContainText("Ship’s crew is back from the dead.");
    await expect(region(preview, "The map")).toContainText("Valentia: the Republic’s, not Rome’s.");
    await expect(preview).toContainText("5 later battles would have begun differently");
    await expectAccessible(gm);
    await press(preview, "Apply the correction");
    await expect(gm.getByRole("main")).toContainText("Corrected. Place: Valentia, not Ildum.");
    await follow(gm, "The campaign as it stood");
    await expect(heading(gm)).toHaveText("After Battle 2 at Valentia");
    await expectStock(gm, "Small arms", "286 of 320");
    await expect(gm.getByRole("img", { name: /^A map/ })).toHaveAccessibleName(/holds Saguntum and Valentia\./);
  });

  await test.step("the exports tell it as corrected", async () => {
    await follow(gm, "Chronicle");
    const markdown = strFromU8(unzipSync((await download(gm, "Save for a blog")).buffer)["chronicle.md"]);
    for (const text of [markdown, String((await download(gm, "Save as a web page")).buffer)]) {
      expect(text).toContain("8 August 63 BC · Battle 2 at Valentia · The Republic wins");
      expect(text).toContain("Ship’s crew left the field");
      expect(text).toContain("wrote off 1 can of fuel and 25 boxes of cartridges");
      expect(text).toContain("Dertosa was not open to attack.");
      expect(text).toContain("The Republic holds 5 towns, Tarraco among them.");
      expect(text).not.toMatch(/Battle 2 at Ildum|did not live/);
    }
  });

  await press(gm, "Undo");
  await expect(region(gm, "Epilogue")).toContainText("The Republic holds 4 towns");
});

test("a photo reaches the players only once its note is public, and the saved page shows it offline @slow", async ({
  page,
  server,
}) => {
  const { id, link, home, send, view, tokens } = await server.campaign();
  await send({ type: "recordBattle", winner: "republic", town: "Saguntum" });
  await open(page, link("gm"));
  await open(page, `${home}/chronicle`);
  await press(page.getByRole("article"), "Add a note or photo");
  await page.getByLabel("Your words").fill("Ana’s <b>tanks</b>");
  await page.getByLabel("Private").check();
  const choose = (buffer: Buffer) =>
    page.getByLabel("Photos").setInputFiles({ name: "table.jpg", mimeType: "image/jpeg", buffer });
  await choose(Buffer.from("not a photo"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("JPEG, PNG or WebP");
  await choose(
    await sharp({ create: { width: 3200, height: 2400, channels: 3, background: "olive" } })
      .jpeg()
      .toBuffer(),
  );
  await expect(page.getByRole("dialog").getByRole("img")).toBeVisible();
  await press(page, "Add it to the chronicle");
  await expect(page.getByRole("article")).toContainText("Private. Ana’s <b>tanks</b>");

  const photos = `${server.url}/api/v1/campaigns/${id}/photos`;
  const as = (role: string) => ({ Authorization: `Bearer ${tokens[role]}` });
  const { photoId } = (await view()).chronicleNotes[0];
  const fetched = async () => (await fetch(`${photos}/${photoId}`, { headers: as("rome") })).status;
  expect(await fetched()).toBe(404);
  expect((await fetch(photos, { method: "POST", headers: as("spectator"), body: "x" })).status).toBe(403);
  expect((await server.call(`/campaigns/${id}/preview`, tokens.republic, {})).status).toBe(403);
  await press(page, "Change this note");
  await page.getByLabel("Private").uncheck();
  await press(page, "Save the note");
  expect(await fetched()).toBe(200);

  const html = String((await download(page, "Save as a web page")).buffer);
  await page.goto("about:blank");
  await page.context().setOffline(true);
  await page.setContent(html);
  await expect(page.getByRole("img", { name: "A photo of the table" })).toHaveJSProperty("naturalWidth", 1600);
  await expect(page.getByText("Ana’s <b>tanks</b>")).toBeVisible();
  await expectAccessible(page);
});

test("a click on any town's name picks that town @slow", async ({ page, server }) => {
  const { link, view } = await server.campaign();
  await open(page, link("gm"));
  for (const { name } of (await view()).towns) {
    await page.locator("svg text").getByText(name, { exact: true }).click({ force: true });
    await expect(town(page, name)).toHaveAttribute("aria-selected", "true");
  }
});

test("the GM adds a town by tapping the map, gives it away, and then plays without the map @slow", async ({
  page,
  server,
}) => {
  const { link } = await server.campaign();
  await open(page, link("gm"));
  await page.getByText("Change the map by hand").click();
  await follow(page, "Add a town, or change the campaign’s terms");
  await expect(heading(page)).toHaveText("Change the map");
  await awake(page);
  const drawing = await page.getByRole("img", { name: /^A map/ }).boundingBox();
  await page.mouse.click(drawing.x + drawing.width * 0.3, drawing.y + drawing.height * 0.55);
  await page.getByLabel("Name", { exact: true }).fill("Edeta");
  await page.getByLabel("Its people").fill("Edetani");
  await page.getByLabel(/^Saguntum \d\d km/).check();
  await press(page, "Add the town");
  await town(page, "Edeta").click();
  await page.getByText("Change the map by hand").click();
  await press(page, /^Give Edeta to the Republic/);
  await expect(town(page, "Saguntum")).toHaveAccessibleName("Saguntum, held by Rome, open to attack");

  await follow(page, "Add a town, or change the campaign’s terms");
  await press(page, "Length and victory");
  await page.getByLabel("Battles in the campaign").fill("3");
  await page.getByLabel("Play on the map").uncheck();
  await press(page, "Save");
  await follow(page, "To the war room");
  await expect(page.getByRole("main")).toContainText("battle 1 of 3");
  await expect(map(page)).toHaveCount(0);
});

import { expect } from "@playwright/test";
import {
  button,
  card,
  cardWith,
  expectStock,
  follow,
  heading,
  open,
  openUnit,
  press,
  region,
} from "../support/screens";
import { test } from "../support/served";

test("the GM adds a unit type and a unit, edits and retires it, and markup in its name stays text", async ({
  page,
  server,
}) => {
  await open(page, (await server.campaign()).link("gm"));
  await follow(page, "Roster");
  const dialog = page.getByRole("dialog");
  await follow(page, "Collection");
  await press(page, "Add a unit type");
  await dialog.getByLabel("Name").fill("Elephants");
  await dialog.getByLabel("Melee").fill("7");
  await press(dialog, "Save the type");

  const name = "<img src=x onerror=alert(1)>";
  await follow(page, "Roster");
  await press(page, /^Add a unit$/);
  await dialog.getByLabel("Type").selectOption("Elephants");
  await dialog.getByLabel("Name").fill(name);
  await press(dialog, "Add the unit");
  await expect(card(page, name)).toContainText(name);
  await expect(cardWith(page, name)).toContainText("Melee7");

  await openUnit(page, name);
  const form = region(page, "Edit");
  await form.getByLabel("Name").fill("Surus");
  await form.getByLabel("Hits taken").fill("9");
  await press(form, "Save the unit");
  await expect(form.getByRole("alert")).toContainText("would eliminate Surus");
  await form.getByLabel("Hits taken").fill("1");
  await form.getByLabel("Retired").check();
  await press(form, "Save the unit");
  await follow(page, "To the roster");
  await follow(page, "Eliminated or retired (1)");
  await expect(heading(page)).toHaveText("Eliminated or retired");
  await openUnit(page, "Surus");
  await expect(region(page, "Today")).toContainText("It has been retired.");
  await press(form, "Remove it");
  await expect(heading(page)).toHaveText("Roster");
  await expect(page.getByRole("link", { name: "Eliminated or retired" })).toHaveCount(0);
});

test("a correction needs a reason, stands in the ledger, and weakens the roster's fire", async ({ page, server }) => {
  await open(page, (await server.campaign()).link("gm"));
  await follow(page, "Stores");
  await press(page, "Correct a stock");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("combobox").selectOption("smallArms");
  await dialog.getByLabel("Remove").check();
  await dialog.getByLabel("Amount").fill("240");
  await dialog.getByLabel("Reason").fill("  ");
  await press(dialog, "Enter it in the ledger");
  await expect(dialog.getByRole("alert")).toHaveText("A reason cannot be blank.");
  await dialog.getByLabel("Reason").fill("Sea water in the hold");
  await press(dialog, "Enter it in the ledger");
  await expect(page.getByRole("row", { name: "Sea water" })).toContainText("−240");
  await expectStock(page, "Small arms", "80 of 320");
  await follow(page, "Roster");
  await expect(cardWith(page, "1st Platoon")).toContainText("Low on small arms: fires 2, not 3.");
});

test("a change that a page has not heard of is reported, and does not wipe what was typed", async ({
  page,
  server,
}) => {
  const campaign = await server.campaign();
  await page.route("**/events*", (route) => route.abort());
  await open(page, campaign.link("gm"));
  await open(page, `${campaign.home}/rules/edit`);
  await page.getByLabel("Turns in a battle").fill("9");
  await campaign.send({ type: "renameCampaign", name: "Friday club" });
  await press(page, "Save the house rules");
  await expect(page.getByText("The game has moved on")).toBeVisible();
  await expect(page.getByText("Friday club")).toBeVisible();
  await press(page, "Save the house rules");
  await follow(page, "Rules");
  await expect(page.getByText("or turn 9 ends")).toContainText("Our ruling");
});

test("the sample is three battles in, and can be played to the campaign's end @slow", async ({ page }) => {
  await open(page, "/");
  await button(page, "Open the sample").click();
  await expect(heading(page)).toHaveText("Before battle 4");
  await page.getByRole("link", { name: "Battle 1 at Saguntum" }).click();
  await expect(region(page, "Battle log")).toContainText("Shock of the artillery");
  await follow(page, "War room");
  // Rome's orders are given already. Later ones are ignored, and cost the GM no step.
  await follow(page, "Record a result");
  await press(page, "Reveal the orders");
  await follow(page, "War room");
  for (const verdict of ["Rome wins", "The Republic wins", "The Republic wins", "A draw"]) {
    await follow(page, "Record a result");
    await page.getByRole("radio", { name: verdict }).check();
    await press(page, "Record the result");
    await follow(page, "To the war room");
  }
  await expect(heading(page)).toHaveText("Rome wins the campaign");
  await expect(region(page, "Epilogue")).toContainText("was drawn, and a draw goes to Rome.");
});

test("a player arms the prisoners, but is sent no GM page and no other role's link @slow", async ({ page, server }) => {
  const campaign = await server.campaign();
  await open(page, campaign.link("republic"));
  await press(page, "Arm the prisoners");
  await expect(region(page, "Fill the bags")).toContainText("plus 1 black for mistrust of the prisoners");
  for (const path of ["/rules/edit", "/battles/new", "/battles/record"]) {
    await page.goto(campaign.home + path);
    await expect(heading(page)).toHaveText("This page is the GM’s");
  }
  const share = await (await page.request.get(`${campaign.home}/share`)).text();
  expect(Object.keys(campaign.tokens).filter((role) => share.includes(campaign.tokens[role]))).toEqual(["republic"]);
});

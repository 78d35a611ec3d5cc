import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { expectAccessible } from "../support/accessible";
import { button, card, open, press, region, reload } from "../support/screens";
import { LAN_NAME, PHONE, test } from "../support/served";

const redArmy = (page: Page) => region(card(page, "The pass at dusk"), "Red army");
const menu = (side: Locator) => side.getByRole("combobox", { name: "Army" });
const shown = (side: Locator) => menu(side).locator("option:checked");
const legions = (side: Locator) => side.getByRole("status", { name: "Legion" });

async function saveAs(page: Page, name: string) {
  await press(redArmy(page), "More: Legion");
  await press(redArmy(page), "Save the army");
  await page.keyboard.type(`${name}\n`);
  await expect(shown(redArmy(page))).toHaveText(name);
}

test("armies are saved, passed on by link and by file over plain http, and fielded @slow", async ({
  page,
  browser,
  server,
}) => {
  const origin = server.url.replace(/\/\/[^:]+/, `//${LAN_NAME}`);
  await open(page, `${origin}/games/warmaster`);
  await press(card(page, "The pass at dusk"), "Choose the forces");
  await saveAs(page, "Tenth <b>");
  await saveAs(page, "Fifth");
  await press(page, "Pass on Tenth <b>");
  await press(page, "Copy");
  await expect(button(page, "Copied")).toBeVisible();
  await expectAccessible(page);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");
  await press(page, "Pass on Fifth");
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the file").click()]);

  // The friend's browser holds an army as version 0.1.0 kept it.
  const friend = await (await browser.newContext(PHONE)).newPage();
  await open(friend, origin);
  const army = (list: string, entry: string) => ({ list, lines: [{ entry, count: 2 }] });
  const old = JSON.stringify({ red: army("roman", "legion"), blue: army("celtiberian", "warriors") });
  await friend.evaluate((old) => localStorage.setItem("forces.warmaster.pass", old), old);
  await open(friend, link);
  await expect(legions(redArmy(friend))).toHaveText("4");
  await press(redArmy(friend), "More: Legion");
  await press(friend, "Keep it");
  await expectAccessible(friend);
  await press(friend, "Put it away");
  await expect(shown(redArmy(friend))).toHaveText("The pass at dusk: Red army");
  await expect(legions(redArmy(friend))).toHaveText("2");

  const picker = friend.getByLabel("Open an army file");
  await picker.setInputFiles({ name: "list.txt", mimeType: "text/plain", buffer: Buffer.from("Five legions") });
  await expect(region(friend, "Your armies").getByRole("alert")).toContainText("not JSON");
  // As Notepad saves it with "Unicode" chosen.
  const buffer = Buffer.from(`\uFEFF${readFileSync(await file.path(), "utf8")}`, "utf16le");
  await picker.setInputFiles({ name: file.suggestedFilename(), mimeType: "application/json", buffer });
  await expect(shown(redArmy(friend))).toHaveText("Fifth (passed to you)");
  await press(card(friend, "The pass at dusk"), "Begin the battle");
  await expect(region(friend, "Red army")).toContainText("Legion 5");

  const { link: seatLink, home } = await server.campaign();
  await open(friend, origin + seatLink("gm"));
  await open(friend, `${origin}${home}/episodes/new/warmaster`);
  await menu(region(friend, "Red army")).selectOption("Tenth <b>");
  await expect(legions(region(friend, "Red army"))).toHaveText("4");
});

test("an army is updated, renamed and removed, and each can be undone @slow", async ({ page }) => {
  await open(page, "/games/warmaster");
  await press(card(page, "The pass at dusk"), "Choose the forces");
  await saveAs(page, "Tenth");
  await press(redArmy(page), "More: Legion");
  await press(redArmy(page), "Save the army");
  await press(page, "Update “Tenth”");
  await expect(card(page, "Tenth")).toContainText("8 units");
  await press(redArmy(page), "Undo");
  await expect(shown(redArmy(page))).toHaveText("Tenth (changed)");

  await press(page, "Rename Tenth");
  await page.getByRole("textbox", { name: "Name" }).fill("Ninth");
  await press(page, "Rename it");
  await expect(card(page, "Ninth")).toBeVisible();
  await press(page, "Undo");
  await press(page, "Remove Tenth");
  await expect(region(page, "Your armies")).toContainText("None yet");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await reload(page);
  await expect(card(page, "Tenth")).toContainText("7 units");
});

import { expect, type Page } from "@playwright/test";
import { withRoundNumbers } from "../support/numbers";
import {
  button,
  expectStock,
  follow,
  heading,
  open,
  openUnit,
  panel,
  press,
  region,
  shoot,
  unit,
} from "../support/screens";
import { testAlone } from "../support/served";

const GUNS = ["Field gun “Ebro”", "Field gun “Turia”"];
const TANKS = ["T-26 “Libertad”", "T-26 “Pasionaria”"];

async function setRomesBag(page: Page, white: number, black: number) {
  await page.getByLabel("Rome: white").fill(String(white));
  await page.getByLabel("Rome: black").fill(String(black));
}

async function typeRoundNumbers(page: Page) {
  const { shock, ...rules } = withRoundNumbers();
  await page.getByLabel("Rome’s army is").selectOption("A fixed list");
  await page.locator('[name="shock"]').fill(shock.join(", "));
  for (const [rule, value] of Object.entries(rules)) {
    const fields =
      typeof value === "number" ? [[rule, value]] : Object.entries(value).map(([key, one]) => [`${rule}.${key}`, one]);
    for (const [name, number] of fields) await page.locator(`[name="${name}"]`).fill(String(number));
  }
}

async function letSlingersHitTanks(page: Page) {
  await follow(page, "Check which miniatures you own");
  await press(page, "Edit the type T-26 tank");
  await page
    .getByRole("dialog")
    .getByLabel(/^Armoured/)
    .uncheck();
  await press(page, "Save the type");
  await follow(page, "War room");
}

/** Rome's bag is all black for this one, so the app's own secure draws have a known outcome. */
async function drawnInTheApp(page: Page) {
  await follow(page, "Fight battle 1");
  await page.getByLabel("No waves").check();
  await press(page, "Begin the battle");
  await page.getByLabel(TANKS[0]).check();
  await press(page, "End movement");
  await shoot(page, [GUNS[0]], "Cohors I");
  await expect(panel(page)).toContainText("Cohors I routs");
  await shoot(page, [TANKS[0]], "Auxilia I");
  await shoot(page, ["Maxim section"], "Auxilia II");
  await shoot(page, ["1st Platoon"], "Auxilia III");
  await expect(heading(page)).toHaveText("The Republic wins");

  const cohort = region(page, "Defections").getByRole("listitem").filter({ hasText: "Cohors I" });
  await press(cohort, "Draw 5 counters");
  await press(cohort, "Enlist");
  await expect(cohort).toContainText("came over to the Republic");
  const auxiliaries = region(page, "Defections")
    .getByRole("listitem")
    .filter({ hasText: /^Auxilia I / });
  await press(auxiliaries, "Draw 5 counters");
  await press(auxiliaries, "Decline");
  await press(region(page, "Local recruits"), "Decline");
}

async function typedIn(page: Page) {
  await follow(page, "Fight battle 2");
  await page.getByRole("combobox", { name: "Town" }).selectOption("");
  await page.getByLabel("No waves").check();
  await press(page, "Begin the battle");
  await unit(page, TANKS[1]).click();
  await page.getByLabel("Into its flank or rear").check();
  await expect(unit(page, "Equites I")).toContainText(/Win \d+%/);
  await unit(page, "Equites I").click();
  await press(page, "End movement");

  for (const name of [...GUNS, "Auxilia I"]) await unit(page, name).click();
  await expect(panel(page)).toContainText("Costs 8 of 196 artillery shells");
  await expect(panel(page)).toContainText("first put 2 black in Rome’s bag (20 white, 6 black)");
  await expect(button(panel(page), "7 black")).toBeDisabled();
  await press(panel(page), "3 black");
  await shoot(page, ["1st Platoon"], "Auxilia II", 3);
  await shoot(page, ["2nd Platoon"], "Auxilia III", 3);
  await press(page, "End shooting");
  await press(page, "End movement");
  await shoot(page, ["Funditores I"], TANKS[0], 1);
  await press(page, "End shooting");

  await press(page.getByRole("group", { name: /draw 6 from the Republic’s bag/ }), "5 white");
  await press(page.getByRole("group", { name: /4 from Rome’s bag/ }), "2 white");
  await expect(heading(page)).toHaveText("The Republic wins");
  await expect(region(page, "The last draw")).toContainText("Equites I is eliminated");
}

async function recordedByForm(page: Page) {
  await follow(page, "Record a result");
  await page.getByRole("radio", { name: "The Republic wins" }).check();
  await page.getByRole("combobox", { name: "Town" }).selectOption("");
  await page.getByLabel("Small arms").fill("40");
  await page.getByRole("group", { name: TANKS[0] }).getByLabel("Fuel").fill("9");
  await page.getByRole("group", { name: "Ship’s crew" }).getByLabel("Ended").selectOption("Eliminated");
  await press(page, "Record the result");
  await expect(region(page, "Losses")).toContainText("Ship’s crewEliminated");
  // Its one hit dates from the battle before.
  await expect(region(page, "Losses")).not.toContainText(TANKS[0]);
}

testAlone(
  "three battles, fought three ways, leave the right books after the server is killed",
  async ({ page, server }) => {
    await open(page, "/new");
    await page.getByLabel("Campaign name").fill("Thursday club");
    await page.getByText("Change the house rules first").click();
    await typeRoundNumbers(page);
    await setRomesBag(page, 0, 12);
    await button(page, "Land the ship").click();
    await expect(heading(page)).toHaveText("The landing");

    await letSlingersHitTanks(page);
    await drawnInTheApp(page);
    await follow(page, "Rules");
    await follow(page, "Change the house rules");
    await setRomesBag(page, 20, 4);
    await press(page, "Save the house rules");
    await follow(page, "War room");
    await typedIn(page);
    await follow(page, "To the war room");
    await recordedByForm(page);

    await server.kill();
    await server.start();
    await open(page, "/");
    await page.getByRole("link", { name: "Thursday club" }).click();
    await expect(heading(page)).toHaveText("Before battle 4");
    await expectStock(page, "Fuel", "89 of 100");
    await expectStock(page, "Small arms", "267 of 320");
    await expectStock(page, "Tank shells", "117 of 120");
    await expectStock(page, "Artillery shells", "188 of 200");
    await expect(region(page, "Fill the bags")).toContainText("The Republic 23 white · 4 black");
    await expect(region(page, "Fill the bags")).toContainText("plus 3 white for 3 wins in a row");
    await expect(region(page, "Fading shock").locator("[aria-current]")).toContainText("Battle 4: 1 black");

    await follow(page, "Roster");
    await openUnit(page, "Cohors I");
    await expect(page.getByRole("main")).toContainText("The Republic · Came over from Rome");
    await expect(region(page, "History")).toContainText("Battle 1 at Saguntum, lost: routed");
    await follow(page, "Roster");
    await openUnit(page, TANKS[0]);
    await expect(region(page, "Today")).toContainText("1 hit taken");
    await follow(page, "Stores");
    await expect(page.getByRole("row", { name: /^Battle 2/ })).toHaveText("Battle 2−1−6−8");
  },
);

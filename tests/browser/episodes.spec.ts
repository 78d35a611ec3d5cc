import { expect, type Page } from "@playwright/test";
import {
  button,
  card,
  expectStock,
  follow,
  heading,
  open,
  openUnit,
  panel,
  press,
  region,
  reload,
  roll,
  unit,
} from "../support/screens";
import { PHONE, test } from "../support/served";

test.use(PHONE);

test.beforeEach(async ({ page, server }) => {
  await open(page, (await server.campaign()).link("gm"));
  await follow(page, "Play another game");
});

async function tap(page: Page, ...units: string[]) {
  for (const name of units) await unit(page, name).click();
}

async function step(page: Page, ...names: string[]) {
  for (const name of names) await press(panel(page), name);
}

/** Cuts the game to one turn, on the form for the stand-in tables. */
async function beginShort(page: Page, episode: string, table: string, field: string) {
  await card(page, episode).getByRole("link", { name: "Change the units or the stakes" }).click();
  await page.locator("summary", { hasText: table }).click();
  await page.getByLabel(field).fill("1");
  await press(page, "Save the tables");
  await expect(page.getByText("Saved, with 1 figure changed.")).toBeVisible();
  await press(page, "Begin the episode");
  await expect(panel(page)).toContainText("Turn 1");
}

async function goHome(page: Page, verdict: string) {
  await expect(heading(page)).toHaveText(verdict);
  await expect(heading(page)).toBeInViewport();
  await follow(page, "To the war room");
}

async function expectStrength(page: Page, name: string, strength: string) {
  await follow(page, "Roster");
  await expect(card(page, name).getByRole("img", { name: `Strength ${strength}` })).toBeVisible();
}

test("ANTS: a colony wins the Republic two whites for its next bag @slow", async ({ page }) => {
  await expect(card(page, "Something in the crates")).toContainText("the Republic’s bag gains 2 white");
  await beginShort(page, "Something in the crates", "Turn limits", "Turns in any other battle");
  await step(page, "End movement", "End squirting");
  await tap(page, "Ant warriors", "Termite workers");
  await step(page, "Charge", "End movement", "End squirting");
  await expect(panel(page)).toContainText("Killed in Termite workers in one round");
  await roll(page, 1, 1, 1, 1, 1, 6, 4, 1, 2, 2);
  await expect(region(page, "Battle log")).toContainText("Termite workers");
  await step(page, "End the turn");

  await goHome(page, "The Republic wins");
  await expect(region(page, "Fill the bags")).toContainText("22 white");
  await expect(region(page, "So far")).toContainText("Episode: Something in the crates");
});

test("When Ants Attack: the queen dies, at a price in fuel, cartridges and men", async ({ page }) => {
  await press(card(page, "The thing in the silver mine"), "Play it at a real table");
  await roll(page, 1);
  await tap(page, "Maxim section", "Queen");
  await expect(panel(page)).toContainText("8+ on two dice");
  await roll(page, 1, 1);
  await step(page, "End the party’s phase");
  await roll(page, 6);
  await step(page, "None is in reach");
  await tap(page, "1st Platoon");
  await roll(page, 6, 6);
  await press(panel(page), /^Nothing$/);
  for (let ant = 0; ant < 8; ant++) await roll(page, 1);
  await step(page, "End the turn");
  await reload(page);
  await roll(page, 2);
  await tap(page, "Flamethrower", "Queen");
  await expect(panel(page)).toContainText("Costs the campaign 4 fuel.");
  await roll(page, 6, 1);

  await expect(region(page, "The stakes")).toContainText("Iberian scutarii");
  await goHome(page, "The Republic wins");
  await expectStock(page, "Small arms", "316");
  await expectStock(page, "Fuel", "96");
  await expect(page.getByText("battle 2 of 7")).toBeVisible();
  await expect(region(page, "So far")).toContainText("Battle 1 at Saguntum: The thing in the silver mine");
  await follow(page, "Roster");
  await openUnit(page, "1st Platoon");
  await expect(region(page, "History")).toContainText("won: stood with 1 hit");
});

test("Warmaster: the tribes win on points, and the streak begins @slow", async ({ page }) => {
  await beginShort(page, "The muster of the tribes", "Skirmishers and game length", "Turns in a game");
  await step(page, "End the command phase", "End the shooting phase");
  await tap(page, "1st Platoon", "Maxim section");
  await step(page, "40");
  await expect(panel(page)).toContainText("Command 9, Distance −1: 8 or less");
  await roll(page, 4, 4);
  await step(page, "End the command phase");
  await tap(page, "Maxim section", "Legion 1");
  await roll(page, 4, 5, 1, 1, 1, 1, 2, 3);
  await expect(panel(page)).toContainText("Move Legion 1 back 5 cm");
  await step(page, "End the shooting phase", "No wounded unit is alone");

  await goHome(page, "The Republic wins");
  await expectStock(page, "Small arms", "316");
  await expect(region(page, "Fill the bags")).toContainText("21 white");
  await expect(region(page, "So far")).toContainText("Battle 1 at Saguntum: The muster of the tribes");
});

test("Antares: the beacon is lost, with the fuel at stake and part of a platoon @slow", async ({ page }) => {
  await beginShort(page, "The beacon in the olive grove", "Rules", "Turns in a game");
  await step(page, "Concord", "Give the order");
  await tap(page, "1st Platoon");
  await roll(page, 2, 3, 9, 9, 9);
  await expect(panel(page)).toContainText("In the second edition");
  await roll(page, 9, 9);
  await step(page, "Takes the losses", "Remove 2 models");
  await step(page, "Concord", "Run", "Give the order", "Concord", "Run", "Give the order");
  for (let squad = 0; squad < 4; squad++) await step(page, "Down", "Give the order");
  await button(page.getByRole("group", { name: "Concord hold" }), "1").click();
  await step(page, "End the battle");

  await goHome(page, "The Republic loses");
  await expectStock(page, "Fuel", "90");
  await expectStrength(page, "1st Platoon", "3 of 4");
});

test("an episode is begun on screen from its card, and the computer finishes it @slow", async ({ page, server }) => {
  const { link, home, view } = await server.campaign();
  await open(page, link("gm"));
  await open(page, `${home}/episodes/new`);
  await press(card(page, "The beacon in the olive grove"), "Play it on screen");
  await expect(page.getByRole("group", { name: "Algoryn" })).toContainText("You.");
  await press(page, "Menu");
  await press(page, "End the battle");
  await press(page, "Let the computer finish for Algoryn");
  await button(page, "Skip to the result").click();
  await expect.poll(async () => (await view()).episode, { timeout: 90_000 }).toBeNull();
});

test("a lost campaign says so before its last battle, and in that battle's report @slow", async ({ page, server }) => {
  const { link, home, send } = await server.campaign({ battles: 3, townsToWin: 2 });
  await send({ type: "recordBattle", winner: "republic", town: "Dertosa" });
  await open(page, link("gm"));
  await expect(page.getByText("It holds 1, and has at most 1 attack left")).toBeVisible();
  await expect(page.getByText("Victory is out of reach.")).toHaveCount(0);
  await send({ type: "recordBattle", winner: "rome", town: "Tarraco" });
  await expect(page.getByText("Victory is out of reach.")).toBeVisible();
  await send({ type: "recordBattle", winner: "republic", town: "Dertosa" });
  await open(page, `${home}/battles/3`);
  await expect(heading(page)).toHaveText("Rome wins the campaign");
  await expect(page.getByText("The Republic wins. The Republic holds 1 town, and needed 2.")).toBeVisible();
  await expect(page.getByText("None was recorded.")).toBeVisible();
});

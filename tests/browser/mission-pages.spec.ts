import { expect, type Page } from "@playwright/test";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { expectAccessible } from "../support/accessible";
import { THE_WELL } from "../support/own-mission";
import { follow, heading, open, panel, press, region } from "../support/screens";
import { test } from "../support/served";
import type { Server } from "../support/server";

async function withMission(page: Page, server: Server, changes: Partial<Mission> = {}) {
  const campaign = await server.campaign({ romanArmy: "budget" });
  expect((await campaign.send({ type: "saveMission", mission: { ...THE_WELL, ...changes } })).status).toBe(200);
  await open(page, campaign.link("gm"));
  return campaign;
}

const pick = (page: Page, label: string) => page.getByRole("combobox", { name: "Mission" }).selectOption({ label });
const wood = (page: Page) => page.getByRole("row", { name: /Wood/ });

test("MS-6 the GM picks a mission and a table, and every seat and the sheet follow", async ({ page, server }) => {
  const { home, link } = await withMission(page, server, {
    comes: { ...THE_WELL.comes, attacker: "rome" },
    romanBudget: { attacking: 150, defending: 100 },
    attacker: { ...THE_WELL.attacker, reserve: { percent: 50, turn: 3 } },
  });
  await page.setViewportSize({ width: 360, height: 800 });
  await open(page, `${home}/battles/new`);
  await pick(page, "The well");
  await expect(page.getByRole("radio", { name: "Rome", exact: true })).toBeChecked();
  await expect(region(page, "The field")).toContainText("There is <b>one</b> well for miles.");
  await expect(region(page, "The field")).toContainText("If Rome wins: the stores lose 4 fuel.");
  await expect(region(page, "Rome")).toContainText(/plus 50% for this mission.*at the south edge on turn 3/);

  await page.getByText("The table plan").click();
  await expect(wood(page)).toContainText("8″ × 6″6″ from west, 15″ from north");
  await page.getByLabel("Your table").selectOption("Another size");
  await page.getByLabel("West to east").fill("2");
  await expect(page.getByText("Give two lengths")).toBeVisible();
  await page.getByLabel("West to east").fill("96");
  await page.getByLabel("West to east").press("Enter");
  await page.getByLabel("Measured in").selectOption("Centimetres");
  await expect(wood(page)).toContainText("41 × 15 cm");
  await expectAccessible(page);
  await press(page, "Begin the battle");
  await expect(panel(page)).toContainText("Turn 1");

  await open(page, `${home}/print/battle-sheet`);
  await expect(page.getByRole("main")).toContainText(/Turns held.*\(on turn 3\).*moves and ranges stay as they are/);
  await expect(wood(page)).toContainText("41 × 15 cm");
  await open(page, `${home}/screen`);
  await expect(page.getByRole("main")).toContainText(/Rome must hold the well.*0 of 2 turns held/);
  await open(page, link("republic"));
  await page.getByRole("link", { name: /The well.*Briefing and table plan/ }).click();
  await expect(page.getByRole("img", { name: "Plan of the table: The well" })).toBeVisible();
});

test("MS-1 the set-up page says when a mission lacks what it needs", async ({ page, server }) => {
  const objective = { kind: "exit", by: "attacker", edge: "north", units: "vehicles", percent: 50 } as const;
  const { home } = await withMission(page, server, { objective, markers: [] });
  await open(page, `${home}/battles/new`);
  await pick(page, "The well");
  const tanks = await page.getByRole("checkbox", { name: /^T-26/ }).all();
  for (const tank of tanks) await tank.uncheck();
  await expect(region(page, "The field")).toContainText(
    "This will be a pitched battle: “The well” needs the Republic to field one of its vehicles.",
  );
  await tanks[0].check();
  await expect(region(page, "The field")).toContainText("take half of its vehicles off the north edge");
});

test("MS-1 a recorded mission brings its effects, and a correction keeps them as they were", async ({
  page,
  server,
}) => {
  const { home, send } = await withMission(page, server);
  await open(page, `${home}/battles/record`);
  await pick(page, "The well");
  await page.getByRole("radio", { name: "The Republic wins" }).check();
  await press(page, "Record the result");
  await expect(region(page, "The well")).toContainText("The Republic’s bag gains 2 white");
  await follow(page, "To the war room");
  await expect(page.getByText("plus 2 white from “The well”")).toBeVisible();

  await send({ type: "saveMission", mission: { ...THE_WELL, loss: { stocksLost: { fuel: 9 } } } });
  await open(page, `${home}/battles/1`);
  await follow(page, "Correct it");
  await expect(region(page, "The result")).toContainText(/The well \(as recorded\).*the stores lose 4 fuel/);
  await page.getByLabel("Rome wins").check();
  await press(page, "Preview the correction");
  await press(page, "Apply the correction");
  await expect(heading(page)).toHaveText("Rome wins");
  await expect(region(page, "The well")).toContainText("The stores lose 4 fuel.");
});

test("a campaign without missions has a table plan, and no mission to pick", async ({ page, server }) => {
  const { home, link } = await server.campaign({}, { missions: [] });
  await open(page, link("gm"));
  await open(page, `${home}/battles/new`);
  await page.getByText("The table plan").click();
  await expect(page.getByRole("row", { name: /Sand/ })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/mission|withdraw/i);
});

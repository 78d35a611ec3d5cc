import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { STANDARD_MISSIONS } from "@/lib/campaign/missions/standard";
import { TABLE } from "@/lib/rulesets/time-conquistadors/missions/constants";
import { expectAccessible } from "../support/accessible";
import { awake, button, card, follow, heading, open, press, region, reload } from "../support/screens";
import { PHONE, test } from "../support/served";
import { type Spot, touch } from "../support/virtual-table";

/** The manual's example, so that no test depends on a standard mission's figures. */
const TEMPLATE = JSON.parse(readFileSync("docs/reference/missions.md", "utf8").match(/```json\n([^`]+)```/)[1]);
const [WELL] = TEMPLATE.missions;

const SAVE = "Save the mission";
const END_PHASE = /^End (movement|shooting)/;

const field = (page: Page, label: string | RegExp) => page.getByLabel(label);
const goal = (page: Page) => page.getByRole("status", { name: "The goal" });
const fault = (page: Page) => page.getByRole("main").getByRole("alert");
const thing = (page: Page, name: string) => button(page.getByRole("group", { name: "The plan" }), name);
const unfold = (page: Page, title: string) => page.locator("summary", { hasText: title }).click();
const choose = (page: Page, name: string, label: string) =>
  page.getByRole("combobox", { name }).selectOption({ label });

/** Where a place on the plan is on the screen. It is taken from the drawing, which the buttons must line up with. */
async function pixel(page: Page, [x, y]: Spot) {
  const drawing = page.getByRole("img", { name: /^Plan of the table/ });
  await drawing.evaluate((svg) => svg.scrollIntoView({ block: "center" }));
  const table = await drawing.locator("> rect").evaluate((edge) => edge.getBoundingClientRect().toJSON());
  return { x: table.x + (table.width * x) / TABLE.width, y: table.y + (table.height * y) / TABLE.depth };
}

async function dragByMouse(page: Page, from: Spot, to: Spot) {
  const [start, end] = [await pixel(page, from), await pixel(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

async function dragByFinger(page: Page, from: Spot, to: Spot) {
  const [start, end] = [await pixel(page, from), await pixel(page, to)];
  await touch(page, "touchStart", start);
  await touch(page, "touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await touch(page, "touchMove", end);
  // A finger that lifts at speed is a flick, and Chromium takes the next tap as stopping it.
  await page.waitForTimeout(200);
  await touch(page, "touchEnd");
}

async function expectMeasures(page: Page, ...inches: number[]) {
  const fields = page.getByRole("group", { name: "What is selected" }).getByRole("spinbutton");
  await expect
    .poll(() => fields.evaluateAll((all: HTMLInputElement[]) => all.map((one) => one.valueAsNumber)))
    .toEqual(inches);
}

/** A phase in which nobody can act is skipped, so their number depends on the armies. */
async function endPhasesUntil(page: Page, reached: Locator) {
  for (;;) {
    await expect(reached.or(button(page, END_PHASE)).first()).toBeVisible();
    if (await reached.isVisible()) return;
    await press(page, END_PHASE);
  }
}

async function editWell(page: Page, server) {
  const campaign = await server.campaign(undefined, TEMPLATE);
  await open(page, campaign.link("gm"));
  await open(page, `${campaign.home}/missions/well/edit`);
  const saved = async () => (await server.call(`/campaigns/${campaign.id}/template`, campaign.tokens.gm)).body.missions;
  return { ...campaign, saved };
}

test("a GM writes a mission, tries it, and fights it at a real table and on screen @slow", async ({ page, server }) => {
  test.slow();
  const { link, home } = await server.campaign(undefined, TEMPLATE);
  await open(page, link("gm"));
  await follow(page, "Rules");
  await follow(page, "The missions");
  await follow(page, "The well");
  await follow(page, "Start a new one from this");
  await expect(field(page, "Mission’s name")).toHaveValue("The well (2)");
  await awake(page);
  await field(page, "Mission’s name").fill("The <b>spring</b>");

  await choose(page, "Add to the table", "Crag");
  await expectMeasures(page, 20, 21, 8, 6);
  await dragByMouse(page, [24, 24], [24, 18]);
  await expect(fault(page)).toContainText(/The marker “The well” is in .*, where no unit can go\./);
  await expect(button(page, SAVE)).toBeDisabled();
  await expect(button(page, "Try it")).toBeDisabled();
  await dragByMouse(page, [24, 18], [24.1, 38.1]);
  await expectMeasures(page, 24, 38);
  await expect(fault(page)).toHaveCount(0);
  await field(page, "Marker’s name").fill("The spring");
  await unfold(page, "Objective, turns and night");
  await field(page, "For how many turns").fill("1");
  await field(page, "Turn limit").fill("4");
  await expect(goal(page)).toHaveText("The Republic must take the spring by the end of turn 4.");
  await unfold(page, "Briefing and special rule");
  await field(page, /^Briefing \(/).fill("It rises among the tents.");
  await field(page, /^Special rule/).fill("Nobody drinks alone.");
  await unfold(page, "If Rome wins");
  const loss = page.getByRole("group", { name: "If Rome wins" });
  await expect(loss).not.toContainText("A town changes hands");
  await loss.getByLabel("Add an effect").selectOption({ label: "Rome’s budget" });

  await button(page, "Try it").click();
  const trial = region(page, "The trial");
  await expect(trial).toContainText("Finished: 200 of 200 battles", { timeout: 60_000 });
  await expect(trial.getByRole("group", { name: "The Republic wins" })).toContainText("by achieving the objective");
  await expect(trial).toContainText(/A battle usually lasts \d turns?/);
  await expectAccessible(page);

  await press(page, SAVE);
  await expect(heading(page)).toHaveText("The <b>spring</b>");
  await expect(region(page, "Briefing")).toContainText("Nobody drinks alone.");
  await expect(region(page, "Briefing")).toContainText("If Rome wins: Rome’s budget is 10% larger");

  await follow(page, "Share");
  const download = page.waitForEvent("download");
  await follow(page, "Save it as a template file");
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).missions).toMatchObject([
    WELL,
    {
      id: "theBSpringB",
      briefing: "It rises among the tents.",
      terrain: [{ kind: "wood" }, { kind: "stone", x: 24, y: 18 }],
      markers: [{ name: "The spring", x: 24, y: 38 }],
      loss: { budget: 10 },
    },
  ]);

  await test.step("at a real table, the players say who holds it", async () => {
    await setUpBattle(1, "At a real table");
    const holder = page.getByRole("group", { name: "Who holds the spring?" });
    await endPhasesUntil(page, holder);
    await press(holder, "The Republic");
    await press(page, END_PHASE);
    await expectVictory();
  });

  await test.step("on screen, the army deploys within reach of it", async () => {
    await setUpBattle(2, "On screen");
    await press(page, "Ready");
    await endPhasesUntil(page, heading(page).filter({ hasText: "wins" }));
    await expectVictory();
  });

  async function setUpBattle(number: number, where: string) {
    await open(page, home);
    await follow(page, `Fight battle ${number}`);
    await page.getByRole("radio", { name: where }).check();
    await page.getByRole("combobox", { name: /^Mission/ }).selectOption("theBSpringB");
    await expect(page.getByRole("main")).toContainText("It rises among the tents.");
    await press(page, "Begin the battle");
    await expect(page.getByRole("group", { name: "The mission" })).toContainText("must take the spring");
  }

  async function expectVictory() {
    await expect(heading(page)).toHaveText("The Republic wins");
    await expect(page.getByRole("main")).toContainText("had to take the spring");
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger moves and resizes things, and a zone only once it is tapped", async ({ page, server }) => {
    const { saved } = await editWell(page, server);
    await dragByFinger(page, [10, 24], [36, 26]);
    await expectMeasures(page, 32, 23, 8, 6);
    await dragByFinger(page, [40, 29], [44, 32]);
    await expectMeasures(page, 32, 23, 12, 9);
    await dragByFinger(page, [6, 42], [18, 42]);
    await expectMeasures(page, 32, 23, 12, 9);
    await thing(page, "The attacker’s zone").tap();
    await dragByFinger(page, [10, 42], [10, 10]);
    await expect(fault(page)).toContainText("zones overlap");
    await expectAccessible(page);
    await button(page, "Take back a change").tap();
    await press(page, SAVE);
    await expect(heading(page)).toHaveText("The well");
    expect(await saved()).toEqual([{ ...WELL, terrain: [{ kind: "wood", x: 38, y: 27.5, width: 12, depth: 9 }] }]);
  });
});

test("the plan works by keys and by figures, and an objective brings its markers @slow", async ({ page, server }) => {
  await editWell(page, server);
  await thing(page, "1. Wood").focus();
  for (const key of ["ArrowRight", "ArrowUp", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await expectMeasures(page, 6.5, 20.5, 8, 6.5);
  await field(page, /^Width/).clear();
  await field(page, /^Width/).pressSequentially("10.5\n");
  await field(page, /^Depth/).fill("0");
  await field(page, /^Depth/).blur();
  await expectMeasures(page, 6.5, 20.5, 10.5, 1);
  await thing(page, "1. Wood").press("Delete");
  await expect(thing(page, "1. Wood")).toHaveCount(0);
  await button(page, "Take back a change").click();
  await expect(thing(page, "1. Wood")).toBeVisible();

  await unfold(page, "Objective, turns and night");
  await choose(page, "What it must do", "Destroy stores");
  await field(page, "How many markers").fill("2");
  await expect(goal(page)).toContainText("must destroy the stores and the stores (2)");
  await expect(fault(page)).toHaveCount(0);
  await button(page, "See it with Rome attacking").click();
  await expect(goal(page)).toContainText("Rome must destroy");

  await choose(page, "What it must do", "Leave by an edge");
  await choose(page, "Which units", "Vehicles");
  await button(page, "Try it").click();
  await expect(region(page, "The trial")).toContainText("fought as a pitched battle: Rome has no vehicles");
});

test("an edit survives a reload and another device's change, and a clash is asked about @slow", async ({
  page,
  server,
}) => {
  const { send, saved } = await editWell(page, server);
  await field(page, "Mission’s name").fill("The deep well");
  await dragByMouse(page, [10, 24], [12, 24]);
  await reload(page);
  await expect(field(page, "Mission’s name")).toHaveValue("The deep well");
  await send({ type: "saveMission", mission: { ...WELL, name: "The dry well", turnLimit: 5 } });
  await expect(goal(page)).toContainText("turn 5");
  await expect(fault(page)).toContainText("Someone else has changed this to: The dry well");
  await button(page, "Keep mine").click();
  await press(page, SAVE);
  await expect(heading(page)).toHaveText("The deep well");
  expect(await saved()).toMatchObject([{ id: "well", turnLimit: 5, terrain: [{ x: 12 }] }]);
});

test("a GM adopts the standard missions, removes one and has it back, and a player only reads @slow", async ({
  page,
  server,
}) => {
  const { link, home } = await server.campaign(undefined, { missions: [] });
  const missions = page.getByRole("list", { name: "Missions" }).getByRole("listitem");
  const [{ name }] = STANDARD_MISSIONS;
  await open(page, link("gm"));
  await open(page, `${home}/missions`);
  await expect(page.getByRole("main")).toContainText("every battle is pitched");
  await press(page, "Adopt the standard missions");
  await expect(missions).toHaveCount(STANDARD_MISSIONS.length);
  for (const wayBack of ["Undo", "Adopt the standard missions"]) {
    await follow(page, name);
    await press(page, "Remove");
    await expect(missions).toHaveCount(STANDARD_MISSIONS.length - 1);
    await press(page.getByRole("main"), wayBack);
    await expect(card(page, name)).toBeVisible();
    await expect(page.getByText("The mission was removed.")).toHaveCount(0);
  }

  await follow(page, "Write a new mission");
  await expect(goal(page)).toContainText("must take the milestone");
  await press(page, SAVE);
  await expect(heading(page)).toHaveText("A new mission");

  await open(page, link("rome"));
  await open(page, `${home}/missions`);
  await follow(page, name);
  await expect(region(page, "The table")).toBeVisible();
  await expect(page.getByRole("link", { name: "Edit" })).toHaveCount(0);
});

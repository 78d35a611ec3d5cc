import { expect, type Page } from "@playwright/test";
import { button, follow, heading, open, openUnit, press, region } from "../support/screens";
import { test } from "../support/served";
import type { Server } from "../support/server";

const TANK = "T-26 “Libertad”";
const PRISONERS = "Moroccan regulares";

/** The GM's browser on one page of a campaign, whose other devices are the API. */
async function gmAt(page: Page, server: Server, path: string, ...commands: object[]) {
  const campaign = await server.campaign();
  const unit = async (name: string) => (await campaign.view()).units.find((one) => one.name === name);
  for (const command of commands) expect((await campaign.send(command)).status).toBe(200);
  await page.request.get(campaign.link("gm"), { maxRedirects: 0 });
  await open(page, campaign.home + path);
  return { ...campaign, unit, dialog: page.getByRole("dialog") };
}

const line = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const choose = (page: Page, name: string) => page.getByRole("radio", { name }).check();
const sent = async (page: Page) => (await page.waitForRequest("**/commands*")).postDataJSON();
const LANDING = { type: "recordBattle", winner: "republic", town: "Saguntum" };

test.describe("a form and another device", () => {
  test("a unit's untouched fields follow the game, and only the changed one is sent", async ({ page, server }) => {
    const { send, unit } = await gmAt(page, server, "/roster");
    const unitId = (await unit(PRISONERS)).id;
    await openUnit(page, PRISONERS);
    const form = region(page, "Edit");
    await form.getByLabel("Hits taken").fill("1");
    await send({ type: "renameUnit", unitId, name: "Tabor" }, "republic");
    await send({ type: "armPrisoners", unitId }, "republic");
    await expect(form.getByLabel("Ready")).toBeChecked();
    const [command] = await Promise.all([sent(page), press(form, "Save the unit")]);
    expect(command).toEqual({ commandId: expect.any(String), expectedVersion: 2, type: "editUnit", unitId, hits: 1 });
    expect(await unit("Tabor")).toMatchObject({ status: "ready", hits: 1 });
  });

  test("the record and set-up forms follow a player's recruit and march", async ({ page, server }) => {
    const { send, view, unit, home } = await gmAt(page, server, "/battles/record", LANDING);
    await choose(page, "The Republic wins");
    await send({ type: "enlist", offerId: (await view()).offers[0].id, name: "Edetani" }, "republic");
    const { id: tankId } = await unit(TANK);
    await send({ type: "planMarch", town: "Valentia", leftBehind: [tankId] }, "republic");
    await expect(line(page, TANK)).toContainText("did not fight");
    const [command] = await Promise.all([sent(page), press(page, "Record the result")]);
    expect(command).toMatchObject({ town: "Valentia", marchFuel: 1 });
    expect(command.units.map(({ unitId }) => unitId)).toContain((await unit("Edetani")).id);

    await send({ type: "undo" });
    await open(page, `${home}/battles/new`);
    await page.getByRole("checkbox", { name: "Maxim section" }).uncheck();
    await expect(page.getByRole("checkbox", { name: TANK })).not.toBeChecked();
    await send({ type: "planMarch", town: "Ildum", leftBehind: [] }, "republic");
    await expect(page.getByRole("checkbox", { name: TANK })).toBeChecked();
    await press(page, "Begin the battle");
    const { battle } = await view();
    expect(battle.town).toBe("Ildum");
    expect(battle.units.map(({ name }) => name)).toEqual(expect.arrayContaining([TANK, "Edetani"]));
    expect(battle.units.map(({ name }) => name)).not.toContain("Maxim section");
  });

  test("a tank with losses entered is not unticked by a player's orders unseen", async ({ page, server }) => {
    const { send, view, unit } = await gmAt(page, server, "/battles/record", LANDING);
    await choose(page, "Rome wins");
    await line(page, TANK).getByLabel("Hits taken").selectOption("2");
    await send({ type: "planMarch", town: "Valentia", leftBehind: [(await unit(TANK)).id] }, "republic");
    await expect(line(page, TANK).getByRole("alert")).toContainText("did not fight");
    await press(page, "Record the result");
    await expect(page.getByText("Choose which to keep")).toBeVisible();
    expect((await view()).battles).toHaveLength(1);
    await press(page, "Keep mine");
    await expect(page.getByText("Choose which to keep")).toBeHidden();
    await press(page, "Record the result");
    expect((await unit(TANK)).hits).toBe(2);
  });

  test("a note made private or removed elsewhere loses nothing, and the GM's notes clash", async ({ page, server }) => {
    const { send, view, dialog } = await gmAt(page, server, "/chronicle", LANDING, { type: "addNote", text: "Rain" });
    await press(page, "Change this note");
    await dialog.getByLabel("Your words").fill("Heavy rain");
    await send({ type: "editNote", noteId: (await view()).chronicleNotes[0].id, private: true });
    await press(dialog, "Save the note");
    await expect.poll(async () => (await view()).chronicleNotes).toMatchObject([{ text: "Heavy rain", private: true }]);

    await press(page, "Change this note");
    await dialog.getByLabel("Your words").fill("Hail");
    await send({ type: "removeNote", noteId: (await view()).chronicleNotes[0].id });
    await expect(page.getByText("That note has been removed.")).toBeVisible();
    await button(page, "Add a note or photo").first().click();
    await expect(dialog.getByLabel("Your words")).toHaveValue("Hail");
    await expect(dialog.getByLabel("Private")).toBeChecked();
    await page.keyboard.press("Escape");

    await follow(page, "War room");
    await press(page, "Write private notes");
    await dialog.getByRole("textbox").fill("Elephants next");
    await send({ type: "saveNotes", notes: "Buy dice" });
    await press(dialog, "Save the notes");
    await expect(dialog.getByText("Someone else has changed this to: Buy dice")).toBeVisible();
    expect((await view()).notes).toBe("Buy dice");
    await press(dialog, "Keep both");
    await press(dialog, "Save the notes");
    expect((await view()).notes).toBe("Buy dice\n\nElephants next");
  });
});

test.describe("what was typed", () => {
  test("outlasts Escape and an undo, and clearing it can be taken back", async ({ page, server }) => {
    const { send, dialog } = await gmAt(page, server, "/chronicle", LANDING);
    const words = dialog.getByLabel("Your words");
    const reopen = () => button(page, "Add a note or photo").first().click();
    await reopen();
    await words.fill("The mules bolted");
    await page.keyboard.press("Escape");
    await reopen();
    await expect(words).toHaveValue("The mules bolted");
    await expect(words).toBeFocused();
    await press(dialog, "Start again");
    await expect(words).toHaveValue("");
    await press(dialog, "Bring it back");
    await press(dialog, "Add it to the chronicle");
    await reopen();
    await expect(words).toHaveValue("");
    await send({ type: "undo" });
    await expect(words).toHaveValue("The mules bolted");
  });

  test("in a result outlasts Back, a reload and an undo; hits add to those brought", async ({ page, server }) => {
    const { send, view, unit, home } = await gmAt(page, server, "");
    await send({ type: "editUnit", unitId: (await unit(TANK)).id, hits: 2 });
    await follow(page, "Record a result");
    await choose(page, "The Republic wins");
    const hits = line(page, TANK).getByLabel("Hits taken");
    await expect(hits.getByRole("option")).toHaveText(["+0 = 2 of 5", "+1 = 3 of 5", "+2 = 4 of 5", "+3 = 5 of 5"]);
    await hits.selectOption("+1 = 3 of 5");
    for (const slip of ["eliminated", "standing"]) await line(page, TANK).getByLabel("Ended").selectOption(slip);
    await page.getByLabel("Small arms").first().fill("31");
    await page.getByLabel("Add another Roman unit").selectOption("veterans");
    await page.getByLabel("Name who joined").check();
    await page.getByRole("checkbox", { name: /^Veterani.*came over/ }).check();
    await page.goBack();
    await page.goForward();
    await open(page, `${home}/battles/record`);
    await press(page, "Record the result");
    const booked = await view();
    expect(booked.stocks.smallArms).toBe(289);
    expect(booked.units.find(({ type }) => type === "veterans")).toMatchObject({ side: "republic" });
    expect((await unit(TANK)).hits).toBe(3);

    await send({ type: "undo" });
    await open(page, `${home}/battles/record`);
    await expect(hits).toHaveValue("3");
    await expect(page.getByLabel("Small arms").first()).toHaveValue("31");
  });

  test("a result whose answer is lost leads to its battle, not to a blank form", async ({ page, server }) => {
    const { send, view, home } = await gmAt(page, server, "/battles/record");
    await choose(page, "Rome wins");
    await page.route("**/commands*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, "Record the result").click();
    await expect(page).toHaveURL(`${home}/battles/1`);
    expect((await view()).battles).toHaveLength(1);

    await open(page, `${home}/battles/record`);
    await send(LANDING);
    await expect(page.getByText("Battle 2 went into the books while this page was open.")).toBeVisible();
    await expect(button(page, "Record the result")).toBeHidden();
  });

  test("a correction keeps the march's fuel when the town is changed and changed back", async ({ page, server }) => {
    const marched = { type: "recordBattle", winner: "republic", town: "Valentia", marchFuel: 9 };
    const { send, view, home } = await gmAt(page, server, "", LANDING, marched);
    const correction = `${home}/history/${(await view()).battles[1].id}/correct`;
    await open(page, correction);
    const fuel = page.getByLabel("Burnt on the march");
    await page.getByLabel("Town").selectOption("Ildum");
    await expect(fuel).toHaveValue("");
    await page.getByLabel("Town").selectOption("Valentia");
    await expect(fuel).toHaveValue("9");
    await press(page, "Preview the correction");
    await expect(page.getByText("Nothing on the form has been changed yet.")).toBeVisible();

    await page.keyboard.press("Escape");
    await fuel.fill("5");
    await press(page, "Preview the correction");
    await press(page, "Apply the correction");
    expect((await view()).stocks.fuel).toBe(95);
    await send({ type: "undo" });
    await open(page, correction);
    await expect(fuel).toHaveValue("9");
    await press(page, "Bring it back");
    await expect(fuel).toHaveValue("5");
  });

  test("a preset changes only its own figures, at the start and in mid-campaign", async ({ page }) => {
    await open(page, "/new");
    await page.getByLabel("Campaign name").fill("Friday club");
    await page.getByText("Change the house rules first").click();
    await page.getByLabel("Turns in a battle").fill("9");
    await choose(page, "Easier");
    await button(page, "Land the ship").click();
    await expect(heading(page)).toHaveText("The landing");
    const home = new URL(page.url()).pathname;
    await open(page, `${home}/rules/edit`);
    await expect(page.getByLabel("Budget in the first battle")).toHaveValue("30");
    await page.getByLabel("Fire stopped by cover").fill("2");
    await press(page, "Harder");
    await press(page, "Save the house rules");
    const { rules } = await (await page.request.get(`/api/v1${home}`)).json();
    expect(rules).toMatchObject({ turnLimit: 9, cover: 2, firstBudget: 38, lastRomanArmy: { cohort: 6, veterans: 3 } });
  });

  test("the bench adopts the figure on the form, not the one last compared", async ({ page, server }) => {
    const { view } = await gmAt(page, server, "/forecast/bench");
    const cover = page.getByLabel("Fire stopped by cover");
    await cover.fill("3");
    await press(page, "Compare before and after");
    await cover.fill("2");
    await expect(region(page, "Before and after")).toContainText("You have changed the figures since");
    await press(page, "Adopt these rules");
    expect((await view()).rules.cover).toBe(2);
  });

  test("an army outlasts a change of list and the ready forces, and a table outlasts a reset", async ({ page }) => {
    await open(page, "/games/warmaster");
    const scenario = region(page, "Scenarios").getByRole("listitem").first();
    await press(scenario, "Choose the forces");
    const counts = () => scenario.getByRole("status").allTextContents();
    const ready = await counts();
    await button(scenario, /^More: /)
      .first()
      .click();
    const own = await counts();
    expect(own).not.toEqual(ready);
    const army = scenario.getByRole("combobox", { name: "Army" }).first();
    await army.selectOption("New: Celtiberian");
    await army.selectOption("Not saved: Late Republican Roman");
    await press(scenario, "Back to the ready forces");
    await press(scenario, "Use your own forces");
    expect(await counts()).toEqual(own);

    const tables = region(page, "Our stand-in tables");
    await tables.locator("summary").first().click();
    const figure = tables.getByRole("spinbutton").first();
    const standard = await figure.inputValue();
    const changed = String(Number(standard) + 1);
    await figure.fill(changed);
    await press(tables, "Save the tables");
    await press(tables, "Reset to ours");
    await expect(figure).toHaveValue(standard);
    await press(tables, "Bring it back");
    await expect(figure).toHaveValue(changed);
  });
});

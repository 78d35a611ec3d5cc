import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "../support/accessible";
import {
  awake,
  beginBattle,
  button,
  card,
  follow,
  heading,
  idle,
  open,
  panel,
  press,
  region,
  unit,
} from "../support/screens";
import { test } from "../support/served";
import { phonesAt } from "./phones";

const TANK = "T-26 “Libertad”";
const icon = (page: Page) => page.locator("link[rel=icon]");

async function addPlayer(gm: Page, name: string, side: string, units: string[]) {
  await press(gm, "Add a player");
  await gm.getByLabel("Name", { exact: true }).fill(name);
  await gm.getByRole("radio", { name: side }).check();
  await press(gm, "Add the player");
  if (units.length === 0) return;
  await press(gm, `Units and name: ${name}`);
  for (const one of units) await gm.getByRole("checkbox", { name: one }).check();
  await press(gm, "Save");
}

test("three players and a GM fight a turn from four devices, with the network cut once", async ({
  page: gm,
  browser,
  server,
}) => {
  const { link, home, view } = await server.campaign();
  await open(gm, link("gm"));
  await open(gm, `${home}/share`);
  await addPlayer(gm, "Ana", "The Republic", ["1st Platoon", "Maxim section"]);
  await addPlayer(gm, "Joan", "The Republic", [TANK, "2nd Platoon"]);
  await press(gm, "Link: Joan");
  const joansLink = await gm.getByRole("textbox", { name: "Joan link" }).inputValue();

  const phones = await phonesAt(browser, server, [link("republic"), joansLink, link("rome")]);
  const [ana, joan, marc] = phones;
  await press(region(ana, "Who are you?"), "Ana");
  await press(marc, "Your seat");
  await marc.getByLabel("Your name").fill("Marc");
  await press(marc, "Add your name");
  await press(region(marc, "Who are you?"), "Marc");
  await expect(card(ana, "Maxim section")).toBeInViewport();
  await expect(card(ana, "Maxim section")).toContainText("Fight: Yes Shoot: 4 at 24″ Move: 4″");
  await expect(card(ana, TANK)).toBeHidden();

  await open(gm, home);
  await beginBattle(gm, 1);
  for (const phone of phones) await phone.getByRole("link", { name: /^To the table/ }).click();
  for (const phone of phones) await expect(panel(phone)).toContainText("Turn 1");
  await expect(ana).toHaveTitle(/^● Your move · Battle/);
  await expect(icon(ana)).toHaveAttribute("href", /^data:/);
  await expect(unit(ana, TANK)).toBeDisabled();
  await press(ana, "I am ready");
  await expect(ana).toHaveTitle(/^Battle/);
  await expect(icon(ana)).toHaveAttribute("href", /icon\.svg/);
  await expect(panel(gm)).toContainText("Without waiting for Joan");

  await test.step("Joan plays on with no Wi-Fi, and only what is still in its phase goes through", async () => {
    await joan.context().setOffline(true);
    await joan.getByRole("checkbox", { name: TANK }).check();
    await button(joan, "End movement").click();
    await expect(panel(joan)).toContainText("The Republic shoots");
    await expect(joan.getByText("No connection. 2 changes are waiting")).toBeVisible();
    await expect(panel(gm)).toContainText("The Republic moves");
    await joan.context().setOffline(false);
    await expect(panel(gm)).toContainText("The Republic shoots");
  });

  for (const phone of [ana, joan]) await unit(phone, "Cohors I").click();
  await Promise.all([ana, joan].map((phone) => press(phone, "1 black")));
  await expect(unit(marc, "Cohors I").getByRole("img")).toHaveAccessibleName("Strength 3 of 5");
  await press(joan, "I am ready");
  await expect(panel(joan)).toContainText("Ready: Joan. Waiting for Ana.");
  await press(gm, "End shooting");

  await expect(marc).toHaveTitle(/^● Your move/);
  for (const name of ["Cohors II", "2nd Platoon"]) await unit(marc, name).click();
  await press(marc, "End, no shooting");
  await press(joan, /^Draw all/);
  for (const phone of [marc, ana]) await press(phone, "I am ready");
  await press(joan, "End the turn");
  for (const page of [gm, ...phones]) await expect(panel(page)).toContainText("Turn 2");
  for (const line of [`Joan: ${TANK} moves`, /Ana: .*1st Platoon fires/, "Marc: Cohors II charges"])
    await expect(region(gm, "Battle log")).toContainText(line);
  expect((await view()).stocks).toMatchObject({ fuel: 99, smallArms: 314 });
});

test("on screen, Rome is left to its named player, and the room is told once whom it waits for @slow", async ({
  page,
  server,
}) => {
  const { link, home, send } = await server.campaign();
  const rome = page.getByLabel("Rome: played by");
  await open(page, link("gm"));
  await open(page, `${home}/battles/new`);
  await page.getByRole("radio", { name: "On screen" }).check();
  await expect(rome).toHaveValue("standard");
  for (const name of ["Marc", "Julia"]) await send({ type: "addPlayer", name, side: "rome" });
  await expect(rome).toHaveValue("person");
  await press(page, "Begin the battle");
  await expect(panel(page)).toContainText("Rome deploys");
  await open(page, `${home}/screen`);
  await expect(panel(page).getByText("Waiting for")).toHaveText(["Waiting for Marc and Julia."]);
});

test("a tap that play has overtaken is taken back, and says why", async ({ browser, server }) => {
  const { link, home, send, view } = await server.campaign();
  await send({ type: "startBattle" });
  const [phone] = await phonesAt(browser, server, [link("republic")], `${home}/battles/1`);
  await phone.context().setOffline(true);
  await phone.getByRole("checkbox", { name: TANK }).check();
  const fuel = phone.getByRole("definition").first();
  await expect(fuel).toHaveText("99");
  const { id: battleId } = (await view()).battle;
  await send({ type: "act", battleId, action: { type: "setPhase", turn: 2, phase: "attackerMoves" } });
  await phone.context().setOffline(false);
  await expect(phone.getByText(`The moves (${TANK}) came too late`)).toBeVisible();
  await expect(phone.getByRole("checkbox", { name: TANK })).not.toBeChecked();
  await expect(fuel).toHaveText("100");
});

test("a hidden tab learns that it is its move, and the phone buzzes once @slow", async ({ browser, server }) => {
  const { link, send, view } = await server.campaign();
  await send({ type: "startBattle" });
  const [phone] = await phonesAt(browser, server, [link("rome")]);
  await press(phone, "Your seat");
  await press(phone, "Vibrate");
  await press(phone, "Play a sound");
  await expectAccessible(phone);
  await phone.evaluate(() => {
    navigator.vibrate = () => Boolean((document.body.dataset.buzzes = `${document.body.dataset.buzzes ?? ""}z`));
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await phone.waitForRequest(/events/);
  await send({ type: "act", battleId: (await view()).battle.id, action: { type: "endPhase", holdFire: true } });
  await expect(phone).toHaveTitle(/^● Your move · War room/);
  await expect(phone.locator("body")).toHaveAttribute("data-buzzes", "z");
});

test("the GM replaces one player's link, sits in their seat, and removes them @slow", async ({
  page: gm,
  browser,
  server,
}) => {
  const { link, home, send } = await server.campaign();
  await send({ type: "saveNotes", notes: "The garrison is weak." });
  await open(gm, link("gm"));
  await open(gm, `${home}/share`);
  for (const name of ["Ana", "Joan"]) await addPlayer(gm, name, "The Republic", []);
  await expectAccessible(gm);
  const [ana, joan] = await phonesAt(browser, server, [link("republic"), link("republic")]);
  await expectAccessible(ana);
  await press(ana, /^Ana$/);
  await press(joan, /^Joan$/);
  await expect(joan.getByRole("banner")).toContainText("Your seat: Joan");
  await press(gm, "Link: Ana");
  await press(gm, "Replace Ana’s link");
  await press(gm, "Replace both");
  await expect(ana.getByText("This link has been replaced")).toBeVisible();
  await ana.goto(link("republic"));
  await expect(ana).toHaveURL(/no-such-link/);

  await open(gm, home);
  await expect(button(gm, "Read your private notes")).toBeVisible();
  await press(gm, "Your seat");
  await press(gm.getByRole("dialog"), "Joan");
  await expect(region(gm, "My units")).toBeVisible();
  await expect(button(gm, "private notes")).toHaveCount(0);
  await press(gm, "Back to the GM’s seat");
  await follow(gm, "Share");
  await expect(heading(gm)).toHaveText("Share");
  await awake(gm);
  await expect(joan.getByText("This link has been replaced")).toBeHidden();
  await press(gm, "Units and name: Joan");
  await button(gm, "Remove Joan").click();
  await idle(gm);
  await expect(joan.getByText("This link has been replaced")).toBeVisible();
});

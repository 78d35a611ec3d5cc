import { expect } from "@playwright/test";
import {
  awake,
  beginBattle,
  button,
  card,
  expectStock,
  follow,
  heading,
  idle,
  open,
  panel,
  press,
  region,
  shoot,
  unit,
} from "../support/screens";
import { LAN_NAME, PHONE, test, testAlone } from "../support/served";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a one-off battle reaches its first draw in six taps, and can be fought to a result", async ({ page }) => {
    await open(page, "/");
    const taps = [
      page.getByRole("link", { name: "Fight a one-off battle" }),
      button(page, "Begin the battle"),
      button(page, "End movement"),
      unit(page, "1st Platoon"),
      unit(page, "Cohors I"),
      button(page, "Draw 3 counters"),
    ];
    for (const target of taps) {
      await awake(page);
      await target.tap();
      await idle(page);
    }
    await expect(region(page, "Battle log")).toContainText(
      /from Rome’s bag \(20 white, 7 black\)\. Chance of that draw: [\d.]+%/,
    );
    await shoot(page, ["2nd Platoon"], "Auxilia I", 3);
    await shoot(page, ["3rd Platoon"], "Auxilia II", 3);
    await shoot(page, ["4th Platoon"], "Auxilia III", 3);
    await shoot(page, ["Maxim section"], "Equites I", 3);
    await expect(heading(page)).toHaveText("The Republic wins");
    await press(page, "Undo");
    await expect(unit(page, "Maxim section")).toContainText("Fire 4");
  });

  test("a player acts in their own phases only, over plain http on a network name", async ({ page, server }) => {
    const campaign = await server.campaign();
    const unitIds = (await campaign.view()).units.filter(({ status }) => status === "ready").map(({ id }) => id);
    await campaign.send({ type: "startBattle", attacker: "republic", unitIds });
    await open(page, server.url.replace("127.0.0.1", LAN_NAME) + campaign.link("republic"));
    await follow(page, "To the table: your move");
    await press(page, "End movement");
    await shoot(page, ["1st Platoon"], "Cohors I");
    await press(panel(page), "Undo");
    await expect(page.getByText("Only the GM can take back a draw or a roll.")).toBeVisible();
    await press(page, "End shooting");
    await expect(panel(page)).toContainText("Waiting for Rome");
    await expect(unit(page, "Cohors II")).toBeDisabled();
    await press(page, /^More$/);
    await expect(button(page, "End the battle")).toBeVisible();
    await expect(button(page, "Set by hand")).toHaveCount(0);
  });
});

test.describe("in real time", () => {
  test.use({ realTime: true });

  test("a double tap applies once, and so does a retry whose first answer was lost", async ({ page, server }) => {
    const campaign = await server.campaign();
    // With its stream, the page would learn of the lost answer's command and need no retry.
    await page.route("**/events*", (route) => route.abort());
    await open(page, campaign.link("gm"));
    await beginBattle(page, 1);
    await button(page, "End movement").dblclick({ delay: 80 });
    await idle(page);
    expect(await campaign.view()).toMatchObject({ version: 2, battle: { phase: "attackerShoots" } });

    await page.route("**/commands*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await shoot(page, ["1st Platoon"], "Cohors I");
    await expect(region(page, "Battle log")).toContainText("1st Platoon fires 3");
    await expect(unit(page, "1st Platoon")).toContainText("Has fired");
    expect(await campaign.view()).toMatchObject({ version: 3, stocks: { smallArms: 317 } });
  });
});

testAlone(
  "closing the tab and killing the server in mid-battle loses nothing @slow",
  async ({ page, context, server }) => {
    await open(page, (await server.campaign()).link("gm"));
    await beginBattle(page, 1);
    await press(page, "End movement");
    await unit(page, "2nd Platoon").click();
    await expect(button(panel(page), "Undo")).toHaveCount(0);
    await press(panel(page), "Cancel");
    await shoot(page, ["1st Platoon"], "Auxilia I", 3);
    await page.close();
    await server.kill();
    await server.start();

    const reopened = await context.newPage();
    await open(reopened, "/");
    await reopened.getByRole("link", { name: "Thursday club" }).click();
    await expectStock(reopened, "Small arms", "317 of 320");
    await expect(region(reopened, "Stores")).toContainText("3 spent so far in battle 1.");
    await follow(reopened, "Roster");
    await expect(card(reopened, "Auxilia I")).toContainText("Battle 1 at Saguntum: routed.");
    await expect(card(reopened, "Auxilia I")).not.toContainText("Ready");
    await expect(region(reopened, "Rome")).toContainText("8 still standing in battle 1");
    await follow(reopened, "War room");
    await follow(reopened, "To the table: turn 1");
    await expect(unit(reopened, "1st Platoon")).toContainText("Has fired");
    await press(panel(reopened), "Undo the shot");
    await expect(unit(reopened, "Auxilia I")).toContainText("Morale 2");
  },
);

test("the GM sets hits, counters and the phase by hand, then abandons the battle @slow", async ({ page, server }) => {
  await open(page, (await server.campaign()).link("gm"));
  await beginBattle(page, 1);
  const dialog = page.getByRole("dialog");

  await press(page, /^More$/);
  await press(page, /^Set by hand/);
  await dialog.getByRole("combobox", { name: "Unit" }).selectOption("Cohors II");
  await dialog.getByLabel("Hits taken").fill("5");
  await press(dialog, "Set the unit");
  await press(page, /^Set by hand/);
  await dialog.getByRole("radio", { name: "Counters" }).check();
  await dialog.getByLabel("Counters: white").fill("11");
  await press(dialog, "Set the bag");
  await press(page, /^Set by hand/);
  await dialog.getByRole("radio", { name: "The phase" }).check();
  await dialog.getByRole("combobox", { name: "Phase" }).selectOption("Rome shoots");
  await press(dialog, "Go there");

  await expect(unit(page, "Cohors II")).toContainText("Eliminated");
  await expect(panel(page)).toContainText("Rome shoots");
  await expect(region(page, "Battle log")).toContainText("By hand, the GM sets Rome’s bag to 11 white, 5 black.");
  await press(page, "End the battle");
  await press(dialog, "Abandon the battle");
  await expect(heading(page)).toHaveText("The landing");
});

test("set-up says why a unit cannot come, and the Roman army can be changed @slow", async ({ page, server }) => {
  const campaign = await server.campaign();
  await campaign.send({ type: "recordBattle", winner: "republic", spent: { fuel: 100, artilleryShells: 200 } });
  await open(page, campaign.link("gm"));
  await follow(page, "Fight battle 2");
  await expect(page.getByLabel(/Ebro.*No artillery shells: cannot deploy/)).toBeDisabled();
  const tank = page.getByLabel(/Libertad.*fixed strongpoint/);
  await expect(tank).toBeDisabled();
  await page.getByRole("radio", { name: "Rome" }).check();
  await expect(tank).toBeChecked();
  await page.getByLabel(/^Equites I/).uncheck();
  await press(page, "More: Scorpion battery");
  await press(page, "Begin the battle");
  await expect(unit(page, "Scorpiones I")).toBeVisible();
  await expect(unit(page, "Equites I")).toHaveCount(0);
});

import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "../support/accessible";
import { awake, button, card, follow, heading, open, panel, press, region, unit } from "../support/screens";
import { test } from "../support/served";
import { phonesAt } from "./phones";

const orders = (page: Page) => page.getByRole("list", { name: "The orders" });
const give = (page: Page, order: string) => press(page, `Give this order: ${order}`);

test("both phones play an interval, and then two battles are fought at once", async ({ browser, page: gm, server }) => {
  const { link, home, send, view } = await server.campaign({ storyEvents: false, romanArmy: "budget" });
  await send({ type: "startBattle" });
  await send({ type: "act", battleId: (await view()).battle.id, action: { type: "declare", winner: "republic" } });
  await send({ type: "playEvent", eventId: "chickens" });
  await open(gm, link("gm"));
  const [republic, rome, otherRepublican] = await phonesAt(browser, server, ["republic", "rome", "republic"].map(link));

  await test.step("Rome answers its event, buys its army and gives two orders in secret", async () => {
    await follow(rome, "Give your orders");
    await awake(rome);
    await press(rome, /^Starve them/);
    await expect(rome.getByRole("article")).toContainText("Rome chose");
    await press(rome, "Less: Slingers");
    await press(rome, "Muster this army");
    await expect(rome.getByText("as Rome chose it")).toBeVisible();
    await give(rome, "Raid the stores");
    await give(rome, "Raise a levy");
    await expect(rome.getByRole("group", { name: "Given: Raise a levy" })).toBeVisible();
    await follow(republic, "Give your orders");
    await expect(republic).toHaveTitle(/Between battles/);
    await expect(republic.getByText("Rome is ready.")).toBeVisible();
    await expect(republic.locator("body")).not.toContainText("Raise a levy");
  });

  await test.step("the Republic's order turns them over on every screen", async () => {
    await awake(republic);
    await expectAccessible(republic);
    await press(republic, "Give the honour");
    await give(republic, "Guard the stores");
    for (const screen of [republic, rome, otherRepublican, gm])
      await expect(orders(screen)).toContainText("“Guard the stores” foiled it.");
    const { stocks, units, nextBattle } = await view();
    expect([stocks.fuel, nextBattle.bags.rome]).toEqual([100, { white: 30, black: 6 }]);
    expect(units.flatMap(({ honours }) => honours)).toHaveLength(1);
  });

  await test.step("the GM splits the army, and each phone goes to its own battle", async () => {
    await follow(gm, "Two tables");
    await awake(gm);
    await region(gm, "Table 1").getByLabel("Town").selectOption("Ildum");
    await region(gm, "Table 2").getByLabel("Town").selectOption("Valentia");
    await press(gm.getByRole("group", { name: "1st Platoon" }), "Table 1");
    await press(gm.getByRole("group", { name: "2nd Platoon" }), "Table 2");
    await gm.getByLabel("Small arms at table 1").fill("300");
    await expectAccessible(gm);
    await press(gm, "Begin both");
    await expect(heading(gm)).toHaveText("Two tables");
    await expect(card(gm, "Battle 3 at Valentia")).toContainText("20 small arms");
    await open(republic, home);
    await follow(republic, "To Ildum: your move");
    await follow(otherRepublican, "To Valentia: your move");
  });

  await test.step("taps and undo at one table leave the other alone", async () => {
    const phones = [republic, otherRepublican];
    for (const phone of phones) await expect(button(phone, "End movement")).toBeVisible();
    await Promise.all(phones.map((phone) => awake(phone).then(() => press(phone, "End movement"))));
    await expect(unit(republic, "2nd Platoon")).toHaveCount(0);
    await unit(otherRepublican, "2nd Platoon").click();
    await unit(otherRepublican, "Cohors").first().click();
    await press(panel(otherRepublican), "0 black");
    await press(panel(republic), "Undo");
    await expect(button(republic, "End movement")).toBeVisible();
    await expect(button(otherRepublican, "End shooting")).toBeVisible();
    expect((await view()).underWay.map(({ stocks }) => stocks.smallArms)).toEqual([300, 17]);
  });

  await test.step("they go into the books in the order that they end", async () => {
    const [ildum, valentia] = (await view()).underWay;
    await send({ type: "act", battleId: valentia.id, action: { type: "declare", winner: "republic" } });
    await expect(heading(otherRepublican)).toContainText("Valentia");
    await press(republic, "End movement");
    await send({ type: "act", battleId: ildum.id, action: { type: "declare", winner: "rome" } });
    await expect(heading(gm)).toHaveText("Before battle 4");
    const { battles, stocks } = await view();
    expect([battles.map(({ town }) => town), stocks.smallArms]).toEqual([["Saguntum", "Valentia", "Ildum"], 317]);
  });
});

test("the GM writes an event, and its time ripple stays open beside a battle @slow", async ({ page, server }) => {
  const { link, home, send } = await server.campaign({ storyEvents: false, secretOrders: false });
  await send({ type: "recordBattle", winner: "republic", town: "Saguntum" });
  await open(page, link("gm"));
  await open(page, `${home}/events/new`);
  await page.getByLabel("Title").fill("The <b>well</b>");
  await page.getByLabel("What happens").fill("Something is climbing out of it.");
  await region(page, "One answer").getByLabel("The answer").fill("Look in");
  await region(page, "One answer").getByLabel("It opens a time ripple into").selectOption("tusk");
  await region(page, "The other answer").getByLabel("The answer").fill("Put the lid on");
  await press(page, "Save the event");
  await page.getByText("The <b>well</b>").click();
  await press(page, "Play it now");
  await expect(button(page, /^Look in/)).toHaveText("Look in A time ripple opens, into When Ants Attack.");
  await press(page, /^Look in/);

  await open(page, `${home}/battles/split`);
  await expect(region(page, "Table 2").getByLabel("Game")).toHaveValue("tusk");
  await send({ type: "startBattle" });
  await open(page, home);
  await follow(page, "Go through");
  await expect(heading(page)).toHaveText("When Ants Attack");

  await open(page, `${home}/battles/new?beside`);
  await press(page, "Move stores");
  await page.getByRole("dialog").getByLabel("Small arms").fill("40");
  await press(page, "Move them");
  await expect(page.getByLabel("Small arms")).toHaveValue("40");
});

test("with the author's rules only, nothing comes between two battles", async ({ page }) => {
  await open(page, "/new");
  await page.getByLabel(/name/i).first().fill("By the book");
  await page.getByText("The author’s rules only").click();
  await button(page, "Land the ship").click();
  await expect(heading(page)).toHaveText("The landing");
  await follow(page, "Record a result");
  await awake(page);
  await page.getByRole("radio", { name: "The Republic wins" }).check();
  await press(page, "Record the result");
  await follow(page, "To the war room");
  await expect(page.getByRole("link", { name: "Fight battle 2" })).toHaveClass(/button-main/);
  await expect(page.getByRole("group", { name: "Between battles" })).toHaveCount(0);
});

test("the GM seats named players at two tables, and is warned of an unanswered event", async ({ page, server }) => {
  const { link, home, send, view } = await server.campaign({ storyEvents: false, secretOrders: false });
  await send({ type: "recordBattle", winner: "republic", town: "Saguntum" });
  await send({ type: "playEvent", eventId: "chickens" });
  for (const [name, side] of Object.entries({ Ana: "republic", Ben: "republic", Cat: "rome" }))
    await send({ type: "addPlayer", name, side });
  await open(page, link("gm"));
  await open(page, `${home}/battles/split`);
  await expect(page.getByText(/^Rome has not answered/)).toBeVisible();
  await press(page.getByRole("group", { name: "Ana" }), "Table 2");
  await press(page.getByRole("group", { name: "Ben" }), "Table 1");
  const promised = await region(page, "Table 2")
    .getByText(/attacks: /)
    .innerText();
  await press(page, "Begin both");
  await expect(card(page, /^Battle 2/)).toContainText("For Ben and Cat.");
  await expect(card(page, /^Battle 3/)).toContainText("For Ana and Cat.");
  await expect(region(page, "Fill the bags")).toHaveCount(2);
  expect(promised).toContain((await view()).underWay[1].mission.name);
});

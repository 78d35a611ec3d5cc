import { expect } from "@playwright/test";
import { unitsOf } from "@/lib/battle/module/army-lists";
import type { Throw } from "@/lib/chance/schemas";
import { CM } from "@/lib/table/geometry";
import { expectAccessible } from "../support/accessible";
import { all, loadDice } from "../support/loaded-dice";
import { button, card, follow, heading, open, panel, press, region } from "../support/screens";
import { PHONE, test } from "../support/served";
import { base, expectInLog, handsIn, lone, type Spot, table } from "../support/virtual-table";

const { spotOf, expectAt, ways } = handsIn(CM);

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Only a double 6 fails an order, and the legions all but cannot lose. */
const lopsided = (blue: string) => ({
  scenario: "ridge",
  allowIllegal: true,
  tables: {
    "commanders.general.command": 12,
    "troops.legion.attack": 12,
    "troops.legion.save": 2,
    "troops.warriors.attack": 1,
    "moves.infantry": 25,
    "orders.band": 60,
    "fighting.driveBack": false,
  },
  forces: {
    red: { list: "roman", lines: [unitsOf(1, "general"), unitsOf(2, "legion")] },
    blue: { list: "celtiberian", lines: [unitsOf(1, "general"), unitsOf(1, blue)] },
  },
});

const standing = (unitId: string, [x, y]: Spot, facing: number) => ({
  unitId,
  path: [{ x: x * CM, y: y * CM }],
  facing,
});

/** Every order passes, and only the legion hits: once in its first round, and with every die in its pursuit. */
function obedientThenPursuing() {
  let rounds = 0;
  return (wanted: Throw) => {
    if (wanted.purpose !== "Legion 1, to hit") return all(1, wanted);
    return rounds++ === 0 ? all(1, wanted).with(0, 6) : all(6, wanted);
  };
}

for (const [name, holdWith, device, tag] of ways) {
  test.describe(`by ${name}`, { tag }, () => {
    test.use(device);

    test("two people at one screen order a brigade, shoot and charge to a result, and replay it", async ({
      page,
      server,
    }) => {
      const drag = async (from: Spot, to: Spot) => (await holdWith(page)(from, to))();
      const tap = (unit: string) => (name === "touch" ? base(page, unit).tap() : base(page, unit).click());
      const battle = await lone(server, "warmaster", lopsided("warriors"));
      await loadDice(page, server, battle, obedientThenPursuing());
      await open(page, battle.link("gm"));
      await drag(await spotOf(page, "Warriors"), [71, 17]);
      await expectAt(page, "Warriors", [71, 17]);
      await press(page, "Ready");
      await press(page, "Ready");

      await tap("Red General");
      await expect(table(page)).toContainText("60 cm: −1");
      await button(page, "Manoeuvre").click();
      await press(page, "Give the standing order");
      await expect(table(page)).toContainText("Manoeuvre");
      await expect(table(page).locator("[data-zone]")).toHaveCount(1);

      const [x, y] = await spotOf(page, "Legion 1");
      // It stays picked from one order to the next.
      await press(page, "Brigade of Legion 1 (2)");
      for (const [order, modifiers] of [
        "Command 12, Manoeuvre +1",
        "Earlier orders −1",
        "Earlier orders −2",
      ].entries()) {
        await drag([x, y - 25 * order], [x, y - 25 * order - 30]);
        await expect(panel(page)).toContainText(/can move 25 cm, not (29|30).*It goes as far as it may/);
        await expect(panel(page)).toContainText(modifiers);
        await press(page, "Give the order");
        await expectAt(page, "Legion 1", [x, y - 25 * (order + 1)]);
      }
      await press(page, "End command");

      await expect(panel(page)).toContainText("Blue: command");
      await press(page, "End command");
      await tap("Legion 1");
      await expect(panel(page)).toContainText("Warriors at Legion 1, in the open: 1 die on 4+, saved on 2+");
      await press(page, /^Shoot$/);

      await expect(panel(page)).toContainText("Turn 2 of 6 · Red: command");
      await drag([x, y - 75], [71, 17]);
      await expect(table(page)).toContainText("Charge the front");
      await expect(panel(page)).toContainText("First round: Legion 1 against Warriors");
      await expectAccessible(page);
      await press(page, "Charge on initiative");
      await expectAt(page, "Legion 1", [71, 21]);
      await drag(await spotOf(page, "Red General"), [71, 60]);
      await press(page, "Move, and give no more orders");

      // With nothing left to decide, the phase ends and the melee is fought.
      await press(page, "Pursue");
      await expect(heading(page)).toHaveText("Victory: Red army");

      await follow(page, "Replay it");
      await expectAt(page, "Legion 1", [x, y]);
      await page.getByRole("slider", { name: "Step" }).fill("2");
      await expectAt(page, "Warriors", [71, 17]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    });
  });
}

test("on two devices, a charge waits for the skirmishers' player to evade @slow", async ({
  page: red,
  browser,
  server,
}) => {
  const { link, act } = await lone(server, "warmaster", lopsided("hillScreen"));
  await act({ type: "ready", moves: [standing("blue-2", [60, 17], 180)] });
  await act({ type: "ready", moves: [standing("red-2", [60, 103], 0), standing("red-3", [100, 110], 0)] });
  for (const y of [80, 60, 40])
    await act({ type: "march", commanderId: "red-1", moves: [standing("red-2", [60, y], 0)] }, "gm", {
      rolled: [[1, 1]],
    });
  await act({ type: "nextPhase" });
  await act({ type: "nextPhase" });
  const blue = await (await browser.newContext({ ...PHONE, baseURL: server.url })).newPage();
  await open(red, link("red"));
  await open(blue, link("blue"));

  await base(red, "Legion 1").press("Enter");
  await button(red.getByRole("group", { name: "Targets" }), /^Celtiberian skirmishers/).click();
  await press(red, "Charge on initiative");
  await expect(panel(red)).toContainText("Waiting for Blue army");
  expect((await act({ type: "standFirm", unitId: "blue-2" }, "red")).status).toBe(403);
  await expect(panel(blue)).toContainText("If it stands");
  await expectAccessible(blue);
  await press(blue, /^Evade$/);
  await expect.poll(async () => (await spotOf(red, "Celtiberian skirmishers"))[1]).toBeLessThan(4);
  await expect(button(red, "End command")).toBeVisible();
});

test("the muster is fought as an episode against the computer, and the guests' fire comes out of the stores @slow", async ({
  page,
  server,
}) => {
  const { link, view } = await server.campaign();
  const { stocks } = await view();
  await open(page, link("gm"));
  await follow(page, "Play another game");
  await card(page, "The muster of the tribes").getByRole("link", { name: "Change the units or the stakes" }).click();
  await page.getByRole("radio", { name: "On screen" }).check();
  await press(page, "Begin the episode");
  await expect(base(page, "Maxim section")).toBeVisible();
  await press(page, "Ready");
  await expect(panel(page)).toContainText("Turn 1 of 6 · Blue: command", { timeout: 60_000 });
  await expectInLog(page, "The order from Red");

  await button(page, "Menu").click();
  await button(page, "Players").click();
  await page.getByLabel("Blue army: played by").selectOption({ index: 1 });
  await button(page, "Skip to the result").click();
  await expect(page.getByRole("link", { name: "Replay it" })).toBeVisible({ timeout: 60_000 });
  await follow(page, "To the war room");
  await expect(region(page, "So far")).toContainText("The muster of the tribes");
  expect((await view()).stocks.smallArms).toBeLessThan(stocks.smallArms);
});

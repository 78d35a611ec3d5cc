import { expect, type Page } from "@playwright/test";
import { INCH } from "@/lib/table/geometry";
import { inInches } from "@/lib/table/terrain";
import { expectAccessible } from "../support/accessible";
import { all, loadDice } from "../support/loaded-dice";
import { button, card, follow, heading, open, panel, press, region } from "../support/screens";
import { PHONE, test } from "../support/served";
import { base, expectInLog, handsIn, lone, type Spot, table } from "../support/virtual-table";

const [INFANTRY, STRIKE] = ["Armoured infantry", "Strike squad"];
const { expectAt, ways } = handsIn(INCH);

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** One squad a side on the patrol's table, deployed, with the Algoryn die drawn. */
async function duel(server, tables: object) {
  const forces = {
    algoryn: { list: "algoryn", lines: [{ entry: "infantry", count: 1, extras: { lance: 1 } }] },
    concord: { list: "concord", lines: [{ entry: "strike", count: 1 }] },
  };
  const battle = await lone(server, "antares", { scenario: "patrol", forces, tables });
  await battle.act({ type: "ready", moves: [{ unitId: "algoryn-1", path: [inInches(18, 31)], facing: 0 }] });
  await battle.act({ type: "ready", moves: [{ unitId: "concord-1", path: [inInches(18, 5)], facing: 180 }] });
  await battle.act({ type: "draw" }, "gm", { drawn: [0] });
  return battle;
}

/** Fires whenever it can, answers every question as it is offered, and hurries the computer. */
async function playToTheEnd(page: Page) {
  const offered = [
    button(panel(page), /^(Fire|Take the critical|Re-roll with Tough|Remove \d.*|Skip ahead)$/),
    button(page.getByRole("group", { name: "Targets" }), /to kill/),
    button(panel(page), "Go Down"),
    button(page.getByRole("group", { name: "Pick a group" }), /./),
  ];
  const replay = page.getByRole("link", { name: "Replay it" });
  while (!(await replay.isVisible())) {
    await expect(offered.reduce((any, one) => any.or(one), replay).first()).toBeVisible();
    for (const choice of offered) {
      if (!(await choice.first().isVisible())) continue;
      // A step that passes by itself may take the button away first.
      await choice
        .first()
        .click({ timeout: 1000 })
        .catch(() => undefined);
      break;
    }
  }
}

for (const [name, holdWith, device, tag] of ways) {
  test.describe(`by ${name}`, { tag }, () => {
    test.use(device);

    test("two people at one screen advance, shoot and run onto the probe, and replay it", async ({ page, server }) => {
      async function drag(from: Spot, to: Spot) {
        const letGo = await holdWith(page)(from, to);
        await letGo();
      }
      const tap = (unit: string) => (name === "touch" ? base(page, unit).tap() : base(page, unit).click());
      // Nothing can be hurt or pinned, so the probe decides it.
      const rules = { "rules.turns": 1, "rules.extremes": false, "rules.pinsAVolley": 0, "troops.strike.res": 15 };
      const battle = await duel(server, rules);
      // Every shot is a 1, which is a critical hit.
      await loadDice(page, server, battle, (wanted) => all(1, wanted));
      await open(page, battle.link("gm"));
      await expect(page.getByText("1 die in the bag")).toBeVisible();

      await tap(STRIKE);
      await expect(panel(page)).toContainText("23″ away");
      await expect(panel(page)).toContainText("Hits on 4 or less: 1.2″ of the low wall −1");
      await expect(panel(page)).toContainText("Out of range: Mag pistol");
      await expectAccessible(page);
      await press(page, "Cancel");

      await drag([18, 31], [18, 17]);
      await expect(panel(page)).toContainText(/can move 10″, not 1[34](\.\d)?″/);
      await expect(panel(page)).toContainText("Reaches the probe");
      await expectAccessible(page);
      await press(page, "Advance 5″");
      await expectAt(page, INFANTRY, [18, 26]);
      await tap(STRIKE);
      await expect(panel(page)).toContainText("Hits on 3 or less: advancing −1, 1.2″ of the low wall −1");
      await press(page, /^Fire$/);
      await press(page, "Take the critical");

      await expect(panel(page)).toContainText("Concord order");
      await drag([18, 5], [18, 13]);
      await expect(panel(page)).toContainText("Stops just short of the probe");
      await drag([18, 5], [18, 14.5]);
      await press(page, /^Run$/);
      await expect(heading(page)).toHaveText("Victory: Concord");

      await follow(page, "Replay it");
      await page.getByRole("slider", { name: "Step" }).fill("4");
      await expectAt(page, INFANTRY, [18, 26]);
      await expect(region(page, "The step")).toContainText("Armoured infantry advances.");
      await expect(table(page)).toContainText("Probe");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    });
  });
}

test("on two devices, each player is asked only their own choices @slow", async ({
  page: algoryn,
  browser,
  server,
}) => {
  const { link, act } = await duel(server, { "troops.strike.res": 1, "rules.extremes": false });
  const concord = await (await browser.newContext({ ...PHONE, baseURL: server.url })).newPage();
  await open(algoryn, link("algoryn"));
  await open(concord, link("concord"));
  await expect(panel(concord)).toContainText("Waiting for Algoryn");
  const fire = { type: "order", unitId: "algoryn-1", order: "fire", targetId: "concord-1" };
  expect((await act(fire, "concord")).status).toBe(403);
  expect((await act(fire, "algoryn", { rolled: [[1], [1, 1, 1]] })).body.detail).toMatch(/screen/);

  await act(fire, "gm", { rolled: [[1], [10, 10, 10]] });
  await expect(panel(algoryn)).toContainText("Casualties in Strike squad");
  await expect(button(concord, "Take the critical")).toHaveCount(0);
  await expectAccessible(algoryn);
  await press(algoryn, "Take the critical");
  await press(concord, "Takes the losses");
  await expect(panel(algoryn)).toContainText("Waiting for Concord");
  await expectAccessible(concord);
  await press(concord, "Remove 2 models");
  await expect(base(algoryn, STRIKE)).toHaveAccessibleName("Strike squad, 3 of 5 left, 1 pin");

  await expect(button(concord, "Rally (70%)")).toBeVisible();
  await base(concord, INFANTRY).tap();
  await expect(panel(concord)).toContainText("With 1 pin, it is 70% to obey");
});

test("the keyboard gives an Advance, and the carbines' mode changes the volley @slow", async ({ page, server }) => {
  const { link, act } = await duel(server, {});
  await act({ type: "order", unitId: "algoryn-1", order: "down" });
  await open(page, link("gm"));
  await table(page).focus();
  for (const key of [...Array(4).fill("ArrowDown"), "Enter"]) await page.keyboard.press(key);
  await expectAt(page, STRIKE, [18, 9]);
  await base(page, INFANTRY).press("Enter");
  await expect(panel(page)).toContainText("10 × Plasma carbine SV 0");
  await expect(panel(page)).toContainText("Down, so hits are rolled again");
  await press(page, "One shot");
  await expect(panel(page)).toContainText("5 × Plasma carbine SV 2");
  await press(page, /^Fire$/);
  await expectInLog(page, "Plasma carbine, to hit");
});

test("an episode against the computer draws on the campaign's stores @slow", async ({ page, server }) => {
  const { link, view } = await server.campaign();
  await open(page, link("gm"));
  await follow(page, "Play another game");
  await card(page, "The beacon in the olive grove")
    .getByRole("link", { name: "Change the units or the stakes" })
    .click();
  await page.locator("summary", { hasText: "Rules" }).click();
  await page.getByLabel("Turns in a game").fill("2");
  await press(page, "Save the tables");
  await expect(page.getByText("Saved, with 1 figure changed.")).toBeVisible();
  await page.getByRole("radio", { name: "On screen" }).check();
  await press(page, "Begin the episode");
  await expect(base(page, "1st Platoon")).toBeVisible();
  await press(page, "Ready");
  await playToTheEnd(page);
  await expect(heading(page)).toHaveText(/The Republic (wins|loses)|draw/);
  await follow(page, "To the war room");
  await expect(region(page, "So far")).toContainText("The beacon in the olive grove");
  expect((await view()).stocks.smallArms).toBeLessThan(320);
});

import { expect, type Page } from "@playwright/test";
import { unitsOf } from "@/lib/battle/module/army-lists";
import { CM } from "@/lib/table/geometry";
import { expectAccessible } from "../support/accessible";
import { all, loadDice } from "../support/loaded-dice";
import { button, card, follow, heading, idle, open, panel, press, region } from "../support/screens";
import { test } from "../support/served";
import { base, handsIn, lone, type Spot, summary, table } from "../support/virtual-table";

const { pixel, spotOf, expectAt, ways } = handsIn(CM);

const ROUTE: Spot[] = [
  [45, 17],
  [28, 28],
  [28, 60],
  [45, 74],
  [45, 87],
];

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Waits through the ants' turn. False if the game has ended instead. */
async function myTurn(page: Page) {
  const won = heading(page).filter({ hasText: "Victory" });
  await expect(button(page, "End the turn").or(won)).toBeVisible({ timeout: 60_000 });
  return !(await won.isVisible());
}

for (const [name, holdWith, device, tag] of ways) {
  test.describe(`by ${name}`, { tag }, () => {
    test.use(device);

    test("the hero of Ant Attack fetches the girl and brings her out", async ({ page, server }) => {
      // Nobody can be killed and the ant barely moves, so with 6 action points a turn it takes two.
      const tables = {
        "hunters.adventurer.move": 20,
        "hunters.adventurer.kill": 18,
        "hunters.girl.kill": 18,
        "rules.turns": 60,
        "sizes.medium.move": 1,
      };
      const forces = { ants: { list: "medium", lines: [unitsOf(1, "median")] } };
      const battle = await lone(server, "tusk", { scenario: "ant-attack", tables, forces });
      await loadDice(page, server, battle, (wanted) => all(wanted.purpose === "Action points" ? 6 : 1, wanted));
      await open(page, battle.link("humans"));
      await press(page, "Ready");
      await expect(panel(page)).toContainText("Turn 1");
      await myTurn(page);
      await expect(panel(page)).toContainText("Reach the girl");
      await expectAccessible(page);

      while (await myTurn(page)) {
        if (await panel(page).getByText("0 action points").isVisible()) {
          await press(page, "End the turn");
          continue;
        }
        const girl = button(page.getByRole("group", { name: "Targets" }), /^The girl/);
        const [x, y] = await spotOf(page, "Adventurer");
        const homeward = await panel(page).getByText("make for the way out").isVisible();
        const before = await page.locator("main").innerText();
        if (await girl.isVisible()) {
          await girl.click();
          await press(page, "Go to The girl");
        } else {
          const letGo = await holdWith(page)(
            [x, y],
            homeward ? ROUTE.find(([, next]) => next > y + 1) : ROUTE.findLast(([, next]) => next < y - 1),
          );
          await expect(panel(page)).toContainText(/\d of \d action point/);
          await letGo();
        }
        await expect(page.locator("main")).not.toHaveText(before, { useInnerText: true });
        await idle(page);
      }
      await expect(heading(page)).toHaveText("Victory: The party");
      await expect(region(page, "Battle log")).toContainText("Turn 2");
      await expect(base(page, "The girl")).toBeVisible();
      await follow(page, "Replay it");
      await expectAt(page, "The girl", [45, 9]);
    });
  });
}

test("a template is aimed, priced and left on the table, by pointer or by keyboard @slow", async ({ page, server }) => {
  const { link, act } = await lone(server, "tusk", { scenario: "them-or-us" });
  await act({ type: "ready" });
  await act({ type: "playOn" }, "gm", { rolled: [[6]] });
  await open(page, link("humans"));
  await press(panel(page), "Radio operator");
  await press(panel(page), "Napalm (1)");
  const alien = await pixel(page, await spotOf(page, "Alien controller 1"));
  await page.mouse.click(alien.x, alien.y);
  await expect(panel(page)).toContainText("Alien controller 1 (17% to kill)");
  await press(page, "Call in the napalm");
  await expect(table(page).locator(".table-flame")).toHaveCount(1);

  await myTurn(page);
  await base(page, "Riflemen").press("Enter");
  await press(panel(page), "Insecticide bomb (1)");
  for (const key of Array(4).fill("ArrowUp")) await table(page).press(key);
  await expect(panel(page)).toContainText("reaches 8 cm");
  for (const key of [...Array(5).fill("ArrowDown"), "Enter"]) await table(page).press(key);
  await expect(table(page)).toContainText("the poison: an ant that crosses it dies on 6");
});

test("TU-8 a pheromone is seen to spread, link by link @slow", async ({ page, server }) => {
  const forces = { ants: { list: "medium", lines: [unitsOf(3, "median")] } };
  const { link, act } = await lone(server, "tusk", { scenario: "ant-attack", forces });
  const playOn = (...rolled: number[][]) => act({ type: "playOn" }, "gm", { rolled });
  await act({ type: "ready" });
  await playOn([1]);
  await act({ type: "nextPhase" });
  await open(page, link("spectator"));
  await playOn([5]);
  await expect(page.locator(".table-scent")).toHaveCount(1);
  await playOn([5], [1]);
  await expect(summary(page)).toContainText("followed a scent");
  await playOn([3]);
  await expect(page.locator(".table-link path")).toHaveCount(2);
});

test("the mine is fought as an episode, and what is fired there comes out of the stores @slow", async ({
  page,
  server,
}) => {
  const { link, view } = await server.campaign();
  const { stocks } = await view();
  await open(page, link("gm"));
  await follow(page, "Play another game");
  await card(page, "The thing in the silver mine")
    .getByRole("link", { name: "Change the units or the stakes" })
    .click();
  await page.getByRole("radio", { name: "Left to the computer" }).check();
  await expect(page.getByLabel("The ants: played by")).toHaveCount(0);
  await press(page, "Begin the episode");
  await button(page, "Skip to the result").click();
  await expect(page.getByRole("link", { name: "Replay it" })).toBeVisible({ timeout: 60_000 });
  await follow(page, "To the war room");
  await expect(region(page, "So far")).toContainText("The thing in the silver mine");
  expect((await view()).stocks.smallArms).toBeLessThan(stocks.smallArms);
});

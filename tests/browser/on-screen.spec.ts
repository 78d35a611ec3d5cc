import { expect } from "@playwright/test";
import { INCH } from "@/lib/table/geometry";
import { expectAccessible } from "../support/accessible";
import { button, expectStock, follow, heading, open, panel, press, region } from "../support/screens";
import { PHONE, test } from "../support/served";
import { base, expectInLog, handsIn, lone, type Spot, table, touch } from "../support/virtual-table";

const TANK = "T-26 “Libertad”";
const { pixel, expectAt, mouse, finger, ways } = handsIn(INCH);

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const [name, holdWith, device, tag] of ways) {
  test.describe(`by ${name}`, { tag }, () => {
    test.use(device);

    test("two people at one screen deploy, move, shoot and charge to a result, and replay it", async ({
      page,
      server,
    }) => {
      const hold = holdWith(page);
      const drag = async (from: Spot, to: Spot) => (await hold(from, to))();
      const tap = (unit: string) => (name === "touch" ? base(page, unit).tap() : base(page, unit).click());
      // With no black in either bag, the shot and the melee have known outcomes.
      const rules = { bags: { republic: { white: 9, black: 0 }, rome: { white: 9, black: 0 } }, shock: [0] };
      const { link } = await lone(server, "time-conquistadors", {
        armies: { republic: ["tank"], rome: ["cavalry"] },
        rules,
      });
      await open(page, link("gm"));

      await drag([3, 8.5], [24, 20]);
      await expectAt(page, "Equites I", [24, 9.75]);
      await press(page, "Ready");
      await drag([38, 39.5], [30, 39]);
      await expectAt(page, TANK, [30, 39]);
      await press(page, "Ready");

      const letGo = await hold([30, 39], [30, 20]);
      await expect(panel(page)).toContainText(/can move 9″, not 1[89](\.\d)?″/);
      await expect(panel(page)).toContainText("Costs 1 of 100 fuel");
      await letGo();
      await expectAt(page, TANK, [30, 30]);
      await press(page, "End movement");

      if (name === "mouse") await tap(TANK);
      await tap("Equites I");
      await expect(panel(page)).toContainText("Costs 3 of 120 tank shells");
      await expectAccessible(page);
      await press(page, "Draw 3 counters");

      await expect(panel(page)).toContainText("Rome moves");
      await drag([24, 9.75], [24, 30]);
      await expectAt(page, "Equites I", [24, 21.75]);
      await press(page, "End movement");
      await expect(panel(page)).toContainText("Turn 2 · The Republic moves");
      await drag([30, 30], [31, 22]);
      await expectAt(page, TANK, [31, 22]);
      await press(page, "End movement");
      await press(page, "End shooting");
      await press(page, "End movement");

      await expect(panel(page)).toContainText("Turn 3 · The Republic moves");
      const charge = await hold([31, 22], [24, 21.75]);
      await expect(table(page)).toContainText("Charge the flank");
      await charge();
      await expect(heading(page)).toHaveText("The Republic wins");
      await expect(region(page, "The last draw")).toContainText("on the flank, scores 11");

      await follow(page, "Replay it");
      await expectAt(page, TANK, [38, 39.5]);
      await page.getByRole("slider", { name: "Step" }).fill("4");
      await expect(region(page, "The step")).toContainText("4 of");
      await button(page, "Next").click();
      await expectAt(page, TANK, [30, 30]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    });
  });
}

test("the keyboard picks, moves, turns and zooms, and an illegal move says why @slow", async ({ page, server }) => {
  const { link, act } = await lone(server, "time-conquistadors", { armies: { republic: ["tank"], rome: ["cavalry"] } });
  await act({ type: "ready" });
  await act({ type: "ready", moves: [{ unitId: "republic-1", path: [{ x: 24 * INCH, y: 45 * INCH }], facing: 0 }] });
  await open(page, link("gm"));
  await base(page, TANK).press("Enter");
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(panel(page)).toContainText("cannot get past the sea");
  for (const key of [...Array(6).fill("ArrowUp"), "]", "]", "Enter"]) await page.keyboard.press(key);
  await expectAt(page, TANK, [24, 41]);
  await expect(base(page, TANK)).toHaveAttribute("style", /rotate\(30deg\)/);
  const foot = async () => (await pixel(page, [12, 0])).x - (await pixel(page, [0, 0])).x;
  const before = await foot();
  await page.keyboard.press("+");
  await expect.poll(async () => (await foot()) / before).toBeCloseTo(1.5, 1);
  await page.keyboard.press("0");
  await expect.poll(async () => (await foot()) / before).toBeCloseTo(1, 1);
});

test("a campaign battle against the computer ends in the usual aftermath", async ({ page, server }) => {
  const { link, view } = await server.campaign({ bags: { rome: { white: 0, black: 12 } } });
  await open(page, link("gm"));
  await follow(page, "Fight battle 1");
  await page.getByRole("radio", { name: "On screen" }).check();
  await press(page, "Begin the battle");
  await press(page, "Ready");
  await press(page, /^All/);
  await table(page).press("ArrowUp");
  await press(page, /^Move$/);
  await press(page, "End movement");
  await expectInLog(page, "Turn 1 · Rome moves");

  await test.step("an undo goes back over the computer's turn, and a redo puts all of it back", async () => {
    await expect(panel(page)).toContainText("Turn 2 · The Republic moves");
    await press(panel(page), "Undo");
    await expect(panel(page)).toContainText("Turn 1 · The Republic");
    await press(panel(page), "Redo");
  });
  for (const turn of [2, 3]) {
    await expect(panel(page)).toContainText(`Turn ${turn} · The Republic moves`);
    await press(page, "End movement");
    for (const [gun, target] of [
      ["Ebro", "Cohors"],
      ["Turia", "Auxilia"],
    ]) {
      await base(page, `Field gun “${gun}”`).click();
      await button(page.getByRole("group", { name: "Targets" }), new RegExp(`^${target}`))
        .first()
        .click();
      await press(page, /^Draw \d/);
    }
    if (turn === 2) await press(page, "End shooting");
  }
  await expect(heading(page)).toHaveText("The Republic wins");
  await press(region(page, "Local recruits"), "Enlist");
  await follow(page, "To the war room");
  await expectStock(page, "Artillery shells", "184 of 200");
  await expectStock(page, "Fuel", "98 of 100");

  await follow(page, "Fight battle 2");
  await press(page, "Reveal the orders");
  await page.getByRole("radio", { name: "Left to the computer" }).check();
  await press(page, "Begin the battle");
  await button(page, "Skip to the result").click();
  await expect(page.getByRole("link", { name: "Replay it" })).toBeVisible();
  expect((await view()).battles).toMatchObject([{ town: "Saguntum" }, { town: "Ildum" }]);
});

test("at one screen the hidden ants show only when asked for, even after an undo", async ({ page, server }) => {
  const { link } = await lone(server, "ants", { scenario: "ambush" });
  await open(page, link("gm"));
  const bases = page.locator(".table-base");
  await expect(bases).toHaveCount(28);
  await press(page, "Show the hidden bases");
  await expect(bases).toHaveCount(48);
  await press(page, "Ready");
  await expect(panel(page)).toContainText("Termites deploy");
  await expect(bases).toHaveCount(28);
  await press(panel(page), "Undo");
  await expect(panel(page)).toContainText("Pass the screen");
  await expect(bases).toHaveCount(28);
});

test("Ambush on two devices: the ants stay hidden until they enter, and the column moves as one @slow", async ({
  page: ants,
  browser,
  server,
}) => {
  const { id, link, tokens, act } = await lone(server, "ants", { scenario: "ambush" });
  const termites = await (await browser.newContext({ ...PHONE, baseURL: server.url })).newPage();
  await open(ants, link("ants"));
  await open(termites, link("termites"));
  await base(ants, "Ant jaws 1").click();
  const corner = await pixel(ants, [10, -2]);
  await ants.mouse.click(corner.x, corner.y);
  await press(ants, /^Move$/);
  await press(ants, "Ready");
  await press(termites, "Ready");

  const { battle } = (await server.call(`/battles/${id}`, tokens.termites)).body;
  expect(battle.screen.bases.filter(({ side }) => side === "ants")).toEqual([]);
  expect(
    (await act({ type: "place", moves: [{ unitId: "ants-1", path: [{ x: 9000, y: 900 }], facing: 0 }] }, "ants"))
      .status,
  ).toBe(403);
  await expect(termites.locator("[data-unit]")).toHaveCount(28);

  const { x, y } = battle.screen.bases.find((one) => one.id === "termites-1");
  await press(termites, "All (28)");
  await (
    await finger(termites)([x / INCH, y / INCH], [40, y / INCH])
  )();
  await expectAt(termites, "Termite workers 1", [x / INCH + 12, y / INCH]);
  await expectInLog(ants, "28 bases move");
  await press(termites, "End movement");

  await expect(panel(ants)).toContainText("A hidden base enters when you move it");
  await (
    await mouse(ants)([10, -1.6], [10, 6])
  )();
  await expect(base(termites, "Ant jaws 1")).toBeVisible();
  await expect(termites.locator("[data-unit]")).toHaveCount(29);

  const size = async () => (await base(termites, "Ant jaws 1").boundingBox()).width;
  const before = await size();
  await touch(termites, "touchStart", { x: 170, y: 200, id: 0 }, { x: 210, y: 200, id: 1 });
  await touch(termites, "touchMove", { x: 150, y: 200, id: 0 }, { x: 230, y: 200, id: 1 });
  await touch(termites, "touchEnd");
  await expect.poll(async () => (await size()) / before).toBeCloseTo(2, 0);
});

test("a solo player's next battle is set up on screen, and Rome's army is not theirs to choose", async ({
  page,
  server,
}) => {
  const { link, home, send, view } = await server.campaign({ romanArmy: "budget" });
  await send({ type: "startBattle", onScreen: { computer: { rome: { bot: "standard" } } } });
  await send({ type: "act", battleId: (await view()).battle.id, action: { type: "declare", winner: "republic" } });
  await open(page, link("gm"));
  await open(page, `${home}/between`);
  await expect(page.getByText("The computer gives Rome’s orders.")).toBeVisible();
  await expect(page.getByText("Spend the budget")).toHaveCount(0);
  await press(page, "Reveal the orders");
  await expect.poll(async () => (await view()).nextBattle.orders.rome.revealed).not.toBeNull();
  await open(page, `${home}/battles/new`);
  await expect(page.getByRole("radio", { name: "On screen" })).toBeChecked();
});

import { expect, type Page } from "@playwright/test";
import { button, idle, open, panel, press, region, reload, roll, unit } from "../support/screens";
import { PHONE, test } from "../support/served";
import { lone } from "../support/virtual-table";

test.use(PHONE);

const log = (page: Page) => region(page, "Battle log");

function expectThrows(page: Page, ...faces: string[]) {
  const shown = () =>
    log(page)
      .getByRole("img")
      .evaluateAll((throws) => throws.map(({ ariaLabel }) => ariaLabel));
  return expect.poll(shown).toEqual(faces.map((some) => expect.stringMatching(`^Rolled ${some}$`)));
}

/** Three dice to hit, one throw each, and then a die of drive-back for each hit. */
async function takeAim(page: Page, server) {
  const game = await lone(server, "warmaster", { onScreen: undefined });
  for (let phases = 0; phases < 3; phases++) await game.act({ type: "nextPhase" });
  await open(page, game.link("blue"));
  for (const name of ["Warriors 1", "Warriors 2", "Warriors 3", "Roman skirmishers"]) await unit(page, name).click();
  return game;
}

test("typed dice outlast a live update, a reload and a refusal, and the app rolls only the rest", async ({
  page,
  server,
}) => {
  const { id, tokens, act } = await takeAim(page, server);
  await roll(page, 6);
  const [{ id: unitId }] = (await server.call(`/battles/${id}`, tokens.gm)).body.battle.units;
  expect((await act({ type: "setUnit", unitId, values: { hits: 2 } })).status).toBe(200);
  await expect(log(page)).toContainText("By hand");
  await roll(page, 6);
  await reload(page);
  await roll(page, 1);
  await expect(panel(page)).toContainText("Drive-back: roll 2d6");

  await page.route("**/commands*", (route) => route.fulfill({ status: 503, json: { detail: "The disk is full." } }), {
    times: 1,
  });
  await press(panel(page), "Let the app roll the rest");
  await expect(page.getByText("The disk is full.")).toBeVisible();
  await press(panel(page), "Let the app roll the rest");
  await expectThrows(page, "6", "6", "1", "\\d, \\d");
  await expect(log(page).getByText("(entered)")).toHaveCount(3);
  await expect(button(panel(page), "End the shooting phase")).toBeVisible();
});

test("the page can roll a throw before the typed ones, and the app can finish a half-typed one @slow", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => (Math.random = () => 0.99));
  await takeAim(page, server);
  await press(panel(page), "My dice");
  await press(panel(page), "Roll just these");
  await expect(panel(page)).toContainText("The last throw: 6");
  await roll(page, 1, 5, 4);
  await press(panel(page), "Let the app roll the rest");
  await expectThrows(page, "6", "1", "5", "4, \\d");
});

test("a tick pays its fuel whoever ends the phase, and one of a melee's draws can be the app's", async ({
  page,
  server,
}) => {
  const { id, tokens, act, link } = await lone(server, "time-conquistadors", { onScreen: undefined });
  const battle = async () => (await server.call(`/battles/${id}`, tokens.gm)).body.battle;
  const { units, stocks } = await battle();
  const [tank, other] = units.filter(({ profile }) => profile.arm === "vehicle");
  const [rifles, cohort] = ["republic", "rome"].map((whose) => units.find(({ side }) => side === whose));
  await act({ type: "charge", attackerId: rifles.id, defenderId: cohort.id });
  await open(page, link("republic"));
  for (const [{ name }, ticked] of [
    [tank, true],
    [other, true],
    [other, false],
  ]) {
    await page.getByRole("checkbox", { name }).setChecked(ticked);
    await idle(page);
  }
  await unit(page, other.name).click();
  await act({ type: "endPhase" });
  await expect(page.getByText("Play moved on while you were choosing")).toBeVisible();
  expect((await battle()).stocks.fuel).toBe(stocks.fuel - 1);

  await act({ type: "setPhase", turn: 1, phase: "melee" });
  await press(panel(page).getByRole("group", { name: /^Or draw/ }), "1 white");
  await reload(page);
  await press(panel(page), `Draw for ${cohort.name}`);
  await expect(log(page)).toContainText(`${rifles.name} scores ${rifles.profile.melee + 1}`);
  await expect(log(page).getByText("(entered)")).toHaveCount(1);
});

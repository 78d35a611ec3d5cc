import { expect, type Page } from "@playwright/test";
import { button, idle, open, panel, press, region, reload, roll, unit } from "../support/screens";
import { PHONE, test } from "../support/served";
import { lone } from "../support/virtual-table";

test.use(PHONE);

const log = (page: Page) => region(page, "Battle log");
const rolled = (page: Page, faces: string | RegExp) => log(page).getByRole("img", { name: faces });

async function takeAim(page: Page, server) {
  const game = await lone(server, "warmaster", { onScreen: undefined });
  await game.act({ type: "nextPhase" });
  const { units } = (await server.call(`/battles/${game.id}`, game.tokens.gm)).body.battle;
  const shooter = units.find(({ side, shots }) => side === "red" && shots === 3);
  const target = units.find(({ side, save }) => side === "blue" && save === 7);
  await open(page, game.link("red"));
  for (const { name } of [shooter, target]) await unit(page, name).click();
  return { ...game, bystander: units.find(({ side, id }) => side === "blue" && id !== target.id) };
}

test("typed dice outlast a live update, a reload and a refusal, and the app rolls only the rest", async ({
  page,
  server,
}) => {
  const { act, bystander } = await takeAim(page, server);
  await roll(page, 6, 6);
  expect((await act({ type: "setUnit", unitId: bystander.id, values: { hits: 2 } })).status).toBe(200);
  await expect(log(page)).toContainText("By hand");
  await expect(panel(page)).toContainText("So far: 6, 6.");
  await reload(page);
  await roll(page, 1);
  await expect(panel(page)).toContainText("Drive-back: roll 2d6");

  await page.route("**/commands", (route) => route.fulfill({ status: 503, json: { detail: "The disk is full." } }), {
    times: 1,
  });
  await press(panel(page), "Let the app roll the rest");
  await expect(page.getByText("The disk is full.")).toBeVisible();
  await expect(panel(page)).toContainText("The last throw: 6, 6, 1");
  await press(panel(page), "Let the app roll the rest");
  await expect(rolled(page, "Rolled 6, 6, 1")).toBeVisible();
  await expect(rolled(page, /^Rolled \d, \d$/)).toBeVisible();
  await expect(log(page).getByText("(stated)")).toHaveCount(1);
  await expect(button(panel(page), "End the shooting phase")).toBeVisible();
});

test("the page can roll a throw, and the player type the next", async ({ page, server }) => {
  await page.addInitScript(() => (Math.random = () => 0.99));
  await takeAim(page, server);
  await press(panel(page), "My dice");
  await roll(page, 1);
  await press(panel(page), "Roll just these");
  await roll(page, 2, 3);
  await expect(rolled(page, "Rolled 1, 6, 6")).toBeVisible();
  await expect(rolled(page, "Rolled 2, 3")).toBeVisible();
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
  await expect(log(page).getByText("(stated)")).toHaveCount(1);
});

import { expect } from "@playwright/test";
import { button, heading, open, panel, press, region, unit } from "../support/screens";
import { PHONE, test } from "../support/served";
import { base, lone } from "../support/virtual-table";
import { phonesAt } from "./phones";

const STANDARD = { bot: "standard" };

test("a GM plays Ambush as the termites, cannot undo a look at the ants, and goes back", async ({ page, server }) => {
  const { link, act } = await lone(server, "ants", { scenario: "ambush" });
  await open(page, link("gm"));
  await open(page, link("termites"));
  await expect(panel(page)).toContainText("Waiting for");
  await expect(button(page, "Show the hidden bases")).toHaveCount(0);
  await press(page, "Menu");
  await expect(page.getByRole("banner")).toContainText("Your seat: Termites");
  await press(page, "Back to the GM’s seat");
  await press(page, "Back to the table");
  await expect(button(page, "Show the hidden bases")).toBeVisible();
  await press(page, "Menu");
  await press(page, "Your seat");
  await press(page.getByRole("dialog"), "Termites");
  await expect(page.getByRole("banner")).toContainText("Your seat: Termites");

  await act({ type: "concede", side: "termites" }, "termites");
  await expect(heading(page)).toContainText("Victory");
  await press(page, "Undo");
  await expect(page.getByText("The same goes for revealing a secret.")).toBeVisible();
});

test("in a Warmaster episode each phone makes its own army's evades and checks", async ({ browser, server }) => {
  const { link, home, send, view } = await server.campaign();
  await send({ type: "startEpisode", module: "warmaster", scenario: "pass", side: "blue", unitIds: [] });
  const { id: episodeId, state } = (await view()).episode;
  const act = async (action: object) =>
    expect((await send({ type: "actEpisode", episodeId, action })).status).toBe(200);
  const idOf = (called: string) => state.units.find(({ name }) => name === called).id;
  const skirmishers = "Celtiberian skirmishers 1";
  await act({ type: "initiative", unitId: idOf("Legion 1"), targetIds: [idOf(skirmishers)] });
  for (const name of ["Legion 2", skirmishers]) await act({ type: "setUnit", unitId: idOf(name), values: { hits: 2 } });

  const phones = await phonesAt(browser, server, [link("republic"), link("rome")], `${home}/episodes/1`);
  const [blue, red] = phones;
  await expect(panel(red)).toContainText("may evade");
  await press(blue, `Evade with ${skirmishers}`);
  await expect(unit(red, "Legion 1")).not.toContainText("Fights");
  await press(red, "End the command phase");
  await press(red, "End the shooting phase");
  await expect(unit(red, skirmishers)).toBeDisabled();
  await press(red, "No wounded unit is alone");
  await expect(panel(red)).toContainText("Waiting for the other army");
  await expect(region(blue, "Battle log")).toContainText("Legion 2");
  await press(blue, "No wounded unit is alone");
  await expect(panel(blue)).toContainText("Blue: command");
});

test.describe("at the computer's own pace", () => {
  test.use({ realTime: true });

  test("Pause stops the computer on every device, and a cut in the network does not", async ({ browser, server }) => {
    const computer = { republic: STANDARD, rome: STANDARD };
    const { id, tokens, link } = await lone(server, "time-conquistadors", { onScreen: { computer } });
    const version = async () => (await server.call(`/battles/${id}`, tokens.gm)).body.version;
    const phones = await phonesAt(browser, server, [link("gm"), link("rome")]);
    const [gm, player] = phones;
    await press(gm, "Pause");
    await expect(button(player, "Let play go on")).toBeVisible();
    expect((await server.call(`/battles/${id}/computer`, tokens.rome, {})).body.played).toBe(0);
    await gm.close();

    const paused = await version();
    await player.route("**/computer", (route) => route.abort(), { times: 1 });
    await press(player, "Let play go on");
    await expect.poll(version).toBeGreaterThan(paused + 1);
  });
});

test("after a battle on screen no page offers a real bag for the defection draws @slow", async ({ page, server }) => {
  const { id, tokens, link, home, send, view } = await server.campaign({ bags: { rome: { white: 0, black: 12 } } });
  const unitIds = (await view()).units.flatMap(({ id, status }) => (status === "ready" ? id : []));
  const computer = { republic: { ...STANDARD, spending: "freely" }, rome: STANDARD };
  await send({ type: "startBattle", attacker: "republic", unitIds, onScreen: { computer } });
  await server.call(`/campaigns/${id}/computer`, tokens.gm, { steps: 500 });
  await open(page, link("republic"));
  await expect(button(page, /^Draw \d+ counters/).first()).toBeVisible();
  await expect(page.getByText("Or draw them yourself")).toHaveCount(0);

  await test.step("a replay's Next goes forwards after the slider and Play", async () => {
    await open(page, `${home}/battles/1?step=1`);
    const step = region(page, "The step").getByRole("heading");
    await page.getByRole("slider").fill("0");
    await expect(step).toContainText(/^0 of/);
    // Pause is pressed the moment that Play reaches the step which the slider left.
    await step.evaluate((shown) =>
      new MutationObserver((_, watch) => {
        watch.disconnect();
        shown.closest("section").querySelector<HTMLElement>(".button-main").click();
      }).observe(shown, { characterData: true, subtree: true }),
    );
    await press(page, /^Play$/);
    await expect(step).toContainText(/^1 of/);
    await press(page, "Next");
    await expect(step).toContainText(/^2 of/);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on a base presses nothing else, and ending a phase keeps the focus @slow", async ({ page, server }) => {
    const { link, act } = await lone(server, "time-conquistadors", {});
    for (const side of ["rome", "republic"]) await act({ type: "ready" }, side);
    await open(page, link("republic"));
    await page.evaluate(() => addEventListener("click", () => document.body.setAttribute("data-clicked", ""), true));
    await base(page, "1st Platoon").tap();
    await expect(button(panel(page), "Cancel")).toBeVisible();
    await expect(page.locator("body")).not.toHaveAttribute("data-clicked");
    await press(panel(page), "Cancel");
    await button(page, "End movement").press("Enter");
    await expect(button(page, "End movement")).toHaveCount(0);
    await expect(page.locator("main :focus")).toHaveCount(1);
  });

  test("the tabs wrap when the text is large @slow", async ({ page, server }) => {
    await open(page, (await server.campaign()).link("republic"));
    const spilling = await page
      .getByRole("navigation", { name: "Campaign" })
      .getByRole("link")
      .evaluateAll((tabs) => {
        document.documentElement.style.fontSize = "200%";
        return tabs.map((tab) => tab.scrollWidth > tab.clientWidth || tab.getBoundingClientRect().right > 390);
      });
    expect(spilling).toEqual(Array(7).fill(false));
  });
});

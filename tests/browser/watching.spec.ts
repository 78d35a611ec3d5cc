import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "../support/accessible";
import { button, heading, open, panel, press, reload } from "../support/screens";
import { test } from "../support/served";
import { base, lone, summary, table } from "../support/virtual-table";

/** A gun that is about to fire at two cohorts. One rout breaks Rome. */
async function aboutToFire(server) {
  const armies = { republic: ["field-gun", "field-gun"], rome: ["cohort", "cohort"] };
  const battle = await lone(server, "time-conquistadors", { scenario: "landing", armies });
  for (const type of ["ready", "ready", "endPhase"]) await battle.act({ type });
  const fire = (gun: number, blacks: number) =>
    battle.act({ type: "shoot", firers: [{ unitId: `republic-${gun}`, fire: 4 }], targetId: "rome-1" }, "gm", {
      drawn: [blacks],
    });
  return { ...battle, fire };
}

/** Notes what the page shows at each stage of a step, since they pass too quickly to be asked about. */
async function recordStages(page: Page) {
  await page.evaluate(() => {
    window["seen"] = [];
    let last: string;
    const label = (selector: string) => document.querySelector(selector)?.getAttribute("aria-label");
    new MutationObserver(() => {
      const stage = document.querySelector("[data-stage]")?.getAttribute("data-stage");
      if (stage && stage !== last)
        window["seen"].push({
          stage,
          target: label("[data-unit='rome-1']") ?? document.querySelector("[data-leaves]")?.getAttribute("data-leaves"),
          bag: label("[aria-label='The score'] [aria-label=Rome] [role=img]"),
          counters: document.querySelectorAll(".table-drawn").length,
          shaken: document.querySelectorAll(".table-shaken").length,
        });
      last = stage;
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  return () => page.evaluate(() => window["seen"]);
}

test("a shot is seen in order, its summary survives a reload, and the last blow comes before the result", async ({
  page,
  server,
}) => {
  const { link, fire } = await aboutToFire(server);
  await open(page, link("republic"));
  await expect(page.locator("[data-ring=target]")).toHaveCount(2);
  await expect(page.locator("[data-name]")).toContainText(["The boats", "Cohors I", "Cohors II"]);
  let seen = await recordStages(page);
  await fire(1, 1);
  const told = "Your Field gun “Ebro” hit Cohors I: 4 of 5 left.";
  await expect(summary(page)).toContainText(told);
  const [whole, shocked] = ["Cohors I, 5 of 5 left", "20 white, 7 black"];
  expect(await seen()).toEqual([
    { stage: "strike", target: whole, bag: "20 white, 4 black", counters: 0, shaken: 0 },
    { stage: "shock", target: whole, bag: shocked, counters: 0, shaken: 2 },
    { stage: "draw", target: whole, bag: shocked, counters: 4, shaken: 0 },
    { stage: "outcome", target: "Cohors I, 4 of 5 left", bag: shocked, counters: 4, shaken: 0 },
  ]);

  await reload(page);
  await expect(summary(page)).toContainText(told);
  seen = await recordStages(page);
  await fire(2, 4);
  await expect(heading(page)).toHaveText("The Republic wins");
  expect((await seen()).map(({ stage, target }) => `${stage}: ${target}`)).toEqual([
    "strike: Cohors I, 4 of 5 left",
    "draw: Cohors I, 4 of 5 left",
    "outcome: running",
    "verdict: running",
  ]);
});

test("with reduced motion a step is shown whole, and nothing moves @slow", async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { link, fire } = await aboutToFire(server);
  await open(page, link("spectator"));
  await expect(base(page, "Cohors I")).toBeVisible();
  const seen = await recordStages(page);
  await page.evaluate(() => {
    for (const begun of ["animationstart", "transitionstart"])
      addEventListener(begun, ({ type }) => window["seen"].push(type));
  });
  await fire(1, 1);
  await expect(summary(page)).toContainText("4 of 5 left");
  expect(await seen()).toMatchObject([{ stage: "outcome", target: "Cohors I, 4 of 5 left", counters: 4 }]);
});

test.describe(() => {
  test.use({ realTime: true });

  test("a tap skips the rest of a step, and the speed is remembered @slow", async ({ page, server }) => {
    const { link, fire } = await aboutToFire(server);
    await open(page, link("spectator"));
    await press(page, "Help");
    for (const speed of ["normal", "fast"]) await press(page, `Speed: ${speed}`);
    await reload(page);
    await press(page, "Help");
    await expect(button(page, "Speed: slow")).toBeVisible();
    await press(page, "Close");
    const seen = await recordStages(page);
    await fire(1, 1);
    await expect(page.locator("[data-stage]")).toBeAttached();
    await table(page).click({ position: { x: 5, y: 5 } });
    await expect(summary(page)).toContainText("4 of 5 left");
    expect((await seen()).map(({ stage }) => stage)).not.toContain("outcome");
  });
});

test("the big screen shows a campaign's table as a spectator sees it, even in the GM's browser @slow", async ({
  page,
  server,
}) => {
  const { link, home, send, view } = await server.campaign();
  await open(page, link("gm"));
  await open(page, `${home}/screen`);
  await send({ type: "startEpisode", module: "ants", scenario: "ambush", side: "termites", onScreen: {} });
  await expect(page.locator("[data-unit]")).toHaveCount(28);
  await expect(panel(page)).toContainText("Waiting for Ants");
  await expect(button(panel(page), /./)).toHaveCount(0);
  await expectAccessible(page);
  await send({ type: "actEpisode", episodeId: (await view()).episode.id, action: { type: "declare", winner: "ants" } });
  await expect(page.getByRole("region", { name: "The last draw" })).toBeVisible();
});

test("a page loads only its own game's miniatures, and a real table none @slow", async ({ browser, server }) => {
  // A colour that only that game's drawings use.
  const MARKS = { "time-conquistadors": "#d8b377", ants: "#7bc043", tusk: "#f08fb4", antares: "#7fe0ff" };
  async function artLoadedBy(game: string, onScreen?: object) {
    const page = await (await browser.newContext({ baseURL: server.url })).newPage();
    const scripts = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
    await open(page, (await lone(server, game, { onScreen })).link("gm"));
    await expect(onScreen ? page.locator("[data-unit]").first() : panel(page)).toBeVisible();
    const all = (await Promise.all(scripts)).join();
    return Object.keys(MARKS).filter((one) => all.includes(MARKS[one]));
  }
  for (const game of Object.keys(MARKS)) expect(await artLoadedBy(game, {})).toEqual([game]);
  expect(await artLoadedBy("warmaster", {})).toEqual([]);
  expect(await artLoadedBy("time-conquistadors")).toEqual([]);
});

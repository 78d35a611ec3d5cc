import { expect, type Page } from "@playwright/test";
import { CM, INCH } from "@/lib/table/geometry";
import { expectAccessible } from "../support/accessible";
import { button, idle, open, panel, press } from "../support/screens";
import { test } from "../support/served";
import { base, handsIn, lone, table, touch } from "../support/virtual-table";

const STANDARD = { bot: "standard" };
const phone = (width: number, height: number) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** The bases that are not wholly on the screen and clear of the bar and the panel. */
function covered(page: Page, selector: string) {
  return page.evaluate((selector) => {
    const isClear = (x: number, y: number) => document.elementFromPoint(x, y)?.closest("[aria-label='The table']");
    const isCovered = ({ left, right, top, bottom }: DOMRect) =>
      [left, right].some((x) => [top, bottom].some((y) => !isClear(x, y)));
    return [...document.querySelectorAll(selector)]
      .filter((one) => isCovered(one.querySelector(".table-stand").getBoundingClientRect()))
      .map((one) => one.getAttribute("aria-label"));
  }, selector);
}

const nextFrame = (page: Page) =>
  page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));

/** Waits for the view to come to rest, and taps the middle of a base that is in sight. */
async function tap(page: Page, selector: string) {
  const stand = page.locator(`${selector} .table-stand`);
  await stand.tap({ trial: true });
  const { x, y, width, height } = await stand.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await nextFrame(page);
}

const idsOf = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => `[data-unit='${one.getAttribute("data-unit")}']`));

/** Each game at its first moment with a target, and the side that then acts. */
const GAMES = {
  "time-conquistadors": {
    setup: { scenario: "landing" },
    side: "republic",
    steps: [{ type: "ready" }, { type: "ready" }, { type: "endPhase" }],
  },
  ants: { setup: { scenario: "ambush" }, side: "termites", steps: [{ type: "ready" }, { type: "ready" }] },
  tusk: { setup: { scenario: "them-or-us" }, side: "humans", steps: [{ type: "ready" }, { type: "playOn" }] },
  warmaster: { setup: { scenario: "ridge" }, side: "red", steps: [{ type: "ready" }, { type: "ready" }] },
  antares: {
    setup: { scenario: "firefight" },
    side: "algoryn",
    steps: [{ type: "ready" }, { type: "ready" }, { type: "draw" }],
  },
};
const STATED = { playOn: { rolled: [[6]] }, draw: { drawn: [0] } };

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use(phone(width, height));

    for (const [game, { setup, side, steps }] of Object.entries(GAMES)) {
      const tag = width === 360 && game === "time-conquistadors" ? [] : "@slow";
      test(
        `in ${game}, a tap on a base presses nothing else, and what is picked is never covered`,
        { tag },
        async ({ page, server }) => {
          const { link, act } = await lone(server, game, setup);
          for (const step of steps) expect((await act(step, "gm", STATED[step.type])).status).toBe(200);
          await open(page, link(side));
          const [sent, pressed] = [[], []];
          page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
          await page.exposeFunction("pressed", (words: string) => pressed.push(words));
          await page.evaluate(() =>
            addEventListener("click", ({ target }) => window["pressed"]((target as Element).textContent), true),
          );

          await expect(page.locator("[data-unit][role=button]").first()).toBeVisible();
          const own = await idsOf(page, `[data-unit^='${side}'][role=button]`);
          expect(own.length).toBeGreaterThan(2);
          for (const unit of [own[0], own[Math.floor(own.length / 2)], ...own.slice(-2)]) {
            await tap(page, unit);
            await expect(page.locator(unit)).toHaveAttribute("data-ring", "picked");
            expect(await covered(page, unit)).toEqual([]);
            const [target] = await idsOf(page, "[data-ring=target]");
            if (target) {
              await expect.poll(() => covered(page, "[data-ring=target]")).toEqual([]);
              await tap(page, target);
              await expect(panel(page).locator(".button-main").first()).toBeInViewport({ ratio: 1 });
              expect(await covered(page, `${unit}, ${target}`)).toEqual([]);
            }
            await table(page).press("Escape");
            await nextFrame(page);
          }
          expect([sent, pressed]).toEqual([[], []]);
          await expectAccessible(page);
        },
      );
    }
  });
}

test.describe("on a small phone", () => {
  test.use({ ...phone(360, 640), contextOptions: { reducedMotion: "reduce" } });

  test("a drag at an enemy out of reach goes as far as it may, under a panel that keeps still, and is taken back", async ({
    page,
    server,
  }) => {
    const { finger, expectAt, spotOf } = handsIn(INCH);
    const { link, act } = await lone(server, "time-conquistadors", {
      armies: { republic: ["tank"], rome: ["cavalry"] },
    });
    await act({ type: "ready", moves: [{ unitId: "rome-1", path: [{ x: 24 * INCH, y: 8 * INCH }], facing: 180 }] });
    await act({ type: "ready", moves: [{ unitId: "republic-1", path: [{ x: 24 * INCH, y: 44 * INCH }], facing: 0 }] });
    await open(page, link("republic"));
    await expect(base(page, "Equites I")).toBeVisible();
    const before = await panel(page).boundingBox();
    const letGo = await finger(page)([24, 44], await spotOf(page, "Equites I"));
    await expect(panel(page)).toContainText("It goes as far as it may");
    expect(await panel(page).boundingBox()).toEqual(before);
    await letGo();
    await expectAt(page, "T-26 “Libertad”", [24, 35]);
    await press(panel(page), "Undo");
    await expectAt(page, "T-26 “Libertad”", [24, 44]);

    await press(page, "Help");
    await expect(page.getByText("pinch to zoom")).toBeVisible();
    await expect(page.getByText("roll the wheel")).toBeHidden();
  });

  test("the words catch up with a drag that rests, and a drag that is cancelled leaves nothing behind @slow", async ({
    page,
    server,
  }) => {
    const { finger, pixel } = handsIn(INCH);
    const { link, act } = await lone(server, "time-conquistadors", {
      armies: { republic: ["tank"], rome: ["cavalry"] },
    });
    await act({ type: "ready" });
    await act({ type: "ready", moves: [{ unitId: "republic-1", path: [{ x: 24 * INCH, y: 44 * INCH }], facing: 0 }] });
    await open(page, link("republic"));
    await expect(base(page, "Equites I")).toBeVisible();
    const outline = table(page).locator("[data-outline]");
    await finger(page)([24, 44], [24, 40]);
    const first = await outline.getAttribute("d");
    for (const y of [39, 38, 36.5]) await touch(page, "touchMove", await pixel(page, [24, y]));
    await expect(outline).not.toHaveAttribute("d", first);
    await expect(panel(page)).toContainText(/A move of 7\.[3-7]″/);
    await touch(page, "touchMove", await pixel(page, [24, 38]));
    await touch(page, "touchCancel");
    await expect(outline).toHaveAttribute("d", "");
    await expect(panel(page)).toContainText("Drag to move");
  });

  test("a group says whose pace it keeps, a drag lines a shot up, and a full draw says who is left out @slow", async ({
    page,
    server,
  }) => {
    const { finger, spotOf } = handsIn(INCH);
    const { link, act } = await lone(server, "time-conquistadors", {
      armies: { republic: ["tank", "field-gun", "field-gun", "field-gun"], rome: ["slingers", "cohort"] },
    });
    for (const type of ["ready", "ready"]) await act({ type });
    await open(page, link("republic"));
    await press(page, "All (4)");
    const [x, y] = await spotOf(page, "T-26 “Libertad”");
    await finger(page)([x, y], [x, y - 8]);
    await expect(panel(page)).toContainText(/They keep the pace of Field gun “\w+”, which can move \d″/);
    await touch(page, "touchCancel");

    await act({ type: "endPhase" });
    await expect(panel(page)).toContainText("The Republic shoots");
    const guns = await idsOf(page, "[data-unit][aria-label^='Field gun']");
    const gun = (await page.locator(guns[0]).getAttribute("aria-label")).split(",")[0];
    await (
      await finger(page)(await spotOf(page, gun), await spotOf(page, "Funditores I"))
    )();
    await expect(panel(page)).toContainText(`${gun} at Funditores I`);
    await expect(panel(page)).toContainText("Skirmishers do not count as lost.");
    for (const other of guns.slice(1)) await tap(page, other);
    await expect(panel(page)).toContainText("No fire from Field gun I: the draw is full.");
  });

  test("a move that an undo overtakes is refused, and the warning goes when play moves on @slow", async ({
    page,
    server,
  }) => {
    const { finger, spotOf } = handsIn(INCH);
    const { id, tokens, link, act } = await lone(server, "time-conquistadors", {
      armies: { republic: ["tank"], rome: ["cavalry"] },
    });
    for (const type of ["ready", "ready"]) await act({ type });
    await open(page, link("republic"));
    const [x, y] = await spotOf(page, "T-26 “Libertad”");
    const letGo = await finger(page)([x, y], [x, y - 4]);
    await server.call(`/battles/${id}/commands`, tokens.gm, { commandId: "undo", type: "undo" });
    await expect(panel(page)).toContainText("A step was taken back.");
    await letGo();
    await expect(page.getByText("came too late")).toBeVisible();
    await act({ type: "ready" });
    await expect(page.getByText("came too late")).toBeHidden();
  });

  test("in When Ants Attack, the move that spends the last point can be taken back", async ({ page, server }) => {
    const { finger, expectAt, spotOf } = handsIn(CM);
    const { link, act } = await lone(server, "tusk", { scenario: "ant-attack" });
    await act({ type: "ready" });
    await act({ type: "playOn" }, "gm", { rolled: [[1]] });
    await open(page, link("humans"));
    const [x, y] = await spotOf(page, "Adventurer");
    for (const then of ["Undo", "End the turn"]) {
      await (
        await finger(page)([x, y], [x, y - 4])
      )();
      await expect(panel(page)).toContainText("No points are left");
      await idle(page);
      await press(panel(page), then);
      if (then === "Undo") await expectAt(page, "Adventurer", [x, y]);
    }
    await expect(panel(page)).toContainText("Turn 2");
  });

  test("a first-time player is led from the home page to the aftermath, once", async ({ page, server }) => {
    const tip = (title: string) => page.getByRole("complementary", { name: `Tip: ${title}` });
    await open(page, "/");
    await button(page, "Play the landing now").click();
    await expect(tip("Deploy")).toContainText("Rome must take the boats");

    // An all-black bag breaks Rome in two turns, whatever is drawn.
    const rules = { bags: { rome: { white: 0, black: 12 } } };
    const armies = { republic: ["field-gun", "field-gun", "rifles"], rome: Array(8).fill("levy") };
    const { link } = await lone(server, "time-conquistadors", {
      scenario: "landing",
      armies,
      rules,
      onScreen: { computer: { rome: STANDARD } },
    });
    await open(page, link("republic"));
    async function shoot() {
      await page.locator("[data-ring=target]").first().tap();
      await press(page, /^Draw \d/);
    }
    await expect(tip("Deploy")).toBeVisible();
    await press(page, "Ready");
    await expect(tip("Move")).toContainText("stay put");
    await press(page, "Got it");
    await expect(page.getByRole("complementary")).toHaveCount(0);
    await press(page, "End movement");
    await expect(tip("Shoot")).toBeVisible();
    await expectAccessible(page);
    await shoot();
    await expect(tip("The bag")).toBeVisible();
    await press(page, "End shooting");
    await expect(panel(page)).toContainText("Turn 2 · The Republic moves");
    await press(page, "End movement");
    await expect(page.getByRole("complementary")).toHaveCount(0);
    await shoot();
    await press(page, "End shooting");
    await expect(tip("Charge")).toBeVisible();
    await press(page, "End movement");
    await shoot();
    await shoot();
    await expect(tip("The aftermath")).toBeVisible();
    await press(page, "Got it");

    const second = await lone(server, "time-conquistadors", { scenario: "landing" });
    await open(page, second.link("gm"));
    await expect(button(page, "Ready")).toBeVisible();
    await expect(page.getByRole("complementary")).toHaveCount(0);
    await press(page, "Help");
    await press(page, "Show the tips again");
    await expect(tip("Deploy")).toBeVisible();
    for (const type of ["ready", "ready", "endPhase", "endPhase"]) await second.act({ type });
    await expect(panel(page)).toContainText("Rome moves");
    await expect(tip("Move")).toContainText("Drag a unit forward");
  });
});

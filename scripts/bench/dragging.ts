import type { Page } from "@playwright/test";
import { judge, report } from "./measure";
import { phoneAt } from "./phone";
import { createGame, scratchFolder, withAppAndBrowser } from "./servers";

const FRAMES = 300;
const LEAST_SHARE = 0.9;
const ANIMATING = "document.getAnimations().some(({ playState }) => playState === 'running')";

/**
 * Moves the held pointer once a frame, and gives the rate of the frames that began while `counts` was true. It is a
 * string, because tsx would add calls to its own helpers to a function, and the page lacks them.
 */
const circling = (x: number, y: number, counts: string): string => `new Promise((resolve, reject) => {
  const table = document.querySelector("[aria-label='The table']");
  let [frame, counted, took, last] = [0, 0, 0, null];
  requestAnimationFrame(function move(now) {
    if (last !== null) [counted, took] = [counted + 1, took + now - last];
    if (counted === ${FRAMES}) return resolve((1000 * counted) / took);
    if (frame > 20 * ${FRAMES}) return reject(new Error("Too few frames counted"));
    last = ${counts} ? now : null;
    const at = { clientX: ${x} + 50 * Math.sin(frame / 9), clientY: ${y} + 60 * Math.cos(frame++ / 13) };
    table.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerId: 1, pointerType: "mouse", bubbles: true }));
    requestAnimationFrame(move);
  });
})`;

/** Holds the pointer at `from`, and circles it about `about`. */
async function framesASecond(page: Page, from: number[], about: number[], counts = "true"): Promise<number> {
  const [[x = 0, y = 0], [aboutX = 0, aboutY = 0]] = [from, about];
  await page.mouse.move(x, y);
  await page.mouse.down();
  return page.evaluate<number>(circling(aboutX, aboutY, counts));
}

async function panning(page: Page, counts?: string): Promise<number> {
  // The table's top left corner has no base.
  const { x = 0, y = 0 } = (await page.getByRole("group", { name: "The table" }).boundingBox()) ?? {};
  const rate = await framesASecond(page, [x + 4, y + 4], [x + 60, y + 70], counts);
  await page.getByRole("button", { name: "Show the armies" }).waitFor();
  return rate;
}

await withAppAndBrowser(scratchFolder(), async (app, browser) => {
  const devices = {
    "A laptop": async (url: string) => {
      const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
      await page.goto(url, { waitUntil: "networkidle" });
      return page;
    },
    "A phone": (url: string) => phoneAt(browser, url),
  };

  for (const [device, openAt] of Object.entries(devices)) {
    /** Opens a new battle as its GM, with the computer playing these sides. */
    async function measure(
      ruleset: string,
      scenario: string,
      bots: string[],
      rate: (page: Page) => Promise<number>,
    ): Promise<number> {
      const computer = Object.fromEntries(bots.map((side) => [side, { bot: "standard" }]));
      const { tokens } = await createGame(app, "/battles", { ruleset, setup: { scenario, onScreen: { computer } } });
      const page = await openAt(`${app.url}/join/${tokens.gm}`);
      const measured = await rate(page);
      await page.close();
      return measured;
    }

    const empty = await measure("ants", "ambush", ["termites"], async (page) => {
      await page.evaluate(
        "for (const one of document.querySelectorAll('[data-unit], [data-name]')) one.style.display = 'none'",
      );
      return panning(page);
    });
    report(`${device}: panning an empty table, frames a second`, empty);
    const share = (what: string, rate: number): void =>
      judge(`  ${what}, ${rate.toFixed(0)} a second`, rate / empty, { least: LEAST_SHARE });

    share(
      "Dragging 20 of Ambush's 48 bases",
      await measure("ants", "ambush", ["termites"], async (page) => {
        await page.getByRole("button", { name: "Ready" }).click();
        await page.getByText("A hidden base enters").waitFor();
        await page.getByRole("button", { name: "All (20)" }).click();
        await page.waitForFunction(`!${ANIMATING} && document.querySelectorAll("[data-unit]").length === 48`);
        // The camera's glide is no animation of the document's.
        await page.waitForTimeout(1000);
        const { x = 0, y = 0, width = 0 } = (await page.locator("[data-unit='ants-2']").boundingBox()) ?? {};
        const held = [x + width / 2, y + width / 2];
        const inward = device === "A phone" ? [195, y] : [x + 70, 400];
        const rate = await framesASecond(page, held, inward);
        await page.getByText(/A move of|as far as it may|keep the pace/).waitFor();
        return rate;
      }),
    );
    share(
      "Panning as Ambush is played",
      await measure("ants", "ambush", ["ants", "termites"], (page) => panning(page, ANIMATING)),
    );
    share(
      "Panning as the landing is played",
      await measure("time-conquistadors", "landing", ["republic", "rome"], (page) => panning(page, ANIMATING)),
    );
  }
});

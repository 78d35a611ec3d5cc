import { writeFileSync } from "node:fs";
import { expect, test as base } from "@playwright/test";
import { Key, type WebDriver } from "selenium-webdriver";
import { LIMITS } from "@/lib/util/limits";
import { PHONE } from "../support/served";
import { serve } from "../support/server";
import { startEngine } from "./engines";
import { startNetwork } from "./network";

export const PANEL = '[aria-label="What to do next"]';

/** Tries until it passes, and gives what it returned. */
export async function eventually<T>(attempt: () => Promise<T>) {
  let result: T;
  await expect(async () => (result = await attempt())).toPass({ intervals: [50, 100], timeout: 30_000 });
  return result;
}

/** In the page: the first such control that is shown and can be used, scrolled clear of the bars. */
function findControl(selector: string, pattern: string) {
  const nameOf = (one) => (one.getAttribute("aria-label") ?? (one.labels?.[0] ?? one).textContent).trim();
  const found = [...document.querySelectorAll(selector)].find(
    (one) =>
      new RegExp(pattern).test(nameOf(one)) &&
      one.getClientRects().length > 0 &&
      !one.matches(':disabled, [aria-disabled="true"]'),
  );
  found?.scrollIntoView({ block: "center" });
  return found;
}

/** What a player does and sees. A control's name is a regular expression's source, matched from its start. */
function phoneOn(driver: WebDriver, origin: string) {
  const run = (script, ...args) => driver.executeScript(script, ...args);

  async function control(selector: string, name: string) {
    const found = await run(findControl, selector, `^${name}`);
    if (!found) throw new Error(`No ${selector} is called ${name}`);
    return found;
  }

  /** Until React has taken over, a press does nothing. Next.js adds its announcer once the first effects have run. */
  const awake = () =>
    eventually(async () => {
      const isAwake = () =>
        document.querySelector("next-route-announcer") !== null &&
        [...document.querySelectorAll("button")].every((one) => Object.keys(one).some((key) => /^__reactP/.test(key)));
      expect(await run(isAwake), "React has taken over").toBe(true);
    });

  async function expectFits() {
    const widths = () => [innerWidth, document.documentElement.scrollWidth - document.documentElement.clientWidth];
    expect(await run(widths), "The page's width, and its sideways scroll").toEqual([PHONE.viewport.width, 0]);
    const tooSmall = () =>
      [...document.querySelectorAll("input, select, textarea")]
        .filter((one) => !/checkbox|radio|range|file|hidden/.test(one.getAttribute("type")))
        .filter((one) => parseFloat(getComputedStyle(one).fontSize) < 16)
        .map((one) => one.outerHTML);
    expect(await run(tooSmall), "Fields that an iPhone would zoom in on").toEqual([]);
  }

  async function click(selector: string, name: string) {
    await awake();
    // The driver refuses a click on what is covered or has just been replaced, so a retry cannot press twice.
    await eventually(async () => (await control(selector, name)).click());
  }

  return {
    driver,
    run,
    async open(path: string) {
      await driver.get(origin + path);
      await awake();
      await expectFits();
    },
    follow: (name: string) => click("a", name),
    async press(name: string) {
      await click("button", name);
      // The page ignores a second tap until its own timer has run, and this later one cannot run first.
      await run(() => new Promise((passed) => setTimeout(passed, 300)));
      const isBusy = () => document.querySelector('[aria-disabled="true"], [aria-busy="true"]') !== null;
      await eventually(async () => expect(await run(isBusy), "A command is on its way").toBe(false));
    },
    async fill(name: string, words: string) {
      const field = await eventually(() => control("input", name));
      await field.sendKeys(Key.chord(Key.CONTROL, "a"));
      await field.sendKeys(words);
    },
    /** Waits for the words, and checks the layout that they are in. */
    async sees(words: string, within = "main") {
      const textsIn = (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent).join("\n");
      await eventually(async () => expect(await run(textsIn, within)).toContain(words));
      await expectFits();
    },
  };
}

export type Phone = ReturnType<typeof phoneOn>;

/** Each engine has one server and one browser. A test fails on a script's error or a breach of the content policy. */
export const test = base.extend({
  server: [
    async ({}, use) => {
      const server = await serve({ TC_RATE_LIMIT: String(100 * LIMITS.requestsAMinute) });
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],
  network: [
    async ({ server }, use) => {
      const network = await startNetwork(server.url);
      await use(network);
      network.close();
    },
    { scope: "worker" },
  ],
  driver: [
    async ({ network }, use, { project }) => {
      const { driver, stop } = await startEngine(project.name, network.proxy);
      await use(driver);
      await stop();
    },
    { scope: "worker" },
  ],
  phone: async ({ driver, network }, use, info) => {
    await use(phoneOn(driver, network.origin));
    if (info.status !== "passed") writeFileSync(info.outputPath("failed.png"), await driver.takeScreenshot(), "base64");
    const faults = await driver.executeScript(() => sessionStorage.getItem("faults"));
    await driver.executeScript(() => sessionStorage.clear());
    await driver.manage().deleteAllCookies();
    expect(faults).toBeNull();
  },
});

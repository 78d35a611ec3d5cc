import { expect, type Page } from "@playwright/test";
import { button, idle, region } from "./screens";
import { PHONE } from "./served";

export type Spot = [x: number, y: number];

/** Presses and moves, and returns the way to let go. */
type Hold = (from: Spot, to: Spot) => Promise<() => Promise<unknown>>;

export const table = (page: Page) => page.getByRole("group", { name: "The table" });
export const base = (page: Page, name: string) => page.locator(`[data-unit][aria-label^="${name},"]`);

export const summary = (page: Page) => page.getByRole("group", { name: "What just happened" });

/** The log is in the menu. */
export async function expectInLog(page: Page, words: string) {
  await button(page, "Menu").click();
  await expect(region(page, "Battle log")).toContainText(words);
  await button(page, "Back to the table").click();
}

const sessions = new WeakMap();

export async function touch(
  page: Page,
  type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
  ...touchPoints: object[]
) {
  sessions.set(page, sessions.get(page) ?? (await page.context().newCDPSession(page)));
  await sessions.get(page).send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** Hands on a table whose spots are given in this unit. */
export function handsIn(unit: number) {
  /** Where a place on the table is on the screen, however it is turned and zoomed. */
  function pixel(page: Page, [x, y]: Spot) {
    return table(page)
      .locator("[data-ground]")
      .evaluate(
        (ground: SVGGElement, [x, y]) => {
          const point = new DOMPoint(x, y).matrixTransform(ground.getScreenCTM());
          return { x: point.x, y: point.y };
        },
        [x * unit, y * unit],
      );
  }

  async function spotOf(page: Page, name: string): Promise<Spot> {
    const [, left, top] = (await base(page, name).getAttribute("style")).match(/translate\((-?\d+)px, ?(-?\d+)px/);
    return [Number(left) / unit, Number(top) / unit];
  }

  async function expectAt(page: Page, name: string, [x, y]: Spot) {
    await idle(page);
    await expect.poll(() => spotOf(page, name).then(([left, top]) => Math.hypot(left - x, top - y))).toBeLessThan(0.4);
  }

  function mouse(page: Page): Hold {
    return async (from, to) => {
      const [start, end] = [await pixel(page, from), await pixel(page, to)];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y, { steps: 4 });
      return () => page.mouse.up();
    };
  }

  function finger(page: Page): Hold {
    return async (from, to) => {
      const [start, end] = [await pixel(page, from), await pixel(page, to)];
      await touch(page, "touchStart", start);
      for (const share of [0.5, 1])
        await touch(page, "touchMove", {
          x: start.x + (end.x - start.x) * share,
          y: start.y + (end.y - start.y) * share,
        });
      return () => touch(page, "touchEnd");
    };
  }

  /** Each way of playing by hand, with its device and its tag. Touch is the main journey. */
  const ways = [
    ["mouse", mouse, {}, "@slow"],
    ["touch", finger, PHONE, undefined],
  ] as const;

  return { pixel, spotOf, expectAt, mouse, finger, ways };
}

/** A one-off battle on screen. */
export async function lone(server, ruleset: string, setup: object) {
  const { id, tokens } = (await server.call("/battles", undefined, { ruleset, setup: { onScreen: {}, ...setup } }))
    .body;
  const act = (action: object, role = "gm", stated = {}) =>
    server.call(`/battles/${id}/commands`, tokens[role], {
      commandId: crypto.randomUUID(),
      type: "act",
      action,
      ...stated,
    });
  return { id, tokens, act, link: (role: string) => `/join/${tokens[role]}` };
}

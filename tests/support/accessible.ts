import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const OF_COLOUR = ["color-contrast", "link-in-text-block"];

/** Only violations are described, since naming each element that passes takes longer than checking it. */
function faults(page: Page, runOnly: string[]) {
  return page.evaluate(async (runOnly) => {
    const { violations } = await window["axe"].run({ runOnly, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }, runOnly);
}

/** The page as it stands, in the light and then in the dark, where only its colours differ. */
export async function expectAccessible(page: Page) {
  // After a link is followed, Next.js gives the page its title a moment after showing it.
  await expect(page).toHaveTitle(/\S/);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  expect(await faults(page, WCAG_22_AA), page.url()).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await faults(page, OF_COLOUR), `${page.url()} in the dark`).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(page.viewportSize()?.width);
}

import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function faults(axe: AxeBuilder) {
  const { violations } = await axe.analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** The page as it stands, in the light and then in the dark, where only its colours differ. */
/** The other mode opens a second tab for each check, to gather frames that these pages do not have. */
const axe = (page: Page) => new AxeBuilder({ page }).setLegacyMode();

export async function expectAccessible(page: Page) {
  expect(await faults(axe(page).withTags(WCAG_22_AA)), page.url()).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  const colours = axe(page).withRules(["color-contrast", "link-in-text-block"]);
  expect(await faults(colours), `${page.url()} in the dark`).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(page.viewportSize()?.width);
}

import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";

type Scope = Page | Locator;

export const region = (scope: Scope, name: string) => scope.getByRole("region", { name, exact: true });
export const button = (scope: Scope, name: string | RegExp) => scope.getByRole("button", { name });
export const panel = (page: Page) => region(page, "What to do next");
export const heading = (page: Page) => page.getByRole("heading", { level: 1 });
export const card = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });
/** The roster's card that this unit is on, with the figures that it shares with others of its type. */
export const cardWith = (page: Page, name: string) => page.getByRole("listitem").filter({ has: card(page, name) });
export const unit = (page: Page, name: string) => button(page, new RegExp(`^${name} `));

const OFTEN = { polling: 10 };

/** Waits for the page to come alive, as a person does without noticing. */
export async function open(page: Page, path: string) {
  await page.goto(path);
  await awake(page);
}

export async function reload(page: Page) {
  await page.reload();
  await awake(page);
}

/** Until React has taken over, a press does nothing. Next.js adds its announcer once the first effects have run. */
export async function awake(page: Page) {
  const isAwake = () =>
    document.querySelector("next-route-announcer") &&
    [...document.querySelectorAll("button")].every((one) => Object.keys(one).some((key) => /^__reactProps/.test(key)));
  await page.waitForFunction(isAwake, null, OFTEN);
}

/** Waits until a second tap would be no double tap, and no command is on its way. */
export async function idle(page: Page) {
  await page.waitForFunction(() => new Promise((passed) => setTimeout(passed, 300, true)));
  await page.waitForFunction(() => !document.querySelector('[aria-disabled="true"], [aria-busy="true"]'), null, OFTEN);
}

export async function press(scope: Scope, name: string | RegExp) {
  await button(scope, name).click();
  await idle("page" in scope ? scope.page() : scope);
}

export async function follow(page: Page, name: string) {
  await page.getByRole("link", { name, exact: true }).click();
}

/** Saves what a link gives, in the shape that a file field takes. */
export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), follow(page, name)]);
  return { name: file.suggestedFilename(), mimeType: "text/plain", buffer: readFileSync(await file.path()) };
}

/** From the roster to a unit's own page. */
export async function openUnit(page: Page, name: string) {
  await card(page, name).getByRole("link").click();
  await expect(heading(page)).toHaveText(name);
  await awake(page);
}

export async function beginBattle(page: Page, number: number) {
  await follow(page, `Fight battle ${number}`);
  await press(page, "Begin the battle");
  await expect(panel(page)).toContainText("Turn 1");
}

/** With `blacks`, the draw is tapped in as from a real bag. */
export async function shoot(page: Page, firers: string[], target: string, blacks?: number) {
  for (const name of [...firers, target]) await unit(page, name).click();
  await press(panel(page), blacks === undefined ? /^Draw \d/ : `${blacks} black`);
}

export async function expectStock(page: Page, name: string, left: string) {
  await expect(page.getByRole("group", { name, exact: true })).toContainText(`${name} ${left}`);
}

/** Taps in the faces of real dice, over as many throws as the action takes. */
export async function roll(page: Page, ...faces: number[]) {
  const own = button(panel(page), "My dice");
  await expect(own.or(button(panel(page), /^Rolled 1$/))).toBeVisible();
  if (await own.isVisible()) await own.click();
  for (const face of faces) await press(panel(page), new RegExp(`^Rolled ${face}$`));
}

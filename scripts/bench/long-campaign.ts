import type { Browser, Page } from "@playwright/test";
import { openHost } from "@/lib/server/host";
import { playedCampaign, type PlayedCampaign } from "./history";
import { growth, judge, median, report, requestTimer } from "./measure";
import { scratchFolder, withAppAndBrowser } from "./servers";

const BATTLES = [7, 70];
const WARM_UP = 200;
const ROUNDS = 300;
const PRESSES = 60;
const MOST_GROWTH = 2;

interface Case extends PlayedCampaign {
  page: Page;
  cookie: string;
  /** What the form sends. */
  correction: object;
}

// A string, because tsx would add calls to its own helpers to a function, and the page lacks them.
const TIME_A_PREVIEW = `new Promise((resolve) => {
  const began = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector("dialog form")?.offsetHeight) return;
    observer.disconnect();
    resolve(performance.now() - began);
  }).observe(document.body, { childList: true, subtree: true });
  [...document.querySelectorAll("button")].find((button) => button.textContent.startsWith("Preview")).click();
})`;

/** Fills in a correction to battle 2's winner and fuel, which reaches every later battle. */
async function fillInCorrection(browser: Browser, url: string, campaign: PlayedCampaign): Promise<Case> {
  const { id, token, state } = campaign;
  const page = await browser.newPage();
  await page.goto(`${url}/join/${token}`);
  await page.goto(`${url}/campaigns/${id}/history/${state.results[1]?.id}/correct`, { waitUntil: "networkidle" });
  await page.getByRole("radio", { name: "A draw" }).check();
  await page.getByRole("region", { name: "Spent in all" }).getByLabel("Fuel").fill("500");
  const sent = page.waitForRequest(/preview$/);
  await page.getByRole("button", { name: "Preview the correction" }).click();
  // A correction that was refused early would be quick for the wrong reason.
  await page.getByText(`${state.results.length - 2} later battles would have begun`).waitFor();
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  return { ...campaign, page, cookie, correction: (await sent).postDataJSON() };
}

async function timeOnScreen({ page }: Case): Promise<number> {
  const times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    times.push(await page.evaluate<number>(TIME_A_PREVIEW));
  }
  return median(times);
}

const folder = scratchFolder();
const host = openHost(folder);
const played = BATTLES.map((battles) => playedCampaign(host, battles, false, { battles: battles + 2 }));
host.close();

const { timed, medianOf, restart } = requestTimer();
await withAppAndBrowser(folder, async (app, browser) => {
  const cases = await Promise.all(played.map((campaign) => fillInCorrection(browser, app.url, campaign)));
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    if (round === 0) restart();
    for (const { id, token, cookie, correction } of cases) {
      await timed(`page ${id}`, `${app.url}/campaigns/${id}`, { cookie });
      await timed(`route ${id}`, `${app.url}/api/v1/campaigns/${id}/preview`, token, correction);
    }
  }
  const onScreen: number[] = [];
  for (const one of cases) onScreen.push(await timeOnScreen(one));

  const medians = (label: string): number[] => cases.map(({ id }) => medianOf(`${label} ${id}`));
  console.log(`Medians at ${BATTLES[1]} battles ÷ those at ${BATTLES[0]}.`);
  judge(...growth("The war room, served", medians("page")), { most: MOST_GROWTH });
  judge(...growth("A preview, from press to screen", onScreen), { most: MOST_GROWTH });
  report(...growth("Of which, the request alone", medians("route")));
});

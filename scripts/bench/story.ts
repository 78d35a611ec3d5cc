import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { openHost } from "@/lib/server/host";
import { installedBrowser } from "../installed-browser";
import { launch } from "../launch";
import { type PlayedCampaign, playedCampaign } from "./history";
import { median } from "./median";
import { stopwatch } from "./stopwatch";

const BATTLES = [7, 70];
const WARM_UP = 200;
const ROUNDS = 300;
const PRESSES = 60;
const TARGET = 2;

interface Case extends PlayedCampaign {
  page: Page;
  cookie: string;
  /** What the form sends. */
  correction: object;
}

// Text, since tsx would add its own helpers to a function, which the page does not have.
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
async function correcting(browser: Browser, url: string, campaign: PlayedCampaign): Promise<Case> {
  const { id, token, state } = campaign;
  const page = await browser.newPage();
  await page.goto(`${url}/join/${token}`);
  await page.goto(`${url}/campaigns/${id}/history/${state.results[1]?.id}/correct`, { waitUntil: "networkidle" });
  await page.getByRole("radio", { name: "A draw" }).check();
  await page.getByRole("region", { name: "Spent in all" }).getByLabel("Fuel").fill("500");
  const sent = page.waitForRequest(/preview$/);
  await page.getByRole("button", { name: "Preview the correction" }).click();
  // A correction that was refused early would be quick for the wrong reason.
  await page.getByText(`${state.results.length - 2} later battles will keep`).waitFor();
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

function print(name: string, [short = NaN, long = NaN]: number[]): number {
  console.log(`${name.padEnd(32)}${short.toFixed(1)} ms, ${long.toFixed(1)} ms: ${(long / short).toFixed(2)} times`);
  return long / short;
}

const folder = mkdtempSync(join(tmpdir(), "tc-bench-"));
const host = openHost(folder);
const played = BATTLES.map((battles) => playedCampaign(host, battles, false, { battles: battles + 2 }));
host.close();

const { timed, medianOf, restart } = stopwatch();
const app = await launch({ TC_DATA_DIR: folder, TC_RATE_LIMIT: "off" });
const browser = await chromium.launch({ executablePath: installedBrowser() });
try {
  const cases = await Promise.all(played.map((campaign) => correcting(browser, app.url, campaign)));
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    if (round === 0) restart();
    for (const { id, token, cookie, correction } of cases) {
      // A new address each time, since the server would otherwise repeat the page that it drew last.
      await timed(`page ${id}`, `${app.url}/campaigns/${id}?${round}`, { cookie });
      await timed(`route ${id}`, `${app.url}/api/v1/campaigns/${id}/preview`, token, correction);
    }
  }
  const onScreen: number[] = [];
  for (const one of cases) onScreen.push(await timeOnScreen(one));

  console.log(`\nMedians at ${BATTLES.join(" and ")} battles. The first two may grow ${TARGET} times at most.`);
  const growths = [
    print(
      "The war room, served",
      cases.map(({ id }) => medianOf(`page ${id}`)),
    ),
    print("A preview, from press to screen", onScreen),
  ];
  print(
    "Of which, the request alone",
    cases.map(({ id }) => medianOf(`route ${id}`)),
  );
  process.exitCode = growths.every((growth) => growth <= TARGET) ? 0 : 1;
} finally {
  await browser.close();
  await app.stop();
  rmSync(folder, { recursive: true });
}

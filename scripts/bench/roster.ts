import type { Browser, Page } from "@playwright/test";
import { isLiving } from "@/lib/campaign/campaign";
import { openHost } from "@/lib/server/host";
import type { PlayedCampaign } from "./history";
import { campaignOfSeasons } from "./long-roster";
import { growth, judge, median, report } from "./measure";
import { cookieFor, scratchFolder, withAppAndBrowser } from "./servers";

const TIMES_LARGER = 10;
const WARM_UP = 10;
const LOADS = 31;
const MOST_GROWTH = 2;

const DEVICES = {
  Desk: { width: 1360, slowdown: 1, latency: 0 },
  Phone: { width: 390, slowdown: 4, latency: 40 },
};
type Device = (typeof DEVICES)[keyof typeof DEVICES];

/**
 * Gives the time from navigation to the end of the first frame with every living unit in the page. A string, because
 * tsx would add calls to its own helpers to a function, and the page lacks them.
 */
function watchFor({ state }: PlayedCampaign): string {
  return `window.shown = new Promise((resolve) => {
    const ids = ${JSON.stringify(state.units.filter(isLiving).map(({ id }) => id))};
    requestAnimationFrame(function look() {
      if (!ids.every((id) => document.getElementById(id))) return requestAnimationFrame(look);
      scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
    });
  })`;
}

interface Case {
  page: Page;
  roster: string;
  times: number[];
}

async function openAsGm(browser: Browser, url: string, campaign: PlayedCampaign, device: Device): Promise<Case> {
  const page = await browser.newPage({ viewport: { width: device.width, height: 850 } });
  await page.request.get(`${url}/join/${campaign.token}`);
  await page.addInitScript(watchFor(campaign));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: device.slowdown });
  await devtools.send("Network.enable");
  const unlimited = { offline: false, downloadThroughput: -1, uploadThroughput: -1 };
  await devtools.send("Network.emulateNetworkConditions", { ...unlimited, latency: device.latency });
  return { page, roster: `${url}/campaigns/${campaign.id}/roster`, times: [] };
}

async function timeALoad({ page, roster }: Case): Promise<number> {
  await page.goto(roster);
  const time = await page.evaluate<number>("window.shown");
  // Next.js adds this once the page is alive. Until then it is busy, and would slow the next load.
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  return time;
}

function sizeOf({ state: { results, units } }: PlayedCampaign): Record<string, number> {
  const living = units.filter(isLiving).length;
  const histories = results.flatMap((result) => result.units).length;
  return { battles: results.length, living, gone: units.length - living, "places in battles": histories };
}

const folder = scratchFolder();
const host = openHost(folder);
const played = [1, TIMES_LARGER].map((seasons) => campaignOfSeasons(host, seasons));
host.close();
const [usual = {}, large = {}] = played.map(sizeOf);
console.table({ usual, large });
// A smaller campaign would be quick for the wrong reason.
const lacking = Object.entries(usual).find(([what, count]) => (large[what] ?? 0) < TIMES_LARGER * count);
if (lacking) throw new Error(`The large campaign has too few: ${lacking[0]}`);

await withAppAndBrowser(folder, async (app, browser) => {
  console.log("Medians for the large campaign ÷ those for the usual one.");
  for (const [name, device] of Object.entries(DEVICES)) {
    const cases = await Promise.all(played.map((campaign) => openAsGm(browser, app.url, campaign, device)));
    for (let load = 0; load < WARM_UP + LOADS; load++) for (const one of cases) one.times.push(await timeALoad(one));
    const medians = cases.map(({ times }) => median(times.slice(WARM_UP)));
    judge(...growth(`${name}, until shown`, medians), { most: MOST_GROWTH });
    for (const { page } of cases) await page.close();
  }
  for (const { id, token, state } of played) {
    const answer = await fetch(`${app.url}/campaigns/${id}/roster`, { headers: await cookieFor(app, token) });
    report(`The page at ${state.results.length} battles, kB of HTML`, (await answer.arrayBuffer()).byteLength / 1000);
  }
});

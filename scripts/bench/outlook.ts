import type { Browser } from "@playwright/test";
import type { Created } from "@/lib/server/games/create";
import { median, report } from "./measure";
import { createGame, scratchFolder, withAppAndBrowser } from "./servers";

const TRIES = 5;

interface Timings {
  /** Milliseconds from the moment that the page was asked for. */
  first: number;
  all: number;
  /** Milliseconds from unticking a tank, which restarts the outlook. */
  again: number;
  longestTask: number;
}

// A string, because tsx would add calls to its own helpers to a function, and the page lacks them.
const RECORD_TIMINGS = `
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const until = (words) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!words.test(document.querySelector("progress + p")?.textContent)) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
  window.timings = (async () => {
    const asked = await new Promise((resolve) => addEventListener("click", ({ timeStamp }) => resolve(timeStamp)));
    const firstAt = await until(/Playing: [1-9]/);
    const [first, all] = [firstAt - asked, (await until(/Finished/)) - asked];
    [...document.querySelectorAll("label")].find((label) => label.textContent.includes("T-26")).click();
    const ticked = performance.now();
    await until(/Playing: [1-9]/);
    const again = (await until(/Finished/)) - ticked;
    return { first, all, again, longestTask: Math.max(0, ...tasks.filter((task) => task.startTime >= firstAt).map((task) => task.duration)) };
  })();`;

async function timingsOf(browser: Browser, url: string, { id, tokens }: Created): Promise<Timings> {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  await page.goto(`${url}/join/${tokens.gm}`, { waitUntil: "networkidle" });
  await page.addInitScript(RECORD_TIMINGS);
  await page.goto(`${url}/campaigns/${id}/battles/new`, { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Work out the chances" }).click();
  const timings = await page.evaluate<Timings>("window.timings");
  await page.close();
  return timings;
}

await withAppAndBrowser(scratchFolder(), async (app, browser) => {
  const campaigns = {
    "The landing": await createGame(app, "/campaigns", { name: "Bench" }),
    "The sample’s fourth battle": await createGame(app, "/campaigns/sample"),
  };
  for (const [name, campaign] of Object.entries(campaigns)) {
    // The set-up form waits for any secret orders. Where there are none, this is refused.
    await fetch(`${app.url}/api/v1/campaigns/${campaign.id}/commands`, {
      method: "POST",
      headers: { Authorization: `Bearer ${campaign.tokens.gm}` },
      body: JSON.stringify({ commandId: "reveal", type: "revealOrders" }),
    });
    const tries: Timings[] = [];
    for (let round = 0; round < TRIES; round++) tries.push(await timingsOf(browser, app.url, campaign));
    const seconds = (figure: keyof Timings): number => median(tries.map((timings) => timings[figure])) / 1000;
    console.log(name);
    report("  The first estimate, from asking for it, s", seconds("first"));
    report("  1,000 battles, from asking for it, s", seconds("all"));
    report("  1,000 more, after leaving a tank behind, s", seconds("again"));
    report(
      "  The longest task over 50 ms since the first estimate, ms",
      Math.max(...tries.map((one) => one.longestTask)),
    );
  }
});

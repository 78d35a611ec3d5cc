import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import type { Created } from "@/lib/server/create";
import { installedBrowser } from "../installed-browser";
import { launch } from "../launch";
import { median } from "./median";
import { judge } from "./targets";

const TRIES = 5;

interface Timings {
  /** Milliseconds from the moment that the page was asked for. */
  first: number;
  all: number;
  /** From the tick that leaves a tank behind. */
  again: number;
  longestTask: number;
}

// Text, since tsx would add its own helpers to a function, which the page does not have.
const watching = (workers: number): string => `
  Object.defineProperty(navigator, "hardwareConcurrency", { value: ${workers} });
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
    const first = await until(/Playing: [1-9]/);
    const all = await until(/Finished/);
    [...document.querySelectorAll("label")].find((label) => label.textContent.includes("T-26")).click();
    const ticked = performance.now();
    await until(/Playing: [1-9]/);
    const again = (await until(/Finished/)) - ticked;
    return { first, all, again, longestTask: Math.max(0, ...tasks.filter((task) => task.startTime >= first).map((task) => task.duration)) };
  })();`;

const folder = mkdtempSync(join(tmpdir(), "tc-bench-"));
const app = await launch({ TC_DATA_DIR: folder });
const browser = await chromium.launch({ executablePath: installedBrowser() });

async function timingsOf({ id, tokens }: Created, workers: number): Promise<Timings> {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  await page.goto(`${app.url}/join/${tokens.gm}`, { waitUntil: "networkidle" });
  await page.addInitScript(watching(workers));
  await page.goto(`${app.url}/campaigns/${id}/battles/new`);
  const timings = await page.evaluate<Timings>("window.timings");
  await page.close();
  return timings;
}

async function created(path: string, body?: object): Promise<Created> {
  return (await fetch(`${app.url}/api/v1/campaigns${path}`, { method: "POST", body: JSON.stringify(body) })).json();
}

try {
  const campaigns = {
    "The landing": await created("", { name: "Bench" }),
    "The sample’s fourth battle": await created("/sample"),
  };
  for (const [name, campaign] of Object.entries(campaigns)) {
    const [one, two]: [Timings[], Timings[]] = [[], []];
    for (let round = 0; round < TRIES; round++) {
      one.push(await timingsOf(campaign, 1));
      two.push(await timingsOf(campaign, 2));
    }
    const usual = (all: Timings[], figure: keyof Timings): number =>
      median(all.map((timings) => timings[figure])) / 1000;
    console.log(
      `\n${name}: 1,000 battles take one worker ${usual(one, "all").toFixed(2)} s, and ${usual(one, "again").toFixed(2)} s after a change.`,
    );
    judge("The first estimate, from asking for the page, s", usual(two, "first"), { most: 1 });
    judge("1,000 battles, from asking for the page, s", usual(two, "all"), { most: 5 });
    judge("1,000 more, after leaving a tank behind, s", usual(two, "again"), { most: 5 });
    judge("Two workers ÷ one, after that change", usual(one, "again") / usual(two, "again"), { least: 1.7 });
    judge(
      "The longest task over 50 ms since the first estimate, ms",
      Math.max(...two.map(({ longestTask }) => longestTask)),
      { most: 50 },
    );
  }
} finally {
  await browser.close();
  await app.stop();
  rmSync(folder, { recursive: true });
}

import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { judge, report } from "./measure";
import { createGame, scratchFolder, withAppAndBrowser } from "./servers";

const MOST_KILOBYTES = 60;

const BATTLES = {
  "A Time Conquistadors battle": {
    ruleset: "time-conquistadors",
    setup: { armies: { republic: ["rifles"], rome: ["cohort"] } },
  },
  "An ANTS battle": { ruleset: "ants", setup: { scenario: "ambush" } },
};

/** Every script that the page loads, gzipped. It takes a browser, since the HTML does not name lazily loaded chunks. */
async function scriptKilobytes(browser: Browser, url: string, token?: string): Promise<number> {
  const page = await browser.newPage();
  if (token) await page.request.get(new URL(`/join/${token}`, url).href);
  const scripts = new Set<string>();
  page.on("request", (request) => request.url().endsWith(".js") && scripts.add(request.url()));
  const answer = await page.goto(url, { waitUntil: "networkidle" });
  await page.close();
  // An error page would be light for the wrong reason.
  if (token && !answer?.ok()) throw new Error(`${url} answered ${answer?.status()}`);
  let bytes = 0;
  for (const script of scripts) bytes += gzipSync(await (await fetch(script)).text()).length;
  return bytes / 1000;
}

await withAppAndBrowser(scratchFolder(), async (app, browser) => {
  const weigh = (path: string, token?: string): Promise<number> => scriptKilobytes(browser, app.url + path, token);
  const empty = await weigh("/no-such-link");
  report("A page with no controls, kB of gzipped script", empty);
  const sample = await createGame(app, "/campaigns/sample");
  for (const role of ["gm", "republic"]) {
    for (const [name, path] of Object.entries({ "War room": "", Roster: "/roster" })) {
      const weight = await weigh(`/campaigns/${sample.id}${path}`, sample.tokens[role]);
      judge(`${name} as ${role}, kB more`, weight - empty, { most: MOST_KILOBYTES });
    }
  }
  for (const [name, battle] of Object.entries(BATTLES)) {
    const { id, tokens } = await createGame(app, "/battles", battle);
    report(`${name}, kB more`, (await weigh(`/games/${battle.ruleset}/${id}`, tokens.gm)) - empty);
  }
});

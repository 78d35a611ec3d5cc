// Makes every picture in the manual: `npm run screenshots`, or `npm run screenshots tally share` for only those.
import { join } from "node:path";
import { type Browser, expect, type Locator, type Page } from "@playwright/test";
import { retry } from "es-toolkit";
import sharp from "sharp";
import type { Created } from "@/lib/server/games/create";
import { awake, button, card, follow, open, panel, press, region, unit } from "../tests/support/screens";
import { createGame, scratchFolder, withAppAndBrowser } from "./bench/servers";
import { launch, type RunningServer } from "./launch";

const FOLDER = join(import.meta.dirname, "../docs/guide/pictures");
const LAPTOP = { viewport: { width: 1200, height: 800 } };
/** The war room puts its map beside the rest only at this width. */
const WIDE = { viewport: { width: 1360, height: 860 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const [SHARPNESS, MARGIN, PATIENCE_MS] = [1.5, 12, 330_000];
const [THURSDAY, RETRIES] = [4, 5];
const [CLUB, TANK] = ["Thursday club", "T-26 “Libertad”"];

interface Studio {
  app: RunningServer;
  browser: Browser;
}

async function call(app: RunningServer, path: string, token: string | undefined, body?: object): Promise<Response> {
  const headers = { Authorization: `Bearer ${token}` };
  const answer = await fetch(`${app.url}/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
  });
  if (!answer.ok) throw new Error(`${path} answered ${await answer.text()}`);
  return answer;
}

async function send(app: RunningServer, games: string, { id, tokens }: Created, command: object): Promise<void> {
  await call(app, `${games}/${id}/commands`, tokens.gm, { commandId: crypto.randomUUID(), ...command });
}

async function visit({ app, browser }: Studio, device: typeof LAPTOP, ...paths: string[]): Promise<Page> {
  const page = await browser.newPage({
    ...device,
    baseURL: app.url,
    deviceScaleFactor: SHARPNESS,
    reducedMotion: "reduce",
  });
  for (const path of paths) await open(page, path);
  return page;
}

/** A page of the sample campaign. Its battles are seeded, so the guide's worked examples can quote its figures. */
async function sample(studio: Studio, device: typeof LAPTOP, path = "", seat = "gm"): Promise<Page> {
  const { id, tokens } = await createGame(studio.app, "/campaigns/sample");
  return visit(studio, device, `/join/${tokens[seat]}`, `/campaigns/${id}${path}`);
}

/** The first battle of a new campaign, at a real table, on the GM's phone. */
async function landing(studio: Studio, ...actions: object[]): Promise<Page> {
  const game = await createGame(studio.app, "/campaigns", { name: CLUB });
  await send(studio.app, "/campaigns", game, { type: "startBattle" });
  const view = await call(studio.app, `/campaigns/${game.id}`, game.tokens.gm);
  const { battle } = (await view.json()) as { battle: { id: string } };
  for (const action of actions)
    await send(studio.app, "/campaigns", game, { type: "act", battleId: battle.id, action });
  return visit(studio, PHONE, `/join/${game.tokens.gm}`, `/campaigns/${game.id}/battles/1`);
}

/** A one-off battle on screen, which the computer has played for some steps and then handed to people. */
async function underWay(
  studio: Studio,
  device: typeof LAPTOP,
  ruleset: string,
  sides: string[],
  steps: number,
): Promise<Buffer> {
  const computer = Object.fromEntries(sides.map((side) => [side, { bot: "standard" }]));
  // The draws are random, so now and then the battle is over too soon and cannot be handed over.
  const { tokens } = await retry(async () => {
    const game = await createGame(studio.app, "/battles", { ruleset, setup: { onScreen: { computer } } });
    await call(studio.app, `/battles/${game.id}/computer`, game.tokens.gm, { steps });
    for (const side of sides)
      await send(studio.app, "/battles", game, { type: "act", action: { type: "handOver", side, computer: null } });
    return game;
  }, RETRIES);
  const page = await visit(studio, device, `/join/${tokens.gm}`);
  await page.getByRole("group", { name: "The table" }).waitFor();
  return whole(page);
}

async function whole(page: Page): Promise<Buffer> {
  await page.evaluate("document.fonts.ready");
  return page.screenshot({ animations: "disabled" });
}

/** The smallest part of the page that holds all of these, with a margin. */
async function around(page: Page, ...parts: Locator[]): Promise<Buffer> {
  for (const part of parts) await part.waitFor();
  await page.evaluate("scrollTo(0, 0), document.fonts.ready");
  const boxes = (await Promise.all(parts.map((part) => part.boundingBox()))).filter((box) => box !== null);
  const x = Math.max(0, Math.min(...boxes.map((box) => box.x)) - MARGIN);
  const y = Math.max(0, Math.min(...boxes.map((box) => box.y)) - MARGIN);
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + MARGIN - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + MARGIN - y;
  return page.screenshot({ fullPage: true, clip: { x, y, width, height }, animations: "disabled" });
}

function nextThursday(): string {
  const day = new Date();
  day.setUTCDate(day.getUTCDate() + ((THURSDAY - day.getUTCDay() + 7) % 7 || 7));
  return day.toISOString().slice(0, 10);
}

const PICTURES: Record<string, (studio: Studio) => Promise<Buffer>> = {
  async "war-room"(studio) {
    return whole(await sample(studio, WIDE));
  },
  async bags(studio) {
    const page = await sample(studio, LAPTOP);
    return around(page, region(page, "Fill the bags"));
  },
  async collection(studio) {
    const page = await visit(studio, WIDE, "/new");

    const title = page.getByRole("heading", { name: "What do you own?" });
    return around(page, title, button(page, "Set all to 0"), button(page, "Land the ship"));
  },
  // A public address brings up the QR codes without opening a port to the network or showing this computer's address.
  async share({ browser }) {
    const key = crypto.randomUUID();
    const app = await launch({
      TC_DATA_DIR: scratchFolder(),
      TC_PUBLIC_URL: "http://club.example",
      TC_CREATE_KEY: key,
    });
    try {
      const game = (await (await call(app, "/campaigns", key, { name: CLUB })).json()) as Created;
      for (const name of ["Ana", "Ben"])
        await send(app, "/campaigns", game, { type: "addPlayer", side: "republic", name });
      const page = await visit({ app, browser }, LAPTOP, `/join/${game.tokens.gm}`, `/campaigns/${game.id}/share`);
      return await around(page, page.getByRole("heading", { name: "Republic", exact: true }), region(page, "Players"));
    } finally {
      await app.stop();
    }
  },
  async "table-plan"(studio) {
    const page = await sample(studio, LAPTOP, "/missions/landing");
    return around(page, region(page, "The table"));
  },
  async "guided-shot"(studio) {
    const page = await landing(studio, { type: "endPhase" });
    for (const name of [TANK, "Auxilia I"]) await unit(page, name).click();
    await button(panel(page), /^Draw \d/).waitFor();
    return whole(page);
  },
  async tally(studio) {
    const page = await landing(studio, { type: "setTally", tally: true });
    for (const name of [`Fire 3: ${TANK}`, "Hit: Auxilia I"]) await press(page, new RegExp(`^${name}$`));
    await card(page, TANK).evaluate((line) => line.scrollIntoView());
    return whole(page);
  },
  async "on-screen"(studio) {
    return underWay(studio, LAPTOP, "time-conquistadors", ["republic", "rome"], 18);
  },
  async recruits(studio) {
    const page = await sample(studio, LAPTOP, "/battles/3");
    return around(page, region(page, "Local recruits"), region(page, "Defections"));
  },
  async orders(studio) {
    const page = await sample(studio, LAPTOP, "/between", "republic");
    return around(page, region(page, "Orders"));
  },
  async forecast(studio) {
    const page = await sample(studio, LAPTOP, "/forecast");
    await expect(button(page, "Stop")).toBeHidden({ timeout: PATIENCE_MS });
    return around(page, region(page, "Spend it or keep it?"));
  },
  async dispatch({ app }) {
    const game = await createGame(app, "/campaigns/sample");
    const evening = { startsAt: `${nextThursday()}T19:30:00Z`, timeZone: "UTC", place: "the club room" };
    await send(app, "/campaigns", game, { type: "setNextEvening", evening });
    const picture = await call(app, `/campaigns/${game.id}/dispatch.png`, game.tokens.gm);
    return sharp(await picture.arrayBuffer())
      .resize(800)
      .toBuffer();
  },
  async "other-games"(studio) {
    const phones = [
      await underWay(studio, PHONE, "tusk", ["humans"], 8),
      await underWay(studio, PHONE, "warmaster", ["red", "blue"], 20),
      await underWay(studio, PHONE, "antares", ["algoryn", "concord"], 16),
    ];
    return sharp(phones, { join: { across: phones.length, shim: 2 * MARGIN, background: "white" } })
      .png()
      .toBuffer();
  },
  async correction(studio) {
    const page = await sample(studio, LAPTOP, "/battles/3");
    await follow(page, "Correct it");
    await button(page, "Preview the correction").waitFor();
    await awake(page);
    await page.getByLabel("Small arms").first().fill("40");
    await press(page, "Preview the correction");
    await button(page, "Apply the correction").waitFor();
    return page.getByRole("dialog").screenshot({ animations: "disabled" });
  },
  async "players-phone"(studio) {
    return whole(await sample(studio, PHONE, "", "republic"));
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);

await withAppAndBrowser(scratchFolder(), async (app, browser) => {
  for (const name of wanted) {
    const take = PICTURES[name];
    if (!take) throw new Error(`There is no picture called ${name}. They are: ${Object.keys(PICTURES).join(", ")}.`);
    const { size } = await sharp(await take({ app, browser }))
      .png({ palette: true, colours: 128, dither: 0 })
      .toFile(join(FOLDER, `${name}.png`));
    console.log(`${name}.png, ${Math.round(size / 1000)} kB`);
    for (const context of browser.contexts()) await context.close();
  }
});

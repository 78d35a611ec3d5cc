import { setTimeout as pause } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { judge, median, report } from "./measure";
import { acrossWifi, phoneAt } from "./phone";
import { createGame, scratchFolder, withAppAndBrowser } from "./servers";

const [WARM_UP, TAPS, LONG_LOG] = [3, 9, 2000];
const [MOST_FOR_A_TAP, MOST_FOR_ANOTHER_PHONE, MOST_GROWTH] = [2, 3, 1.25];

// Strings, because tsx would add calls to its own helpers to a function, and the page lacks them.
const NOW = "(performance.timeOrigin + performance.now())";
const PAINTED = `new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done(${NOW});
  port2.postMessage(0);
}))`;

const FLOOR = `(async () => {
  const began = ${NOW};
  await (await fetch("/api/v1/nothing", { method: "POST", body: "{}" })).json();
  return (await ${PAINTED}) - began;
})()`;

/** A result is on screen once the battle's words have changed, and none of them says that it is awaited. */
const WATCH = `void (window.watched = new Promise((done) => {
  const battle = document.querySelector("h1").closest("main > div");
  const before = battle.textContent + battle.querySelector("[aria-label^=Strength]")?.ariaLabel;
  let tapped;
  addEventListener("touchend", ({ timeStamp }) => (tapped = performance.timeOrigin + timeStamp), { once: true, capture: true });
  new MutationObserver((_, observer) => {
    const words = battle.textContent + battle.querySelector("[aria-label^=Strength]")?.ariaLabel;
    if (words === before || words.includes("on its way…")) return;
    observer.disconnect();
    ${PAINTED}.then((shown) => done({ tapped, shown }));
  }).observe(battle, { subtree: true, childList: true, characterData: true, attributes: true });
}))`;

interface Case {
  /** A one-off battle's request. Left out, it is a campaign's landing. */
  battle?: { ruleset: string; setup?: object };
  before?: object[];
  /** The buttons to tap. The last is timed. */
  taps: RegExp[];
}

const END = { type: "endPhase" };
const READY = [{ type: "ready" }, { type: "ready" }];
const SHOT: Case = { before: [END], taps: [/^Cohors I /, /^Draw \d/] };
const onScreen = (ruleset: string, scenario?: string): Case["battle"] => ({
  ruleset,
  setup: { scenario, onScreen: {} },
});

const CASES: Record<string, Case> = {
  "A shot, drawn by the app": SHOT,
  "A hit in a tally": { before: [{ type: "setTally", tally: true }], taps: [/^Hit: Cohors I$/] },
  "ANTS, ending a phase": { battle: { ruleset: "ants" }, taps: [/^End movement/] },
  "When Ants Attack, a roll": { battle: { ruleset: "tusk" }, taps: [/^Roll/] },
  "Warmaster, an order": { battle: { ruleset: "warmaster" }, taps: [/^Legion 1 /, /^Give the order|^Roll/] },
  "Antares, drawing an order die": { battle: { ruleset: "antares" }, taps: [/^Draw/] },
  "On screen, ending a phase": { battle: onScreen("time-conquistadors"), before: READY, taps: [/^End movement/] },
  "On screen, a shot": {
    battle: onScreen("time-conquistadors"),
    before: [...READY, END],
    taps: [/^Field gun “Ebro”/, /^Cohors I\b.*%/, /^Draw \d/],
  },
};

interface Figures {
  floor: number;
  tap: number;
  anotherPhone: number;
}

await withAppAndBrowser(scratchFolder(), async (app, browser) => {
  const wifi = await acrossWifi(app.url);

  async function begin(
    { battle, before = [] }: Case,
    steps: number,
  ): Promise<{ urls: string[]; undo(): Promise<unknown> }> {
    const games = battle ? "/battles" : "/campaigns";
    const { id, tokens } = await createGame(app, games, battle ?? { name: "Bench" });
    async function call(path: string, command?: object): Promise<{ battle: { id: string } }> {
      const body = command && JSON.stringify({ commandId: crypto.randomUUID(), ...command });
      const headers = { Authorization: `Bearer ${tokens.gm}` };
      const answer = await fetch(`${app.url}/api/v1${games}/${id}${path}`, {
        method: body ? "POST" : "GET",
        headers,
        body,
      });
      if (!answer.ok) throw new Error(await answer.text());
      return answer.json();
    }
    if (!battle) await call("/commands", { type: "startBattle" });
    const battleId = battle ? undefined : (await call("")).battle.id;
    const filler = (place: number): object => ({
      type: "setBag",
      side: "rome",
      bag: { white: 20 + (place % 2), black: 4 },
    });
    for (const action of [...Array.from({ length: steps }, (_, place) => filler(place)), ...before])
      await call("/commands", { type: "act", battleId, action });
    const urls = [`${wifi}/join/${tokens.gm}`, ...(battleId ? [`${wifi}/campaigns/${id}/battles/${battleId}`] : [])];
    return { urls, undo: () => call("/commands", { type: "undo" }) };
  }

  async function timeTaps(phone: Page, watcher: Page, { taps }: Case, undo: () => Promise<unknown>): Promise<number> {
    const times: number[] = [];
    for (let round = 0; round < WARM_UP + TAPS; round++) {
      const buttons = taps.map((name) => phone.getByRole("button", { name }).first());
      for (const pick of buttons.slice(0, -1)) await pick.tap();
      await buttons.at(-1)?.scrollIntoViewIfNeeded();
      const { x = 0, y = 0, width = 0, height = 0 } = (await buttons.at(-1)?.boundingBox()) ?? {};
      await pause(300);
      for (const page of new Set([phone, watcher])) await page.evaluate(WATCH);
      await phone.touchscreen.tap(x + width / 2, y + height / 2);
      await pause(400);
      const { tapped } = await phone.evaluate<{ tapped: number }>("window.watched");
      times.push((await watcher.evaluate<{ shown: number }>("window.watched")).shown - tapped);
      await undo();
      await pause(400);
    }
    return median(times.slice(WARM_UP));
  }

  async function measure(browser: Browser, asked: Case, steps = 0): Promise<Figures> {
    const { urls, undo } = await begin(asked, steps);
    const phone = await phoneAt(browser, ...urls);
    const floors: number[] = [];
    for (let round = 0; round < 2 * TAPS; round++)
      floors.push(await pause(round % 17).then(() => phone.evaluate<number>(FLOOR)));
    const tap = await timeTaps(phone, phone, asked, undo);
    const other = await phoneAt(browser, ...urls);
    const anotherPhone = await timeTaps(phone, other, asked, undo);
    for (const page of [phone, other]) await page.close();
    return { floor: median(floors), tap, anotherPhone };
  }

  function print(name: string, { floor, tap, anotherPhone }: Figures): void {
    console.log(name);
    report("  The floor, ms", floor);
    judge(`  A tap: ${tap.toFixed(0)} ms ÷ the floor`, tap / floor, { most: MOST_FOR_A_TAP });
    judge(`  Another phone: ${anotherPhone.toFixed(0)} ms ÷ the floor`, anotherPhone / floor, {
      most: MOST_FOR_ANOTHER_PHONE,
    });
  }

  let short = NaN;
  for (const [name, asked] of Object.entries(CASES)) {
    const figures = await measure(browser, asked);
    print(name, figures);
    if (asked === SHOT) short = figures.tap;
  }
  const long = await measure(browser, SHOT, LONG_LOG);
  print(`The shot, after ${LONG_LOG} steps`, long);
  judge("  That tap ÷ one with a new log", long.tap / short, { most: MOST_GROWTH });
});

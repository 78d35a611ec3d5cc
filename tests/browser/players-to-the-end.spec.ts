import { expect, type Page } from "@playwright/test";
import { MODULES, RULESETS } from "@/lib/rulesets/registry";
import { button, idle, panel } from "../support/screens";
import { test } from "../support/served";
import { lone } from "../support/virtual-table";
import { phonesAt } from "./phones";

/** One turn has every phase in it. tests/server/seats plays the rules out at full length. */
const ONE_TURN = {
  "time-conquistadors": { rules: { turnLimit: 1 } },
  ants: { tables: { "turns.battle": 1, "turns.ambush": 1 } },
  tusk: { tables: { "rules.turns": 1 } },
  warmaster: { tables: { "rules.turns": 1 } },
  antares: { tables: { "rules.turns": 1 } },
};

/** The buttons that move a game on, the quickest way first. */
const WAYS_ON = [
  /^Nothing near the rest/,
  /^(End|Ready|Hold fire|It falls short|Hide the map|Go Down)/,
  /^The left edge, foot 1/,
];

/** Presses one thing that this phone offers, if it offers any. */
async function takeAStep(phone: Page) {
  const offered = [
    ...WAYS_ON.map((name) => button(panel(phone), name).and(phone.locator(":enabled"))),
    panel(phone).locator(".button-main"),
    button(panel(phone), "Skip ahead").and(phone.locator('[aria-pressed="false"]')),
    // Where a phase cannot simply be ended, a unit must be picked for its orders to show.
    panel(phone).getByRole("group", { name: "Pick a group" }).getByRole("button"),
  ];
  for (const buttons of offered) {
    // Found and pressed in one go, since the other phone's step may redraw this one at any moment.
    if (await buttons.evaluateAll(([first]: HTMLElement[]) => (first?.click(), Boolean(first)))) return idle(phone);
  }
}

async function playOut(phones: Page[]) {
  const playing = async () => (await Promise.all(phones.map((phone) => panel(phone).count()))).includes(1);
  while (await playing()) for (const phone of phones) await takeAStep(phone);
  for (const phone of phones) await expect(phone.getByRole("link", { name: "Replay it" })).toBeVisible();
}

for (const [where, onScreen] of [
  ["at a real table", undefined],
  ["on screen", {}],
] as const) {
  for (const { id, name, sides } of RULESETS) {
    test(
      `${name} is played to its end from the players' links, ${where}`,
      { tag: "@slow" },
      async ({ browser, server }) => {
        const scenario = id === "ants" ? "ambush" : undefined;
        const { link } = await lone(server, id, { scenario, onScreen, ...ONE_TURN[id] });
        await playOut(await phonesAt(browser, server, Object.keys(sides).map(link)));
      },
    );
  }
  for (const { id, name } of MODULES) {
    test(
      `the episode of ${name} is played to its end from the players' links, ${where}`,
      { tag: "@slow" },
      async ({ browser, server }) => {
        const { link, home, send, view } = await server.campaign();
        await send({ type: "changeTables", module: id, ...ONE_TURN[id] });
        await send({ type: "startEpisode", module: id, onScreen });
        await playOut(await phonesAt(browser, server, ["republic", "rome"].map(link), `${home}/episodes/1`));
        expect((await view()).episodes).toHaveLength(1);
      },
    );
  }
}

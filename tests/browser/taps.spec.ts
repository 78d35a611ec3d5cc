import { expect, type Locator, type Page } from "@playwright/test";
import { expectAccessible } from "../support/accessible";
import { button, heading, idle, open, panel, press, region, reload, shoot, unit } from "../support/screens";
import { PHONE, test } from "../support/served";
import type { Server } from "../support/server";
import { lone } from "../support/virtual-table";

test.use(PHONE);

const [LIBERTAD, PASIONARIA, GUN, MAXIM] = [
  "T-26 “Libertad”",
  "T-26 “Pasionaria”",
  "Field gun “Ebro”",
  "Maxim section",
];
const REPUBLIC = ["1st Platoon", "2nd Platoon", "3rd Platoon", "4th Platoon", MAXIM, LIBERTAD, PASIONARIA, GUN];

async function eightAgainstNine(page: Page, server: Server) {
  const campaign = await server.campaign();
  const { units } = await campaign.view();
  const unitIds = units.filter(({ name, side }) => side === "rome" || REPUBLIC.includes(name)).map(({ id }) => id);
  expect(unitIds).toHaveLength(17);
  await campaign.send({ type: "startBattle", attacker: "republic", mission: "pitched", unitIds });
  await open(page, campaign.link("gm"));
  await open(page, `${campaign.home}/battles/1`);
  return campaign;
}

type Shot = [firer: string, target: string, blacks: number];
type Turn = {
  moved: string[];
  charges: string[][];
  shots: Shot[];
  romanCharges: string[][];
  romanShots: Shot[];
  /** The blacks of each side of each melee, and who takes a hit by them. */
  melees: { drawn: number[]; hit: string[] };
};

// One black is a hit, and three rout any of these targets. The platoons are out of range in the first turn.
const NOTHING = { moved: [], charges: [], romanCharges: [], romanShots: [], melees: { drawn: [], hit: [] } };
const TURNS: Turn[] = [
  {
    ...NOTHING,
    moved: [LIBERTAD, PASIONARIA],
    shots: [
      [MAXIM, "Auxilia I", 1],
      [LIBERTAD, "Cohors I", 0],
      [PASIONARIA, "Cohors II", 0],
      [GUN, "Cohors I", 0],
    ],
  },
  {
    ...NOTHING,
    moved: [LIBERTAD],
    shots: [
      ["1st Platoon", "Auxilia I", 3],
      ["2nd Platoon", "Auxilia II", 0],
      ["3rd Platoon", "Auxilia II", 1],
      ["4th Platoon", "Equites I", 0],
      [MAXIM, "Equites I", 1],
      [LIBERTAD, "Cohors I", 0],
      [PASIONARIA, "Cohors II", 0],
      [GUN, "Cohors II", 1],
    ],
    romanCharges: [
      ["Equites I", "1st Platoon"],
      ["Auxilia II", "2nd Platoon"],
    ],
    romanShots: [["Funditores I", "3rd Platoon", 0]],
    melees: { drawn: [0, 0, 1, 0], hit: ["1st Platoon"] },
  },
  {
    ...NOTHING,
    charges: [[LIBERTAD, "Cohors I"]],
    shots: [
      ["3rd Platoon", "Auxilia III", 0],
      ["4th Platoon", "Auxilia III", 3],
      [MAXIM, "Cohors II", 0],
      [PASIONARIA, "Cohors II", 1],
      [GUN, "Cohors II", 0],
    ],
    romanCharges: [["Cohors II", "3rd Platoon"]],
    melees: { drawn: [1, 0, 1, 0, 0, 0, 1, 0], hit: ["Cohors I", "3rd Platoon"] },
  },
];

/** On the printed sheet: a mark for each turn, tank's move, shot and hit, and one more for a rout. */
const PENCIL_MARKS = TURNS.map(({ moved, charges, shots, melees }) => [
  "turn",
  ...[...moved, ...charges, ...melees.hit],
  ...shots.flatMap(([, , blacks]) => ["shot", ...(blacks > 0 ? ["hit"] : []), ...(blacks > 2 ? ["rout"] : [])]),
]).flat().length;

/** Taps where a thing is, which fails if it is off the screen or under the panel. */
function finger(page: Page) {
  const self = {
    taps: 0,
    async tap(target: Locator) {
      const { x, y, isInReach } = await target.evaluate((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        return { x, y, isInReach: scrollY === 0 && element.contains(document.elementFromPoint(x, y)) };
      });
      expect(isInReach, `${target} needs no scrolling`).toBe(true);
      await page.touchscreen.tap(x, y);
      self.taps++;
      await idle(page);
    },
  };
  return self;
}

async function guided(page: Page) {
  const hand = finger(page);
  const tapButton = (name: string | RegExp) => hand.tap(button(panel(page), name));
  async function moveAndShoot(charges: string[][], shots: Shot[]) {
    for (const name of charges.flat()) await hand.tap(unit(page, name));
    await tapButton(shots.length > 0 ? "End movement" : "End, no shooting");
    for (const [firer, target, blacks] of shots) {
      if (!(await panel(page).innerText()).includes(`a target for ${firer},`)) await hand.tap(unit(page, firer));
      await hand.tap(unit(page, target));
      await tapButton(`${blacks} black`);
    }
    if (shots.length > 0) await tapButton("End shooting");
  }
  for (const { moved, charges, shots, romanCharges, romanShots, melees } of TURNS) {
    for (const name of moved) await hand.tap(page.getByRole("checkbox", { name }));
    await moveAndShoot(charges, shots);
    await moveAndShoot(romanCharges, romanShots);
    if (melees.drawn.length === 0) continue;
    const loaded = (route) => route.continue({ postData: { ...route.request().postDataJSON(), drawn: melees.drawn } });
    await page.route("**/commands*", loaded, { times: 1 });
    await tapButton(/^Draw all/);
  }
  return hand.taps;
}

async function tallied(page: Page) {
  const hand = finger(page);
  const mark = (box: string, name: string) => hand.tap(button(page, new RegExp(`^${box}( \\d)?: ${name}$`)));
  await hand.tap(button(page, "Switch to the tally"));
  for (const { moved, charges, shots, melees } of TURNS) {
    for (const name of [...moved, ...charges.map(([tank]) => tank)]) await mark("Move", name);
    for (const [firer, target, blacks] of shots) {
      await mark("Fire", firer);
      if (blacks > 0) await mark(blacks > 2 ? "Rout" : "Hit", target);
    }
    for (const name of melees.hit) await mark("Hit", name);
    await hand.tap(button(page, "End turn"));
  }
  return hand.taps;
}

test("three turns take at most 60 taps guided, and no more than a pencil tallied, and reach equal books", async ({
  page,
  server,
}) => {
  const played = [];
  for (const play of [guided, tallied]) {
    const { view, send } = await eightAgainstNine(page, server);
    const taps = await play(page);
    const { id: battleId, turn, bags, weaponsUsed } = (await view()).battle;
    await send({ type: "act", battleId, action: { type: "declare", winner: "republic" } });
    await expect(heading(page)).toHaveText("The Republic wins");
    const { stocks, units, nextBattle } = await view();
    const aftermath = await Promise.all(
      ["Losses", "Spent", "Recovery", "Defections"].map((name) => region(page, name).innerText()),
    );
    const roster = units.map(({ name, status, hits }) => [name, status, hits]);
    played.push({
      taps,
      books: { turn, bags, weaponsUsed, stocks, roster, shock: nextBattle.shockByWeapon, aftermath },
    });
  }
  expect(PENCIL_MARKS).toBe(36);
  expect(played[0].taps).toBeLessThanOrEqual(60);
  expect(played[1].taps).toBeLessThanOrEqual(PENCIL_MARKS);
  expect(played[1].books).toEqual(played[0].books);
  expect(played[0].books).toMatchObject({ turn: 4, stocks: { fuel: 96 } });

  await press(page, "Draw all 2");
  await expect(region(page, "Defections").getByText(/It drew \d black/)).toHaveCount(2);
});

test("twelve units a side stay clear of the panel, whatever it shows", async ({ page, server }) => {
  const republic = ["tank", "tank", "field-gun", "field-gun", "maxim", ...Array(7).fill("rifles")];
  const armies = { republic, rome: Array(12).fill("cohort") };
  const { link } = await lone(server, "time-conquistadors", { scenario: "pitched", armies, onScreen: undefined });
  await open(page, link("gm"));
  const hand = finger(page);
  const steps = [LIBERTAD, "Cohors I", "End movement", "Cohors II", "3 black", "End shooting", "End movement"];
  for (const name of steps) {
    await hand.tap(button(page, new RegExp(`^${name}( |$)`)));
    const [last, open] = await Promise.all([unit(page, "Cohors XII"), panel(page)].map((one) => one.boundingBox()));
    expect([last.y + last.height <= open.y, open.y + open.height <= 844], `after ${name}`).toEqual([true, true]);
  }
  await expect(panel(page)).toContainText("Draw this one");
});

test.describe("in real time", () => {
  test.use({ realTime: true });

  test("two quick taps are two hits, but end one turn, and no tap makes a second request", async ({ page, server }) => {
    const { view } = await eightAgainstNine(page, server);
    await press(page, "Switch to the tally");
    const requests: string[] = [];
    page.on("request", (request) => request.resourceType() === "fetch" && requests.push(request.method()));
    await button(page, /^Hit: Cohors I$/).dblclick({ delay: 30 });
    await button(page, "End turn").dblclick({ delay: 80 });
    await idle(page);
    const { turn, units } = (await view()).battle;
    expect([turn, units.find(({ name }) => name === "Cohors I").hits]).toEqual([2, 2]);
    expect(requests).toEqual(["POST", "POST", "POST"]);
  });
});

test("taps made with no answer show at once, outlast a reload, and go through in order", async ({ page, server }) => {
  const { view } = await eightAgainstNine(page, server);
  await page.route("**/commands*", (route) => route.abort());
  const hand = (target: Locator) =>
    target.click().then(() => page.evaluate(() => new Promise((done) => setTimeout(done, 300))));
  await hand(page.getByRole("checkbox", { name: LIBERTAD }));
  await hand(page.getByRole("checkbox", { name: PASIONARIA }));
  await hand(button(panel(page), "Undo"));
  await hand(button(page, "End movement"));
  for (const target of [
    unit(page, "Auxilia I"),
    button(page, "3 black"),
    unit(page, "Cohors I"),
    button(page, /^Draw 3/),
  ])
    await hand(target);
  await reload(page);
  await expect(page.getByText("No connection. 6 changes are waiting")).toBeVisible();
  await expect(unit(page, "Auxilia I")).toContainText("Routed");
  await expect(panel(page)).toContainText("The result is on its way");
  await page.unroute("**/commands*");
  await idle(page);
  expect(await view()).toMatchObject({ version: 7, stocks: { fuel: 99, smallArms: 314 } });
});

test("taps that were waiting when their tab closed go through once, when the page is next opened", async ({
  page,
  server,
}) => {
  const { view } = await eightAgainstNine(page, server);
  await page.route("**/commands*", (route) => route.abort());
  for (const name of [LIBERTAD, PASIONARIA]) await page.getByRole("checkbox", { name }).click();
  await expect(page.getByText("No connection. 2 changes are waiting")).toBeVisible();
  const [address, context] = [page.url(), page.context()];
  await page.close();
  const tabs = [await context.newPage(), await context.newPage()];
  await Promise.all(tabs.map((tab) => open(tab, address)));
  await expect.poll(view).toMatchObject({ version: 3, stocks: { fuel: 98 } });
  for (const tab of tabs) await expect(tab.getByRole("checkbox", { name: PASIONARIA })).toBeChecked();
});

test("a tap that the server fails on is taken back, and holds up no other", async ({ page, server }) => {
  const { view } = await eightAgainstNine(page, server);
  const statuses = [502, 500];
  await page.route("**/commands*", (route) => route.fulfill({ status: statuses.shift(), body: "Oops" }), { times: 2 });
  for (const name of [LIBERTAD, PASIONARIA]) await page.getByRole("checkbox", { name }).click();
  await expect(page.getByText("The server failed to do that (error 500).")).toBeVisible();
  await idle(page);
  await expect(page.getByRole("checkbox", { name: LIBERTAD })).not.toBeChecked();
  expect((await view()).battle.units.flatMap(({ name, moved }) => (moved ? name : []))).toEqual([PASIONARIA]);
});

test("neither another device's shot nor Draw all replaces what a player has chosen @slow", async ({ page, server }) => {
  const { view, send } = await eightAgainstNine(page, server);
  const { id: battleId, units } = (await view()).battle;
  const idOf = (called: string) => units.find(({ name }) => name === called).id;
  const act = (action: object, drawn?: number[]) => send({ type: "act", battleId, action, drawn });
  await act({ type: "charge", attackerId: idOf(LIBERTAD), defenderId: idOf("Cohors I") });
  await act({ type: "charge", attackerId: idOf(PASIONARIA), defenderId: idOf("Cohors II") });
  await expect(unit(page, PASIONARIA)).toContainText("Fighting");
  await press(page, "End movement");
  await unit(page, "Auxilia I").click();
  await expect(panel(page)).toContainText("1st Platoon fires");
  await act({ type: "shoot", firers: [{ unitId: idOf("1st Platoon"), fire: 3 }], targetId: idOf("Auxilia II") }, [0]);
  await expect(panel(page)).toContainText("Now tap who fires at Auxilia I");

  await act({ type: "setPhase", turn: 1, phase: "melee" });
  await expect(button(page, /^Draw all/)).toBeVisible();
  await button(page, "3 white").first().click();
  await unit(page, PASIONARIA).click();
  await expect(button(page, "Draw this one")).toBeVisible();
  await expect(button(page, /^Draw all/)).toHaveCount(0);
});

test("Redo brings back the same draw", async ({ page, server }) => {
  await eightAgainstNine(page, server);
  await press(page, "End movement");
  await shoot(page, [GUN], "Cohors I");
  const drawn = await region(page, "Battle log").getByRole("listitem").first().innerText();
  await press(panel(page), "Undo");
  await expect(unit(page, GUN)).toContainText("Fire 4");
  await press(panel(page), "Redo");
  await expect(region(page, "Battle log").getByRole("listitem").first()).toHaveText(drawn, { useInnerText: true });
  await expect(button(page, "Redo")).toHaveCount(0);

  await expect(page.getByText("Chance of that draw")).toBeHidden();
  await page.getByLabel("Show the chance of each draw").check();
  await expect(page.getByText("Chance of that draw")).toBeVisible();
});

test("a tally takes a light shot, a charge and an eraser, and goes back to guided play @slow", async ({
  page,
  server,
}) => {
  const { view } = await eightAgainstNine(page, server);
  await press(page, "Switch to the tally");
  const dialog = page.getByRole("dialog");
  for (const [name, mark] of [
    [GUN, "Fire 1"],
    [LIBERTAD, /^Cohors I$/],
  ] as const) {
    await unit(page, name).click();
    await expectAccessible(page);
    await press(dialog, mark);
  }
  await expect(panel(page)).toContainText("Shock of the tanks: 3 black into Rome’s bag");
  await press(page, /^Rout: Auxilia I$/);
  await expectAccessible(page);
  await unit(page, "Auxilia I").click();
  await press(dialog, "Rub out the rout");
  await press(page, /^More$/);
  await press(page, "Switch to guided play next turn");
  await press(page, "End turn");
  await expect(unit(page, LIBERTAD)).toContainText("Fighting Cohors I");
  expect(await view()).toMatchObject({
    stocks: { fuel: 99, artilleryShells: 199 },
    battle: { bags: { rome: { black: 7 } } },
  });
});

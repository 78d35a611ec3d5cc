import { expect } from "@playwright/test";
import { minBy } from "es-toolkit";
import { CM, distance, INCH, offset } from "@/lib/table/geometry";
import type { Point } from "@/lib/table/schemas";
import { inInches } from "@/lib/table/terrain";
import { lone } from "../support/virtual-table";
import { eventually, PANEL, test } from "./phone";
import { tableOn } from "./table";

const LOG = '[aria-label="Battle log"]';

test("a player joins over plain http, renames a unit, and sees the GM's change arrive", async ({ phone, server }) => {
  const { link, home, view, send } = await server.campaign();
  const unitCalled = async (called: string) => (await view()).units.find(({ name }) => name === called);
  await phone.open(link("republic"));
  await phone.sees("The landing", "h1");
  expect(await phone.run(() => [location.pathname, isSecureContext])).toEqual([home, false]);
  expect(await phone.run(() => document.body.innerText)).not.toContain("too old");

  await phone.follow("Roster");
  await phone.sees("Roster", "h1");
  await phone.follow("1st Platoon");
  await phone.sees("1st Platoon", "h1");
  await phone.fill("Name", "Los Topos");
  await phone.press("Rename");
  await phone.sees("Los Topos", "h1");
  expect(await unitCalled("Los Topos")).toMatchObject({ type: "rifles" });

  await phone.follow("To the roster");
  await phone.sees("Roster", "h1");
  await send({ type: "renameUnit", unitId: (await unitCalled("2nd Platoon")).id, name: "La Gloriosa" });
  await phone.sees("La Gloriosa");
});

test("a battle at the table goes from guided play to the tally, and to a result", async ({ phone, server }) => {
  const { link, view } = await server.campaign();
  await phone.open(link("gm"));
  await phone.follow("Fight battle 1");
  await phone.sees("Begin the battle");
  await phone.press("Begin the battle");
  await phone.sees("Turn 1", PANEL);
  for (const name of ["End movement", "1st Platoon", "Auxilia I ", "3 black"]) await phone.press(name);
  await phone.sees("1st Platoon fires 3", LOG);
  for (const name of ["More$", "Switch to the tally", "End shooting", "End movement", "End shooting"])
    await phone.press(name);

  await phone.sees("Turn 2 · Tally", PANEL);
  await phone.press("Fire 3: 2nd Platoon");
  for (const name of ["Auxilia II", "Auxilia III", "Equites I"]) await phone.press(`Rout: ${name}$`);
  await phone.press("End turn");
  await phone.sees("The Republic wins", "h1");
  expect(await view()).toMatchObject({ stocks: { smallArms: 314 }, battles: [{ winner: "republic" }] });
});

async function battleOnScreen(server, game: string, setup: object) {
  const battle = await lone(server, game, setup);
  const state = async () => (await server.call(`/battles/${battle.id}`, battle.tokens.gm)).body.battle;
  const baseOf = async (unitId: string) => (await state()).screen.bases.find(({ id }) => id === unitId);
  /** Waits for the server to have the base where it was dropped, give or take a few pixels. */
  const droppedAt = (unitId: string, goal: Point) =>
    eventually(async () => {
      const base = await baseOf(unitId);
      expect(distance(base, goal) / INCH, `Inches from ${unitId} to where it was dropped`).toBeLessThan(0.4);
      return base;
    });
  return { ...battle, state, baseOf, droppedAt };
}

test("on screen, a tank deploys, turns, moves and shoots, and the computer answers", async ({ phone, server }) => {
  const [table, TANK, HORSE] = [tableOn(phone), "republic-1", "rome-1"];
  // With no black in either bag, no draw can end the battle.
  const bag = { white: 9, black: 0 };
  const { link, act, baseOf, droppedAt } = await battleOnScreen(server, "time-conquistadors", {
    armies: { republic: ["tank"], rome: ["cavalry"] },
    rules: { bags: { republic: bag, rome: bag }, shock: [0] },
    onScreen: { computer: { rome: { bot: "standard" } } },
  });
  // The computer would deploy by its own dice.
  const moves = [{ unitId: HORSE, path: [inInches(30, 9)], facing: 180 }];
  expect((await act({ type: "ready", moves })).status).toBe(200);
  await phone.open(link("republic"));
  async function dragTank(goal: Point) {
    await table.drag(await baseOf(TANK), goal);
    const tank = await droppedAt(TANK, goal);
    await table.expectDrawn(tank);
    return tank;
  }

  await phone.sees("The Republic deploys", PANEL);
  const deployed = await dragTank(inInches(31, 39));
  await phone.press("Ready");
  await phone.sees("The Republic moves", PANEL);
  await table.tap(deployed);
  await phone.sees("Libertad", "[data-ring=picked]");
  const knob = offset(deployed, 0, deployed.depth / 2 + 2.6 * INCH);
  await table.drag(knob, offset(deployed, 30, 10 * INCH));
  await eventually(async () => expect((await baseOf(TANK)).facing).toBe(30));
  const tank = await dragTank(inInches(35, 32));
  expect(tank.facing).toBe(30);
  await phone.press("End movement");

  await phone.sees("The Republic shoots", PANEL);
  const horse = await baseOf(HORSE);
  await table.tap(horse);
  await phone.sees("Costs 3 of 120 tank shells", PANEL);
  await phone.press("Draw 3 counters");
  await table.expectTurretTowards(tank, horse);

  await phone.sees("Turn 2 · The Republic moves", PANEL);
  expect(distance(await baseOf(HORSE), horse)).toBeGreaterThan(INCH);
  await table.expectDrawn(await baseOf(HORSE));
});

const READY = { type: "ready" };

/** Each game at its first move. The base goes ahead by `far`, and then `order` is pressed if the game asks for one. */
const OTHER_GAMES = {
  ants: { setup: { scenario: "ambush" }, side: "termites", steps: [[READY], [READY]], far: 3 * INCH },
  tusk: {
    setup: { scenario: "them-or-us" },
    side: "humans",
    steps: [[READY], [{ type: "playOn" }, { rolled: [[6]] }]],
    far: 5 * CM,
  },
  warmaster: {
    // Any order can fail on the dice, so this move is one of deployment.
    setup: { scenario: "ridge" },
    side: "red",
    steps: [[READY]],
    far: -6 * CM,
  },
  antares: {
    setup: { scenario: "firefight" },
    side: "algoryn",
    steps: [[READY], [READY], [{ type: "draw" }, { drawn: [0] }]],
    far: 3 * INCH,
    order: "Advance",
  },
};

for (const [game, { setup, side, steps, far, order }] of Object.entries(OTHER_GAMES)) {
  test(`in ${game} on screen, a base is drawn where it is dropped`, async ({ phone, server }) => {
    const table = tableOn(phone);
    const { link, act, state, droppedAt } = await battleOnScreen(server, game, setup);
    for (const [action, stated] of steps) expect((await act(action, "gm", stated)).status).toBe(200);
    const own = (await state()).screen.bases.filter((base) => base.side === side);
    // Nothing of its own side is in the way of the one that is furthest that way already.
    const base = minBy(own, (one) => distance(one, offset(own[0], own[0].facing, 1000 * far)));
    const goal = offset(base, base.facing, far);
    await phone.open(link(side));
    await table.expectDrawn(base);
    await table.drag(base, goal);
    if (order) await phone.press(order);
    await table.expectDrawn(await droppedAt(base.id, goal));
  });
}

test("these journeys would notice a script's error, a blocked script and a sideways scroll", async ({ phone }) => {
  await phone.open("/");
  await phone.run(() => {
    const { nonce } = document.querySelector<HTMLElement>("script[nonce]");
    for (const script of [{ nonce, text: "throw new Error('Sabotage')" }, { text: "0" }])
      document.body.append(Object.assign(document.createElement("script"), script));
    document.body.style.width = "400px";
  });
  await expect(phone.sees("Valencia")).rejects.toThrow("sideways scroll");
  await expect
    .poll(() => phone.run(() => sessionStorage.getItem("faults")))
    .toMatch(/Sabotage.*blocked by script-src/s);
  await phone.run(() => sessionStorage.clear());
});

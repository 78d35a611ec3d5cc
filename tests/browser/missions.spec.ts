import { expect, type Page } from "@playwright/test";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { expectAccessible } from "../support/accessible";
import { THE_WELL } from "../support/own-mission";
import { button, heading, open, panel, press, unit } from "../support/screens";
import { PHONE, test } from "../support/served";
import type { Server } from "../support/server";
import { base } from "../support/virtual-table";

const goal = (page: Page) => page.getByRole("group", { name: "The mission" });
const advice = (page: Page) => page.getByRole("group", { name: "The computer’s advice" });

/** The Republic attacks, and this page is its player's. */
async function begin(page: Page, server: Server, changes: Partial<Mission>, onScreen?: object) {
  const campaign = await server.campaign();
  const mission = { ...THE_WELL, ...changes };
  expect((await campaign.send({ type: "saveMission", mission })).status).toBe(200);
  expect(
    (await campaign.send({ type: "startBattle", mission: mission.id, attacker: "republic", onScreen })).status,
  ).toBe(200);
  await open(page, campaign.link("republic"));
  await open(page, `${campaign.home}/battles/1`);
  const battleId = (await campaign.view()).battle.id;
  return { ...campaign, act: (action: object) => campaign.send({ type: "act", battleId, action }) };
}

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

test("MS-2 MS-4 MS-5 at a real table, a player shells a gate, takes a unit off the edge and withdraws", async ({
  page,
  server,
}) => {
  const { act, view } = await begin(page, server, {
    markers: [{ kind: "gate", name: "The gate", x: 24, y: 20, hits: 6 }],
    objective: { kind: "exit", by: "attacker", edge: "north", units: "gunsAndVehicles", percent: 50 },
  });
  await expect(goal(page)).toContainText("0 of 2 off the table");
  await unit(page, "T-26 “Libertad”").click();
  await press(page, "It leaves the table");
  await expect(goal(page)).toContainText("1 of 2 off the table");
  await expect(unit(page, "T-26 “Libertad”")).toContainText("Got away");
  await press(page, /^End movement/);

  await unit(page, "Field gun “Ebro”").click();
  await unit(page, "Field gun “Turia”").click();
  await unit(page, "The gate").click();
  await press(page, "Fire for 6 hits");
  await expect(unit(page, "The gate")).toContainText("Destroyed");
  await expect(button(page, "Withdraw")).toBeHidden();

  await act({ type: "setPhase", turn: 3, phase: "attackerMoves" });
  await button(goal(page), "Withdraw").click();
  await expectAccessible(page);
  await press(page.getByRole("dialog"), "Withdraw");
  await expect(heading(page)).toContainText("Rome wins");
  expect((await view()).stocks).toMatchObject({ artilleryShells: 194 });
});

test("on screen, a player follows the computer's advice against the veteran", async ({ page, server }) => {
  const { view } = await begin(page, server, {}, { computer: { rome: { bot: "veteran" } } });
  const follow = async (words: RegExp) => {
    await press(page, "What would you do?");
    await expect(advice(page)).toContainText(words);
    await press(advice(page), "Do that");
  };
  await follow(/^Gather as near to the objective/);
  await expect(panel(page)).toContainText("Turn 1 · The Republic moves");
  await follow(/^Move .* as shown, to /);
  expect((await view()).battle.units.filter(({ moved }) => moved)).not.toEqual([]);
  await press(page, "End movement");
  await press(page, "What would you do?");
  await expect(advice(page)).toContainText(/^Fire .* the chance of a hit is \d+%/);
  await expectAccessible(page);
  await press(page, "End shooting");
  await expect(panel(page)).toContainText("Turn 2 · The Republic moves", { timeout: 30_000 });
  await expect(advice(page)).toBeHidden();
  await expect(base(page, "1st Platoon")).toBeVisible();
});

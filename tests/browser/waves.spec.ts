import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "../support/accessible";
import { CLUB_TEMPLATE } from "../support/club-template";
import { open, panel, press, unit } from "../support/screens";
import { PHONE, test } from "../support/served";
import type { Server } from "../support/server";
import { base } from "../support/virtual-table";

const SPECIAL = "Stalls on a <b>1</b>.";
const reserves = (page: Page) => page.getByRole("group", { name: "Rome’s reserves" });

/** The club's first battle. Its mortar reaches across the table, and any shot routs a Roman. */
async function clubBattle(server: Server, page: Page, start: object) {
  const changes = { lorry: { special: SPECIAL }, mortar: { range: 60, fire: 8 } };
  const template = {
    ...CLUB_TEMPLATE,
    unitTypes: CLUB_TEMPLATE.unitTypes.map((type) => ({ ...type, ...changes[type.id] })),
  };
  const rules = { headStart: 19, bags: { rome: { white: 0, black: 20 } } };
  const { id, tokens } = (await server.call("/campaigns", undefined, { name: "Waves", template, rules })).body;
  const command = { commandId: "start", type: "startBattle", ...start };
  expect(await server.call(`/campaigns/${id}/commands`, tokens.gm, command)).toMatchObject({ status: 200 });
  await open(page, `/join/${tokens.gm}`);
  await open(page, `/campaigns/${id}/battles/1`);
  return { id, tokens };
}

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

test("CO-3 CO-4 at a real table, infantry rides and a wave comes on @slow", async ({ page, server }) => {
  const { id, tokens } = await clubBattle(server, page, {});
  await expect(reserves(page)).toContainText(/In reserve: \d\s×\sLegionary cohort/);
  await unit(page, "Lorry I").click();
  await expect(panel(page)).toContainText(SPECIAL);
  await press(page, "Cancel");
  await unit(page, "1st Platoon").click();
  await press(page, "Mount Lorry I");
  await expect(unit(page, "1st Platoon")).toContainText("Riding in Lorry I");
  await expect(unit(page, "Lorry I")).toContainText("Carrying 1st Platoon");
  await press(page, /^End movement/);

  await unit(page, "Mortar I").click();
  await expect(panel(page)).toContainText("any friend may do the seeing");
  await unit(page, "Cohors II").click();
  await press(panel(page), /^Draw \d/);
  await expect(reserves(page)).toContainText("Due next turn: Cohors III.");
  await press(page, /^End shooting/);
  await unit(page, "Elephantus I").click();
  await expect(panel(page)).toContainText("this charge puts 1 black in the Republic’s bag");
  await press(page, "Cancel");
  await press(page, /^End movement/);
  await unit(page, "Sagittarii I").click();
  await expect(unit(page, "T-26 “Libertad”")).toBeDisabled();
  await expect(unit(page, "T-26 “Libertad”")).toContainText("Armoured against ancient missiles");
  await press(page, "Cancel");
  await press(page, /^End shooting/);

  const instruction = "Put Cohors III at the north edge, using the miniatures of Cohors II.";
  await expect(panel(page)).toContainText(instruction);
  await press(panel(page), /^Undo/);
  await expect(reserves(page)).toContainText("Due next turn: Cohors III.");
  await press(page, /^End shooting/);
  await expectAccessible(page);
  const file = (await server.call(`/campaigns/${id}/export`, tokens.gm)).body;
  expect((await server.call("/import", undefined, file)).status).toBe(201);
  await unit(page, "1st Platoon").click();
  await press(page, "Dismount 1st Platoon");
  await expect(unit(page, "1st Platoon")).toContainText("Has just dismounted");
  await expect(panel(page)).toContainText(instruction);
});

test("CO-3 CO-4 on screen, infantry rides, a wave comes on, and the chronicle tells it @slow", async ({
  page,
  server,
}) => {
  const { id } = await clubBattle(server, page, { onScreen: {} });
  await press(page, "Ready");
  await press(page, "Ready");
  await base(page, "1st Platoon").click();
  await press(page, "Mount Lorry I");
  await expect(base(page, "1st Platoon")).toHaveCount(0);
  await expect(base(page, "Lorry I")).toHaveAccessibleName(/carrying 1st Platoon/);
  await press(page, "End movement");

  await base(page, "Mortar I").click();
  await base(page, "Cohors II").click();
  await expect(panel(page)).toContainText("Overhead");
  await press(panel(page), /^Draw \d/);
  await expect(reserves(page)).toContainText("Due next turn: Cohors III.");
  for (const phase of ["shooting", "movement", "shooting"]) await press(page, `End ${phase}`);
  await expect(panel(page)).toContainText("Cohors III arrived.");
  await expect(base(page, "Cohors III")).toBeVisible();
  await base(page, "Lorry I").click();
  await expect(panel(page)).toContainText(SPECIAL);
  await expectAccessible(page);
  await press(page, "Dismount 1st Platoon");
  await expect(base(page, "1st Platoon")).toBeVisible();

  await press(page, "Menu");
  await press(page, "End the battle");
  await page.getByLabel("Rome concedes").check();
  await press(page, "Confirm the result");
  await open(page, `/campaigns/${id}/chronicle`);
  await expect(page.getByRole("main")).toContainText("the Romans gave up the field");
});

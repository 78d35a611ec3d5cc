import { afterAll, expect, test } from "vitest";
import { trialCampaign } from "@/lib/campaign/template/opening";
import { scriptedAction } from "@/scripts/scripted-play";
import { serve } from "../support/server";

const server = await serve();
afterAll(() => server.close());

const CLIENTS = Array.from({ length: 20 }, (_, client) => client);
const SEATS = ["gm", "republic", "gm", "rome", "spectator"];
const COMMANDS_EACH = 15;

/** A battle too long and too well supplied to end while the clients are at it. */
async function longBattle() {
  const campaign = await server.campaign({ turnLimit: 100, stocks: { fuel: 5000, smallArms: 5000 } });
  const { units, stocks } = await campaign.view();
  const unitIds = units.filter(({ status }) => status === "ready").map(({ id }) => id);
  const start = { type: "startBattle", attacker: "republic", unitIds, raise: Array(30).fill("cohort") };
  expect(await campaign.send(start)).toMatchObject({ status: 200 });
  const { stockList, weaponClasses } = trialCampaign();
  // The script reads a battle as it is stored, of which the API leaves a little out.
  const asStored = (battle) => ({
    ...battle,
    stockList,
    weaponClasses,
    units: battle.units.map((unit) => ({ transportId: null, ...unit })),
  });
  const step = ({ battle }) => ({ type: "act", battleId: battle.id, action: scriptedAction(asStored(battle)) });
  const log = async () => (await server.call(`${campaign.home}/export`, campaign.tokens.gm)).body.game.log.slice(1);
  return { ...campaign, cargo: stocks, step, log };
}

test("of 20 clients who act on the same version, one lands and 19 are told that the game moved on", async () => {
  const battle = await longBattle();
  for (let round = 0; round < 10; round++) {
    const view = await battle.view();
    const command = { expectedVersion: view.version, ...battle.step(view) };
    const answers = await Promise.all(CLIENTS.map(() => battle.send(command)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
    expect(answers.filter(({ body }) => body.detail?.includes("has moved on"))).toHaveLength(19);
  }
  expect(await battle.log()).toHaveLength(10);
});

test("20 clients play one battle at once, tapping twice: each command lands once or is told why not", async () => {
  const battle = await longBattle();
  const answers = [];
  async function play(client: number) {
    for (let sent = 0; sent < COMMANDS_EACH; sent++) {
      const view = await battle.view();
      const commandId = `${client}-${sent}`;
      const command = { commandId, expectedVersion: client % 2 ? view.version : undefined, ...battle.step(view) };
      const tap = async () =>
        answers.push({ commandId, ...(await battle.send(command, SEATS[client % SEATS.length])) });
      await Promise.all([tap(), tap()]);
    }
  }
  await Promise.all(CLIENTS.map(play));

  const landed = answers.filter(({ status }) => status === 200);
  const refused = answers.filter(({ status }) => status !== 200);
  const log = await battle.log();
  expect(new Set(landed.map(({ commandId, body }) => `${commandId} as ${body.version}`))).toEqual(
    new Set(log.map(({ commandId, version }) => `${commandId} as ${version}`)),
  );
  expect(log.map(({ version }) => version)).toEqual(log.map((_, index) => index + 2));
  expect(new Set(log.map(({ commandId }) => commandId)).size).toBe(log.length);
  expect(log.length).toBeGreaterThanOrEqual(COMMANDS_EACH);
  expect(new Set(refused.map(({ status }) => status))).toEqual(new Set([403, 409, 422]));
  expect(
    refused.filter(({ type, body }) => type !== "application/problem+json" || !/\w.+\.$/.test(body.detail)),
  ).toEqual([]);

  const { stocks, battle: table } = await battle.view();
  const accounted = { ...stocks };
  for (const { stock, amount } of table.spending) accounted[stock] += amount;
  expect(table.spending).not.toHaveLength(0);
  expect(accounted).toEqual(battle.cargo);
});

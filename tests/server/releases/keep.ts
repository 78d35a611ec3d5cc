import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { omit } from "es-toolkit";
import sharp from "sharp";
import { DATABASE_FILE, openDatabase } from "@/db/open";
import type { Ruleset } from "@/lib/battle/ruleset";
import { campaignEvent } from "@/lib/campaign/schemas";
import { MODULES, RULESETS } from "@/lib/rulesets/registry";
import { hostOn } from "@/lib/server/host";
import { version } from "@/package.json";
import { launch } from "@/scripts/launch";
import { timelineOf } from "../../support/club";
import { discordStandIn } from "../../support/discord";
import { mission } from "../../support/missions";
import { randomPlayer } from "../../support/random-play";
import { FILES, type KeptGame, RELEASES_FOLDER } from "./kept";

const STEPS_UNDER_WAY = 12;

const kept = join(RELEASES_FOLDER, version);
assert(!existsSync(kept), `Release ${version} is kept already. Raise the version in package.json first.`);
const folder = mkdtempSync(join(tmpdir(), "tc-release-"));
const discord = await discordStandIn();
const server = await launch({ TC_DATA_DIR: folder, TC_RATE_LIMIT: "off", TC_WEBHOOK_ORIGINS: discord.origin });
/** The random player needs a battle as the rules hold it, which the API does not give. */
const reader = hostOn(openDatabase(folder));
const games: KeptGame[] = [];

async function call(path: string, token = "", body?: object) {
  const response = await fetch(`${server.url}/api/v1${path}`, {
    headers: { Authorization: `Bearer ${token}` },
    ...(body && { method: "POST", body: Buffer.isBuffer(body) ? body : JSON.stringify(body) }),
  });
  assert(response.ok, `${path}: ${response.ok || (await response.text())}`);
  return response.json();
}

async function begun(collection: string, body: object, route = "") {
  const { id, tokens } = await call(collection + route, "", body);
  const path = `${collection}/${id}`;
  const ask = (part: string, sent?: object) => call(path + part, tokens.gm, sent);
  return {
    id,
    ask,
    view: () => ask(""),
    send: (command: object, token = tokens.gm) =>
      call(`${path}/commands`, token, { commandId: crypto.randomUUID(), ...command }),
    async playOut() {
      while ((await ask("/computer", { steps: 500 })).played > 0);
    },
    async keep(unfinished = false) {
      if (unfinished) await ask("/computer", { steps: STEPS_UNDER_WAY });
      const seats = [];
      for (const token of Object.values<string>(omit((await ask("/links")).tokens, ["gm"])))
        if (collection === "/campaigns") seats.push({ token, view: await call(path, token) });
      games.push({ path, token: tokens.gm, unfinished, view: await ask(""), file: await ask("/export"), seats });
    },
  };
}

/** The ants of the solo game play themselves. */
function byTheComputer({ id, sides }: Ruleset) {
  const played = id === "tusk" ? ["humans"] : Object.keys(sides);
  return { computer: Object.fromEntries(played.map((side) => [side, { bot: "standard" }])) };
}

async function loneBattles(ruleset: (typeof RULESETS)[number]) {
  for (const unfinished of [false, true]) {
    const setup = { onScreen: byTheComputer(ruleset) };
    const battle = await begun("/battles", { ruleset: ruleset.id, name: `${ruleset.name} on screen`, setup });
    if (!unfinished) await battle.playOut();
    await battle.keep(unfinished);
  }
  for (const steps of [STEPS_UNDER_WAY, Infinity]) {
    const battle = await begun("/battles", { ruleset: ruleset.id, name: `${ruleset.name} at a table` });
    const player = randomPlayer(ruleset, 1);
    for (let step = 0; step < steps; step++) {
      const { battle: state } = timelineOf(battle.id, reader).state;
      if (state.outcome) break;
      await battle.send({ type: "act", action: player.next(state)?.action });
    }
    await battle.keep();
  }
}

async function campaignWithEverything() {
  const campaign = await begun("/campaigns", {}, "/sample");
  for (const ruleset of MODULES) {
    await campaign.send({ type: "startEpisode", module: ruleset.id, onScreen: byTheComputer(ruleset) });
    await campaign.playOut();
  }
  const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: "olive" } });
  const { photoId } = await campaign.ask("/photos", await picture.png().toBuffer());
  await campaign.send({ type: "recordBattle", winner: "rome", spent: { smallArms: 1 } });
  const { battles, units } = await campaign.view();
  const battleId = battles.at(-1).id;
  const town = { latitude: 40, longitude: -1, people: "Turboletae", recruit: "caetrati", terrain: "hills" };
  for (const command of [
    { type: "amendBattle", battleId, winner: "republic", reason: "Entered for the wrong side" },
    { type: "addNote", battleId, photoId, text: "La última carga" },
    { type: "addNote", text: "For the GM alone", private: true },
    { type: "saveNotes", notes: "Two lines\nof notes" },
    { type: "renameCampaign", name: "A mistake" },
    { type: "undo" },
    { type: "renameUnit", unitId: units[0].id, name: "Columna Durruti" },
    { type: "assignCommander", unitIds: [units[0].id], commander: "Blue player" },
    { type: "addUnit", side: "rome", unitType: "veterans", hidden: true },
    { type: "correctStock", stock: "fuel", change: 40, reason: "Drums washed ashore" },
    { type: "changeRules", rules: { turnLimit: 9 } },
    { type: "changeTables", module: "tusk", tables: { "rules.turns": 10 } },
    { type: "addTown", name: "Turbula", roadsTo: ["Saguntum"], ...town, yield: "grain" },
    { type: "giveTown", town: "Turbula", side: "republic" },
    { type: "nameGeneral", name: "The praetor" },
  ])
    await campaign.send(command);
  await campaign.keep();
}

async function campaignsUnderWay() {
  const landing = await begun("/campaigns", { name: "In its first battle" });
  const unitIds = (await landing.view()).units.filter(({ status }) => status === "ready").map(({ id }) => id);
  const onScreen = byTheComputer(RULESETS[0]);
  await landing.send({ type: "startBattle", attacker: "republic", unitIds, raise: Array(8).fill("cohort"), onScreen });
  await landing.keep(true);
  for (const ruleset of MODULES) {
    const campaign = await begun("/campaigns", { name: `In an episode of ${ruleset.name}` });
    await campaign.send({ type: "startEpisode", module: ruleset.id, onScreen: byTheComputer(ruleset) });
    await campaign.keep(true);
  }
}

/** Its own miniatures, missions and players. It is kept with one side's order given and still secret. */
async function clubsCampaign() {
  const campaign = await begun("/campaigns", {
    name: "A club’s own",
    template: { orders: [] },
    rules: { secretOrders: false },
  });
  const { send, view } = campaign;
  const sendAll = async (...commands: object[]) => {
    for (const command of commands) await send(command);
  };
  const { events } = await campaign.ask("/template");
  await campaign.ask("/webhook", { url: discord.url });
  await sendAll(
    { type: "changeRules", rules: { secretOrders: true } },
    { type: "changeCollection", counts: { elephant: 1 } },
    { type: "addStock", name: "Food", amount: 40, perMarch: 1 },
    { type: "addStock", name: "Belts", amount: 60, unitTypes: ["rifles"] },
    { type: "saveMission", mission: mission("well") },
    { type: "removeMission", missionId: "convoy" },
    { type: "saveEvent", event: { ...events[0], id: "our-own", title: "Our own" } },
    { type: "removeEvent", eventId: events[1].id },
    { type: "setNextEvening", evening: { startsAt: "2999-01-14T19:30:00+01:00", timeZone: "Europe/Madrid" } },
    ...["Blue", "Green", "Leaver"].map((name) => ({ type: "addPlayer", side: "republic", name })),
  );
  const { players, units } = await view();
  const ours = units.filter(({ side, status }) => side === "republic" && status === "ready");
  await sendAll(
    { type: "removePlayer", playerId: players[2].id },
    { type: "editPlayer", playerId: players[0].id, unitIds: [ours[0].id] },
    { type: "editPlayer", playerId: players[1].id, unitIds: [ours[1].id] },
    { type: "armPrisoners", unitId: units.find(({ status }) => status === "prisoner").id },
    { type: "startBattle" },
  );
  const blue = (await campaign.ask("/links")).tokens[`republic-${players[0].id}`];
  const battleId = (await view()).battle.id;
  await send({ type: "act", battleId, action: { type: "endPhase" } }, blue);
  const romans = (await view()).battle.units.filter(({ side, reserve }) => side === "rome" && !reserve);
  for (const action of [
    { type: "setTally", tally: true },
    { type: "tallyShot", unitId: ours[0].id },
    { type: "tallyHit", unitId: ours[2].id },
    ...romans.slice(1).map(({ id }) => ({ type: "tallyRout", unitId: id })),
    { type: "declare", winner: "republic" },
  ])
    await send({ type: "act", battleId, action });
  await sendAll({ type: "testDefections", battleId }, { type: "undo" }, { type: "redo" });
  const open = async (kind: string) => (await view()).offers.find((one) => one.kind === kind && one.status === "open");
  await sendAll(
    { type: "changeCollection", counts: { [(await open("locals")).types[0]]: 0 } },
    { type: "decline", offerId: (await open("locals")).id },
  );
  await send({ type: "addNote", battleId, text: "From a player" }, blue);
  await sendAll(
    { type: "addNote", text: "A mistake" },
    { type: "editReport", battleId, text: "As the GM tells it.", playedOn: "2026-12-01" },
    { type: "honourUnit", unitId: ours[0].id, trait: "steady" },
    { type: "planMarch", town: "Ildum" },
    { type: "chooseArmy", counts: { cohort: 2 } },
    { type: "giveOrder", side: "rome", order: "levy" },
    { type: "withdrawOrder", side: "rome", order: "levy" },
    { type: "leaveToComputer", side: "rome" },
    { type: "giveOrder", side: "republic", order: "rest" },
  );
  await send({ type: "removeNote", noteId: (await view()).chronicleNotes.at(-1).id });
  await sendAll({ type: "recordBattle", winner: "republic" }, { type: "playEvent", eventId: "our-own" });
  await send({ type: "answerEvent", drawnId: (await view()).events.at(-1).id, answer: 0 });
  await send({ type: "giveOrder", side: "rome", order: "levy" });
  await campaign.keep();
}

async function twoTables() {
  const campaign = await begun("/campaigns", { name: "On two tables" });
  await campaign.send({ type: "recordBattle", winner: "republic" });
  await campaign.send({ type: "removeUnitType", unitType: "elephant" });
  await campaign.send({ type: "startEpisode", module: "ants" });
  await campaign.send({ type: "abandonEpisode", episodeId: (await campaign.view()).episode.id });
  const { units } = await campaign.view();
  const unitIds = units.filter(({ side, status }) => side === "republic" && status === "ready").map(({ id }) => id);
  const tables = [
    { unitIds, allotment: { fuel: 30, smallArms: 50, tankShells: 20, artilleryShells: 20 } },
    { module: "tusk", unitIds: [], allotment: {} },
  ];
  await campaign.send({ type: "splitArmy", tables });
  await campaign.send({ type: "moveStores", to: (await campaign.view()).episode.id, stocks: { fuel: 2 } });
  await campaign.keep();
}

const typesIn = (schema): string[] => schema.options?.flatMap(typesIn) ?? [schema.shape.type.value];

function expectEveryKindOfEvent() {
  const stored = JSON.stringify(games.map(({ file }) => file));
  const missing = typesIn(campaignEvent).filter((type) => !stored.includes(`"type":"${type}"`));
  assert.deepEqual(missing, [], "Add games that store these events, so that later releases are tested on them.");
}

async function decidedCampaign() {
  const campaign = await begun("/campaigns", { name: "Decided", rules: { battles: 3 } });
  for (const winner of ["republic", "draw", "rome", "rome"]) await campaign.send({ type: "recordBattle", winner });
  await campaign.send({ type: "strikeBattle", battleId: (await campaign.view()).battles[1].id });
  await campaign.keep();
}

try {
  await clubsCampaign();
  await twoTables();
  await campaignWithEverything();
  await campaignsUnderWay();
  await decidedCampaign();
  expectEveryKindOfEvent();
  for (const ruleset of RULESETS) await loneBattles(ruleset);
  const openApi = await call("/openapi.json");
  reader.close();
  // Stopping folds the write-ahead log into the one file.
  await server.stop();
  mkdirSync(kept, { recursive: true });
  writeFileSync(join(kept, FILES.database), gzipSync(readFileSync(join(folder, DATABASE_FILE))));
  writeFileSync(join(kept, FILES.games), gzipSync(JSON.stringify(games)));
  writeFileSync(join(kept, FILES.openApi), JSON.stringify(openApi));
  console.log(`Kept ${games.length} games in ${kept}`);
} finally {
  await server.stop();
  await discord.close();
  rmSync(folder, { recursive: true });
}

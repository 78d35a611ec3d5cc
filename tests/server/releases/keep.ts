import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sharp from "sharp";
import { DATABASE_FILE } from "@/db/open";
import type { Ruleset } from "@/lib/battle/ruleset";
import { MODULES, RULESETS } from "@/lib/rulesets/registry";
import { version } from "@/package.json";
import { launch } from "@/scripts/launch";
import { randomPlayer } from "../../support/random-play";
import { FILES, type KeptGame, RELEASES_FOLDER } from "./kept";

const STEPS_UNDER_WAY = 12;

const kept = join(RELEASES_FOLDER, version);
assert(!existsSync(kept), `Release ${version} is kept already. Raise the version in package.json first.`);
const folder = mkdtempSync(join(tmpdir(), "tc-release-"));
const server = await launch({ TC_DATA_DIR: folder, TC_RATE_LIMIT: "off" });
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
    ask,
    view: () => ask(""),
    send: (command: object) => ask("/commands", { commandId: crypto.randomUUID(), ...command }),
    async playOut() {
      while ((await ask("/computer", { steps: 500 })).played > 0);
    },
    async keep(unfinished = false) {
      if (unfinished) await ask("/computer", { steps: STEPS_UNDER_WAY });
      games.push({ path, token: tokens.gm, unfinished, view: await ask(""), file: await ask("/export") });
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
      const { battle: state } = await battle.view();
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
    { type: "addTown", name: "Turbula", roadsTo: ["Saguntum"], ...town },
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

async function decidedCampaign() {
  const campaign = await begun("/campaigns", { name: "Decided", rules: { battles: 3 } });
  for (const winner of ["republic", "draw", "rome", "rome"]) await campaign.send({ type: "recordBattle", winner });
  await campaign.send({ type: "strikeBattle", battleId: (await campaign.view()).battles[1].id });
  await campaign.keep();
}

try {
  for (const ruleset of RULESETS) await loneBattles(ruleset);
  await campaignWithEverything();
  await campaignsUnderWay();
  await decidedCampaign();
  const openApi = await call("/openapi.json");
  // Stopping folds the write-ahead log into the one file.
  await server.stop();
  mkdirSync(kept, { recursive: true });
  writeFileSync(join(kept, FILES.database), gzipSync(readFileSync(join(folder, DATABASE_FILE))));
  writeFileSync(join(kept, FILES.games), gzipSync(JSON.stringify(games)));
  writeFileSync(join(kept, FILES.openApi), JSON.stringify(openApi));
  console.log(`Kept ${games.length} games in ${kept}`);
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}

import { createHash } from "node:crypto";
import { stringify } from "safe-stable-stringify";
import sharp from "sharp";
import type { ServerRuleset } from "@/lib/battle/server-ruleset";
import { openEpisode } from "@/lib/campaign/campaign";
import { suggestedOrders } from "@/lib/campaign/forecast/autoplay";
import type { Chance } from "@/lib/chance/chance";
import { seededChance } from "@/lib/chance/seeded";
import { RULESETS } from "@/lib/rulesets/registry";
import { storePhoto } from "@/lib/server/files/photos";
import { exportGame } from "@/lib/server/formats/game-file";
import { createBattle, createSample } from "@/lib/server/games/create";
import { historyIn } from "@/lib/server/games/deciders";
import { submit } from "@/lib/server/games/pipeline";
import { isRefusal } from "@/lib/util/refusal";
import { accepted, club, host, timelineOf } from "./club";
import { randomPlayer, type Table } from "./random-play";

export const fileOf = (id: string) => JSON.parse(JSON.stringify(exportGame(host, timelineOf(id))));

/** With its checksum worked out again, as anyone could. */
export const resealed = (file, game) => ({
  ...file,
  game,
  checksum: createHash("sha256")
    .update(stringify(game) ?? "")
    .digest("hex"),
});

export const picture = (width = 40, height = 30) =>
  sharp({ create: { width, height, channels: 3, background: "olive" } });

/** As the GM, unless another seat is given. */
export const upload = (id: string, file: Buffer, access = { role: "gm", timeline: timelineOf(id) }) =>
  storePhoto(host, access, file);

const attempt = (id: string, command: object, chance?: Chance) =>
  submit(host, { role: "gm", timeline: timelineOf(id) }, { commandId: crypto.randomUUID(), ...command }, chance);

export const send = (id: string, command: object) => accepted(attempt(id, command));

export const battleIn = (id: string) => (timelineOf(id).state as { battle: Table }).battle;

const byComputer = (sides: readonly string[]) => ({
  computer: Object.fromEntries(sides.map((side) => [side, { bot: "standard" }])),
});

/** Sends what `next` gives, until it gives nothing. */
function play(id: string, steps: number, next: (chance: Chance) => object | null | undefined) {
  const chance = seededChance(steps);
  host.events.transaction(() => {
    for (let step = 0; step < steps; step++) {
      const command = next(chance);
      if (!command || isRefusal(attempt(id, command, chance))) return;
    }
  });
}

export const nextByItself = (id: string, chance: Chance) =>
  timelineOf(id).decider.nextAutomaticCommand(timelineOf(id).state)?.(chance);

function onScreenBattle({ id: ruleset, sides, screen }: ServerRuleset, steps: number, scenario?: string) {
  const onScreen = byComputer(Object.keys(sides).filter((side) => side !== screen?.selfRun));
  const game = accepted(createBattle(host, { ruleset, setup: { scenario, onScreen } }));
  play(game.id, steps, (chance) => nextByItself(game.id, chance));
  return game;
}

function tableBattle(ruleset: ServerRuleset, steps: number, scenario?: string) {
  const game = accepted(createBattle(host, { ruleset: ruleset.id, setup: { scenario } }));
  const player = randomPlayer(ruleset, steps);
  play(game.id, steps, () => {
    const played = !battleIn(game.id).outcome && player.next(battleIn(game.id));
    return played ? { type: "act", action: played.action } : null;
  });
  return game;
}

/** The sample, with a photo, a correction, an undo and a finished episode, in the middle of a battle on screen. */
async function longCampaign(steps: number) {
  const game = createSample(host);
  const campaign = () => historyIn(timelineOf(game.id)).campaign;
  const { photoId } = accepted(await upload(game.id, await picture().png().toBuffer()));
  send(game.id, { type: "addNote", photoId, text: "The beach", battleId: campaign().results[0].id });
  send(game.id, { type: "amendBattle", battleId: campaign().results[2].id, marchFuel: 1, reason: "Miscounted" });
  send(game.id, { type: "renameCampaign", name: "A mistake" });
  send(game.id, { type: "undo" });
  send(game.id, { type: "changeTables", module: "ants", tables: { "turns.battle": 3 } });
  send(game.id, { type: "startEpisode", module: "ants" });
  const { id: episodeId, side } = openEpisode(campaign()) ?? {};
  send(game.id, { type: "actEpisode", episodeId, action: { type: "declare", winner: side } });
  send(game.id, { type: "startBattle", ...suggestedOrders(campaign()), onScreen: byComputer(["republic", "rome"]) });
  play(game.id, steps, (chance) => nextByItself(game.id, chance));
  return game;
}

function inAnEpisode() {
  const c = club();
  c.record("republic", { town: "Ildum", units: c.fates("routed", "Auxilia I") });
  c.send({ type: "startEpisode", module: "warmaster" });
  c.send({ type: "actEpisode", episodeId: openEpisode(c.state())?.id, action: { type: "nextPhase" } });
  return c;
}

/** Two campaigns, and a battle of every game both at a table and on screen. */
export async function playedGames(steps = 12) {
  const battles = RULESETS.flatMap((ruleset) => [tableBattle(ruleset, steps), onScreenBattle(ruleset, steps)]);
  return [await longCampaign(steps), inAnEpisode(), ...battles];
}

import { mapValues, pickBy } from "es-toolkit";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { sidesOf } from "@/lib/battle/ruleset";
import { computerSchema } from "@/lib/battle/schemas";
import type { ServerRuleset } from "@/lib/battle/server-ruleset";
import { stockIds } from "@/lib/battle/stocks";
import { type Campaign, republicanUnits } from "@/lib/campaign/campaign";
import { contextFor, suggestedOrders } from "@/lib/campaign/forecast/autoplay";
import type { CorrectionCommand } from "@/lib/campaign/history/corrections";
import { previewCorrection } from "@/lib/campaign/history/preview";
import { targets } from "@/lib/campaign/map/march";
import { verdictOf } from "@/lib/campaign/map/verdict";
import { missionsOnOffer } from "@/lib/campaign/missions/choose";
import { fightingUnits } from "@/lib/campaign/roster/armies";
import { randomBelow, randomItem } from "@/lib/chance/dice";
import { seededChance } from "@/lib/chance/seeded";
import { findModule, RULESETS } from "@/lib/rulesets/registry";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { SCENARIO_IDS, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { TRAITS } from "@/lib/rulesets/time-conquistadors/traits";
import { createBattle, createCampaign } from "@/lib/server/games/create";
import { historyIn } from "@/lib/server/games/deciders";
import { AUTOMATIC_ID } from "@/lib/server/games/undo";
import { resultOf } from "@/lib/util/slices";
import { scriptedAction } from "@/scripts/scripted-play";
import {
  anyAdminCommand,
  anyCommand,
  anyCorrection,
  anyIntervalCommand,
  anyTableCommand,
  type Dice,
} from "../../support/any-command";
import { CLUB_TEMPLATE } from "../../support/club-template";
import { meddle, randomPlayer } from "../../support/random-play";
import { expectReplayable, expectSound, expectTold } from "./checks";
import { storedGame, type StoredGame, type Tally } from "./stored-game";
import { CONQUISTADORS, type OpenTable, tableIn } from "./tables";

/** Each game, at the table and on screen. */
export const WAYS = RULESETS.flatMap((ruleset) =>
  (ruleset.screen ? ["at the table", "on screen"] : ["at the table"]).map((where) => ({ ruleset, where })),
);
type Way = (typeof WAYS)[number];

export interface Run {
  seed: number;
  /** The steps after which the GM declares a result. */
  longestBattle: number;
  /** The most commands of book-keeping before each fight. */
  mostChores: number;
  tally: Tally;
  /** Where a game that fails is saved. */
  failures: string;
}

const THIN_STOCKS = { fuel: 25, smallArms: 90, tankShells: 25, artilleryShells: 40 };
const MOST_EVENINGS = 60;

export function fuzzer({ seed, longestBattle, mostChores, tally, failures }: Run) {
  const luck = seededChance(seed);
  const oneIn = (sides: number) => randomBelow(luck, sides) === 0;
  const pick = <T>(items: readonly T[]) => randomItem(luck, items) as T;
  const dice = () => [0, 0, 0].map(() => randomBelow(luck, 10_000)) as Dice;
  const players = new Map(RULESETS.map((ruleset) => [ruleset, randomPlayer(ruleset, seed)]));
  const campaignIn = (game: StoredGame) => historyIn(game.timeline()).campaign;

  const anyTable = (game: StoredGame) => tableIn(game.timeline(), randomBelow(luck, 60));

  function send(game: StoredGame, command: object) {
    const refusal = game.send(command);
    if (!refusal) expectSound(game);
    return refusal;
  }

  /** Now and then it goes back far enough to pass a checkpoint, or the end of a battle. */
  function undo(game: StoredGame) {
    const fightId = oneIn(2) ? anyTable(game)?.fightId : undefined;
    const reach = oneIn(2) && { withAutomatic: true };
    for (let steps = 1 + randomBelow(luck, oneIn(20) ? 50 : 3); steps > 0; steps--)
      send(game, { type: "undo", fightId, ...reach });
    while (oneIn(2) && !send(game, { type: "redo", ...reach, fightId: oneIn(4) ? anyTable(game)?.fightId : fightId }));
  }

  function interrupt(game: StoredGame, rarity: number) {
    if (oneIn(rarity)) undo(game);
    if (oneIn(rarity * 8)) game.reload();
    if (oneIn(rarity * 25)) game.exportAndImport();
  }

  function keepBooks(game: StoredGame) {
    send(game, pick([anyCommand, anyCommand, anyAdminCommand, anyIntervalCommand])(campaignIn(game), dice()));
  }

  function correct(game: StoredGame) {
    const command = (game.lastCommand = anyCorrection(campaignIn(game), dice()) as CorrectionCommand);
    const foreseen = previewCorrection(historyIn(game.timeline()), command, contextFor(seed));
    expect(send(game, command) === null, "A correction does as its preview said").toBe(foreseen.stands);
  }

  /** The computer's move on screen, which must never be refused, or a made-up one at the table. */
  function step(game: StoredGame, { ruleset, battle, carrying, fightId }: OpenTable) {
    const { decider: kind, state } = game.timeline();
    const player = players.get(ruleset);
    const byHand = oneIn(30) && meddle(ruleset, player, battle);
    if (byHand) return send(game, carrying(byHand.action));
    const next = kind.nextAutomaticCommand(state, fightId);
    // One move in three stands in for a person's decision.
    const asAutomatic = next && !oneIn(3) && { commandId: `${AUTOMATIC_ID}${game.timeline().version}` };
    if (next) return expect(send(game, { ...resultOf(next(luck)), ...asAutomatic }), "The computer's move").toBeNull();
    // Guessing which pair must fight next takes thousands of tries, so a script does that.
    const scripted = ruleset.id === CONQUISTADORS && ((battle as Battle).phase === "melee" || oneIn(2));
    const played = scripted ? { action: scriptedAction(battle as Battle) } : player.next(battle);
    if (!played) throw new Error(`There is no way on from ${ruleset.words.progress(battle)}`);
    send(game, carrying(played.action));
  }

  function fightOut(game: StoredGame) {
    for (let steps = 0, table = anyTable(game); table; steps++, table = anyTable(game)) {
      if (steps >= longestBattle) {
        game.count("battles cut short");
        const declared = table.carrying({ type: "declare", winner: pick([...sidesOf(table.ruleset), "draw"]) });
        expect(send(game, declared), "The GM's declared result").toBeNull();
        continue;
      }
      if (table.fightId && oneIn(25)) keepBooks(game);
      else if (table.fightId && oneIn(40)) correct(game);
      else if (table.fightId && oneIn(20)) send(game, anyTableCommand(campaignIn(game), dice()));
      else step(game, table);
      interrupt(game, 40);
    }
  }

  /** The veteran is left out, since it thinks for seconds a turn. */
  function seating({ ruleset, where }: Way) {
    const seats = sidesOf(ruleset).filter((side) => side !== ruleset.screen?.selfRun);
    const bots = computerSchema.shape.bot.options.filter((bot) => bot !== "veteran");
    const computer = seats.map((side) => [
      side,
      { bot: pick(bots), spending: pick(computerSchema.shape.spending.unwrap().options) },
    ]);
    return where === "on screen" ? { onScreen: { computer: Object.fromEntries(computer) } } : {};
  }

  function anyStakes(campaign: Campaign) {
    const unitId = pick(republicanUnits(campaign.units))?.id ?? "none";
    const some = () =>
      pickBy(
        {
          stocksLost: { [pick(stockIds(campaign))]: randomBelow(luck, 30) },
          hitsRecovered: randomBelow(luck, 3),
          hitsTaken: { unitId, hits: 1 + randomBelow(luck, 5) },
          absent: { unitId },
          trait: { unitId, trait: pick(TRAITS) },
          shock: randomBelow(luck, 7) - 3,
          budget: randomBelow(luck, 61) - 30,
          mission: pick(missionsOnOffer(campaign)).id,
          town: { name: pick(campaign.towns).name, side: pick(SIDES) },
        },
        () => oneIn(2),
      );
    return { countsAsBattle: oneIn(2), win: { ...some(), recruit: "cavalry" }, loss: some() };
  }

  function opening(game: StoredGame, way: Way) {
    const { id } = way.ruleset;
    if (id === CONQUISTADORS) {
      const picked = oneIn(3) && { mission: pick(missionsOnOffer(campaignIn(game))).id };
      return { type: "startBattle", ...(picked || suggestedOrders(campaignIn(game))), ...seating(way) };
    }
    const scenario = oneIn(2) ? pick(findModule(id).scenarios).id : undefined;
    return {
      type: "startEpisode",
      module: id,
      scenario,
      stakes: oneIn(2) ? anyStakes(campaignIn(game)) : undefined,
      ...seating(way),
    };
  }

  /** Half the army and the stores go to each of two tables. */
  function splitting(game: StoredGame, ways: Way[]) {
    const campaign = campaignIn(game);
    const army = fightingUnits(campaign, "republic");
    const tables = ways.map((way, place) => ({
      module: findModule(way.ruleset.id)?.id,
      town: targets(campaign)[place] ?? null,
      unitIds: way.ruleset.id === CONQUISTADORS ? army.filter((_, rank) => rank % 2 === place).map(({ id }) => id) : [],
      allotment: mapValues(campaign.stocks, (held) => Math.floor(held / (2 + place))),
      ...seating(way),
    }));
    return { type: "splitArmy", tables };
  }

  /** Book-keeping and corrections, which may themselves start or reopen a battle, and then a fight. */
  function evening(game: StoredGame, way: Way) {
    for (let chores = randomBelow(luck, mostChores + 1); chores > 0; chores--) {
      if (oneIn(3)) correct(game);
      else keepBooks(game);
      interrupt(game, 10);
      fightOut(game);
    }
    for (let choices = randomBelow(luck, 8); choices > 0; choices--)
      send(game, anyIntervalCommand(campaignIn(game), dice()));
    const isSplit = oneIn(3) && !send(game, splitting(game, [way, pick(oneIn(2) ? WAYS : WAYS.slice(0, 2))]));
    if (isSplit || !send(game, opening(game, way))) game.count(`${way.ruleset.id} ${way.where}, in a campaign`);
    fightOut(game);
    expectReplayable(game);
    if (oneIn(4)) expectTold(game);
  }

  function wholeCampaign(game: StoredGame) {
    const ways = WAYS.map((way) => ({ way, place: randomBelow(luck, 1000) })).sort((a, b) => a.place - b.place);
    for (const { way } of ways) evening(game, way);
    for (let evenings = 0; !verdictOf(campaignIn(game)) && evenings < MOST_EVENINGS; evenings++)
      evening(game, pick(WAYS));
    expect(verdictOf(campaignIn(game)), "The campaign's verdict").not.toBeNull();
  }

  function saved(game: StoredGame, name: string, cause: Error) {
    const path = join(failures, `seed ${seed}, ${name}.json`);
    mkdirSync(failures, { recursive: true });
    writeFileSync(path, game.file());
    const last = JSON.stringify(game.lastCommand);
    return new Error(`${cause.message}\nThe last command sent was ${last}\nImport the game from ${path}`, { cause });
  }

  function play(name: string, create: Parameters<typeof storedGame>[0], script: (game: StoredGame) => void) {
    const game = storedGame(create, seededChance(~seed), tally);
    try {
      script(game);
      game.reload();
      game.exportAndImport();
      expectTold(game);
      game.count(name);
    } catch (error) {
      throw saved(game, name, error as Error);
    } finally {
      game.close();
    }
  }

  function anyScenario({ id }: ServerRuleset) {
    const scenarios = findModule(id)?.scenarios.filter(({ episodeOnly }) => !episodeOnly);
    if (scenarios) return { scenario: pick(scenarios).id };
    return { scenario: pick(SCENARIO_IDS), rules: { stocks: THIN_STOCKS } };
  }

  return {
    campaign() {
      const rules = { map: !oneIn(4), ...(oneIn(2) && { stocks: THIN_STOCKS }) };
      const template = oneIn(3) ? undefined : CLUB_TEMPLATE;
      play("campaigns", (host) => createCampaign(host, { name: `Seed ${seed}`, rules, template }), wholeCampaign);
    },
    loneBattle(way: Way) {
      const request = { ruleset: way.ruleset.id, setup: { ...anyScenario(way.ruleset), ...seating(way) } };
      play(`${way.ruleset.id} ${way.where}, alone`, (host) => createBattle(host, request), fightOut);
    },
  };
}

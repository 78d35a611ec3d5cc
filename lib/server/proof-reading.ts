// Each function here works out what the pages will, and throws where one of them would.
import { z } from "zod";
import { type AnyDecider, GM, SPECTATOR } from "@/lib/battle/decider";
import type { LoneOpening } from "@/lib/battle/lone-battle";
import { type AnyRuleset, retell } from "@/lib/battle/ruleset";
import { cellAt, type Cells, filledIn } from "@/lib/battle/sheet";
import { battleLogs } from "@/lib/campaign/battle-story";
import { type Campaign, typeOf } from "@/lib/campaign/campaign";
import { dispatchesOf } from "@/lib/campaign/chronicle/chronicle";
import { battleDocument, campaignDocument } from "@/lib/campaign/chronicle/document";
import { asHtml } from "@/lib/campaign/chronicle/html";
import { houseRulesSchema } from "@/lib/campaign/commands";
import { episodeLog, moduleFor } from "@/lib/campaign/episodes/playing";
import type { CampaignEvent } from "@/lib/campaign/events";
import { chaptersOf } from "@/lib/campaign/history/chapters";
import { entriesOf, type History } from "@/lib/campaign/history/history";
import { campaignDecider } from "@/lib/campaign/kind";
import { ledger } from "@/lib/campaign/ledger";
import { suggestedArmies } from "@/lib/campaign/muster";
import { campaignReference } from "@/lib/campaign/reference";
import { seenBy } from "@/lib/campaign/secrets";
import { serviceRecords } from "@/lib/campaign/service-record";
import { campaignView } from "@/lib/campaign/view";
import type { ModuleBattle } from "@/lib/rulesets/module/battle";
import type { AnyGame } from "@/lib/rulesets/module/game";
import { findModule, MODULES, RULESETS } from "@/lib/rulesets/registry";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { ROMAN_TYPES } from "@/lib/rulesets/time-conquistadors/forces";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/ruleset";
import { baseOf } from "@/lib/table/field";
import { byId } from "@/lib/util/lists";
import { isRefusal } from "@/lib/util/refusal";

function insist(holds: boolean): void {
  if (!holds) throw new Error("No game could have come to this.");
}

function readTables(game: AnyGame, cells: Cells): void {
  insist(!isRefusal(filledIn(game.tables, cells)));
}

function readModuleBattle(game: AnyGame, battle: ModuleBattle): void {
  byId(game.scenarios, battle.scenario);
  readTables(game, Object.fromEntries(game.tables.fields.map(({ path }) => [path, cellAt(battle.tables, path)])));
  game.reference(battle.tables);
  for (const unit of battle.units) {
    insist(Object.hasOwn(game.sides, unit.side));
    game.condition(unit);
    game.correction(battle, unit);
  }
}

function readBases({ screen, units }: Battle): void {
  for (const { id, fate } of units) if (screen && fate === "standing") baseOf(screen, id);
}

/** Whatever a battle calls `…Id` or `…Ids` must be the `id` of something in it, and so must each base. */
function readReferences(battle: unknown): void {
  const [known, named] = [new Set<unknown>([null, undefined]), [] as unknown[]];
  JSON.stringify(battle, (key, value: unknown) => {
    if (key === "id") known.add(value);
    if (/Ids?$|^(front|foes)$/.test(key)) named.push(...[value].flat());
    return value;
  });
  insist(named.every((id) => known.has(id)));
}

function readBattle(ruleset: AnyRuleset, setup: unknown, steps: readonly (readonly unknown[])[]): void {
  const { battle } = retell(ruleset, setup, steps);
  const game = findModule(ruleset.id)?.game;
  if (game) readModuleBattle(game, battle as ModuleBattle);
  else readBases(battle as Battle);
  for (const role of [GM, ...ruleset.sides, SPECTATOR]) ruleset.view(battle, role);
  readReferences(battle);
  const { units } = battle as ModuleBattle;
  insist(new Set(units.map(({ id }) => id)).size === units.length);
}

function readBooks(campaign: Campaign): void {
  const { units, types, towns, offers, results, episodes, episode } = campaign;
  insist(z.validate(houseRulesSchema, campaign.rules));
  for (const unit of units) typeOf(campaign, unit);
  const prizes = [...episodes, ...(episode ? [episode] : [])].flatMap(({ stakes }) => [stakes.win, stakes.loss]);
  const offered = offers.flatMap((offer) => (offer.kind === "locals" ? offer.types : []));
  const recruits = [...towns, ...prizes].flatMap(({ recruit }) => recruit ?? []);
  for (const type of [...ROMAN_TYPES, ...offered, ...recruits]) byId(types, type);
  const roster = new Set(units.map(({ id }) => id));
  const named = [...offers, ...[...results, ...episodes].flatMap((fight) => [...fight.units, ...fight.recovered])];
  insist(roster.size === units.length && named.every(({ unitId }) => unitId === null || roster.has(unitId)));
  for (const [id, cells] of Object.entries(campaign.tables)) readTables(byId(MODULES, id).game, cells);
}

function readFights({ campaign }: History, events: readonly CampaignEvent[]): void {
  const logs = battleLogs(campaign, events);
  for (const { id } of [...campaign.results, ...(campaign.battle ? [campaign.battle] : [])]) {
    const log = logs.get(id);
    if (log) readBattle(timeConquistadors, log.setup, log.steps);
  }
  for (const episode of [...campaign.episodes, ...(campaign.episode ? [campaign.episode] : [])]) {
    const { setup, steps } = episodeLog(episode, events);
    readBattle(moduleFor(episode), setup, steps);
  }
}

function readCampaign(history: History, events: readonly CampaignEvent[]): void {
  readBooks(history.campaign);
  readFights(history, events);
  for (const { before, after } of chaptersOf(history))
    for (const then of [before, after]) insist(z.validate(houseRulesSchema, then.rules));
  for (const role of [GM, SPECTATOR]) {
    const campaign = seenBy(history.campaign, role);
    campaignView(history.campaign, role);
    campaignReference(campaign.rules);
    suggestedArmies(campaign);
    ledger(campaign, entriesOf(history));
    serviceRecords(campaign, history);
    const dispatches = dispatchesOf(history, campaign, events);
    for (const dispatch of dispatches) battleDocument(campaign, dispatch);
    asHtml(campaign.name, campaignDocument(campaign, dispatches), () => undefined);
  }
}

/** `steps` are the events of each command still standing, and `state` is their fold. */
export function validateImport(kind: AnyDecider, opening: unknown, steps: unknown[][], state: unknown): void {
  kind.headline(state);
  kind.nextAutomaticCommand(state);
  if (kind.id === campaignDecider.id) readCampaign(state as History, steps.flat() as CampaignEvent[]);
  else readBattle(byId(RULESETS, kind.id), (opening as LoneOpening<unknown>).setup, steps);
}

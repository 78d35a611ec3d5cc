// Each function here works out what the pages will, and throws where one of them would.
import { compact, isEqual } from "es-toolkit";
import { GM, type HasType, SPECTATOR } from "@/lib/battle/battle";
import type { AnyDecider } from "@/lib/battle/decider";
import type { LoneOpening } from "@/lib/battle/lone-battle";
import { battleSeenBy } from "@/lib/battle/play";
import { type BattleRecording, replayBattle } from "@/lib/battle/report";
import { sidesOf } from "@/lib/battle/ruleset";
import type { ServerRuleset } from "@/lib/battle/server-ruleset";
import { parseCells } from "@/lib/battle/sheet";
import { stockIds, stockName } from "@/lib/battle/stocks";
import { campaignView } from "@/lib/campaign/api-view";
import { type Campaign, piecesIn, rosterOf, startingForce, typeOf } from "@/lib/campaign/campaign";
import { chronicleEntries } from "@/lib/campaign/chronicle/chronicle";
import { battleDocument, campaignDocument } from "@/lib/campaign/chronicle/document";
import { asHtml } from "@/lib/campaign/chronicle/export-formats";
import { campaignDecider } from "@/lib/campaign/decider";
import { fightsOf } from "@/lib/campaign/fights/fights";
import { moduleOf } from "@/lib/campaign/fights/playing";
import { fightRecordings } from "@/lib/campaign/fights/recordings";
import { entriesOf, type History } from "@/lib/campaign/history/history";
import { townNamed } from "@/lib/campaign/map/towns";
import { suggestedArmies } from "@/lib/campaign/roster/armies";
import { serviceRecords } from "@/lib/campaign/roster/service-record";
import type { CampaignEvent, Opening } from "@/lib/campaign/schemas";
import { seenBy } from "@/lib/campaign/secrets";
import { ledger } from "@/lib/campaign/stores/ledger";
import { freeStocks } from "@/lib/campaign/stores/shares";
import { campaignReference } from "@/lib/campaign/template/reference";
import { MODULES, RULESETS } from "@/lib/rulesets/registry";
import { whyMisdrawn, whyUnplayable } from "@/lib/rulesets/time-conquistadors/missions/check";
import type { MissionTerms } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import type { Setup } from "@/lib/rulesets/time-conquistadors/schemas";
import { ammunitionOf } from "@/lib/rulesets/time-conquistadors/weapons";
import { LIMITS } from "@/lib/util/limits";
import { byId, firstRepeat } from "@/lib/util/lists";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";

function assert(holds: boolean): void {
  if (!holds) throw new Error("No game could have come to this.");
}

/** Whatever a battle calls `…Id` or `…Ids` must be the `id` of something in it, and so must each base. */
function checkReferences(battle: unknown): void {
  const [known, named] = [new Set<unknown>([null, undefined]), [] as unknown[]];
  JSON.stringify(battle, (key, value: unknown) => {
    if (key === "id") known.add(value);
    if (/Ids?$/.test(key)) named.push(...[value].flat());
    return value;
  });
  assert(named.every((id) => known.has(id)));
}

function checkBattle(ruleset: ServerRuleset, recording: BattleRecording): void {
  const { battle } = replayBattle(ruleset, recording);
  ruleset.assertSound(battle);
  ruleset.reference(battle);
  for (const unit of battle.units) {
    assert(Object.hasOwn(ruleset.sides, unit.side));
    ruleset.condition(unit);
  }
  for (const role of [GM, ...sidesOf(ruleset), SPECTATOR]) battleSeenBy(ruleset, battle, role);
  checkReferences(battle);
  assert(new Set(battle.units.map(({ id }) => id)).size === battle.units.length);
}

function checkBooks(campaign: Campaign): void {
  const { units, types, towns, offers, results, episodes, effects } = campaign;
  for (const unit of [...units, ...startingForce(campaign)]) typeOf(campaign, unit);
  for (const { weapon } of types) if (weapon) stockName(campaign, ammunitionOf(campaign, weapon));
  for (const { stock } of campaign.weaponClasses) stockName(campaign, stock);
  for (const name of [campaign.landingTown, ...campaign.capitals]) assert(townNamed(campaign, name) !== undefined);
  assert(isEqual(stockIds(campaign).sort(), Object.keys(campaign.stocks).sort()));
  assert(firstRepeat(campaign.missions.map(({ id }) => id)) === undefined);
  assert(campaign.players.length <= LIMITS.players);
  const offered = offers.flatMap((offer) => (offer.kind === "locals" ? offer.types : []));
  const recruits = towns.flatMap(({ recruit }) => recruit ?? []);
  for (const type of [...offered, ...recruits]) byId(types, type);
  const roster = new Set(units.map(({ id }) => id));
  const named = [
    ...offers,
    ...[...results, ...episodes].flatMap((fight) => fight.units),
    ...[...results, ...effects].flatMap(({ recovered }) => recovered),
  ];
  assert(roster.size === units.length && named.every(({ unitId }) => unitId === null || roster.has(unitId)));
  for (const [id, cells] of Object.entries(campaign.tables))
    assert(!isRefusal(parseCells(byId(MODULES, id).tables, cells)));
}

function checkFights({ campaign }: History, events: readonly CampaignEvent[]): void {
  // LK-5, BB-9
  const onTables = campaign.openFights.flatMap(piecesIn).filter(({ id }) => rosterOf(campaign).has(id));
  assert(campaign.openFights.length <= LIMITS.tables && !firstRepeat(onTables.map(({ id }) => id)));
  assert(!firstRepeat(campaign.openFights.map(({ id }) => id)));
  assert(campaign.openFights.length === 0 || Object.values(freeStocks(campaign)).every((amount) => amount >= 0));
  const recordings = fightRecordings(campaign, events);
  for (const episode of campaign.episodes) assert(recordings.get(episode.id)?.ruleset === moduleOf(episode));
  for (const { id } of [...fightsOf(campaign), ...campaign.openFights]) {
    const recording = recordings.get(id);
    if (recording) checkBattle(recording.ruleset, recording);
  }
}

function checkCampaign(history: History, events: readonly CampaignEvent[]): void {
  checkBooks(history.campaign);
  checkFights(history, events);
  for (const role of [GM, SPECTATOR]) {
    const campaign = seenBy(history.campaign, role);
    campaignView(history.campaign, role);
    campaignReference(campaign);
    suggestedArmies(campaign);
    ledger(campaign, entriesOf(history));
    serviceRecords(campaign, history);
    const entries = chronicleEntries(history, campaign, events);
    for (const entry of entries) battleDocument(campaign, entry);
    asHtml(campaign.name, campaignDocument(campaign, entries), () => undefined);
  }
}

function refusalOf(missions: readonly MissionTerms[], why: (mission: MissionTerms) => string[]): Refusal | null {
  const faulty = missions.find((mission) => why(mission).length > 0);
  if (!faulty) return null;
  const causes = why(faulty).join(" ");
  return refuse(`The mission “${faulty.name}” cannot be played. ${causes} Nothing was imported.`, "malformed");
}

/** Only Time Conquistadors has missions. */
function missionsIn(rulesetId: string, setup: unknown): MissionTerms[] {
  return rulesetId === "time-conquistadors" ? compact([(setup as Setup).mission]) : [];
}

/** MS-1: a campaign's missions must be playable. Earlier versions and battles' copies need only be drawn. */
function whyMissionsAreFaulty(
  decider: AnyDecider,
  opening: unknown,
  steps: unknown[][],
  state: unknown,
): Refusal | null {
  if (decider.id !== campaignDecider.id)
    return refusalOf(missionsIn(decider.id, (opening as LoneOpening).setup), whyMisdrawn);
  const earlier = (steps.flat() as CampaignEvent[]).flatMap((event) => {
    if (event.type === "fightBegan") return missionsIn(event.fight.rulesetId, event.setup);
    return event.type === "missionSaved" ? event.mission : [];
  });
  return (
    refusalOf((state as History).campaign.missions, whyUnplayable) ??
    refusalOf([...(opening as Opening).missions, ...earlier], whyMisdrawn)
  );
}

/** `steps` are the events of each command not undone, and `state` is their fold. Only a faulty mission is refused by name. */
export function validateImport(
  decider: AnyDecider,
  opening: unknown,
  steps: unknown[][],
  state: unknown,
): Refusal | null {
  const faulty = whyMissionsAreFaulty(decider, opening, steps, state);
  if (faulty) return faulty;
  decider.headline(state);
  decider.nextAutomaticCommand(state);
  if (decider.id === campaignDecider.id) checkCampaign(state as History, steps.flat() as CampaignEvent[]);
  else checkBattle(byId(RULESETS, decider.id), { setup: (opening as LoneOpening).setup, steps: steps as HasType[][] });
  return null;
}

import { omit, union, uniq } from "es-toolkit";
import type { BattleUnit } from "@/lib/battle/battle";
import type { Stock } from "@/lib/battle/schemas";
import { adjustStock, afterSpending, amountIn, lessAmounts, mapStocks } from "@/lib/battle/stocks";
import { updateById } from "@/lib/util/lists";
import { type Campaign, isEpisode, isLiving, type OpenFight, rosterOf, startingForce, typeOf } from "./campaign";
import type { AppliedEffects } from "./effects/schemas";
import {
  evolveOpenFights,
  isFightEvent,
  renumbered,
  type RulesetFinder,
  withFightEnded,
  withShareChanged,
} from "./fights/open-fights";
import { withUnitsNamed } from "./history/correction-log";
import { evolveInterval } from "./interval/evolve-interval";
import { leads } from "./players";
import type {
  CampaignEvent,
  EventOf,
  Honour,
  HouseRules,
  JournalEntry,
  Offer,
  Opening,
  PlayedEpisode,
  Result,
  Unit,
  UnitResult,
} from "./schemas";

export function initialCampaign(opening: Opening): Campaign {
  return {
    ...opening,
    stocks: opening.rules.stocks,
    results: [],
    offers: [],
    episodes: [],
    openFights: [],
    effects: [],
    recentEffects: [],
    landed: null,
    held: [],
    plan: null,
    chosenArmy: [],
    intervals: [],
    drawnEvents: [],
    honours: [],
    players: [],
    corrections: [],
    chronicleNotes: [],
    rewrittenReports: {},
    playedOn: {},
    nextEvening: null,
    eveningsPlanned: 0,
    notes: "",
  };
}

/** A new name also reaches the unit in any open fight. */
function withUnit(campaign: Campaign, unitId: string, changes: Partial<Unit>): Campaign {
  const { name } = changes;
  const renamed = <Fight extends OpenFight>(fight: Fight): Fight => {
    if (!name) return fight;
    const state = { ...fight.state, units: updateById<BattleUnit>(fight.state.units, unitId, { name }) };
    if (!("reserves" in fight.state)) return { ...fight, state };
    return { ...fight, state: { ...state, reserves: updateById(fight.state.reserves, unitId, { name }) } };
  };
  return {
    ...campaign,
    units: updateById(campaign.units, unitId, changes),
    openFights: campaign.openFights.map(renamed),
  };
}

/** The earliest open fight's share changes too, if it is an episode. A battle gets its own event, which shows in its log. */
function stockCorrected(campaign: Campaign, { stock, change }: EventOf<"stockCorrected">): Campaign {
  const openFights = campaign.openFights.map((fight, place) =>
    place === 0 && isEpisode(fight) ? withShareChanged(fight, stock, change) : fight,
  );
  return { ...campaign, stocks: adjustStock(campaign.stocks, stock, change), openFights };
}

function withOffer(campaign: Campaign, offerId: string, changes: Partial<Offer>): Campaign {
  return { ...campaign, offers: updateById(campaign.offers, offerId, changes) };
}

function withSaved<Item extends { id: string }>(items: readonly Item[], item: Item): Item[] {
  return items.some(({ id }) => id === item.id) ? updateById(items, item.id, item) : [...items, item];
}

function rulesChanged(campaign: Campaign, rules: HouseRules): Campaign {
  const moreCargo = (stock: Stock): number => amountIn(rules.stocks, stock) - amountIn(campaign.rules.stocks, stock);
  return {
    ...campaign,
    rules,
    stocks: mapStocks(campaign, (stock) => amountIn(campaign.stocks, stock) + moreCargo(stock)),
  };
}

function unitsDismissed(campaign: Campaign, unitIds: readonly string[]): Campaign {
  const stays = ({ id }: Unit): boolean => !unitIds.includes(id);
  return { ...campaign, units: campaign.units.filter(stays), landed: campaign.landed?.filter(stays) ?? null };
}

function unitTypeRemoved(campaign: Campaign, typeId: string): Campaign {
  const { types, collection } = campaign;
  return {
    ...campaign,
    types: types.filter(({ id }) => id !== typeId),
    collection: collection && omit(collection, [typeId]),
  };
}

function isHarmed({ hits, hitsBefore, fate }: UnitResult): boolean {
  return hits !== hitsBefore || fate === "eliminated";
}

function unitsAfterFight({ units }: Campaign, results: readonly UnitResult[]): Unit[] {
  const harmed = new Map(results.filter(isHarmed).map((result) => [result.unitId, result]));
  return units.map((unit) => {
    const fought = harmed.get(unit.id);
    return fought
      ? { ...unit, hits: fought.hits, status: fought.fate === "eliminated" ? "eliminated" : unit.status }
      : unit;
  });
}

/**
 * A result stores the rates and not the hits recovered, so every old campaign is folded through this formula. It must
 * never change: a new way to recover needs a new stored field.
 */
function hitsRecovered(campaign: Campaign, unit: Unit, { recovery }: Result): number {
  if (unit.hits === 0 || !isLiving(unit)) return 0;
  const { arm, era } = typeOf(campaign, unit);
  return Math.min(unit.hits, recovery[arm === "vehicle" ? arm : era]);
}

function battleClosed(campaign: Campaign, result: Result): Campaign {
  const recovered: { unitId: string; hits: number }[] = [];
  const units = unitsAfterFight(campaign, result.units).map((unit) => {
    const hits = hitsRecovered(campaign, unit, result);
    if (hits === 0) return unit;
    recovered.push({ unitId: unit.id, hits });
    return { ...unit, hits: unit.hits - hits };
  });
  return {
    ...campaign,
    units,
    stocks: afterSpending(campaign.stocks, result.spending),
    landed: startingForce(campaign),
    // LK-2: an episode draws from no bag, so the effects wait for a battle that does.
    recentEffects: campaign.recentEffects.filter(
      ({ sourceId }) => result.how === "episode" || result.effectsLeft?.includes(sourceId),
    ),
    results: [...campaign.results, { ...result, recovered }],
    openFights: withFightEnded(campaign.openFights, result.id),
    plan: null,
    chosenArmy: [],
  };
}

function episodeClosed(campaign: Campaign, result: PlayedEpisode): Campaign {
  return {
    ...campaign,
    units: unitsAfterFight(campaign, result.units),
    stocks: afterSpending(campaign.stocks, result.spending),
    landed: startingForce(campaign),
    episodes: [...campaign.episodes, result],
    openFights: withFightEnded(campaign.openFights, result.id),
  };
}

function effectsApplied(campaign: Campaign, applied: AppliedEffects): Campaign {
  const { hitsTaken, trait, stocksLost } = applied.effects;
  const units = campaign.units.map((unit) => {
    const healed = applied.recovered.find(({ unitId }) => unitId === unit.id)?.hits ?? 0;
    const hurt = { ...unit, hits: unit.hits - healed + (hitsTaken?.unitId === unit.id ? hitsTaken.hits : 0) };
    return trait?.unitId === unit.id ? { ...hurt, traits: union(unit.traits ?? [], [trait.trait]) } : hurt;
  });
  return {
    ...campaign,
    units,
    stocks: lessAmounts(campaign, campaign.stocks, stocksLost),
    effects: [...campaign.effects, applied],
    recentEffects: [...campaign.recentEffects, applied],
  };
}

function unitHonoured(campaign: Campaign, honour: Honour): Campaign {
  const traits = union(rosterOf(campaign).get(honour.unitId)?.traits ?? [], [honour.trait]);
  return { ...withUnit(campaign, honour.unitId, { traits }), honours: [...campaign.honours, honour] };
}

function localsEnlisted(campaign: Campaign, { offerId, battleId, unit }: EventOf<"localsEnlisted">): Campaign {
  const units = [...campaign.units, { ...unit, joinedAfter: battleId }];
  return withOffer({ ...campaign, units }, offerId, { status: "enlisted", unitId: unit.id });
}

function unitDefected(campaign: Campaign, { offerId, battleId, unitId }: EventOf<"unitDefected">): Campaign {
  const unit = rosterOf(campaign).get(unitId);
  const leavesItsPlayer = unit && campaign.players.some((player) => leads(player, unit));
  const changes = { side: "republic", origin: "defector", joinedAfter: battleId } as const;
  const joined = withUnit(campaign, unitId, leavesItsPlayer ? { ...changes, commander: null } : changes);
  return withOffer(joined, offerId, { status: "enlisted" });
}

function townTaken(campaign: Campaign, { town, side }: EventOf<"townTaken">): Campaign {
  const { held } = campaign;
  return { ...campaign, held: side === "republic" ? uniq([...held, town]) : held.filter((name) => name !== town) };
}

export function evolveCampaign(campaign: Campaign, event: JournalEntry): Campaign {
  switch (event.type) {
    case "fightBooked":
      return renumbered(campaignAfter(campaign, event.events));
    case "intervalOpened":
    case "ordersRevealed":
    case "eventAnswered":
      return campaignAfter(evolveInterval(campaign, event), event.events);
    case "orderGiven":
    case "orderWithdrawn":
    case "leftToComputer":
    case "eventDrawn":
      return evolveInterval(campaign, event);
    case "unitHonoured":
      return unitHonoured(campaign, event.honour);
    case "armyChosen":
      return { ...campaign, chosenArmy: event.army };
    case "ordersAdopted":
      return { ...campaign, orders: event.orders };
    case "yieldsChanged":
      return { ...campaign, yields: event.yields };
    case "storyEventSaved":
      return { ...campaign, storyEvents: withSaved(campaign.storyEvents, event.event) };
    case "storyEventRemoved":
      return { ...campaign, storyEvents: campaign.storyEvents.filter(({ id }) => id !== event.eventId) };
    case "campaignRenamed":
      return { ...campaign, name: event.name };
    case "playerSaved":
      return { ...campaign, players: withSaved(campaign.players, event.player) };
    case "playerRemoved":
      return { ...campaign, players: campaign.players.filter(({ id }) => id !== event.playerId) };
    case "notesSaved":
      return { ...campaign, notes: event.notes };
    case "rulesChanged":
      return rulesChanged(campaign, event.rules);
    case "tablesChanged":
      return { ...campaign, tables: { ...campaign.tables, [event.moduleId]: event.changes } };
    case "stockCorrected":
      return stockCorrected(campaign, event);
    case "unitJoined":
      return { ...campaign, units: [...campaign.units, event.unit] };
    case "unitChanged":
      return withUnit(campaign, event.unitId, event.changes);
    case "unitsDismissed":
      return unitsDismissed(campaign, event.unitIds);
    case "prisonersArmed":
      return withUnit(campaign, event.unitId, { status: "ready" });
    case "unitTypeSaved":
      return { ...campaign, types: withSaved(campaign.types, event.unitType) };
    case "unitTypeRemoved":
      return unitTypeRemoved(campaign, event.unitType);
    case "collectionChanged":
      return { ...campaign, collection: event.collection };
    case "stocksChanged":
      return { ...campaign, stockList: event.stockList, weaponClasses: event.weaponClasses };
    case "missionSaved":
      return { ...campaign, missions: withSaved(campaign.missions, event.mission) };
    case "missionRemoved":
      return { ...campaign, missions: campaign.missions.filter(({ id }) => id !== event.missionId) };
    case "effectsApplied":
      return effectsApplied(campaign, event.applied);
    case "offerChanged":
      return withOffer(campaign, event.offerId, { types: event.types });
    case "battleClosed":
      return battleClosed(campaign, event.result);
    case "episodeClosed":
      return episodeClosed(campaign, event.result);
    case "offersMade":
      return { ...campaign, offers: [...campaign.offers, ...event.offers] };
    case "defectionTested":
      return withOffer(campaign, event.offerId, { ...event.draw, status: event.status });
    case "offerSettled":
      return withOffer(campaign, event.offerId, { status: event.status });
    case "localsEnlisted":
      return localsEnlisted(campaign, event);
    case "unitDefected":
      return unitDefected(campaign, event);
    case "marchPlanned":
      return { ...campaign, plan: event.plan };
    case "townTaken":
      return townTaken(campaign, event);
    case "townAdded":
      return { ...campaign, towns: [...campaign.towns, event.town], roads: [...campaign.roads, ...event.roads] };
    case "generalNamed":
      return { ...campaign, general: event.name };
    case "noteWritten":
      return { ...campaign, chronicleNotes: withSaved(campaign.chronicleNotes, event.note) };
    case "noteRemoved":
      return { ...campaign, chronicleNotes: campaign.chronicleNotes.filter(({ id }) => id !== event.noteId) };
    case "reportRewritten":
      return { ...campaign, rewrittenReports: { ...campaign.rewrittenReports, [event.battleId]: event.report } };
    case "fightDated":
      return { ...campaign, playedOn: { ...campaign.playedOn, [event.battleId]: event.playedOn } };
    case "eveningSet":
      return {
        ...campaign,
        nextEvening: event.evening,
        timeZone: event.evening?.timeZone ?? campaign.timeZone,
        eveningsPlanned: campaign.eveningsPlanned + Number(!event.isMoved),
      };
    case "correctionLogged":
      return { ...campaign, corrections: [...campaign.corrections, withUnitsNamed(campaign, event.correction)] };
  }
}

export function campaignAfter(campaign: Campaign, events: readonly JournalEntry[]): Campaign {
  return events.reduce(evolveCampaign, campaign);
}

/** The campaign after the events that begin a fight. */
export function withFightBegun(before: Campaign, events: readonly CampaignEvent[], rulesetOf: RulesetFinder): Campaign {
  return events.reduce(
    (campaign, event) =>
      isFightEvent(event)
        ? evolveOpenFights(campaign, event, rulesetOf)
        : evolveCampaign(campaign, event as JournalEntry),
    before,
  );
}

import { uniq } from "es-toolkit";
import { adjusted, afterSpending, STOCKS } from "@/lib/battle/stocks";
import { SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { patched, recordOf } from "@/lib/util/lists";
import { type Campaign, isLiving, type Offer, type Result, typeOf, type Unit, type UnitResult } from "./campaign";
import { NO_COUNTERS, type PlayedEpisode } from "./episodes/episode";
import type { BookEvent, EventOf } from "./events";
import { logged } from "./history/named-units";
import type { HouseRules } from "./house-rules";

function withUnit(campaign: Campaign, unitId: string, changes: Partial<Unit>): Campaign {
  const { battle } = campaign;
  const { name } = changes;
  const units = patched(campaign.units, unitId, changes);
  if (!battle || !name) return { ...campaign, units };
  const state = { ...battle.state, units: patched(battle.state.units, unitId, { name }) };
  return { ...campaign, units, battle: { ...battle, state } };
}

function withOffer(campaign: Campaign, offerId: string, changes: Partial<Offer>): Campaign {
  return { ...campaign, offers: patched(campaign.offers, offerId, changes) };
}

function withSaved<Item extends { id: string }>(items: readonly Item[], item: Item): Item[] {
  return items.some(({ id }) => id === item.id) ? patched(items, item.id, item) : [...items, item];
}

function rulesChanged(campaign: Campaign, rules: HouseRules): Campaign {
  const stocks = recordOf(
    STOCKS,
    (stock) => campaign.stocks[stock] + rules.stocks[stock] - campaign.rules.stocks[stock],
  );
  return { ...campaign, rules, stocks };
}

function isHarmed({ hits, hitsBefore, fate }: UnitResult): boolean {
  return hits !== hitsBefore || fate === "eliminated";
}

export function afterFighting({ units }: Campaign, results: readonly UnitResult[]): Unit[] {
  const harmed = new Map(results.filter(isHarmed).map((result) => [result.unitId, result]));
  return units.map((unit) => {
    const fought = harmed.get(unit.id);
    return fought
      ? { ...unit, hits: fought.hits, status: fought.fate === "eliminated" ? "eliminated" : unit.status }
      : unit;
  });
}

function hitsRecovered(campaign: Campaign, unit: Unit, { recovery }: Result): number {
  if (unit.hits === 0 || !isLiving(unit)) return 0;
  const { arm, era } = typeOf(campaign, unit);
  return Math.min(unit.hits, recovery[arm === "vehicle" ? arm : era]);
}

function battleClosed(campaign: Campaign, result: Result): Campaign {
  const recovered: { unitId: string; hits: number }[] = [];
  const units = afterFighting(campaign, result.units).map((unit) => {
    const hits = hitsRecovered(campaign, unit, result);
    if (hits === 0) return unit;
    recovered.push({ unitId: unit.id, hits });
    return { ...unit, hits: unit.hits - hits };
  });
  return {
    ...campaign,
    units,
    stocks: afterSpending(campaign.stocks, result.spending),
    // LK-2: an episode draws from no bag, so the counters wait for a battle that does.
    counters: result.how === "episode" ? campaign.counters : NO_COUNTERS,
    results: [...campaign.results, { ...result, recovered }],
    battle: null,
    plan: null,
  };
}

function episodeClosed(campaign: Campaign, result: PlayedEpisode): Campaign {
  const left = afterSpending(campaign.stocks, result.spending);
  const healed = ({ id }: Unit): number => result.recovered.find(({ unitId }) => unitId === id)?.hits ?? 0;
  const counters = recordOf(SIDES, (side) =>
    recordOf(["white", "black"] as const, (colour) => campaign.counters[side][colour] + result.counters[side][colour]),
  );
  return {
    ...campaign,
    units: afterFighting(campaign, result.units).map((unit) => ({ ...unit, hits: unit.hits - healed(unit) })),
    stocks: recordOf(STOCKS, (stock) => left[stock] - result.stocksLost[stock]),
    counters,
    episodes: [...campaign.episodes, result],
    episode: null,
  };
}

function localsEnlisted(campaign: Campaign, { offerId, battleId, unit }: EventOf<"localsEnlisted">): Campaign {
  const units = [...campaign.units, { ...unit, joinedAfter: battleId }];
  return withOffer({ ...campaign, units }, offerId, { status: "enlisted", unitId: unit.id });
}

function unitDefected(campaign: Campaign, { offerId, battleId, unitId }: EventOf<"unitDefected">): Campaign {
  const joined = withUnit(campaign, unitId, { side: "republic", origin: "defector", joinedAfter: battleId });
  return withOffer(joined, offerId, { status: "enlisted" });
}

function townTaken(campaign: Campaign, { town, side }: EventOf<"townTaken">): Campaign {
  const { held } = campaign;
  return { ...campaign, held: side === "republic" ? uniq([...held, town]) : held.filter((name) => name !== town) };
}

export function evolveBooks(campaign: Campaign, event: BookEvent): Campaign {
  switch (event.type) {
    case "fightBooked":
      return campaignAfter(campaign, event.events);
    case "campaignRenamed":
      return { ...campaign, name: event.name };
    case "notesSaved":
      return { ...campaign, notes: event.notes };
    case "rulesChanged":
      return rulesChanged(campaign, event.rules);
    case "tablesChanged":
      return { ...campaign, tables: { ...campaign.tables, [event.moduleId]: event.changes } };
    case "stockCorrected":
      return { ...campaign, stocks: adjusted(campaign.stocks, event.stock, event.change) };
    case "unitJoined":
      return { ...campaign, units: [...campaign.units, event.unit] };
    case "unitChanged":
      return withUnit(campaign, event.unitId, event.changes);
    case "unitsDismissed":
      return { ...campaign, units: campaign.units.filter(({ id }) => !event.unitIds.includes(id)) };
    case "prisonersArmed":
      return withUnit(campaign, event.unitId, { status: "ready" });
    case "unitTypeSaved":
      return { ...campaign, types: withSaved(campaign.types, event.unitType) };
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
    case "correctionLogged":
      return { ...campaign, corrections: [...campaign.corrections, logged(campaign, event.correction)] };
  }
}

export function campaignAfter(campaign: Campaign, events: readonly BookEvent[]): Campaign {
  return events.reduce(evolveBooks, campaign);
}

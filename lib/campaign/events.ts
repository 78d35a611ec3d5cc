import { patched, recordOf } from "@/lib/battle/lists";
import { begin, type Battle, type Setup } from "@/lib/rulesets/time-conquistadors/battle";
import { after, type BattleEvent } from "@/lib/rulesets/time-conquistadors/events";
import { adjusted, afterSpending, type Stock, STOCKS } from "@/lib/rulesets/time-conquistadors/stocks";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/unit-types";
import {
  type Campaign,
  isLiving,
  type Offer,
  type OfferStatus,
  type OpenBattle,
  type Result,
  typeOf,
  type Unit,
} from "./campaign";
import { NO_COUNTERS } from "./episodes/episode";
import type { EpisodeEvent } from "./episodes/events";
import type { HouseRules } from "./house-rules";

export type UnitChanges = Partial<Pick<Unit, "name" | "side" | "type" | "status" | "hits" | "commander" | "hidden">>;

export type CampaignEvent = BookEvent | EpisodeEvent;

export type BookEvent =
  | { type: "campaignRenamed"; name: string }
  | { type: "notesSaved"; notes: string }
  | { type: "rulesChanged"; rules: HouseRules }
  | { type: "stockCorrected"; stock: Stock; change: number; reason: string }
  | { type: "unitJoined"; unit: Unit }
  | { type: "unitChanged"; unitId: string; changes: UnitChanges }
  | { type: "prisonersArmed"; unitId: string }
  | { type: "unitDefected"; unitId: string }
  | { type: "unitTypeSaved"; unitType: UnitType }
  | { type: "battleBegan"; battle: Omit<OpenBattle, "state">; setup: Setup }
  | { type: "battleStepped"; battleId: string; events: BattleEvent[] }
  | { type: "battleAbandoned"; battleId: string; dismissedIds: string[] }
  | { type: "battleClosed"; result: Result }
  | { type: "offersMade"; offers: Offer[] }
  | { type: "defectionTested"; offerId: string; blacks: number; status: "open" | "loyal" }
  | { type: "offerSettled"; offerId: string; status: OfferStatus; unitId?: string };

export type EventOf<Type extends CampaignEvent["type"]> = Extract<CampaignEvent, { type: Type }>;

function onTheTable(campaign: Campaign, change: (state: Battle) => Battle): Campaign {
  const { battle } = campaign;
  return battle ? { ...campaign, battle: { ...battle, state: change(battle.state) } } : campaign;
}

function withUnit(campaign: Campaign, unitId: string, changes: Partial<Unit>): Campaign {
  const changed = { ...campaign, units: patched(campaign.units, unitId, changes) };
  const { name } = changes;
  return name ? onTheTable(changed, (state) => ({ ...state, units: patched(state.units, unitId, { name }) })) : changed;
}

function withOffer(campaign: Campaign, offerId: string, changes: Partial<Offer>): Campaign {
  return { ...campaign, offers: patched(campaign.offers, offerId, changes) };
}

function rulesChanged(campaign: Campaign, rules: HouseRules): Campaign {
  const stocks = recordOf(
    STOCKS,
    (stock) => campaign.stocks[stock] + rules.stocks[stock] - campaign.rules.stocks[stock],
  );
  return { ...campaign, rules, stocks };
}

function unitTypeSaved(campaign: Campaign, unitType: UnitType): Campaign {
  const known = campaign.types.some((type) => type.id === unitType.id);
  return { ...campaign, types: known ? patched(campaign.types, unitType.id, unitType) : [...campaign.types, unitType] };
}

export function afterFighting(unit: Unit, result: Pick<Result, "units">): Unit {
  const fought = result.units.find(({ unitId }) => unitId === unit.id);
  if (!fought) return unit;
  return { ...unit, hits: fought.hits, status: fought.fate === "eliminated" ? "eliminated" : unit.status };
}

function hitsRecovered(campaign: Campaign, unit: Unit, { recovery }: Result): number {
  if (unit.hits === 0 || !isLiving(unit)) return 0;
  const { arm, era } = typeOf(campaign, unit);
  return Math.min(unit.hits, recovery[arm === "vehicle" ? arm : era]);
}

function battleClosed(campaign: Campaign, result: Result): Campaign {
  const recovered: { unitId: string; hits: number }[] = [];
  const units = campaign.units.map((before) => {
    const unit = afterFighting(before, result);
    const hits = hitsRecovered(campaign, unit, result);
    if (hits === 0) return unit;
    recovered.push({ unitId: unit.id, hits });
    return { ...unit, hits: unit.hits - hits };
  });
  const stocks = afterSpending(campaign.stocks, result.spending);
  // LK-2: an episode draws from no bag, so the counters wait for a battle that does.
  const counters = result.how === "episode" ? campaign.counters : NO_COUNTERS;
  return {
    ...campaign,
    units,
    stocks,
    counters,
    results: [...campaign.results, { ...result, recovered }],
    battle: null,
  };
}

function offerSettled(campaign: Campaign, { offerId, status, unitId }: EventOf<"offerSettled">): Campaign {
  return withOffer(campaign, offerId, unitId ? { status, unitId } : { status });
}

export function evolveBooks(campaign: Campaign, event: BookEvent): Campaign {
  switch (event.type) {
    case "campaignRenamed":
      return { ...campaign, name: event.name };
    case "notesSaved":
      return { ...campaign, notes: event.notes };
    case "rulesChanged":
      return rulesChanged(campaign, event.rules);
    case "stockCorrected":
      return { ...campaign, stocks: adjusted(campaign.stocks, event.stock, event.change) };
    case "unitJoined":
      return { ...campaign, units: [...campaign.units, event.unit] };
    case "unitChanged":
      return withUnit(campaign, event.unitId, event.changes);
    case "prisonersArmed":
      return withUnit(campaign, event.unitId, { status: "ready" });
    case "unitDefected":
      return withUnit(campaign, event.unitId, { side: "republic", origin: "defector" });
    case "unitTypeSaved":
      return unitTypeSaved(campaign, event.unitType);
    case "battleBegan":
      return { ...campaign, battle: { ...event.battle, state: begin(event.setup) } };
    case "battleStepped":
      return onTheTable(campaign, (state) => after(state, event.events));
    case "battleAbandoned":
      return { ...campaign, battle: null, units: campaign.units.filter(({ id }) => !event.dismissedIds.includes(id)) };
    case "battleClosed":
      return battleClosed(campaign, event.result);
    case "offersMade":
      return { ...campaign, offers: [...campaign.offers, ...event.offers] };
    case "defectionTested":
      return withOffer(campaign, event.offerId, { blacks: event.blacks, status: event.status });
    case "offerSettled":
      return offerSettled(campaign, event);
  }
}

export function campaignAfter(campaign: Campaign, events: readonly BookEvent[]): Campaign {
  return events.reduce(evolveBooks, campaign);
}

import type { Stock, StockDetails, Stocks } from "@/lib/battle/schemas";
import { amountIn, amountOf, mapStocks, totalSpent, whyUnknownStock } from "@/lib/battle/stocks";
import type { BattleEvent } from "@/lib/rulesets/time-conquistadors/schemas";
import { carriedStocks, isLow } from "@/lib/rulesets/time-conquistadors/supply";
import { LIMITS } from "@/lib/util/limits";
import { byId } from "@/lib/util/lists";
import { type Decision, refuse } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";
import { type Campaign, currentStocks, currentSupply, isEpisode } from "../campaign";
import type { CommandOf } from "../commands";
import type { CampaignEvent } from "../schemas";

/** TC-10: the only way that a stock can rise. The earliest open fight's share changes with it. */
export function correctStock(
  campaign: Campaign,
  { stock, change, reason }: CommandOf<"correctStock">,
): Decision<CampaignEvent> {
  const unknown = whyUnknownStock(campaign, [stock]);
  if (unknown) return unknown;
  const held = amountIn(currentStocks(campaign), stock);
  if (change === 0) return refuse("A correction of nothing changes nothing. Say how much to add or remove.");
  if (held + change < 0)
    return refuse(`The stores hold ${amountOf(campaign, stock, held)}, so ${formatNumber(-change)} cannot be removed.`);
  if (held + change > LIMITS.stock) return refuse(`A stock holds ${formatNumber(LIMITS.stock)} at most.`);
  const corrected: CampaignEvent = { type: "stockCorrected", stock, change, reason };
  const [fight] = campaign.openFights;
  if (!fight || isEpisode(fight)) return [corrected];
  const step: BattleEvent = {
    type: "stockCorrected",
    stock,
    change: Math.max(change, -amountIn(fight.state.stocks, stock)),
  };
  return [corrected, { type: "fightStepped", fightId: fight.id, events: [step] }];
}

export interface Gauge extends StockDetails {
  held: number;
  cargo: number;
  /** How full to draw it, from 0 to 1. */
  share: number;
  isLow: boolean;
}

/** For the war room, the dispatch and the page to take home. */
export function gaugesOf(campaign: Campaign): Gauge[] {
  const supply = currentSupply(campaign);
  return carriedStocks(supply).map((stock) => {
    const [held, cargo] = [amountIn(supply.stocks, stock.id), amountIn(supply.rules.stocks, stock.id)];
    return { ...stock, held, cargo, share: held / Math.max(1, held, cargo), isLow: isLow(supply, stock.id) };
  });
}

export interface StockProjection {
  /** Average spending in the battles so far. */
  rate: number;
  /** The last battle that the stock covers in full at that rate; null while none has been spent. */
  lastsThrough: number | null;
  /** What each remaining battle could spend and still see the campaign out. */
  ration: number | null;
}

export function stockProjections(campaign: Campaign): (stock: Stock) => StockProjection {
  const { results, episodes, stocks, stockList, rules } = campaign;
  const allSpent = totalSpent([...results, ...episodes].flatMap((result) => result.spending));
  const fought = results.length;
  return (stock) => {
    const [spent, held] = [amountIn(allSpent, stock), amountIn(stocks, stock)];
    // CO-5: the landing has no march, and would halve the first average.
    const battles = byId(stockList, stock).perMarch && fought > 1 ? fought - 1 : fought;
    return {
      rate: fought === 0 ? 0 : spent / battles,
      lastsThrough: spent === 0 || fought === 0 ? null : fought + Math.floor((held * battles) / spent),
      ration: fought < rules.battles ? Math.floor(held / (rules.battles - fought)) : null,
    };
  };
}

/** Enough for each weapon's shock and a few turns' fire, and for the tanks to move. */
const KEPT_FOR_THE_LAST = 0.1;

/** The stores, less a part of the cargo to keep for the last battle. A march's rations are never held back. */
export function storesToSpare(campaign: Campaign): Stocks {
  const { stocks, stockList, rules } = campaign;
  const kept = (stock: Stock): number =>
    byId(stockList, stock).perMarch ? 0 : Math.round(amountIn(rules.stocks, stock) * KEPT_FOR_THE_LAST);
  return mapStocks(campaign, (stock) => Math.max(0, amountIn(stocks, stock) - kept(stock)));
}

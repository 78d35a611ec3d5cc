import type { StockDetails } from "@/lib/battle/schemas";
import { amountIn } from "@/lib/battle/stocks";
import { carriedStocks, isLow } from "@/lib/rulesets/time-conquistadors/supply";
import { type Campaign, currentSupply } from "../campaign";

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

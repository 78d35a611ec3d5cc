import type { Stock } from "@/lib/battle/schemas";
import { amountIn, type HasStockList, stockIds } from "@/lib/battle/stocks";
import { type Side, SIDES, type Winner } from "@/lib/rulesets/time-conquistadors/constants";
import { recordOf } from "@/lib/util/lists";
import type { Campaign } from "../campaign";
import { type Orders, POLICY_IDS } from "./autoplay";
import { type Estimate, shareOf, type Spread, spreadOf } from "./estimates";
import type { BattleSample, BattleTrial } from "./trials";

/** One for each policy. */
export function battleTrials(campaign: Campaign, orders: Orders): BattleTrial[] {
  return POLICY_IDS.map((policy) => ({ campaign, orders, policy }));
}

export interface Outlook {
  chances: Record<Winner, Estimate>;
  lost: Record<Side, Spread>;
  /** With the march. */
  spent: Record<Stock, Spread>;
}

export function chancesIn(samples: readonly { winner: Winner | null }[]): Record<Winner, Estimate> {
  return recordOf([...SIDES, "draw"] as const, (side) => shareOf(samples, ({ winner }) => winner === side));
}

export function outlookFrom(game: HasStockList, samples: readonly BattleSample[]): Outlook {
  return {
    chances: chancesIn(samples),
    lost: recordOf(SIDES, (side) => spreadOf(samples.map(({ lost }) => lost[side]))),
    spent: recordOf(stockIds(game), (stock) => spreadOf(samples.map(({ spent }) => amountIn(spent, stock)))),
  };
}

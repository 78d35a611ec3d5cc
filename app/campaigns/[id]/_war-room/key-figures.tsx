import type { ReactNode } from "react";
import { BagCount } from "@/app/_ui/battle/counters";
import { StocksStrip } from "@/app/_ui/battle/stocks-strip";
import { SideName } from "@/app/_ui/rulesets/time-conquistadors/names";
import { STOCKS } from "@/lib/battle/stocks";
import { type Campaign, rulesInForce, stocksToday } from "@/lib/campaign/campaign";
import { bagsToday } from "@/lib/campaign/fights/deployment";
import { SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { isLow } from "@/lib/rulesets/time-conquistadors/supply";

/** The stores and the bags, seen without scrolling. */
export function KeyFigures({ campaign }: { campaign: Campaign }): ReactNode {
  const supply = { rules: rulesInForce(campaign), stocks: stocksToday(campaign) };
  const bags = bagsToday(campaign);
  return (
    <div className="-mt-3 mb-5 border-line lg:flex lg:justify-between lg:border-y lg:*:mb-0! lg:*:border-0">
      <StocksStrip stocks={supply.stocks} low={STOCKS.filter((stock) => isLow(supply, stock))} />
      <div role="group" aria-label="The bags" className="flex flex-wrap justify-between gap-x-8 sm:justify-start">
        {SIDES.map((owner) => (
          <p key={owner} className="flex items-center gap-2 text-sm">
            <SideName side={owner} /> <BagCount bag={bags[owner]} />
          </p>
        ))}
      </div>
    </div>
  );
}

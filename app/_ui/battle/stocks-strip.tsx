import type { ReactNode } from "react";
import type { Stock, Stocks } from "@/lib/battle/schemas";
import { STOCK_NAMES, STOCKS } from "@/lib/battle/stocks";
import { formatNumber } from "@/lib/util/words";

export function StocksStrip({ stocks, low = [] }: { stocks: Stocks; low?: readonly Stock[] }): ReactNode {
  return (
    <dl className="mb-2 flex justify-between gap-x-2 border-y border-line py-1 sm:mb-4 sm:justify-start sm:gap-x-10">
      {STOCKS.map((stock) => (
        <div key={stock} className="items-baseline gap-2 sm:flex">
          <dt className="text-xs text-muted sm:text-sm">{STOCK_NAMES[stock]}</dt>
          <dd className={`figure text-lg leading-none sm:text-xl ${low.includes(stock) ? "text-rome" : ""}`}>
            {low.includes(stock) && stocks[stock] === 0 ? "none left" : formatNumber(stocks[stock])}
            {low.includes(stock) && stocks[stock] > 0 && " · low"}
          </dd>
        </div>
      ))}
    </dl>
  );
}

import { memo, type ReactNode } from "react";
import type { Stock } from "@/lib/battle/schemas";
import { amountIn, type HasStocks } from "@/lib/battle/stocks";
import { formatNumber, percent } from "@/lib/util/words";

/** A filled box for each point of strength left, and an empty one for each hit. */
export const HitBoxes = memo(function HitBoxes({
  strength,
  hits,
  className = "size-2.5",
}: {
  strength: number;
  hits: number;
  className?: string;
}): ReactNode {
  const left = Math.max(0, strength - hits);
  return (
    <span
      role="img"
      aria-label={`Strength ${left} of ${strength}`}
      className="inline-flex flex-wrap justify-end gap-0.5"
    >
      {Array.from({ length: strength }, (_, index) => (
        <span key={index} className={`border border-ink ${className} ${index < left ? "bg-ink" : ""}`} />
      ))}
    </span>
  );
});

export interface Slice {
  label: string;
  chance: number;
  fill: string;
}

export function OddsBar({ slices, slim }: { slices: readonly Slice[]; slim?: boolean }): ReactNode {
  return (
    <div role="group" aria-label="Odds">
      <div className={`flex gap-px ${slim ? "h-2.5 lg:h-4" : "h-3.5 lg:h-8"}`}>
        {slices.map(
          ({ label, chance, fill }) =>
            chance > 0 && <div key={label} className={`min-w-0.5 ${fill}`} style={{ width: `${chance * 100}%` }} />,
        )}
      </div>
      <p className="flex flex-wrap justify-between gap-x-3 max-sm:text-sm lg:mt-1">
        {slices.map(({ label, chance }) => (
          <span key={label}>
            {label} <b className="font-semibold">{percent(chance)}</b>{" "}
          </span>
        ))}
      </p>
    </div>
  );
}

export function StocksStrip({
  stores: { stockList, stocks },
  low = [],
}: {
  stores: HasStocks;
  low?: readonly Stock[];
}): ReactNode {
  return (
    <dl className="mb-1 flex flex-wrap justify-between gap-x-1 border-b border-line py-1 sm:mb-4 sm:justify-start sm:gap-x-10 sm:border-t">
      {stockList.map(({ id: stock, name }) => (
        <div key={stock} className="flex items-baseline gap-0.5 sm:gap-2">
          <dt className="text-xs text-muted sm:text-sm">{name}</dt>
          <dd className={`figure text-lg leading-none sm:text-xl ${low.includes(stock) ? "text-rome" : ""}`}>
            {low.includes(stock) && stocks[stock] === 0 ? "none left" : formatNumber(amountIn(stocks, stock))}
            {low.includes(stock) && amountIn(stocks, stock) > 0 && " · low"}
          </dd>
        </div>
      ))}
    </dl>
  );
}

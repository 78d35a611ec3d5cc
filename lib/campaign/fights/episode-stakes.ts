import type { Prize, Stakes } from "@/lib/battle/module/schemas";
import { amountOf, STOCKS } from "@/lib/battle/stocks";
import type { Bag } from "@/lib/chance/schemas";
import { type Side, SIDES, type Winner } from "@/lib/rulesets/time-conquistadors/constants";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { byId } from "@/lib/util/lists";
import { counted, listed } from "@/lib/util/words";

const BAGS: Readonly<Record<Side, string>> = { republic: "the Republic’s bag", rome: "Rome’s bag" };

export function prizeFor(stakes: Stakes, winner: Winner): Prize {
  return { republic: stakes.win, rome: stakes.loss, draw: {} }[winner];
}

export function describeCounters({ white = 0, black = 0 }: Partial<Bag>): string {
  return [white > 0 && `${white} white`, black > 0 && `${black} black`].filter(Boolean).join(" and ");
}

/** LK-2, as clauses. */
export function describePrize(
  types: readonly UnitType[],
  { recruit, counters, hitsRecovered, stocksLost }: Prize,
): string {
  const lost = STOCKS.flatMap((stock) => (stocksLost?.[stock] ? [amountOf(stock, stocksLost[stock])] : []));
  const bags = SIDES.map((side) => {
    const added = describeCounters(counters?.[side] ?? {});
    return added && `${BAGS[side]} gains ${added} for the next battle`;
  });
  const clauses = [
    recruit && `a unit of ${byId(types, recruit).name} offers to join`,
    ...bags,
    hitsRecovered && `each Republican unit recovers ${counted(hitsRecovered, "hit")}`,
    lost.length > 0 && `the stores lose ${listed(lost)}`,
  ];
  return clauses.filter(Boolean).join("; ") || "nothing more comes of it";
}

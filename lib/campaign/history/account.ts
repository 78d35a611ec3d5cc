import { group } from "d3-array";
import type { Spending, Stocks } from "@/lib/battle/schemas";
import { amountOf, STOCKS, totalSpent } from "@/lib/battle/stocks";
import { recordOf } from "@/lib/util/lists";
import { type Refusal, refuse } from "@/lib/util/refusal";
import type { BattleRecord } from "../schemas";

function linesOf(unitId: string | null, spent: Partial<Stocks> | undefined): Spending[] {
  return STOCKS.filter((stock) => spent?.[stock]).map((stock) => ({ unitId, stock, amount: spent?.[stock] ?? 0 }));
}

/** The units' own lines, whatever of the battle's totals they leave unexplained, and the march. */
export function recordedSpending(record: Pick<BattleRecord, "spent" | "units" | "marchFuel">): Spending[] | Refusal {
  const { spent = {}, units = [], marchFuel = 0 } = record;
  const byUnit = units.flatMap((unit) => linesOf(unit.unitId, unit.spent));
  const named = totalSpent(byUnit);
  const rest = recordOf(STOCKS, (stock) => (spent[stock] ?? named[stock]) - named[stock]);
  const under = STOCKS.find((stock) => rest[stock] < 0);
  if (!under) return [...byUnit, ...linesOf(null, { ...rest, fuel: rest.fuel + marchFuel })];
  return refuse(
    `The units spent ${amountOf(under, named[under])}, which is more than the battle’s total of ${spent[under]}.`,
  );
}

/** A played fight's units and spending, as the form would have given them. */
export function toRecord(
  units: NonNullable<BattleRecord["units"]>,
  spending: readonly Spending[],
): Pick<BattleRecord, "spent" | "units"> {
  const shares = group(spending, ({ unitId }) => unitId);
  const sumOf = (lines: readonly Spending[]): Partial<Stocks> =>
    Object.fromEntries(Object.entries(totalSpent(lines)).filter(([, amount]) => amount > 0));
  const unnamed = spending.filter(({ unitId }) => !units.some((unit) => unit.unitId === unitId));
  return {
    units: units.map((unit) =>
      shares.has(unit.unitId) ? { ...unit, spent: sumOf(shares.get(unit.unitId) ?? []) } : unit,
    ),
    spent: sumOf(spending.filter(({ stock }) => unnamed.some((line) => line.stock === stock))),
  };
}

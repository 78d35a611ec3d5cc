import { keysOf, recordOf } from "@/lib/util/lists";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { counted, listed } from "@/lib/util/words";
import type { Spending, Stock, Stocks } from "./schemas";

export const STOCK_NAMES: Record<Stock, string> = {
  fuel: "Fuel",
  smallArms: "Small arms",
  tankShells: "Tank shells",
  artilleryShells: "Artillery shells",
};

export const STOCKS = keysOf(STOCK_NAMES);

const SINGULAR_NAMES: Record<Stock, string> = {
  fuel: "fuel",
  smallArms: "small arms",
  tankShells: "tank shell",
  artilleryShells: "artillery shell",
};

export function stockName(stock: Stock): string {
  return STOCK_NAMES[stock].toLowerCase();
}

export function amountOf(stock: Stock, amount: number): string {
  return counted(amount, SINGULAR_NAMES[stock], stockName(stock));
}

export function totalSpent(spending: readonly Spending[]): Stocks {
  const total = { fuel: 0, smallArms: 0, tankShells: 0, artilleryShells: 0 };
  for (const { stock, amount } of spending) total[stock] += amount;
  return total;
}

export function stocksIn(spending: readonly Spending[]): Stock[] {
  return STOCKS.filter((stock) => spending.some((line) => line.stock === stock));
}

export function describeSpending(spending: readonly Spending[]): string {
  const spent = totalSpent(spending);
  return listed(stocksIn(spending).map((stock) => amountOf(stock, spent[stock])));
}

export function afterSpending(stocks: Stocks, spending: readonly Spending[]): Stocks {
  const spent = totalSpent(spending);
  return recordOf(STOCKS, (stock) => stocks[stock] - spent[stock]);
}

export function adjustStock(stocks: Stocks, stock: Stock, change: number): Stocks {
  const changed = { ...stocks };
  changed[stock] += change;
  return changed;
}

/** Keeps one line for each unit and stock. */
export function withSpending(spending: readonly Spending[], more: Spending): Spending[] {
  const same = spending.find((line) => line.unitId === more.unitId && line.stock === more.stock);
  if (!same) return [...spending, more];
  return spending.map((line) => (line === same ? { ...line, amount: line.amount + more.amount } : line));
}

/** TC-10: nothing is ever replaced, so nothing can be spent that is not there. */
export function overspending(stocks: Stocks, spending: readonly Spending[]): Refusal | null {
  const spent = totalSpent(spending);
  const short = STOCKS.find((stock) => spent[stock] > stocks[stock]);
  if (!short) return null;
  return refuse(`That takes ${amountOf(short, spent[short])}, and the stores hold ${amountOf(short, stocks[short])}.`);
}

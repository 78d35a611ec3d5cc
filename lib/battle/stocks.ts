import { byId, recordOf } from "@/lib/util/lists";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { counted, inSentence, listed } from "@/lib/util/words";
import type { Spending, Stock, StockDetails, Stocks } from "./schemas";

export const STANDARD_STOCKS: readonly StockDetails[] = [
  { id: "fuel", name: "Fuel", one: "fuel" },
  { id: "smallArms", name: "Small arms", one: "small arms" },
  { id: "tankShells", name: "Tank shells", one: "tank shell" },
  { id: "artilleryShells", name: "Artillery shells", one: "artillery shell" },
];

/** A campaign, a battle or an episode's stores. */
export interface HasStockList {
  stockList: readonly StockDetails[];
}

export interface HasStocks extends HasStockList {
  stocks: Stocks;
}

export function stockIds({ stockList }: HasStockList): Stock[] {
  return stockList.map(({ id }) => id);
}

export function isStandardStock(stock: Stock): boolean {
  return STANDARD_STOCKS.some(({ id }) => id === stock);
}

/** An amount for each of a game's stocks. */
export function mapStocks(game: HasStockList, amountFor: (stock: Stock) => number): Stocks {
  return recordOf(stockIds(game), amountFor) as Stocks;
}

export function amountIn(amounts: Partial<Stocks> | undefined, stock: Stock): number {
  return amounts?.[stock] ?? 0;
}

/** The first stock of which more is wanted than is held. */
export function shortStock(
  game: HasStockList,
  wanted: Partial<Stocks> | undefined,
  held: Partial<Stocks>,
): Stock | undefined {
  return game.stockList.find(({ id }) => amountIn(wanted, id) > amountIn(held, id))?.id;
}

/** Each amount, or what is held if that is less. */
export function cappedAt(game: HasStockList, wanted: Partial<Stocks>, held: Stocks): Stocks {
  return mapStocks(game, (stock) => Math.min(amountIn(wanted, stock), amountIn(held, stock)));
}

export function lessAmounts(game: HasStockList, stocks: Stocks, taken: Partial<Stocks> | undefined): Stocks {
  return mapStocks(game, (stock) => amountIn(stocks, stock) - amountIn(taken, stock));
}

/** As it reads in mid-sentence. */
export function stockName({ stockList }: HasStockList, stock: Stock): string {
  return inSentence(byId(stockList, stock).name);
}

export function amountOf(game: HasStockList, stock: Stock, amount: number): string {
  return counted(amount, byId(game.stockList, stock).one, stockName(game, stock));
}

/** For stocks that a request names, since its schema cannot know a campaign's own. */
export function whyUnknownStock(game: HasStockList, named: readonly Stock[]): Refusal | null {
  const known = stockIds(game);
  const unknown = named.find((stock) => !known.includes(stock));
  if (unknown === undefined) return null;
  return refuse(`There is no stock “${unknown.slice(0, 40)}”. There are ${listed(known)}.`, "malformed");
}

export function totalSpent(spending: readonly Spending[]): Stocks {
  const total: Stocks = { fuel: 0, smallArms: 0, tankShells: 0, artilleryShells: 0 };
  for (const { stock, amount } of spending) total[stock] = amountIn(total, stock) + amount;
  return total;
}

export function stocksIn(game: HasStockList, spending: readonly Spending[]): Stock[] {
  return stockIds(game).filter((stock) => spending.some((line) => line.stock === stock));
}

export function describeAmounts(game: HasStockList, amounts: Partial<Stocks>): string {
  return listed(stockIds(game).flatMap((stock) => (amounts[stock] ? amountOf(game, stock, amounts[stock]) : [])));
}

export function describeSpending(game: HasStockList, spending: readonly Spending[]): string {
  return describeAmounts(game, totalSpent(spending));
}

export function afterSpending(stocks: Stocks, spending: readonly Spending[]): Stocks {
  const left = { ...stocks };
  for (const { stock, amount } of spending) left[stock] = amountIn(left, stock) - amount;
  return left;
}

export function adjustStock(stocks: Stocks, stock: Stock, change: number): Stocks {
  const changed = { ...stocks };
  changed[stock] = amountIn(stocks, stock) + change;
  return changed;
}

/** Keeps one line for each unit and stock. */
export function withSpending(spending: readonly Spending[], more: Spending): Spending[] {
  const same = spending.find((line) => line.unitId === more.unitId && line.stock === more.stock);
  if (!same) return [...spending, more];
  return spending.map((line) => (line === same ? { ...line, amount: line.amount + more.amount } : line));
}

/** TC-10: nothing is ever replaced, so nothing can be spent that is not there. */
export function overspending(game: HasStocks, spending: readonly Spending[]): Refusal | null {
  const spent = totalSpent(spending);
  const short = shortStock(game, spent, game.stocks);
  if (!short) return null;
  const [needed, held] = [spent, game.stocks].map((amounts) => amountOf(game, short, amountIn(amounts, short)));
  return refuse(`That takes ${needed}, and the stores hold ${held}.`);
}

import type { Stock, Stocks } from "@/lib/battle/schemas";
import { amountIn, type HasStockList, stockName } from "@/lib/battle/stocks";
import { byId } from "@/lib/util/lists";
import { counted, formatNumber, listed } from "@/lib/util/words";

/** Picks one way to say a thing. It goes by the fight's position, so that consecutive reports differ and a report never changes. */
export type PhrasePicker = (...ways: [string, ...string[]]) => string;

export function phrasePicker(place: number): PhrasePicker {
  return (...ways) => ways[place % ways.length] as string;
}

const SMALL =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );

export function inWords(count: number, one?: string, many = `${one}s`): string {
  const number = SMALL[count] ?? formatNumber(count);
  return one ? `${number} ${count === 1 ? one : many}` : number;
}

const MOST_NAMED = 5;

/** Names only the first few, so that it can be read aloud. */
export function shortList(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return listed(names);
  return listed([...names.slice(0, MOST_NAMED - 1), inWords(names.length - MOST_NAMED + 1, "other")]);
}

export function paragraph(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

type StockWords = Record<"one" | "many" | "all", string>;

/** By name: a point of a stock as a soldier would count it, since "41 small arms" reads aloud as 41 rifles. */
const SOLDIERS_WORDS = new Map<string, StockWords>([
  ["fuel", { one: "can of fuel", many: "cans of fuel", all: "fuel" }],
  ["small arms", { one: "box of cartridges", many: "boxes of cartridges", all: "cartridges" }],
]);

export function stockWords(game: HasStockList, stock: Stock): StockWords {
  const name = stockName(game, stock);
  return SOLDIERS_WORDS.get(name) ?? { one: byId(game.stockList, stock).one, many: name, all: name };
}

export function stocksInWords(game: HasStockList, amounts: Stocks, stocks: readonly Stock[]): string {
  return listed(
    stocks.map((stock) => counted(amountIn(amounts, stock), stockWords(game, stock).one, stockWords(game, stock).many)),
  );
}

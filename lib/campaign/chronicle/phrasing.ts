import type { Stock, Stocks } from "@/lib/battle/schemas";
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

/** A point of a stock as a soldier would count it, since "41 small arms" reads aloud as 41 rifles. */
export const STOCK_WORDS: Readonly<Record<Stock, { one: string; many: string; all: string }>> = {
  fuel: { one: "can of fuel", many: "cans of fuel", all: "fuel" },
  smallArms: { one: "box of cartridges", many: "boxes of cartridges", all: "cartridges" },
  tankShells: { one: "tank shell", many: "tank shells", all: "tank shells" },
  artilleryShells: { one: "artillery shell", many: "artillery shells", all: "artillery shells" },
};

export function stocksInWords(amounts: Stocks, stocks: readonly Stock[]): string {
  return listed(stocks.map((stock) => counted(amounts[stock], STOCK_WORDS[stock].one, STOCK_WORDS[stock].many)));
}

import { choose, type Distribution } from "./distribution";
import type { Bag, Draw } from "./schemas";

export function countersIn(bag: Bag): number {
  return bag.white + bag.black;
}

export function withBlacks(bag: Bag, blacks: number): Bag {
  return { white: bag.white, black: bag.black + blacks };
}

/** TC-2: a draw larger than the bag takes the whole bag. */
export function drawSize(bag: Bag, wanted: number): number {
  return Math.min(wanted, countersIn(bag));
}

export function whitesIn(draw: Draw): number {
  return draw.count - draw.blacks;
}

export function blacksRange(bag: Bag, wanted: number): { fewest: number; most: number } {
  const count = drawSize(bag, wanted);
  return { fewest: Math.max(0, count - bag.white), most: Math.min(count, bag.black) };
}

/** TC-2: counters are drawn without replacement, so blacks are hypergeometric. */
export function blacksOdds(bag: Bag, wanted: number): Distribution<number> {
  const count = drawSize(bag, wanted);
  const { fewest, most } = blacksRange(bag, count);
  const draws = choose(countersIn(bag), count);
  const odds = new Map<number, number>();
  for (let blacks = fewest; blacks <= most; blacks++) {
    odds.set(blacks, (choose(bag.black, blacks) * choose(bag.white, count - blacks)) / draws);
  }
  return odds;
}

export function chanceOfDraw(draw: Draw): number {
  return blacksOdds(draw.bag, draw.count).get(draw.blacks) ?? 0;
}

export function describeBag(bag: Bag): string {
  return `${bag.white} white, ${bag.black} black`;
}

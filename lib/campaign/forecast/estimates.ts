import { deviation, mean, quantile } from "d3-array";
import { formatNumber } from "@/lib/util/words";

/** A figure, and the range that holds the true one 19 times in 20. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.96;

/** Wilson's interval, which stays accurate near 0% and 100%. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): Estimate {
  const count = items.length;
  if (count === 0) return { value: 0, low: 0, high: 1 };
  const value = items.filter(test).length / count;
  const pull = (Z * Z) / count;
  const middle = (value + pull / 2) / (1 + pull);
  const half = (Z * Math.sqrt((value * (1 - value)) / count + pull / (4 * count))) / (1 + pull);
  return { value, low: Math.max(0, middle - half), high: Math.min(1, middle + half) };
}

export function estimateMean(values: readonly number[]): Estimate {
  const value = mean(values) ?? 0;
  const half = (Z * (deviation(values) ?? 0)) / Math.sqrt(values.length || 1);
  return { value, low: value - half, high: value + half };
}

/** How one game may turn out: the middle one of all, the middle half, and the middle eight in ten. */
export interface Spread {
  low: number;
  lower: number;
  median: number;
  upper: number;
  high: number;
}

export function spreadOf(values: readonly number[]): Spread {
  const at = (share: number): number => Math.round(quantile(values, share) ?? 0);
  return { low: at(0.1), lower: at(0.25), median: at(0.5), upper: at(0.75), high: at(0.9) };
}

/** Whole points, since a sample is no finer than that. */
export function percentagePoints(share: number): number {
  return Math.round(100 * share);
}

export function rangeInWords({ low, high }: Estimate): string {
  return `${Math.floor(100 * low)} to ${Math.ceil(100 * high)}%`;
}

export function spreadInWords({ low, median, high }: Spread): string {
  return low === high
    ? formatNumber(median)
    : `${formatNumber(median)} (${formatNumber(low)}\u00a0to\u00a0${formatNumber(high)})`;
}

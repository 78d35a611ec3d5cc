import type { Estimate } from "@/lib/campaign/forecast/estimates";

function verdictOf(met: boolean): string {
  return met ? "met" : "MISSED";
}

export function report(what: string, { value, low, high }: Estimate, least = 0, most = 1): void {
  const percent = (share: number): string => (100 * share).toFixed(1);
  const target =
    least > 0 || most < 1
      ? `, wanted ${percent(least)} to ${percent(most)}  ${verdictOf(value >= least && value <= most)}`
      : "";
  console.log(`${what}: ${percent(value)}% (${percent(low)} to ${percent(high)})${target}`);
}

export function reportCount(what: string, value: number, least: number, most: number): void {
  console.log(`${what}: ${value}, wanted ${least} to ${most}  ${verdictOf(value >= least && value <= most)}`);
}

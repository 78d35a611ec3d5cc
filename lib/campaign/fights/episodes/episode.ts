import type { Episode } from "@/lib/campaign/schemas";
import type { Bag } from "@/lib/chance/schemas";
import type { Side, Winner } from "@/lib/rulesets/time-conquistadors/sides";

export const NO_COUNTERS: Record<Side, Bag> = { republic: { white: 0, black: 0 }, rome: { white: 0, black: 0 } };

export function episodeTitle({ name, stakes, battlesBefore, town }: Episode): string {
  const place = town ? ` at ${town}` : "";
  return `${stakes.countsAsBattle ? `Battle ${battlesBefore + 1}` : "Episode"}${place}: ${name}`;
}

export const EPISODE_VERDICTS: Readonly<Record<Winner, string>> = {
  republic: "The Republic wins",
  rome: "The Republic loses",
  draw: "A draw",
};

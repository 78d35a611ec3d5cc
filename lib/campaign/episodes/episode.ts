import type { Spending, Stocks } from "@/lib/battle/stocks";
import type { Bag } from "@/lib/chance/bag";
import type { ModuleBattle } from "@/lib/rulesets/module/battle";
import type { Stakes } from "@/lib/rulesets/module/link";
import type { Side, Winner } from "@/lib/rulesets/time-conquistadors/sides";
import { byId } from "@/lib/util/lists";
import type { Campaign, UnitResult } from "../campaign";

/** LK-1: a battle in another game, on terms that are fixed before play. */
export interface Episode {
  id: string;
  number: number;
  moduleId: string;
  /** The scenario's name. */
  name: string;
  /** The module's side that the Republic plays. */
  side: string;
  stakes: Stakes;
  day: number;
  town: string | null;
  /** The campaign's battles that came before it. */
  battlesBefore: number;
}

export interface OpenEpisode extends Episode {
  state: ModuleBattle;
}

export type Counters = Record<Side, Bag>;

/** All that an episode does to the books. */
export interface PlayedEpisode extends Episode {
  /** Whoever beats the Republic stands in for Rome. */
  winner: Winner;
  turns: number;
  units: UnitResult[];
  spending: Spending[];
  stocksLost: Stocks;
  recovered: { unitId: string; hits: number }[];
  counters: Counters;
}

export const NO_COUNTERS: Counters = { republic: { white: 0, black: 0 }, rome: { white: 0, black: 0 } };

export function episodeTitle({ name, stakes, battlesBefore, town }: Episode): string {
  const place = town ? ` at ${town}` : "";
  return `${stakes.countsAsBattle ? `Battle ${battlesBefore + 1}` : "Episode"}${place}: ${name}`;
}

export const EPISODE_VERDICTS: Readonly<Record<Winner, string>> = {
  republic: "The Republic wins",
  rome: "The Republic loses",
  draw: "A draw",
};

/** The GM may correct the stores, and a player rename a unit, while an episode is played. */
export function asItStands({ units }: Campaign, { state }: OpenEpisode, stocks: Stocks): ModuleBattle {
  return {
    ...state,
    stores: state.stores && { ...state.stores, stocks },
    units: state.units.map((unit) => (unit.guest ? { ...unit, name: byId(units, unit.id).name } : unit)),
  };
}

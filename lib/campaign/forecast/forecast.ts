import { range } from "es-toolkit";
import type { Stock } from "@/lib/battle/schemas";
import { amountIn, stockIds } from "@/lib/battle/stocks";
import type { Winner } from "@/lib/rulesets/time-conquistadors/constants";
import { recordOf } from "@/lib/util/lists";
import type { Campaign } from "../campaign";
import { MOST_BATTLES_AHEAD, POLICY_IDS } from "./autoplay";
import { type Estimate, shareOf, type Spread, spreadOf } from "./estimates";
import { chancesIn } from "./outlook";
import { type CampaignSample, republicStatus, type RepublicStatus, type Trial } from "./trials";

/** One for each policy. */
export function campaignTrials(campaign: Campaign): Trial[] {
  return POLICY_IDS.map((policy) => ({ campaign, policy }));
}

export function battlesAhead({ rules, results }: Campaign): number {
  return Math.max(0, Math.min(MOST_BATTLES_AHEAD, rules.battles - results.length));
}

/** When something runs out. */
export interface Depletion {
  already: boolean;
  /** That it happens at all. */
  chance: Estimate;
  /** The number of the battle, where it does happen. */
  battle: Spread | null;
}

export interface Forecast {
  victory: Record<Winner, Estimate>;
  /** That the campaign outlasts the forecast. */
  undecided: boolean;
  /** For each battle to come, that it is fought and won. */
  wins: Estimate[];
  /** Today, and then after each battle to come. */
  stocks: Record<Stock, Spread[]>;
  ancients: Spread[];
  tanksStop: Depletion;
  gunsFallSilent: Depletion;
}

export function forecastFrom(campaign: Campaign, samples: readonly CampaignSample[]): Forecast {
  const today = republicStatus(campaign);
  const ahead = range(battlesAhead(campaign));
  // A campaign that ends early stays as it ended.
  const statuses = [
    [today],
    ...ahead.map((battle) => samples.map(({ battles }) => battles[battle] ?? battles.at(-1) ?? today)),
  ];
  const spreadsOf = (measure: (status: RepublicStatus) => number): Spread[] =>
    statuses.map((all) => spreadOf(all.map(measure)));

  function depletion(has: (status: RepublicStatus) => boolean): Depletion {
    const places = samples.map(({ battles }) => battles.findIndex(has));
    const numbers = places.filter((place) => place >= 0).map((place) => campaign.results.length + 1 + place);
    return {
      already: has(today),
      chance: shareOf(places, (place) => place >= 0),
      battle: numbers.length > 0 ? spreadOf(numbers) : null,
    };
  }

  return {
    victory: chancesIn(samples),
    undecided: samples.some(({ winner }) => winner === null),
    wins: ahead.map((battle) => shareOf(samples, ({ battles }) => battles[battle]?.winner === "republic")),
    stocks: recordOf(stockIds(campaign), (stock) => spreadsOf(({ stocks }) => amountIn(stocks, stock))),
    ancients: spreadsOf(({ ancients }) => ancients),
    tanksStop: depletion(({ tanksStopped }) => tanksStopped),
    gunsFallSilent: depletion(({ gunsSilent }) => gunsSilent),
  };
}

import type { Stocks } from "@/lib/battle/schemas";
import { amountIn, totalSpent } from "@/lib/battle/stocks";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { type Side, SIDES, type Winner } from "@/lib/rulesets/time-conquistadors/constants";
import type { Outcome } from "@/lib/rulesets/time-conquistadors/schemas";
import { ammunitionOf } from "@/lib/rulesets/time-conquistadors/weapons";
import { recordOf } from "@/lib/util/lists";
import { allOrRefusal, isRefusal, type Refusal } from "@/lib/util/refusal";
import { type Campaign, isLiving, republicanUnits, typeOf } from "../campaign";
import { vehiclesAmong } from "../map/march";
import { verdictOf } from "../map/verdict";
import {
  autoplayBattle,
  autoplayCampaign,
  contextFor,
  deployBattle,
  type IntervalPlayer,
  MOST_BATTLES_AHEAD,
  type Orders,
  playerFor,
  type PlayerPicker,
  playerPickerFor,
  type Policy,
} from "./autoplay";

/** Something to play many times over. It is plain data, so that it can be sent to a worker. */
export interface Trial {
  /** With nothing on the table. */
  campaign: Campaign;
  policy: Policy;
}

/** Only the next battle, with these armies. */
export interface BattleTrial extends Trial {
  orders: Orders;
}

export interface BattleSample extends Outcome {
  /** The turn in which it ended. */
  turns: number;
  /** Units routed or eliminated. */
  lost: Record<Side, number>;
  spent: Stocks;
}

/** How the Republic stands at one moment. */
export interface RepublicStatus {
  stocks: Stocks;
  ancients: number;
  moderns: number;
  defectors: number;
  tanksStopped: boolean;
  gunsSilent: boolean;
  /** Of any kind that the ship carried. */
  outOfAmmunition: boolean;
}

export interface CampaignSample {
  /** Null if it is still undecided as far ahead as a forecast looks. */
  winner: Winner | null;
  battles: (RepublicStatus & { winner: Winner })[];
}

export type Sample = BattleSample | CampaignSample;
export type SampleOf<Some extends Trial> = Some extends BattleTrial ? BattleSample : CampaignSample;

export function republicStatus(campaign: Campaign): RepublicStatus {
  const { stocks, rules } = campaign;
  const army = republicanUnits(campaign.units);
  const ancients = army.filter((unit) => typeOf(campaign, unit).era === "ancient").length;
  return {
    stocks,
    ancients,
    moderns: army.length - ancients,
    defectors: army.filter(({ origin }) => origin === "defector").length,
    tanksStopped: stocks.fuel < rules.fuelPerMove,
    gunsSilent: amountIn(stocks, ammunitionOf(campaign, "artillery")) < rules.ammunitionPerFire,
    outOfAmmunition: campaign.weaponClasses.some(
      ({ stock }) => stocks[stock] === 0 && amountIn(rules.stocks, stock) > 0,
    ),
  };
}

/** TC-20: tanks also stop when there is some fuel, but too little to bring even one to the battle. */
function wereLeftBehind(after: Campaign): boolean {
  const tanks = vehiclesAmong(after, after.units.filter(isLiving));
  const fielded = after.results.at(-1)?.units ?? [];
  const anyFought = vehiclesAmong(after, after.units).some(({ id }) => fielded.some(({ unitId }) => unitId === id));
  return tanks.length > 0 && !anyFought;
}

export function campaignSample(
  today: Campaign,
  pickPlayer: PlayerPicker,
  seed: number,
  between?: IntervalPlayer,
): CampaignSample | Refusal {
  const afterEachBattle = autoplayCampaign(today, pickPlayer, seed, between);
  if (isRefusal(afterEachBattle)) return afterEachBattle;
  const verdict = verdictOf(afterEachBattle.at(-1) ?? today);
  const battles = afterEachBattle.map((after) => {
    const status = republicStatus(after);
    return {
      ...status,
      tanksStopped: status.tanksStopped || wereLeftBehind(after),
      winner: after.results.at(-1)?.winner as Winner,
    };
  });
  // With no verdict and battles to spare, the Republic had nothing left that could attack.
  return { winner: verdict?.winner ?? (afterEachBattle.length < MOST_BATTLES_AHEAD ? "rome" : null), battles };
}

function battleSample(battle: Battle, policy: Policy, seed: number): BattleSample | Refusal {
  const ended = autoplayBattle(battle, playerFor(policy), seed);
  if (isRefusal(ended)) return ended;
  return {
    ...(ended.outcome as Outcome),
    turns: ended.turn,
    lost: recordOf(
      SIDES,
      (side) => ended.units.filter((unit) => unit.side === side && unit.fate !== "standing").length,
    ),
    spent: totalSpent(ended.spending),
  };
}

function samplesOf(trial: Trial | BattleTrial, seeds: readonly number[]): Sample[] | Refusal {
  const { campaign, policy } = trial;
  if (!("orders" in trial))
    return allOrRefusal(seeds.map((seed) => campaignSample(campaign, playerPickerFor(policy), seed)));
  const begun = deployBattle(campaign, trial.orders, contextFor(0));
  return isRefusal(begun) ? begun : allOrRefusal(seeds.map((seed) => battleSample(begun.battle.state, policy, seed)));
}

/** For each trial, its samples. All get the same seeds, so that they differ by more than luck. */
export function playBatch(batch: Batch): Sample[][] | Refusal {
  return allOrRefusal(batch.trials.map((trial) => samplesOf(trial, seedsOf(batch))));
}

export const MOST_RUNS = 100_000;

export interface Batch {
  trials: readonly Trial[];
  seed: number;
  from: number;
  count: number;
}

/** Each run has a seed of its own, so its result does not depend on who plays it, or when. */
export function seedsOf({ seed, from, count }: Batch): number[] {
  return Array.from({ length: count }, (_, run) => seed * MOST_RUNS + from + run);
}

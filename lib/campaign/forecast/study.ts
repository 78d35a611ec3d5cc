import { stringify } from "safe-stable-stringify";
import { allUnits } from "@/lib/rulesets/time-conquistadors/battle";
import { isRefusal, type Refusal } from "@/lib/util/refusal";
import type { Campaign } from "../campaign";
import { contextFor, deployBattle } from "./autoplay";
import type { Batch, BattleTrial, Sample, SampleOf, Trial } from "./trials";

export const MOST_SEED = 999_999;

/** Sends a batch to one worker. */
export type BatchWorker = (batch: Batch) => Promise<Sample[][] | Refusal>;

export interface Study<Some extends Trial> {
  trials: readonly Some[];
  /** How often each is played. */
  runs: number;
  seed: number;
}

export interface StudyResults<Some extends Trial> {
  /** For each trial, in the order of their seeds. Every trial has the same runs. */
  samples: SampleOf<Some>[][];
  done: number;
  runs: number;
}

export interface StudyOptions<Some extends Trial> {
  /** Once it is aborted no more batches are sent, and the results are those that had come in. */
  signal?: { aborted: boolean };
  onProgress?(results: StudyResults<Some>): void;
}

/** Small enough to report several times a second, and large enough that the messages cost little. */
const BATTLES_A_BATCH = 5;

/** So that a worker never waits for its next batch. */
const BATCHES_QUEUED = 2;

export async function runStudy<Some extends Trial>(
  workers: readonly BatchWorker[],
  { trials, runs, seed }: Study<Some>,
  { signal, onProgress }: StudyOptions<Some> = {},
): Promise<StudyResults<Some> | Refusal> {
  const size = trials.every((trial) => "orders" in trial) ? BATTLES_A_BATCH : 1;
  const batches: Sample[][][] = [];
  let handedOut = 0;
  let refusal: Refusal | null = null;

  function results(): StudyResults<Some> {
    const samples = trials.map((_, trial) => batches.flatMap((batch) => batch[trial] ?? []) as SampleOf<Some>[]);
    return { samples, done: samples[0]?.length ?? 0, runs };
  }

  async function keepBusy(worker: BatchWorker): Promise<void> {
    while (handedOut * size < runs && !refusal && !signal?.aborted) {
      const place = handedOut++;
      const played = await worker({ trials, seed, from: place * size, count: Math.min(size, runs - place * size) });
      if (isRefusal(played)) refusal = played;
      else if (!signal?.aborted) {
        batches[place] = played;
        onProgress?.(results());
      }
    }
  }

  await Promise.all(Array.from({ length: BATCHES_QUEUED }).flatMap(() => workers.map(keepBusy)));
  return refusal ?? results();
}

/** Blanks the text that no rule reads. All else counts as an input, so a new rule cannot leave a forecast out of date. */
const WITHOUT_TEXT: Partial<Campaign> = {
  name: "",
  general: "",
  notes: "",
  chronicleNotes: [],
  rewrittenReports: {},
  playedOn: {},
  nextEvening: null,
  eveningsPlanned: 0,
  timeZone: undefined,
  corrections: [],
  players: [],
};

function unnamed<Named extends { name: string }>(named: Named): Named {
  return { ...named, name: "", unitName: "", special: "", symbol: "", commander: null };
}

/** A battle depends only on what stands on its table as it begins. */
function relevantState(trial: Trial | BattleTrial): object {
  const { campaign, policy } = trial;
  if (!("orders" in trial)) {
    const [units, types] = [campaign.units.map(unnamed), campaign.types.map(unnamed)];
    // The tables are those of the time ripples, which a forecast leaves out.
    return { ...campaign, ...WITHOUT_TEXT, tables: {}, units, types, policy };
  }
  const begun = deployBattle(campaign, trial.orders, contextFor(0));
  if (isRefusal(begun)) return begun;
  const { state } = begun.battle;
  return {
    ...state,
    reserves: [],
    units: allUnits(state).map((unit) => unnamed({ ...unit, profile: unnamed(unit.profile) })),
    policy,
  };
}

/** Trials with the same inputs give the same samples. */
export function inputsOf(trial: Trial | BattleTrial): string {
  return stringify(relevantState(trial));
}

import { isRefusal, type Refusal } from "@/lib/util/refusal";
import type { Sample, SampleOf, Trial } from "./trials";

export const MOST_RUNS = 100_000;
export const MOST_SEED = 999_999;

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

/** A worker, as its owner sees it. */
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
  /** Once it is aborted no more is handed out, and the findings are what had come in. */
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

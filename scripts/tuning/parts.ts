import type { Refusal } from "@/lib/util/refusal";

/** One part of the tuning. Its trials are plain data, since workers play them. */
export interface Part<Trial, Sample> {
  /** How often each trial is played, unless the command says. */
  runs: number;
  trials(): Trial[];
  play(trial: Trial, seed: number): Sample | Refusal;
  /** `samples` has a list for each trial. */
  report(samples: Sample[][], trials: Trial[]): void;
}

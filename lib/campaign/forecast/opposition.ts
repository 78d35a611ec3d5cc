import { minBy } from "es-toolkit";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import { type Campaign, republicanUnits } from "../campaign";
import { selectRomans } from "../roster/armies";
import { countOf } from "../roster/collection";
import { romanArmyOfSize } from "../roster/roman-army";
import { type Estimate, shareOf } from "./estimates";
import { type BatchWorker, runStudy, type StudyOptions } from "./study";
import type { BattleTrial } from "./trials";

/** As many as a deployment zone holds. */
const LARGEST = 39;

/** How many armies the search tries at most, halving the sizes left each time. */
const MOST_TRIED = Math.ceil(Math.log2(LARGEST + 1));

export function armyInWords({ types }: Campaign, army: readonly string[]): string {
  return listed(types.filter(({ id }) => army.includes(id)).map(({ id, name }) => `${name} (${countOf(army, id)})`));
}

export interface Opposition {
  /** A unit type for each unit. */
  army: string[];
  size: number;
  /** That the Republic wins. */
  chance: Estimate;
}

interface Search extends Pick<StudyOptions<BattleTrial>, "signal"> {
  wanted: number;
  runs: number;
  seed: number;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

/** The Roman army that gives the Republic the nearest chance to the one that is wanted. */
export async function findOpposition(
  workers: readonly BatchWorker[],
  trial: BattleTrial,
  search: Search,
): Promise<Opposition | Refusal> {
  const { campaign, orders } = trial;
  const { wanted, runs, seed, signal, onProgress } = search;
  const republicans = republicanUnits(campaign.units).filter(({ id }) => orders.unitIds.includes(id));
  const situation = { town: orders.town, republicans: republicans.map(({ type }) => type) };
  const tried: Opposition[] = [];
  for (let [fewest, most] = [1, LARGEST]; fewest <= most;) {
    const size = Math.floor((fewest + most) / 2);
    const army = romanArmyOfSize(campaign, situation, size);
    const { unitIds, raise } = selectRomans(campaign, army);
    const trials = [
      { ...trial, orders: { ...orders, unitIds: [...republicans.map(({ id }) => id), ...unitIds], raise } },
    ];
    const results = await runStudy(
      workers,
      { trials, runs, seed },
      { signal, onProgress: ({ done }) => onProgress?.((tried.length + done / runs) / MOST_TRIED) },
    );
    if (isRefusal(results)) return results;
    if (signal?.aborted) return refuse("The search was stopped.");
    const chance = shareOf(results.samples[0] ?? [], ({ winner }) => winner === "republic");
    tried.push({ army, size, chance });
    if (chance.value > wanted) fewest = size + 1;
    else most = size - 1;
  }
  // Of two that are as near, the later is the closer in size to the turning point.
  return minBy(tried.toReversed(), ({ chance }) => Math.abs(chance.value - wanted)) as Opposition;
}

import { maxBy, minBy } from "es-toolkit";
import { ROMAN_TYPES, type RomanArmy } from "@/lib/rulesets/time-conquistadors/forces";
import { byId, recordOf } from "@/lib/util/lists";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { listed } from "@/lib/util/words";
import type { Campaign } from "../campaign";
import { romanArmyAt, selectRomans } from "../roster/armies";
import type { Orders } from "./autoplay";
import { type Estimate, shareOf } from "./estimates";
import { type BatchWorker, runStudy, type StudyOptions } from "./study";
import type { BattleTrial } from "./trials";

/** As many as a deployment zone holds. */
const LARGEST = 39;

/** How many armies the search tries at most, halving the sizes left each time. */
const MOST_TRIED = Math.ceil(Math.log2(LARGEST + 1));

/** So many units, mixed as the usual army is. A larger one has all that a smaller one has. */
export function armyOfSize(usual: RomanArmy, size: number): RomanArmy {
  const army = recordOf(ROMAN_TYPES, () => 0);
  for (let added = 0; added < size; added++)
    army[maxBy(ROMAN_TYPES, (type) => usual[type] / (2 * army[type] + 1)) ?? "cohort"]++;
  return army;
}

export function armyInWords({ types }: Campaign, army: RomanArmy): string {
  return listed(
    ROMAN_TYPES.filter((type) => army[type] > 0).map((type) => `${byId(types, type).name} (${army[type]})`),
  );
}

function ordersAgainst(campaign: Campaign, orders: Orders, army: RomanArmy): Orders {
  const { unitIds, raise } = selectRomans(campaign, army);
  const republicans = orders.unitIds.filter((id) => byId(campaign.units, id).side === "republic");
  return { ...orders, unitIds: [...republicans, ...unitIds], raise };
}

export interface Opposition {
  army: RomanArmy;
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
  const usual = romanArmyAt(campaign, orders.town ?? null);
  const tried: Opposition[] = [];
  for (let [fewest, most] = [1, LARGEST]; fewest <= most;) {
    const size = Math.floor((fewest + most) / 2);
    const army = armyOfSize(usual, size);
    const trials = [{ ...trial, orders: ordersAgainst(campaign, orders, army) }];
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

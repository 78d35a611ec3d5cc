import { isRefusal, type Refusal } from "@/lib/util/refusal";
import { parse } from "@/lib/util/schemas";
import { signed } from "@/lib/util/words";
import type { Campaign } from "../campaign";
import { campaignAfter } from "../evolve";
import { houseRulesSchema, type JournalEvent } from "../schemas";
import { changeRules } from "../template/change-rules";
import { templateOf, trialCampaign } from "../template/opening";
import { type Policy, POLICY_IDS } from "./autoplay";
import { type Estimate, estimateMean, percentagePoints, shareOf } from "./estimates";
import { battlesAhead, campaignTrials } from "./forecast";
import type { CampaignSample, Trial } from "./trials";

/** The starting force as it came ashore, under today's set-up. */
export function atTheLanding(campaign: Campaign): Campaign {
  return trialCampaign(templateOf(campaign));
}

/** Each policy before the changes, then each after them. Changes that the campaign would refuse are refused here too. */
export function benchTrials(campaign: Campaign, changes: unknown): Trial[] | Refusal {
  // Through JSON, as a command would go: that drops the fields that a form left undefined.
  const rules = parse(houseRulesSchema, JSON.parse(JSON.stringify(changes)));
  const events = isRefusal(rules) ? rules : changeRules(campaign, { type: "changeRules", rules });
  if (isRefusal(events)) return events;
  return [campaign, campaignAfter(campaign, events as JournalEvent[])].flatMap(campaignTrials);
}

type Measure = (sample: CampaignSample, battlesAhead: number) => boolean;

function beforeTheLast({ battles }: CampaignSample, ahead: number): CampaignSample["battles"] {
  return battles.slice(0, ahead - 1);
}

export const MEASURES = {
  "The campaign is won": ({ winner }) => winner === "republic",
  "The first battle is won": ({ battles }) => battles[0]?.winner === "republic",
  "The last battle is won": ({ battles }, ahead) => battles[ahead - 1]?.winner === "republic",
  "An ammunition stock is empty before the last battle": (sample, ahead) =>
    beforeTheLast(sample, ahead).some(({ outOfAmmunition }) => outOfAmmunition),
  "The tanks stop before the last battle": (sample, ahead) =>
    beforeTheLast(sample, ahead).some(({ tanksStopped }) => tanksStopped),
} satisfies Record<string, Measure>;

export interface Comparison {
  policy: Policy;
  rows: { measure: string; before: Estimate; after: Estimate; change: Estimate }[];
}

/** The change is measured seed by seed, which gives it a narrower range than two separate samples would. */
export function compareTrials(trials: readonly Trial[], samples: readonly (readonly CampaignSample[])[]): Comparison[] {
  return POLICY_IDS.map((policy, place) => {
    const rows = Object.entries<Measure>(MEASURES).map(([measure, holds]) => {
      const [before = [], after = []] = [place, place + POLICY_IDS.length].map((trial) => {
        const ahead = battlesAhead((trials[trial] as Trial).campaign);
        return samples[trial]?.map((sample) => Number(holds(sample, ahead)));
      });
      const change = estimateMean(after.map((value, run) => value - (before[run] ?? 0)));
      return { measure, before: shareOf(before, Boolean), after: shareOf(after, Boolean), change };
    });
    return { policy, rows };
  });
}

export function isSignificant({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

export function changeInWords(change: Estimate): string {
  const { value, high } = change;
  return value === 0 && high === 0 ? "none" : `${signed(percentagePoints(value))} ± ${Math.ceil(100 * (high - value))}`;
}

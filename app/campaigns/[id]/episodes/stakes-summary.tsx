import type { ReactNode } from "react";
import type { Campaign } from "@/lib/campaign/campaign";
import { describeEffects } from "@/lib/campaign/effects/describe-effects";
import type { Effects, Stakes } from "@/lib/campaign/effects/schemas";
import { fieldableRecruits } from "@/lib/campaign/roster/collection";

export function StakesSummary({ campaign, stakes }: { campaign: Campaign; stakes: Stakes }): ReactNode {
  const asOffered = (effects: Effects): Effects => ({
    ...effects,
    recruit: effects.recruit && fieldableRecruits(campaign, [effects.recruit])[0],
  });
  return (
    <ul aria-label="The stakes" className="space-y-0.5 border-l-4 border-attention bg-glow px-3 py-2 text-sm">
      <li>
        <b className="font-semibold">Win:</b> {describeEffects(campaign, asOffered(stakes.win))}.
      </li>
      <li>
        <b className="font-semibold">Lose:</b> {describeEffects(campaign, asOffered(stakes.loss))}.
      </li>
      <li>
        {stakes.countsAsBattle
          ? "It uses up one of the campaign’s battles. It counts towards a run of wins, and shock fades after it."
          : "It does not count as a battle."}
      </li>
    </ul>
  );
}

import type { ReactNode } from "react";
import type { Campaign } from "@/lib/campaign/campaign";
import { describeEffects, hasEffects } from "@/lib/campaign/effects/describe-effects";
import type { Effects, Stakes } from "@/lib/campaign/effects/schemas";
import type { MissionStakes } from "@/lib/campaign/missions/schemas";
import { fieldableRecruits } from "@/lib/campaign/roster/collection";

/** An episode's stakes, or a mission's. A mission with nothing at stake shows nothing. */
export function StakesSummary({
  campaign,
  stakes,
}: {
  campaign: Campaign;
  stakes?: Stakes | MissionStakes;
}): ReactNode {
  if (!stakes) return null;
  const isEpisode = "countsAsBattle" in stakes;
  if (!isEpisode && ![stakes.win, stakes.loss].some((effects) => hasEffects(campaign, effects))) return null;
  const [won, lost] = isEpisode ? ["Win", "Lose"] : ["If the Republic wins", "If Rome wins"];
  const asOffered = (effects: Effects): Effects => ({
    ...effects,
    recruit: effects.recruit && fieldableRecruits(campaign, [effects.recruit])[0],
  });
  return (
    <ul aria-label="The stakes" className="space-y-0.5 border-l-4 border-attention bg-glow px-3 py-2 text-sm">
      <li>
        <b className="font-semibold">{won}:</b> {describeEffects(campaign, asOffered(stakes.win))}.
      </li>
      <li>
        <b className="font-semibold">{lost}:</b> {describeEffects(campaign, asOffered(stakes.loss))}.
      </li>
      {isEpisode && (
        <li>
          {stakes.countsAsBattle
            ? "It uses up one of the campaign’s battles. It counts towards a run of wins, and shock fades after it."
            : "It does not count as a battle."}
        </li>
      )}
    </ul>
  );
}

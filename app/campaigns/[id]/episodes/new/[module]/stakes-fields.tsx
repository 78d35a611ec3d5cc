import type { ReactNode } from "react";
import { TownSelect } from "@/app/_ui/campaign/attacker-and-town";
import { EffectFields } from "@/app/_ui/campaign/effect-fields";
import { Checkbox } from "@/app/_ui/common/fields";
import { StakesSummary } from "@/app/_ui/campaign/stakes-summary";
import type { Campaign } from "@/lib/campaign/campaign";
import type { Stakes } from "@/lib/campaign/effects/schemas";
import { nextTown } from "@/lib/campaign/map/march";

export function StakesFields({
  campaign,
  stakes,
  onChange,
}: {
  campaign: Campaign;
  stakes: Stakes;
  onChange(stakes: Stakes): void;
}): ReactNode {
  return (
    <>
      <StakesSummary campaign={campaign} stakes={stakes} />
      <Checkbox
        checked={stakes.countsAsBattle}
        onChange={({ target }) => onChange({ ...stakes, countsAsBattle: target.checked })}
      >
        It counts as a battle of the campaign
      </Checkbox>
      {stakes.countsAsBattle && <TownSelect campaign={campaign} forEpisode saved={nextTown(campaign)} />}
      <div>
        <EffectFields
          title="Change what a win brings"
          campaign={campaign}
          effects={stakes.win}
          onChange={(win) => onChange({ ...stakes, win })}
        />
        <EffectFields
          title="Change what a loss brings"
          campaign={campaign}
          effects={stakes.loss}
          onChange={(loss) => onChange({ ...stakes, loss })}
        />
      </div>
    </>
  );
}

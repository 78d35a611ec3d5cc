import type { ReactNode } from "react";
import { Section } from "@/app/_ui/page-parts";
import { type Campaign, isMistrusted } from "@/lib/campaign/campaign";
import { fightingUnits } from "@/lib/campaign/muster";
import { nextBags, nextNumber, nextShock } from "@/lib/campaign/next-battle";
import { blacksForUse } from "@/lib/rulesets/time-conquistadors/shock";
import { WEAPONS } from "@/lib/rulesets/time-conquistadors/weapons";
import { FilledBag } from "../../_parts/bags";

function shockToCome(campaign: Campaign): string {
  const { rules } = campaign;
  const most = blacksForUse({ rules, shock: nextShock(campaign), weaponsUsed: [] }, WEAPONS);
  if (most === 0) return "The weapons of 1938 frighten nobody now.";
  return rules.shockTiming === "everyShot"
    ? "More black goes in with every 1938 shot."
    : `Up to ${most} more black as the weapons of 1938 open fire.`;
}

export function NextBags({ campaign }: { campaign: Campaign }): ReactNode {
  const { rules } = campaign;
  const bags = nextBags(campaign);
  const mistrusted = fightingUnits(campaign, "republic").some(isMistrusted);
  return (
    <Section
      title="Fill the bags"
      aside={`for ${campaign.battle ? "the start of " : ""}battle ${nextNumber(campaign)}`}
    >
      <div className="space-y-4">
        <FilledBag campaign={campaign} side="republic" bag={bags.republic}>
          {mistrusted && `${rules.mistrust} more black if the armed prisoners are fielded.`}
        </FilledBag>
        <FilledBag campaign={campaign} side="rome" bag={bags.rome}>
          {shockToCome(campaign)}
        </FilledBag>
      </div>
    </Section>
  );
}

import type { ReactNode } from "react";
import { FilledBag } from "@/app/_ui/campaign/bags";
import { Section } from "@/app/_ui/common/page-parts";
import { type Campaign, openBattle } from "@/lib/campaign/campaign";
import { currentDeployment, type Deployment } from "@/lib/campaign/fights/deployment";
import { blacksForUse } from "@/lib/rulesets/time-conquistadors/shock";
import { WEAPONS } from "@/lib/rulesets/time-conquistadors/weapons";

function shockToCome({ rules, shock }: Deployment): string {
  const most = blacksForUse({ rules, shock, weaponsUsed: [] }, WEAPONS);
  if (most === 0) return "The weapons of 1938 frighten nobody now.";
  return rules.shockTiming === "everyShot"
    ? "More black goes in with every 1938 shot."
    : `Up to ${most} more black as the weapons of 1938 open fire.`;
}

export function NextBags({ campaign }: { campaign: Campaign }): ReactNode {
  const deployment = currentDeployment(campaign);
  const { bags, number } = deployment;
  return (
    <Section title="Fill the bags" aside={`for ${openBattle(campaign) ? "the start of " : ""}battle ${number}`}>
      <div className="space-y-4">
        <FilledBag campaign={campaign} side="republic" bag={bags.republic} />
        <FilledBag campaign={campaign} side="rome" bag={bags.rome}>
          {shockToCome(deployment)}
        </FilledBag>
      </div>
    </Section>
  );
}

import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { Frame } from "@/app/_ui/campaign/frame";
import { StakesSummary } from "@/app/_ui/campaign/stakes-summary";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { MissionBriefing } from "@/app/_ui/rulesets/time-conquistadors/missions/briefing";
import { TablePlan } from "@/app/_ui/rulesets/time-conquistadors/missions/table-plan";
import { battleTitle, openBattle } from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { currentDeployment, suggestedDeployment } from "@/lib/campaign/fights/deployment";
import { targets } from "@/lib/campaign/map/march";
import { SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { describeGoal } from "@/lib/rulesets/time-conquistadors/missions/describe";

export const metadata: Metadata = { title: "Briefing" };

/** For every seat: the battle under way, or the next one at any town that is open to attack. */
export default async function Briefing(
  props: CampaignPage & { searchParams: Promise<{ town?: string }> },
): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, home } = visit;
  const { town: asked } = await props.searchParams;
  const town = !openBattle(campaign) && targets(campaign).find((open) => open === asked);
  const deployment = town ? suggestedDeployment(campaign, town) : currentDeployment(campaign);
  const { mission, plan, attacker, rules, stakes, day } = deployment;
  return (
    <Frame visit={visit} tab="Battles">
      <PageTitle above={`${campaignDate(day)} · ${SIDE_NAMES[attacker]} attacks`} title={battleTitle(deployment)}>
        <Link href={home} className="button button-main text-xl">
          To the war room
        </Link>
      </PageTitle>
      <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 md:grid-cols-2 xl:grid-cols-[1fr_2.6fr]">
        {mission ? (
          <MissionBriefing mission={mission} attacker={attacker} rules={rules}>
            <StakesSummary campaign={campaign} stakes={stakes} />
          </MissionBriefing>
        ) : (
          <p className="font-semibold">{describeGoal(deployment)}</p>
        )}
        <Section title="The table plan">
          <TablePlan plan={plan} attacker={attacker} />
        </Section>
      </div>
    </Frame>
  );
}

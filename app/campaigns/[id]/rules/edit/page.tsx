import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { Frame, GmOnly } from "@/app/_ui/campaign/frame";
import { ruleFieldsFor } from "@/app/_ui/campaign/rule-fields-props";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { Notice, PageTitle } from "@/app/_ui/common/page-parts";
import { battleTitle, openBattle } from "@/lib/campaign/campaign";
import { HouseRulesForm, RenameCampaignForm } from "./forms";

export const metadata: Metadata = { title: "House rules" };

export default async function EditHouseRules(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign } = visit;
  if (!visit.isGm) return <GmOnly visit={visit} tab="Rules" />;
  const battle = openBattle(campaign);
  return (
    <Frame visit={visit} tab="Rules">
      <PageTitle above={campaign.name} title="House rules">
        <Link href={`${visit.home}/forecast/bench`} prefetch={false} className="button">
          Try a change first
        </Link>
        <Dialog opener="Rename the campaign" title="Rename the campaign">
          <RenameCampaignForm name={campaign.name} />
        </Dialog>
      </PageTitle>
      <div className="mb-6">
        <Notice>
          Changes apply from the next battle that begins.
          {battle && ` ${battleTitle(battle)} and its aftermath keep the rules that it began with.`}
        </Notice>
      </div>
      <HouseRulesForm {...ruleFieldsFor(campaign)} />
    </Frame>
  );
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageTitle } from "@/app/_ui/page-parts";
import { BattleList, fightsOf } from "../../_parts/battle-list";
import { Frame } from "../../_parts/frame";
import { NextStep } from "../../_parts/next-step";
import { type CampaignPage, visitCampaign } from "../../_parts/visit";

export const metadata: Metadata = { title: "Battles" };

export default async function Battles(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  return (
    <Frame visit={visit} tab="Battles">
      <PageTitle above={visit.campaign.name} title="Battles">
        <a href={`${visit.home}/print/battle-sheet`} className="button button-quiet">
          Print a battle sheet
        </a>
        <NextStep visit={visit} />
      </PageTitle>
      <BattleList home={visit.home} fights={fightsOf(visit.campaign)} />
    </Frame>
  );
}

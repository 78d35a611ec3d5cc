import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { PageTitle } from "@/app/_ui/page-parts";
import { campaignDate } from "@/lib/campaign/calendar";
import { nextDay, nextNumber } from "@/lib/campaign/next-battle";
import { Frame, GmOnly } from "../../../_parts/frame";
import { tablePage } from "../../../_parts/paths";
import { type CampaignPage, visitCampaign } from "../../../_parts/visit";
import { RecordForm } from "./record-form";

export const metadata: Metadata = { title: "Record a result" };

export default async function RecordResult(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, home } = visit;
  const table = tablePage(home, campaign);
  if (table) redirect(table);
  if (!visit.isGm) return <GmOnly visit={visit} tab="Battles" />;
  return (
    <Frame visit={visit} tab="Battles">
      <PageTitle
        above={`${campaign.name} · ${campaignDate(nextDay(campaign))}`}
        title={`Record battle ${nextNumber(campaign)}`}
      />
      <RecordForm key={nextNumber(campaign)} campaign={campaign} />
    </Frame>
  );
}

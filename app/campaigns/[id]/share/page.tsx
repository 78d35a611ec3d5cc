import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageTitle } from "@/app/_ui/page-parts";
import { ShareLinks } from "@/app/_ui/share-links";
import { joinLinks } from "@/lib/server/pages";
import { Frame } from "../../_parts/frame";
import { type CampaignPage, visitCampaign } from "../../_parts/visit";

export const metadata: Metadata = { title: "Share" };

export default async function Share(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  return (
    <Frame visit={visit} tab="Share">
      <PageTitle above={visit.campaign.name} title="Share" />
      <ShareLinks links={await joinLinks(visit)} />
    </Frame>
  );
}

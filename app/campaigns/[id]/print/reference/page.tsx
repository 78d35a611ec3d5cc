import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ConquistadorsReference } from "@/app/_print/conquistadors-reference";
import { SPECTATOR } from "@/lib/battle/game";
import { seenBy } from "@/lib/campaign/secrets";
import { type CampaignPage, visitCampaign } from "../../../_parts/visit";

export const metadata: Metadata = { title: "The rules on one page" };

export default async function Reference(props: CampaignPage): Promise<ReactNode> {
  const { campaign, home } = await visitCampaign(props);
  return (
    <ConquistadorsReference back={`${home}/rules`} rules={campaign.rules} types={seenBy(campaign, SPECTATOR).types} />
  );
}

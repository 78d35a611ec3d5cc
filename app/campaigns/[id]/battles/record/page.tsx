import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { BesidePage } from "@/app/_ui/campaign/paths";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { NextBattlePage } from "../next-battle-page";
import { RecordForm } from "./record-form";

export const metadata: Metadata = { title: "Record a result" };

export default async function RecordResult(props: CampaignPage & BesidePage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  return (
    <NextBattlePage visit={visit} page={props} verb="Record">
      <RecordForm whole={visit.campaign} />
    </NextBattlePage>
  );
}

import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { Frame, GmOnly } from "@/app/_ui/campaign/frame";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { PageTitle } from "@/app/_ui/common/page-parts";
import { StaticSvg } from "@/app/_ui/common/static-svg";
import { recruitableTypes } from "@/lib/campaign/campaign";
import { drawMap } from "@/lib/campaign/map/drawing";
import { GeneralForm, TermsForm, TownForm } from "./forms";

export const metadata: Metadata = { title: "Change the map" };

export default async function ChangeTheMap(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, home } = visit;
  if (!visit.isGm) return <GmOnly visit={visit} tab="War room" />;
  return (
    <Frame visit={visit} tab="War room">
      <PageTitle above={campaign.name} title="Change the map">
        <Dialog opener="Length and victory" title="Length and victory">
          <TermsForm rules={campaign.rules} />
        </Dialog>
        <Dialog opener="Rename Rome’s general" title="Rename Rome’s general">
          <GeneralForm name={campaign.general} />
        </Dialog>
        <Link href={home} className="button">
          To the war room
        </Link>
      </PageTitle>
      <TownForm towns={campaign.towns} types={recruitableTypes(campaign.types)}>
        <StaticSvg drawing={drawMap(campaign)} />
      </TownForm>
    </Frame>
  );
}

import Link from "next/link";
import type { ReactNode } from "react";
import { Frame } from "@/app/_ui/campaign/frame";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { PageTitle } from "@/app/_ui/common/page-parts";
import { missionsOnOffer } from "@/lib/campaign/missions/choose";
import type { Mission } from "@/lib/campaign/missions/schemas";

export type MissionPage = CampaignPage<{ missionId: string }>;

export async function visitMission(props: MissionPage): Promise<{ visit: CampaignVisit; mission?: Mission }> {
  const [visit, { missionId }] = [await visitCampaign(props), await props.params];
  return { visit, mission: missionsOnOffer(visit.campaign).find(({ id }) => encodeURIComponent(id) === missionId) };
}

/** The address stays, so that an undo brings back the page and anything typed in it. */
export function NoSuchMission({ visit }: { visit: CampaignVisit }): ReactNode {
  return (
    <Frame visit={visit} tab="Rules">
      <PageTitle above={visit.campaign.name} title="No such mission" />
      <p className="mb-4">It may have been removed.{visit.isGm && " If so, Undo brings it back."}</p>
      <Link href={`${visit.home}/missions`} className="button button-main">
        To the missions
      </Link>
    </Frame>
  );
}

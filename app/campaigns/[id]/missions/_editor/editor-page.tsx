import Link from "next/link";
import type { ReactNode } from "react";
import { Frame, GmOnly } from "@/app/_ui/campaign/frame";
import { PageTitle } from "@/app/_ui/common/page-parts";
import { betweenBattles } from "@/lib/campaign/forecast/autoplay";
import { type MissionPage, NoSuchMission, visitMission } from "../visit-mission";
import { MissionEditor } from "./mission-editor";

export async function EditorPage({ isCopy, ...props }: MissionPage & { isCopy: boolean }): Promise<ReactNode> {
  const { visit, mission } = await visitMission(props);
  if (!visit.isGm) return <GmOnly visit={visit} tab="Rules" />;
  if (!mission) return <NoSuchMission visit={visit} />;
  return (
    <Frame visit={visit} tab="Rules">
      <PageTitle title={isCopy ? "A new mission" : "Edit the mission"}>
        <Link href={`${visit.home}/missions`} prefetch={false} className="button button-quiet max-sm:hidden">
          All the missions
        </Link>
      </PageTitle>
      <MissionEditor campaign={betweenBattles(visit.campaign)} source={mission} isCopy={isCopy} />
    </Frame>
  );
}

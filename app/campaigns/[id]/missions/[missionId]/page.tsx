import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { Frame } from "@/app/_ui/campaign/frame";
import { missionPage } from "@/app/_ui/campaign/paths";
import { StakesSummary } from "@/app/_ui/campaign/stakes-summary";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { CommandButton } from "@/app/_ui/common/buttons";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { MissionBriefing } from "@/app/_ui/rulesets/time-conquistadors/missions/briefing";
import { TablePlan } from "@/app/_ui/rulesets/time-conquistadors/missions/table-plan";
import { stakesOf } from "@/lib/campaign/missions/choose";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { planOf } from "../plan-of";
import { type MissionPage, NoSuchMission, visitMission } from "../visit-mission";
import { attackerIn, describeComing } from "../words";

export const metadata: Metadata = { title: "Mission" };

function GmTools({ visit: { campaign, home, seat }, mission }: { visit: CampaignVisit; mission: Mission }): ReactNode {
  const page = missionPage(home, mission.id);
  return (
    <>
      {campaign.missions.includes(mission) && (
        <CommandButton
          className="button-quiet"
          sends={{ type: "removeMission", missionId: mission.id }}
          options={{ goTo: `${home}/missions?removed=${seat.version + 1}` }}
        >
          Remove
        </CommandButton>
      )}
      <Link href={`${page}/copy`} prefetch={false} className="button">
        Start a new one from this
      </Link>
      <Link href={`${page}/edit`} prefetch={false} className="button button-main">
        Edit
      </Link>
    </>
  );
}

export default async function OneMission(props: MissionPage): Promise<ReactNode> {
  const { visit, mission } = await visitMission(props);
  if (!mission) return <NoSuchMission visit={visit} />;
  const { campaign, home } = visit;
  const attacker = attackerIn(mission);
  return (
    <Frame visit={visit} tab="Rules">
      <PageTitle above={describeComing(mission)} title={mission.name}>
        <Link href={`${home}/missions`} prefetch={false} className="button button-quiet">
          All the missions
        </Link>
        {visit.isGm && <GmTools visit={visit} mission={mission} />}
      </PageTitle>
      <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 md:grid-cols-2 xl:grid-cols-[1fr_2.6fr]">
        <Section title="Briefing" aside={mission.comes.attacker ? undefined : `With ${SIDE_NAMES[attacker]} attacking`}>
          <MissionBriefing untitled rules={campaign.rules} attacker={attacker} mission={mission}>
            <StakesSummary campaign={campaign} stakes={stakesOf(campaign, mission, attacker)} />
          </MissionBriefing>
        </Section>
        <Section
          title="The table"
          aside={mission.terrain ? undefined : "The terrain is each town’s own. This is a plain."}
        >
          <TablePlan plan={planOf(mission)} attacker={attacker} />
        </Section>
      </div>
    </Frame>
  );
}

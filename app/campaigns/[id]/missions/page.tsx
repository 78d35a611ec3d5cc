import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { Frame } from "@/app/_ui/campaign/frame";
import { missionPage } from "@/app/_ui/campaign/paths";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { CommandButton, UndoAndRedo } from "@/app/_ui/common/buttons";
import { Notice, PageTitle } from "@/app/_ui/common/page-parts";
import { missionsToAdopt } from "@/lib/campaign/missions/change-missions";
import type { Mission } from "@/lib/campaign/missions/schemas";
import { SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { describeGoal } from "@/lib/rulesets/time-conquistadors/missions/describe";
import { PITCHED } from "@/lib/rulesets/time-conquistadors/missions/standard";
import { listed } from "@/lib/util/words";
import { planOf } from "./plan-of";
import { SmallPlan } from "./small-plan";
import { attackerIn, describeComing } from "./words";

export const metadata: Metadata = { title: "Missions" };

function MissionCard({ visit: { campaign, home }, mission }: { visit: CampaignVisit; mission: Mission }): ReactNode {
  const attacker = attackerIn(mission);
  const goal = describeGoal({ rules: campaign.rules, attacker, mission });
  return (
    <li aria-label={mission.name} className="card relative flex items-start gap-3 p-3 hover:bg-well">
      <SmallPlan plan={planOf(mission)} attacker={attacker} />
      <div className="min-w-0 space-y-1">
        <h2 className="display text-xl leading-none">
          <Link href={missionPage(home, mission.id)} prefetch={false} className="link after:absolute after:inset-0">
            {mission.name}
          </Link>
        </h2>
        <p className="leading-tight">{goal}</p>
        <p className="hint leading-tight">
          {describeComing(mission)}
          {mission.objective && !mission.comes.attacker && ` Here ${SIDE_NAMES[attacker]} does.`}
        </p>
      </div>
    </li>
  );
}

function NoMissions({ isGm }: { isGm: boolean }): ReactNode {
  return (
    <div className="max-w-prose space-y-4">
      <p>
        This campaign has no missions, so every battle is pitched: each side tries to break the other. With missions,
        each battle has a table and a goal of its own, such as a bridge to take or a convoy to bring through.
      </p>
      {isGm ? (
        <>
          <CommandButton className="button-main" sends={{ type: "adoptMissions" }}>
            Adopt the standard missions
          </CommandButton>
          <p className="hint">
            They apply from the next battle that begins. You can then change them, or write your own.
          </p>
        </>
      ) : (
        <p>The GM can adopt them on this page.</p>
      )}
    </div>
  );
}

/** `removed` is the version that a removal made, so its notice goes once Undo would take back something else. */
export default async function Missions(
  props: CampaignPage & { searchParams: Promise<{ removed?: string }> },
): Promise<ReactNode> {
  const [visit, { removed }] = [await visitCampaign(props), await props.searchParams];
  const { campaign, home, isGm, seat } = visit;
  const hasAny = campaign.missions.length > 0;
  const missing = missionsToAdopt(campaign);
  return (
    <Frame visit={visit} tab="Rules">
      <PageTitle above={campaign.name} title="The missions">
        {isGm && hasAny && (
          <Link href={`${missionPage(home, PITCHED.id)}/copy`} prefetch={false} className="button button-main">
            Write a new mission
          </Link>
        )}
      </PageTitle>
      <div className="space-y-6">
        {isGm && removed === String(seat.version) && (
          <Notice>
            <p role="status" className="flex items-center justify-between gap-3">
              The mission was removed. <UndoAndRedo className="shrink-0" />
            </p>
          </Notice>
        )}
        {hasAny ? (
          <ul aria-label="Missions" className="grid gap-3 *:min-w-0 md:grid-cols-2 xl:grid-cols-3">
            {campaign.missions.map((mission) => (
              <MissionCard key={mission.id} visit={visit} mission={mission} />
            ))}
          </ul>
        ) : (
          <NoMissions isGm={isGm} />
        )}
        {isGm && hasAny && missing.length > 0 && (
          <div className="space-y-2">
            <p>Of the standard missions, this campaign lacks {listed(missing.map(({ name }) => `“${name}”`))}.</p>
            <CommandButton sends={{ type: "adoptMissions" }}>Adopt the standard missions</CommandButton>
          </div>
        )}
      </div>
    </Frame>
  );
}

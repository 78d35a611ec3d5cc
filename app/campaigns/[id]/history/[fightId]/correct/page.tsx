import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Frame, GmOnly } from "@/app/_ui/campaign/frame";
import { bookedForm, recruitsAsStated } from "@/app/_ui/campaign/record/battle-form";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { Notice, PageTitle } from "@/app/_ui/common/page-parts";
import { rosterOf } from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { fightPath, fightsOf, fightTitle } from "@/lib/campaign/fights/fights";
import { whyTableIsTaken } from "@/lib/campaign/fights/taking-the-field";
import { chaptersOf } from "@/lib/campaign/history/chapters";
import { recruitsOf } from "@/lib/campaign/roster/recruitment";
import { byId } from "@/lib/util/lists";
import { CorrectionForm } from "./correction-form";

export const metadata: Metadata = { title: "Correct a battle" };

export default async function Correct(props: CampaignPage<{ fightId: string }>): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, home } = visit;
  if (!visit.isGm) return <GmOnly visit={visit} tab="Battles" />;
  const { fightId } = await props.params;
  const { before, booking } =
    chaptersOf(visit.history).find((chapter) => chapter.booking.account.id === fightId) ?? redirect(`${home}/battles`);
  const { account } = booking;
  const fight = byId(fightsOf(campaign), fightId);
  const today = rosterOf(campaign);
  const then = {
    ...before,
    units: before.units.map((unit) => ({ ...unit, name: today.get(unit.id)?.name ?? unit.name })),
  };
  const joined = recruitsOf(campaign, fightId);
  const busy = whyTableIsTaken(campaign);
  return (
    <Frame visit={visit} tab="Battles">
      <PageTitle above={`${fightTitle(fight)} · ${campaignDate(fight.day)}`} title="Correct the record" />
      <div className="mb-6">
        <Notice>
          {busy?.detail ?? "Change what was wrong. You see every consequence before anything is applied."}
        </Notice>
      </div>
      <CorrectionForm
        battleId={fightId}
        page={home + fightPath(fight)}
        campaign={then}
        saved={bookedForm(then, fight, account, joined)}
        names={campaign.units.map(({ name }) => name)}
        booked={{
          as: account.episode ? "episode" : account.resolved ? "resolved" : "recorded",
          joined: recruitsAsStated(joined),
        }}
      />
    </Frame>
  );
}

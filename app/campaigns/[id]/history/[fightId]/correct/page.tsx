import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Frame, GmOnly } from "@/app/_ui/campaign/frame";
import { fightPage } from "@/app/_ui/campaign/paths";
import { savedFightForm, toNamedRecruits } from "@/app/_ui/campaign/record/battle-form";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { Notice, PageTitle } from "@/app/_ui/common/page-parts";
import { rosterOf } from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { fightsOf, fightTitle } from "@/lib/campaign/fights/fights";
import { fightSnapshots } from "@/lib/campaign/history/history";
import { recruitsOf } from "@/lib/campaign/roster/recruitment";
import { byId } from "@/lib/util/lists";
import { CorrectionForm } from "./correction-form";

export const metadata: Metadata = { title: "Correct a battle" };

export default async function Correct(props: CampaignPage<{ fightId: string }>): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, home } = visit;
  if (!visit.isGm) return <GmOnly visit={visit} tab="Battles" />;
  const { fightId } = await props.params;
  const { before, fightEntry } =
    fightSnapshots(visit.history).find((snapshot) => snapshot.fightEntry.account.id === fightId) ??
    redirect(`${home}/battles`);
  const { account: input } = fightEntry;
  const fight = byId(fightsOf(campaign), fightId);
  const today = rosterOf(campaign);
  const then = {
    ...before,
    missions: campaign.missions,
    units: before.units.map((unit) => ({ ...unit, name: today.get(unit.id)?.name ?? unit.name })),
  };
  const joined = recruitsOf(campaign, fightId);
  return (
    <Frame visit={visit} tab="Battles">
      <PageTitle above={`${fightTitle(fight)} · ${campaignDate(fight.day)}`} title="Correct the record" />
      <div className="mb-6">
        <Notice>
          Change what was wrong. You see every consequence before anything is applied.{" "}
          {campaign.rewrittenReports[fightId] &&
            "You rewrote this battle’s report, and a correction leaves your words alone. Afterwards, revise them with “Rewrite or date it”."}
        </Notice>
      </div>
      <CorrectionForm
        battleId={fightId}
        page={fightPage(home, fight)}
        campaign={then}
        saved={savedFightForm(then, fight, input, joined)}
        names={campaign.units.map(({ name }) => name)}
        existing={{
          as: input.episode ? "episode" : input.resolved ? "resolved" : "recorded",
          joined: toNamedRecruits(joined),
        }}
      />
    </Frame>
  );
}

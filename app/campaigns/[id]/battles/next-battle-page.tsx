import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Frame, GmOnly } from "@/app/_ui/campaign/frame";
import { openFightPage } from "@/app/_ui/campaign/paths";
import type { CampaignVisit } from "@/app/_ui/campaign/visit";
import { PageTitle } from "@/app/_ui/common/page-parts";
import type { Campaign } from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { nextDay, nextNumber } from "@/lib/campaign/fights/next-battle";
import { SameBattle } from "./same-battle";

interface Props {
  visit: CampaignVisit;
  verb: string;
  Form(props: { campaign: Campaign }): ReactNode;
}

/** The GM's form for the next battle. While a fight is on the table, that is shown instead. */
export function NextBattlePage({ visit, verb, Form }: Props): ReactNode {
  const { campaign, home } = visit;
  const table = openFightPage(home, campaign);
  if (table) redirect(table);
  if (!visit.isGm) return <GmOnly visit={visit} tab="Battles" />;
  return (
    <Frame visit={visit} tab="Battles">
      <PageTitle
        above={`${campaign.name} · ${campaignDate(nextDay(campaign))}`}
        title={`${verb} battle ${nextNumber(campaign)}`}
      />
      <SameBattle number={nextNumber(campaign)}>
        <Form key={nextNumber(campaign)} campaign={campaign} />
      </SameBattle>
    </Frame>
  );
}

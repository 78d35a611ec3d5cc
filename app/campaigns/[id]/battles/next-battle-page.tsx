import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { PageTitle } from "@/app/_ui/page-parts";
import { campaignDate } from "@/lib/campaign/calendar";
import type { Campaign } from "@/lib/campaign/campaign";
import { nextDay, nextNumber } from "@/lib/campaign/next-battle";
import { Frame, GmOnly } from "../../_parts/frame";
import { tablePage } from "../../_parts/paths";
import type { CampaignVisit } from "../../_parts/visit";
import { SameBattle } from "./same-battle";

interface Props {
  visit: CampaignVisit;
  verb: string;
  Form(props: { campaign: Campaign }): ReactNode;
}

/** The GM's form for the next battle. While a fight is on the table, that is shown instead. */
export function NextBattlePage({ visit, verb, Form }: Props): ReactNode {
  const { campaign, home } = visit;
  const table = tablePage(home, campaign);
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

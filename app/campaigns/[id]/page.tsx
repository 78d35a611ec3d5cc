import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { PageTitle, Section } from "@/app/_ui/page-parts";
import { counted } from "@/lib/battle/words";
import { campaignDate } from "@/lib/campaign/calendar";
import { battleTitle, type Campaign } from "@/lib/campaign/campaign";
import { isFoughtOut, nextDay, nextNumber, streakOf } from "@/lib/campaign/next-battle";
import { SIDE_NAMES, SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { BattleList, fightsOf } from "../_parts/battle-list";
import { Frame } from "../_parts/frame";
import { NextStep } from "../_parts/next-step";
import { StockGauges } from "../_parts/stock-gauges";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "../_parts/visit";
import { FadingShock } from "./_war-room/fading-shock";
import { Forces } from "./_war-room/forces";
import { GmNotes } from "./_war-room/gm-notes";
import { NextBags } from "./_war-room/next-bags";
import { PlayersView } from "./_war-room/players-view";
import { WhatNext } from "./_war-room/what-next";

export const metadata: Metadata = { title: "War room" };

const RECENT_BATTLES = 3;

function title(campaign: Campaign): string {
  if (campaign.battle) return battleTitle(campaign.battle);
  if (campaign.episode) return "A time ripple";
  if (campaign.results.length === 0) return "The landing";
  if (isFoughtOut(campaign)) return "The campaign is fought out";
  return nextNumber(campaign) === campaign.rules.battles
    ? "Before the last battle"
    : `Before battle ${nextNumber(campaign)}`;
}

function dateline(campaign: Campaign): string {
  const streak = streakOf(campaign.results);
  const over = isFoughtOut(campaign) && !campaign.battle;
  return [
    campaign.name,
    campaignDate(campaign.battle?.day ?? (over ? campaign.results.at(-1)?.day : undefined) ?? nextDay(campaign)),
    isFoughtOut(campaign)
      ? `${counted(campaign.results.length, "battle")} fought`
      : `battle ${nextNumber(campaign)} of ${campaign.rules.battles}`,
    streak ? `${counted(streak.wins, "win")} in a row for ${SIDE_NAMES[streak.side]}` : "no winning streak",
  ].join(" · ");
}

function Overview({ visit }: { visit: CampaignVisit }): ReactNode {
  const { campaign, home } = visit;
  const fights = fightsOf(campaign);
  const allBattles = (
    <Link href={`${home}/battles`} className="link">
      all {fights.length}
    </Link>
  );
  return (
    <div className="grid items-start gap-x-10 gap-y-8 *:min-w-0 md:grid-cols-2 xl:grid-cols-3 xl:grid-rows-[auto_1fr]">
      <div className="xl:row-span-2">
        <WhatNext visit={visit} />
        {visit.isGm && <GmNotes notes={campaign.notes} />}
      </div>
      <div className="space-y-8">
        <Section title="Stores" aside="never replaced">
          <StockGauges campaign={campaign} className="space-y-3" />
        </Section>
        <Forces campaign={campaign} />
      </div>
      <div className="space-y-8">
        <NextBags campaign={campaign} />
        <FadingShock campaign={campaign} />
      </div>
      <Section title="So far" className="xl:col-span-2" aside={fights.length > RECENT_BATTLES && allBattles}>
        <BattleList home={home} fights={fights.slice(-RECENT_BATTLES)} />
      </Section>
    </div>
  );
}

export default async function WarRoom(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign } = visit;
  const side = SIDES.find((one) => one === visit.seat.role);
  return (
    <Frame visit={visit} tab="War room">
      <PageTitle above={dateline(campaign)} title={title(campaign)}>
        <NextStep visit={visit} />
      </PageTitle>
      {side ? <PlayersView visit={visit} side={side} /> : <Overview visit={visit} />}
    </Frame>
  );
}

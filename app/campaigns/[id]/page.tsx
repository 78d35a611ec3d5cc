import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { Epilogue } from "@/app/_ui/campaign/chronicle/epilogue";
import { Frame } from "@/app/_ui/campaign/frame";
import { MapChoice } from "@/app/_ui/campaign/map/campaign-map";
import { NextStep } from "@/app/_ui/campaign/next-step";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { PageTitle } from "@/app/_ui/common/page-parts";
import { battleTitle, type Campaign, isEpisode, openBattle } from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { headlineAt } from "@/lib/campaign/chronicle/chronicle";
import {
  areAllBattlesFought,
  describeStreak,
  nextAttacker,
  nextDay,
  nextNumber,
  streakOf,
} from "@/lib/campaign/fights/next-battle";
import { currentPlan } from "@/lib/campaign/map/targets";
import { verdictHeadline, verdictOf } from "@/lib/campaign/map/verdict";
import { SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { counted } from "@/lib/util/words";
import { KeyFigures } from "./_war-room/key-figures";
import { Overview } from "./_war-room/overview";
import { PlayersView } from "./_war-room/players-view";

export const metadata: Metadata = { title: "War room" };

function title(campaign: Campaign): string {
  const [verdict, plan] = [verdictOf(campaign), currentPlan(campaign)];
  const [fight] = campaign.openFights;
  if (fight) return isEpisode(fight) ? "A time ripple" : battleTitle(fight);
  if (verdict) return verdictHeadline(verdict);
  if (campaign.results.length === 0) return "The landing";
  if (plan) return headlineAt(campaign, plan.town, nextAttacker(campaign));
  return nextNumber(campaign) === campaign.rules.battles
    ? "Before the last battle"
    : `Before battle ${nextNumber(campaign)}`;
}

function dateline(campaign: Campaign): string {
  const over = verdictOf(campaign) && !openBattle(campaign);
  return [
    campaign.name,
    campaignDate(openBattle(campaign)?.day ?? (over ? campaign.results.at(-1)?.day : undefined) ?? nextDay(campaign)),
    areAllBattlesFought(campaign)
      ? `${counted(campaign.results.length, "battle")} fought`
      : `battle ${nextNumber(campaign)} of ${campaign.rules.battles}`,
    streakOf(campaign.results)?.wins === 1 ? `a streak of ${describeStreak(campaign)}` : describeStreak(campaign),
  ].join(" · ");
}

export default async function WarRoom(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign } = visit;
  const side = SIDES.find((one) => one === visit.seat.role);
  return (
    <Frame visit={visit} tab="War room">
      <PageTitle above={dateline(campaign)} title={title(campaign)}>
        {!verdictOf(campaign) && (
          <Link href={`${visit.home}/forecast`} prefetch={false} className="button text-xl">
            Forecast
          </Link>
        )}
        <NextStep visit={visit} />
      </PageTitle>
      <KeyFigures campaign={campaign} />
      <Epilogue campaign={campaign} className="mb-10 max-w-4xl" />
      <MapChoice campaign={campaign}>
        {side ? <PlayersView visit={visit} side={side} /> : <Overview visit={visit} />}
      </MapChoice>
    </Frame>
  );
}

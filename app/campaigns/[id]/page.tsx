import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { StocksStrip } from "@/app/_ui/battle/gauges";
import { Epilogue } from "@/app/_ui/campaign/chronicle/chronicle";
import { Frame } from "@/app/_ui/campaign/frame";
import { NextStep, OtherSteps } from "@/app/_ui/campaign/next-step";
import { AddPlayerForm } from "@/app/_ui/campaign/add-player";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { PageTitle } from "@/app/_ui/common/page-parts";
import { OtherSeats } from "@/app/_ui/common/seat-tools";
import { battleTitle, type Campaign, currentSupply, isEpisode, openBattle } from "@/lib/campaign/campaign";
import { campaignDate } from "@/lib/campaign/chronicle/calendar";
import { headlineAt } from "@/lib/campaign/chronicle/chronicle";
import { inWords } from "@/lib/campaign/chronicle/phrasing";
import {
  areAllBattlesFought,
  describeStreak,
  nextAttacker,
  nextDay,
  nextNumber,
  streakOf,
} from "@/lib/campaign/fights/next-battle";
import { currentPlan } from "@/lib/campaign/map/march";
import { verdictHeadline, verdictOf } from "@/lib/campaign/map/verdict";
import { type Side, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { carriedStores, lowStocks } from "@/lib/rulesets/time-conquistadors/supply";
import { capitalised, counted } from "@/lib/util/words";
import { Alerts } from "./_war-room/alerts";
import { MapChoice } from "./_war-room/map";
import { Overview, PlayersView } from "./_war-room/views";

/** A side's own link, in a campaign where that side has named players. */
function WhoAreYou({ side }: { side: Side }): ReactNode {
  return (
    <section aria-label="Who are you?" className="mb-4 space-y-2 border-l-4 border-attention bg-glow px-3 py-2">
      <h2 className="display text-xl">Who are you?</h2>
      <OtherSeats className="bg-card" />
      <details>
        <summary className="disclosure text-sm">Someone else</summary>
        <AddPlayerForm side={side} label="Add your name" />
      </details>
    </section>
  );
}

export const metadata: Metadata = { title: "War room" };

function title(campaign: Campaign): string {
  const [verdict, plan] = [verdictOf(campaign), currentPlan(campaign)];
  const [fight] = campaign.openFights;
  if (campaign.openFights.length > 1) return `${capitalised(inWords(campaign.openFights.length))} tables`;
  if (fight) return isEpisode(fight) ? "A time ripple" : battleTitle(fight);
  if (verdict) return verdictHeadline(verdict);
  if (campaign.results.length === 0) return "The landing";
  if (plan) return headlineAt(campaign, plan.town, nextAttacker(campaign));
  return nextNumber(campaign) === campaign.rules.battles
    ? "Before the last battle"
    : `Before battle ${nextNumber(campaign)}`;
}

function dateline(campaign: Campaign): string {
  const dated = openBattle(campaign) ?? (verdictOf(campaign) && campaign.results.at(-1));
  return [
    campaign.name,
    campaignDate(dated?.day ?? nextDay(campaign)),
    areAllBattlesFought(campaign)
      ? `${counted(campaign.results.length, "battle")} fought`
      : `battle ${nextNumber(campaign)} of ${campaign.rules.battles}`,
    streakOf(campaign.results)?.wins === 1 ? `a streak of ${describeStreak(campaign)}` : describeStreak(campaign),
  ].join(" · ");
}

export default async function WarRoom(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, seat } = visit;
  const supply = currentSupply(campaign);
  const side = SIDES.find((one) => one === seat.role);
  return (
    <Frame visit={visit} tab="War room">
      {visit.isGm && <Alerts visit={visit} />}
      {side && !seat.gmAsSide && seat.others.length > 0 && !seat.player && <WhoAreYou side={side} />}
      <PageTitle above={dateline(campaign)} title={title(campaign)}>
        <OtherSteps visit={visit}>
          {!verdictOf(campaign) && (
            <Link href={`${visit.home}/forecast`} prefetch={false} className="button button-quiet">
              Forecast
            </Link>
          )}
        </OtherSteps>
        <NextStep visit={visit} />
      </PageTitle>
      {side && (
        <div className="-mt-4 mb-3">
          <StocksStrip stores={carriedStores(supply)} low={lowStocks(supply)} />
        </div>
      )}
      <Epilogue campaign={campaign} className="mb-10 max-w-4xl" />
      <MapChoice campaign={campaign}>
        {side ? <PlayersView visit={visit} side={side} /> : <Overview visit={visit} />}
      </MapChoice>
    </Frame>
  );
}

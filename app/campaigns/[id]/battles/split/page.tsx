import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { LapsingEvents } from "@/app/_ui/campaign/event-card";
import { Frame, GmOnly } from "@/app/_ui/campaign/frame";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { Notice, PageTitle } from "@/app/_ui/common/page-parts";
import { seatsOf } from "@/lib/battle/ruleset";
import { parseCells } from "@/lib/battle/sheet";
import { type Campaign, republicanUnits } from "@/lib/campaign/campaign";
import { describeEffects } from "@/lib/campaign/effects/describe-effects";
import { defaultScenario, defaultSide, guestCandidates } from "@/lib/campaign/fights/episode-guests";
import { whyNoSplit } from "@/lib/campaign/fights/tables";
import { areOrdersPending } from "@/lib/campaign/interval/order-choices";
import { MODULES } from "@/lib/rulesets/registry";
import { OrdersFirst } from "../next-battle-page";
import { type Game, SplitForm } from "./split-form";

export const metadata: Metadata = { title: "Two tables" };

function episodesFor(campaign: Campaign): Game[] {
  return MODULES.map((ruleset) => {
    const scenario = defaultScenario(ruleset);
    const { stakes } = scenario;
    const side = defaultSide(ruleset, scenario);
    const candidates = guestCandidates(
      campaign,
      ruleset,
      parseCells(ruleset.tables, campaign.tables[ruleset.id]),
      side,
    );
    return {
      module: ruleset.id,
      name: `${ruleset.name}: ${scenario.name}`,
      stakes: `Win: ${describeEffects(campaign, stakes.win)}. Lose: ${describeEffects(campaign, stakes.loss)}.${stakes.countsAsBattle ? " It uses up one of the campaign’s battles, and its town is at stake." : ""}`,
      countsAsBattle: stakes.countsAsBattle,
      guestIds: candidates.flatMap(({ guestUnit }) => guestUnit?.id ?? []),
      opponents: Object.keys(seatsOf(ruleset)).filter((seat) => seat !== side),
    };
  });
}

export default async function Split(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, home } = visit;
  if (campaign.openFights.length > 0) redirect(home);
  if (!visit.isGm) return <GmOnly visit={visit} tab="Battles" />;
  const whyNot =
    whyNoSplit(campaign, 1) ?? (republicanUnits(campaign.units).length < 1 && "The Republic has no unit left.");
  return (
    <Frame visit={visit} tab="Battles">
      <PageTitle above={campaign.name} title="Two tables at once" />
      {whyNot ? (
        <Notice>{whyNot}</Notice>
      ) : areOrdersPending(campaign) ? (
        <OrdersFirst visit={visit} />
      ) : (
        <>
          <LapsingEvents visit={visit} />
          <SplitForm campaign={campaign} episodes={episodesFor(campaign)} />
        </>
      )}
    </Frame>
  );
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { visitCampaign } from "@/app/_ui/campaign/visit";
import { betweenBattles } from "@/lib/campaign/forecast/autoplay";
import { nextTown, targets } from "@/lib/campaign/map/march";
import { verdictOf } from "@/lib/campaign/map/verdict";
import { ForecastFrame, type ForecastPage, NothingAhead, seedAskedFor } from "../forecast-frame";
import { WhatIf } from "./what-if";

export const metadata: Metadata = { title: "Battle outlook" };

export default async function NextBattle(props: ForecastPage): Promise<ReactNode> {
  const [visit, seed] = [await visitCampaign(props), await seedAskedFor(props)];
  const campaign = betweenBattles(visit.campaign);
  const { town: asked } = await props.searchParams;
  const town = targets(campaign).find((open) => open === asked) ?? nextTown(campaign);
  return (
    <ForecastFrame visit={visit} title="Battle outlook" seed={seed}>
      {verdictOf(campaign) ? (
        <NothingAhead />
      ) : (
        <WhatIf key={`${campaign.results.length} ${town}`} campaign={campaign} firstTown={town} seed={seed} />
      )}
    </ForecastFrame>
  );
}

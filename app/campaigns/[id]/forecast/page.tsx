import type { Metadata } from "next";
import type { ReactNode } from "react";
import { visitCampaign } from "@/app/_ui/campaign/visit";
import { betweenBattles } from "@/lib/campaign/forecast/autoplay";
import { verdictOf } from "@/lib/campaign/map/verdict";
import { CampaignForecast } from "./campaign-forecast";
import { ForecastFrame, type ForecastPage, NothingAhead, seedAskedFor } from "./forecast-frame";

export const metadata: Metadata = { title: "Campaign forecast" };

export default async function Forecast(props: ForecastPage): Promise<ReactNode> {
  const [visit, seed] = [await visitCampaign(props), await seedAskedFor(props)];
  const campaign = betweenBattles(visit.campaign);
  return (
    <ForecastFrame visit={visit} title="Campaign forecast" seed={seed}>
      {verdictOf(campaign) ? <NothingAhead /> : <CampaignForecast campaign={campaign} seed={seed} />}
    </ForecastFrame>
  );
}

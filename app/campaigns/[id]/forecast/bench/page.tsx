import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ArmyFinder } from "@/app/_ui/campaign/forecast/army-finder";
import { GmOnly } from "@/app/_ui/campaign/frame";
import { visitCampaign } from "@/app/_ui/campaign/visit";
import { Section } from "@/app/_ui/common/page-parts";
import { hasBegun } from "@/lib/campaign/campaign";
import { nextNumber } from "@/lib/campaign/fights/next-battle";
import { betweenBattles, suggestedOrders } from "@/lib/campaign/forecast/autoplay";
import { atTheLanding } from "@/lib/campaign/forecast/bench";
import { verdictOf } from "@/lib/campaign/map/verdict";
import { ForecastFrame, type ForecastPage, seedAskedFor } from "../forecast-frame";
import { RulesBench } from "./rules-bench";

export const metadata: Metadata = { title: "Balance bench" };

export default async function Bench(props: ForecastPage): Promise<ReactNode> {
  const [visit, seed] = [await visitCampaign(props), await seedAskedFor(props)];
  if (!visit.isGm) return <GmOnly visit={visit} tab="War room" />;
  const campaign = betweenBattles(visit.campaign);
  const open = !verdictOf(campaign);
  const landing = hasBegun(visit.campaign) && atTheLanding(campaign);
  return (
    <ForecastFrame visit={visit} title="Balance bench" seed={seed}>
      {open && (
        <Section title={`Size Rome’s army for battle ${nextNumber(campaign)}`} className="max-w-xl">
          <ArmyFinder campaign={campaign} orders={suggestedOrders(campaign)} />
        </Section>
      )}
      <RulesBench starts={{ ...(open && { today: campaign }), ...(landing && { landing }) }} seed={seed} />
    </ForecastFrame>
  );
}

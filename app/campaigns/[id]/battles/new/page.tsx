import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { BesidePage } from "@/app/_ui/campaign/paths";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { isEpisode } from "@/lib/campaign/campaign";
import type { Setup } from "@/lib/rulesets/time-conquistadors/schemas";
import { NextBattlePage } from "../next-battle-page";
import { SetUpForm } from "./set-up-form";

export const metadata: Metadata = { title: "Set up a battle" };

function wasLastOnScreen({ steps }: CampaignVisit): boolean {
  const begun = steps.flat().filter((event) => event.type === "fightBegan");
  const last = begun.findLast(({ fight }) => !isEpisode(fight));
  return Boolean((last?.setup as Setup | undefined)?.screen);
}

export default async function SetUp(props: CampaignPage & BesidePage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  return (
    <NextBattlePage visit={visit} page={props} verb="Set up">
      <SetUpForm whole={visit.campaign} onScreen={wasLastOnScreen(visit)} />
    </NextBattlePage>
  );
}

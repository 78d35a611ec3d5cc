import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { BesidePage } from "@/app/_ui/campaign/paths";
import { type CampaignPage, type CampaignVisit, visitCampaign } from "@/app/_ui/campaign/visit";
import { battlesBegun } from "@/lib/campaign/interval/around-fights";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { NextBattlePage } from "../next-battle-page";
import { SetUpForm } from "./set-up-form";

export const metadata: Metadata = { title: "Set up a battle" };

/** Of the last battle that a person fought, since one that was left to the computer says nothing of how this club plays. */
function wasLastOnScreen({ steps }: CampaignVisit): boolean {
  const setups = battlesBegun(steps.flat());
  return Boolean(setups.findLast(({ screen }) => !SIDES.every((side) => screen?.computer[side]))?.screen);
}

export default async function SetUp(props: CampaignPage & BesidePage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  return (
    <NextBattlePage visit={visit} page={props} verb="Set up">
      <SetUpForm whole={visit.campaign} onScreen={wasLastOnScreen(visit)} />
    </NextBattlePage>
  );
}

import { GM } from "@/lib/battle/game";
import type { Campaign, Opening } from "@/lib/campaign/campaign";
import { seenBy } from "@/lib/campaign/episodes/playing";
import type { CampaignEvent } from "@/lib/campaign/events";
import { campaignKind } from "@/lib/campaign/kind";
import { type GameVisit, visitGame } from "@/lib/server/pages";

export interface CampaignPage<Params = object> {
  params: Promise<{ id: string } & Params>;
}

export interface CampaignVisit extends GameVisit<Campaign, CampaignEvent, Opening> {
  campaign: Campaign;
  isGm: boolean;
  /** The war room's address, which the other pages hang from. */
  home: string;
}

export async function visitCampaign({ params }: CampaignPage): Promise<CampaignVisit> {
  const visit = await visitGame(campaignKind, (await params).id);
  const campaign = seenBy(visit.state, visit.seat.role);
  return { ...visit, campaign, isGm: visit.seat.role === GM, home: visit.seat.page };
}

import { GM } from "@/lib/battle/game";
import type { Campaign, Opening } from "@/lib/campaign/campaign";
import type { CampaignEvent } from "@/lib/campaign/events";
import { campaignKind } from "@/lib/campaign/kind";
import { seenBy } from "@/lib/campaign/secrets";
import { type GameVisit, visitGame } from "@/lib/server/pages";

export interface CampaignPage<Params = object> {
  params: Promise<{ id: string } & Params>;
}

export interface CampaignVisit extends Omit<GameVisit<Campaign, CampaignEvent, Opening>, "state"> {
  /** As this seat may see it. */
  campaign: Campaign;
  isGm: boolean;
  /** The war room's address, which the other pages hang from. */
  home: string;
}

export async function visitCampaign({ params }: CampaignPage): Promise<CampaignVisit> {
  const { state, ...visit } = await visitGame(campaignKind, (await params).id);
  const campaign = seenBy(state, visit.seat.role);
  return { ...visit, campaign, isGm: visit.seat.role === GM, home: visit.seat.page };
}

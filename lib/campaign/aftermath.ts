import type { Context } from "@/lib/battle/game";
import type { Bag } from "@/lib/chance/bag";
import type { Campaign, Result } from "./campaign";
import type { CampaignEvent } from "./events";
import { recoveryUnder } from "./house-rules";
import { lapsing, localOffers, waverers } from "./recruitment";

/** TC-17 to TC-19: the one way that any battle, resolved or recorded, enters the books. */
export function closeBattle(
  campaign: Campaign,
  fought: Omit<Result, "recovery">,
  romeBag: Bag,
  { newId }: Context,
): CampaignEvent[] {
  const rules = campaign.battle?.rules ?? campaign.rules;
  const result = { ...fought, recovery: recoveryUnder(rules) };
  const closing: CampaignEvent[] = [
    ...lapsing(
      campaign,
      result.units.map((unit) => unit.unitId),
    ),
    { type: "battleClosed", result },
  ];
  if (result.winner !== "republic") return closing;
  const offers = [...localOffers(campaign, result, rules, newId), ...waverers(campaign, result, rules, romeBag, newId)];
  return [...closing, { type: "offersMade", offers }];
}

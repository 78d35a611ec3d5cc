import { amountIn, stockIds, stockName, whyUnknownStock } from "@/lib/battle/stocks";
import { type Decision, refuse } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { type Campaign, hasBegun } from "../campaign";
import type { CommandOf } from "../commands";
import { evolveCampaign } from "../evolve";
import type { CampaignEvent, JournalEvent } from "../schemas";
import { withHouseRules, withListsInForce } from "./house-rules";

/** TC-10: any house rule may change at any time, except the cargo. */
export function changeRules(campaign: Campaign, command: CommandOf<"changeRules">): Decision<CampaignEvent> {
  const unknown = whyUnknownStock(campaign, Object.keys(command.rules.stocks ?? {}));
  if (unknown) return unknown;
  const changed: JournalEvent = {
    type: "rulesChanged",
    rules: withHouseRules(campaign.rules, withListsInForce(command.rules)),
  };
  const { stocks } = evolveCampaign(campaign, changed);
  if (hasBegun(campaign) && stockIds(campaign).some((stock) => stocks[stock] !== campaign.stocks[stock])) {
    return refuse("The cargo is fixed from the first battle on. Correct the stores instead, with a reason.");
  }
  const [battles, fought] = [command.rules.battles ?? campaign.rules.battles, campaign.results.length];
  if (battles !== campaign.rules.battles && battles < fought) {
    return refuse(
      `${counted(fought, "battle")} have been fought, so the campaign cannot be shorter than that. Strike some out first.`,
    );
  }
  const short = stockIds(campaign).find((stock) => amountIn(stocks, stock) < 0);
  return short
    ? refuse(`With the corrections already made, that cargo leaves the ${stockName(campaign, short)} below zero.`)
    : [changed];
}

import type { Stock } from "@/lib/battle/schemas";
import { amountOf, stockName, STOCKS, totalSpent } from "@/lib/battle/stocks";
import type { BattleEvent } from "@/lib/rulesets/time-conquistadors/schemas";
import { LIMITS } from "@/lib/util/limits";
import { type Decision, refuse } from "@/lib/util/refusal";
import { counted, figure } from "@/lib/util/words";
import { evolveCampaign } from "../books";
import { type Campaign, hasBegun, openBattle, stocksToday } from "../campaign";
import type { CommandOf } from "../commands";
import type { CampaignEvent, JournalEvent } from "../schemas";
import { withHouseRules } from "../template/house-rules";

/** TC-10: the only way that a stock can rise. */
export function correctStock(
  campaign: Campaign,
  { stock, change, reason }: CommandOf<"correctStock">,
): Decision<CampaignEvent> {
  const held = stocksToday(campaign)[stock];
  if (change === 0) return refuse("A correction of nothing changes nothing. Say how much to add or remove.");
  if (held + change < 0)
    return refuse(`The stores hold ${amountOf(stock, held)}, so ${figure(-change)} cannot be removed.`);
  if (held + change > LIMITS.stock) return refuse(`A stock holds ${figure(LIMITS.stock)} at most.`);
  const corrected: CampaignEvent = { type: "stockCorrected", stock, change, reason };
  const battle = openBattle(campaign);
  const step: BattleEvent = { type: "stockCorrected", stock, change };
  return battle ? [corrected, { type: "fightStepped", fightId: battle.id, events: [step] }] : [corrected];
}

/** TC-10: any house rule may change at any time, except the cargo. */
export function changeRules(campaign: Campaign, command: CommandOf<"changeRules">): Decision<CampaignEvent> {
  const changed: JournalEvent = { type: "rulesChanged", rules: withHouseRules(campaign.rules, command.rules) };
  const { stocks } = evolveCampaign(campaign, changed);
  if (hasBegun(campaign) && STOCKS.some((stock) => stocks[stock] !== campaign.stocks[stock])) {
    return refuse("The cargo is fixed from the first battle on. Correct the stores instead, with a reason.");
  }
  const [battles, fought] = [command.rules.battles ?? campaign.rules.battles, campaign.results.length];
  if (battles !== campaign.rules.battles && battles < fought) {
    return refuse(
      `${counted(fought, "battle")} have been fought, so the campaign cannot be shorter than that. Strike some out first.`,
    );
  }
  const short = STOCKS.find((stock) => stocks[stock] < 0);
  return short
    ? refuse(`With the corrections already made, that cargo leaves the ${stockName(short)} below zero.`)
    : [changed];
}

export interface StockProjection {
  /** Average spending in the battles so far. */
  rate: number;
  /** The last battle that the stock covers in full at that rate; null while none has been spent. */
  lastsThrough: number | null;
  /** What each remaining battle could spend and still see the campaign out. */
  ration: number | null;
}

export function stockProjections({ results, episodes, stocks, rules }: Campaign): (stock: Stock) => StockProjection {
  const spent = totalSpent([...results, ...episodes].flatMap((result) => result.spending));
  const fought = results.length;
  return (stock) => ({
    rate: fought === 0 ? 0 : spent[stock] / fought,
    lastsThrough:
      spent[stock] === 0 || fought === 0 ? null : fought + Math.floor((stocks[stock] * fought) / spent[stock]),
    ration: fought < rules.battles ? Math.floor(stocks[stock] / (rules.battles - fought)) : null,
  });
}

import { sumBy } from "es-toolkit";
import type { Stock, Stocks } from "@/lib/battle/schemas";
import { amountIn, amountOf, cappedAt, mapStocks, shortStock, stockIds, whyUnknownStock } from "@/lib/battle/stocks";
import type { BattleEvent } from "@/lib/rulesets/time-conquistadors/schemas";
import { againstRule, type Decision, type Refusal, refuse } from "@/lib/util/refusal";
import { type Campaign, currentStocks, isEpisode, type OpenFight } from "../campaign";
import type { CommandOf } from "../commands";
import type { Effects } from "../effects/schemas";
import type { FightEvent } from "../schemas";

// BB-9: each fight under way holds a share of the stores, and can spend no other.

/** The part of a fight's share that it has not yet spent. */
export function stocksHeldBy(fight: OpenFight): Partial<Stocks> {
  return (isEpisode(fight) ? fight.state.stores?.stocks : fight.state.stocks) ?? {};
}

/** What no fight holds. */
export function freeStocks(campaign: Campaign): Stocks {
  const stocks = currentStocks(campaign);
  return mapStocks(
    campaign,
    (stock) => amountIn(stocks, stock) - sumBy(campaign.openFights, (fight) => amountIn(stocksHeldBy(fight), stock)),
  );
}

/** `what` is the sentence's subject. */
export function whyNotFree(campaign: Campaign, wanted: Partial<Stocks>, what: string): Refusal | null {
  const free = freeStocks(campaign);
  const short = shortStock(campaign, wanted, free);
  if (!short) return whyUnknownStock(campaign, Object.keys(wanted));
  const [asked, held] = [wanted, free].map((amounts) => amountOf(campaign, short, amountIn(amounts, short)));
  const have =
    campaign.openFights.length > 0
      ? `the fights under way leave ${held}. Move stores from one of them first`
      : `the stores hold ${held}`;
  return againstRule("BB-9", `${what} takes ${asked}, and ${have}.`);
}

function shareEvent(campaign: Campaign, fight: OpenFight, stock: Stock, change: number): FightEvent {
  if (isEpisode(fight)) return { type: "shareChanged", fightId: fight.id, stock, change };
  const elsewhere = amountIn(currentStocks(campaign), stock) - amountIn(fight.state.stocks, stock) - change;
  const step: BattleEvent = { type: "shareChanged", stock, change, elsewhere };
  return { type: "fightStepped", fightId: fight.id, events: [step] };
}

/** When the stores have lost more than was free, the fights give up the rest, the latest begun first. */
export function shortfallEvents(campaign: Campaign): FightEvent[] {
  const free = freeStocks(campaign);
  return stockIds(campaign).flatMap((stock) => {
    let short = -amountIn(free, stock);
    return campaign.openFights.toReversed().flatMap((fight) => {
      const taken = Math.min(short, amountIn(stocksHeldBy(fight), stock));
      short -= Math.max(0, taken);
      return taken > 0 ? shareEvent(campaign, fight, stock, -taken) : [];
    });
  });
}

/**
 * A correction replays the books without the fights that were open, so it cannot know what they had spent. A loss is
 * therefore cut to what is really there before it is stored.
 */
export function withinStores<Some extends Effects>(campaign: Campaign, effects: Some): Some {
  const { stocksLost } = effects;
  if (!stocksLost || campaign.openFights.length === 0) return effects;
  return { ...effects, stocksLost: cappedAt(campaign, stocksLost, currentStocks(campaign)) };
}

export function moveStores(campaign: Campaign, command: CommandOf<"moveStores">): Decision<FightEvent> {
  const { stocks } = command;
  const [from, to] = [command.from, command.to].map((id) => campaign.openFights.find((fight) => fight.id === id));
  if ((command.from && !from) || (command.to && !to)) return refuse("No such fight is under way.", "notFound");
  if (from === to) return refuse("Stores move from one place to another. Pick two.");
  const moved = stockIds(campaign).filter((stock) => amountIn(stocks, stock) > 0);
  const refusal = from ? whyUnknownStock(campaign, Object.keys(stocks)) : whyNotFree(campaign, stocks, "That");
  if (refusal) return refusal;
  if (moved.length === 0) return refuse("Say how much to move.");
  const short = from && moved.find((stock) => amountIn(stocks, stock) > amountIn(stocksHeldBy(from), stock));
  if (short)
    return againstRule(
      "BB-9",
      `That table has only ${amountOf(campaign, short, amountIn(stocksHeldBy(from), short))} left.`,
    );
  return moved.flatMap((stock) => [
    ...(from ? [shareEvent(campaign, from, stock, -amountIn(stocks, stock))] : []),
    ...(to ? [shareEvent(campaign, to, stock, amountIn(stocks, stock))] : []),
  ]);
}

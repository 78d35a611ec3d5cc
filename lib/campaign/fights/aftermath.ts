import { afterSpending, STOCKS } from "@/lib/battle/stocks";
import type { Bag } from "@/lib/chance/schemas";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { recordOf } from "@/lib/util/lists";
import { type Campaign, isLiving } from "../campaign";
import { unitsAfterFight } from "../evolve";
import { holderOf } from "../map/towns";
import { lapseOffers, localOffer, localOffers, wavererOffers } from "../roster/recruitment";
import type { Episode, JournalEvent, PlayDetails, PlayedEpisode, Result } from "../schemas";
import { prizeFor } from "./episode-stakes";

/** TC-20: the town is the winner's. */
function townCaptureEvents(campaign: Campaign, { town, winner }: Result): JournalEvent[] {
  const changesHands = town && winner !== "draw" && holderOf(campaign, town) !== winner;
  return changesHands ? [{ type: "townTaken", town, side: winner }] : [];
}

/** TC-17 to TC-20 */
export function closeBattle(campaign: Campaign, result: Result, romeBag: Bag, play?: PlayDetails): JournalEvent[] {
  const closing: JournalEvent[] = [
    ...lapseOffers(
      campaign,
      result.units.map((unit) => unit.unitId),
    ),
    { type: "battleClosed", result },
    ...townCaptureEvents(campaign, result),
  ];
  if (result.winner !== "republic") return closing;
  const { rules, fielded } = play ?? { rules: campaign.rules, fielded: {} };
  const offers = [
    ...localOffers(campaign, result, rules),
    ...wavererOffers(campaign, result, { rules, fielded }, romeBag),
  ];
  return [...closing, { type: "offersMade", offers }];
}

function recoveries(campaign: Campaign, { units }: Result, most: number): PlayedEpisode["recovered"] {
  return unitsAfterFight(campaign, units)
    .filter((unit) => unit.side === "republic" && isLiving(unit))
    .map((unit) => ({ unitId: unit.id, hits: Math.min(unit.hits, most) }))
    .filter(({ hits }) => hits > 0);
}

function episodeResult(campaign: Campaign, result: Result, episode: Episode): PlayedEpisode {
  const { day, town, winner, turns, units, spending } = result;
  const prize = prizeFor(episode.stakes, winner);
  const left = afterSpending(campaign.stocks, spending);
  return {
    ...episode,
    number: campaign.episodes.length + 1,
    battlesBefore: campaign.results.length,
    day,
    town,
    winner,
    turns: turns ?? 0,
    units,
    spending,
    stocksLost: recordOf(STOCKS, (stock) => Math.min(left[stock], prize.stocksLost?.[stock] ?? 0)),
    recovered: recoveries(campaign, result, prize.hitsRecovered ?? 0),
    counters: recordOf(SIDES, (side) => ({ white: 0, black: 0, ...prize.counters?.[side] })),
  };
}

/** LK-2: for an episode that counts as a battle. Its losses and spending stay with the episode's own result. */
function battleEvents(campaign: Campaign, result: Result): JournalEvent[] {
  return [
    { type: "battleClosed", result: { ...result, units: [], spending: [], weaponsUsed: [] } },
    ...townCaptureEvents(campaign, result),
  ];
}

export function closeEpisode(campaign: Campaign, result: Result, episode: Episode): JournalEvent[] {
  const { recruit } = prizeFor(episode.stakes, result.winner);
  return [
    { type: "episodeClosed", result: episodeResult(campaign, result, episode) },
    ...(episode.stakes.countsAsBattle ? battleEvents(campaign, result) : []),
    ...(recruit ? [{ type: "offersMade" as const, offers: [localOffer(campaign, result, 0, [recruit])] }] : []),
  ];
}

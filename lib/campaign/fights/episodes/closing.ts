import { afterSpending, STOCKS } from "@/lib/battle/stocks";
import { unitsAfterFight } from "@/lib/campaign/books";
import { type Campaign, isLiving } from "@/lib/campaign/campaign";
import { localOffer } from "@/lib/campaign/roster/recruitment";
import type { Episode, JournalEvent, PlayedEpisode, Result } from "@/lib/campaign/schemas";
import { SIDES } from "@/lib/rulesets/time-conquistadors/sides";
import { recordOf } from "@/lib/util/lists";
import { townCaptureEvents } from "../aftermath";
import { prizeFor } from "./stakes";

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

/** LK-2: its place among the battles. Its losses and spending are booked to the episode itself. */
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

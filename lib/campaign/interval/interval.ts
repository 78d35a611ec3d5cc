import { enemyOf, type Side } from "@/lib/rulesets/time-conquistadors/constants";
import { type Campaign, countsAsBattle, type DrawnEvent, type Interval } from "../campaign";
import type { Result } from "../schemas";

// Questions about the time between battles.

export function isBattleUnderWay({ openFights }: Campaign): boolean {
  return openFights.some(countsAsBattle);
}

/**
 * The one that follows the latest battle. It is still this while the next is being fought. One whose battle has been
 * struck out counts only until its orders are revealed.
 */
export function latestInterval({ intervals, results }: Campaign): Interval | null {
  const stands = ({ battleIds, revealed, counts }: Interval): boolean =>
    battleIds.includes(results.at(-1)?.id ?? "") || (!revealed && counts.republic + counts.rome > 0);
  return intervals.findLast((interval) => interval.battlesBefore === results.length && stands(interval)) ?? null;
}

/** The interval in which orders can be given. If none was, it is open again when the next battle is abandoned. */
export function openInterval(campaign: Campaign): Interval | null {
  const interval = latestInterval(campaign);
  return interval && !interval.revealed && !isBattleUnderWay(campaign) ? interval : null;
}

/** A side that concedes or withdraws was neither broken nor beaten on the objective. */
function wasBeaten({ winner, how }: Result, side: Side): boolean {
  return winner === enemyOf(side) && how !== "conceded" && how !== "withdrew";
}

/** BB-2 */
export function ordersDue({ rules, results }: Campaign, { battleIds }: Interval, side: Side): number {
  const battles = results.filter(({ id }) => battleIds.includes(id));
  if (!rules.secretOrders || battles.length === 0) return 0;
  return battles.some((battle) => wasBeaten(battle, side)) ? 2 : 1;
}

/** BB-5: it lapses as the next battle begins. */
export function isEventWaiting(campaign: Campaign, { answer, battlesBefore }: DrawnEvent): boolean {
  return answer === null && battlesBefore === campaign.results.length && !isBattleUnderWay(campaign);
}

/** Those drawn or played since the last battle, answered or not. */
export function recentEvents({ drawnEvents, results }: Campaign): DrawnEvent[] {
  return drawnEvents.filter(({ battlesBefore }) => battlesBefore === results.length);
}

/** The games that answers have opened a way into. Each stays open until it is begun, or the next battle ends. */
export function openRipples(campaign: Campaign): string[] {
  const { episodes, openFights } = campaign;
  return recentEvents(campaign).flatMap(({ event, answer, episodesBefore }) => {
    const ripple = answer === null ? undefined : event.answers[answer].ripple;
    const isBegun = [...episodes.slice(episodesBefore), ...openFights].some(({ rulesetId }) => rulesetId === ripple);
    return ripple && !isBegun ? [ripple] : [];
  });
}

export function waitingEvents(campaign: Campaign): DrawnEvent[] {
  return campaign.drawnEvents.filter((drawn) => isEventWaiting(campaign, drawn));
}

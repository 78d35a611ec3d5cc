import type { Context } from "@/lib/battle/decider";
import { type Decision, isRefusal, refuse } from "@/lib/util/refusal";
import type { Campaign } from "../campaign";
import type { CommandOf } from "../commands";
import { finishedFightIds } from "../fights/open-fights";
import type { CampaignEvent, JournalEvent } from "../schemas";
import type { Evening } from "./schemas";

// The club's own calendar. `chronicle/calendar.ts` has that of 63 BC.

/** Such as “2027-01-14”, in the club's time zone. */
export function realDayAt({ timeZone }: Campaign, instant: number): string {
  // Swedish dates are in the ISO order.
  return new Date(instant).toLocaleDateString("sv-SE", { timeZone });
}

/** Such as “14 January 2027”. */
export function realDayInWords(day: string): string {
  return new Date(day).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

/** Such as “Thursday 14 January, 19:30”. */
export function eveningInWords({ timeZone }: Campaign, { startsAt }: Evening): string {
  const start = new Date(startsAt);
  const day = start.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long", timeZone });
  return `${day}, ${start.toLocaleTimeString("en-GB", { timeStyle: "short", timeZone })}`;
}

export function eveningAndPlace(campaign: Campaign, evening: Evening): string {
  return `${eveningInWords(campaign, evening)}${evening.place ? `, at ${evening.place}` : ""}`;
}

/** Null once it has begun, so that the evening's own dispatch does not announce it. */
export function comingEvening({ nextEvening }: Campaign, now: number): Evening | null {
  return nextEvening && Date.parse(nextEvening.startsAt) > now ? nextEvening : null;
}

export function setNextEvening(
  campaign: Campaign,
  { evening }: CommandOf<"setNextEvening">,
  { now = 0 }: Context,
): Decision<JournalEvent> {
  if (evening && Date.parse(evening.startsAt) <= now)
    return refuse("That time has passed. Check the day and the year.");
  return [{ type: "eveningSet", evening, isMoved: comingEvening(campaign, now) !== null }];
}

/** Notes today's date for each fight that the decision finishes. */
export function withDaysPlayed(
  campaign: Campaign,
  decision: Decision<CampaignEvent>,
  { now }: Context,
): Decision<CampaignEvent> {
  if (isRefusal(decision) || now === undefined) return decision;
  const ended = finishedFightIds(decision);
  return [
    ...decision,
    ...ended.map((battleId) => ({ type: "fightDated", battleId, playedOn: realDayAt(campaign, now) }) as const),
  ];
}

import ical from "ical-generator";
import type { Campaign } from "@/lib/campaign/campaign";
import { progressOf } from "@/lib/campaign/evenings/dispatch";
import { comingEvening } from "@/lib/campaign/evenings/real-dates";
import { type Refusal, refuse } from "@/lib/util/refusal";
import type { Timeline } from "../host";

const EVENING_MS = 3 * 60 * 60 * 1000;

/** A date that is moved keeps its id, so a calendar moves its entry and does not add another. */
export function calendarFile({ id, version }: Timeline, campaign: Campaign): string | Refusal {
  const evening = comingEvening(campaign, Date.now());
  if (!evening) return refuse("The GM has not set the next evening yet.", "notFound");
  const start = new Date(evening.startsAt);
  const calendar = ical({ prodId: { company: "Time Conquistadors", product: "Campaign" } });
  calendar.createEvent({
    id: `${id}-${campaign.eveningsPlanned}@time-conquistadors`,
    sequence: version,
    start,
    end: new Date(start.getTime() + EVENING_MS),
    summary: campaign.name,
    description: `An evening of Time Conquistadors. ${progressOf(campaign)}.`,
    location: evening.place,
  });
  return `${calendar.toString()}\r\n`;
}

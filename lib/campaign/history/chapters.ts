import { campaignAfter, evolveBooks } from "../books";
import { type Campaign, openBattle } from "../campaign";
import type { EventOf, FightEntry, PlayedEpisode, Result } from "../schemas";
import { begin } from "../template/opening";
import { entriesOf, type History } from "./history";

/** One fight, with the books on either side of it. */
export interface Chapter {
  booking: FightEntry;
  before: Campaign;
  /** As the fight left them. */
  closed: Campaign;
  /** On the eve of the next fight, with its recruits enlisted. */
  after: Campaign;
}

export function fightIn({ events }: FightEntry): Result | PlayedEpisode {
  const closing = events.find(({ type }) => type === "episodeClosed" || type === "battleClosed");
  return (closing as EventOf<"episodeClosed" | "battleClosed">).result;
}

function withoutLevies(campaign: Campaign, unitIds: string[] = []): Campaign {
  return unitIds.length > 0 ? campaignAfter(campaign, [{ type: "unitsDismissed", unitIds }]) : campaign;
}

/** Every fight in the books, oldest first. */
export function chaptersOf(history: History): Chapter[] {
  const fights: Omit<Chapter, "after">[] = [];
  const today = entriesOf(history).reduce((before, entry) => {
    const closed = evolveBooks(before, entry);
    if (entry.type === "fightBooked") fights.push({ booking: entry, before, closed });
    return closed;
  }, begin(history.opening));
  return fights.map((fight, index) => {
    const next = fights[index + 1];
    const levies = next ? next.booking.account.resolved?.raisedIds : openBattle(history.campaign)?.raisedIds;
    return { ...fight, after: withoutLevies(next?.before ?? today, levies) };
  });
}

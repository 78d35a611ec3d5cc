import { campaignAfter, evolveCampaign } from "../books";
import { type Campaign, openBattle } from "../campaign";
import type { EventOf, FightEntry, PlayedEpisode, Result } from "../schemas";
import { initialCampaign } from "../template/opening";
import { entriesOf, type History } from "./history";

/** One fight, with the books on either side of it. */
export interface FightSnapshot {
  fightEntry: FightEntry;
  before: Campaign;
  /** As the fight left them. */
  closed: Campaign;
  /** On the eve of the next fight, with its recruits enlisted. */
  after: Campaign;
}

export function resultIn({ events }: FightEntry): Result | PlayedEpisode {
  const closing = events.find(({ type }) => type === "episodeClosed" || type === "battleClosed");
  return (closing as EventOf<"episodeClosed" | "battleClosed">).result;
}

function withoutRaised(campaign: Campaign, unitIds: string[] = []): Campaign {
  return unitIds.length > 0 ? campaignAfter(campaign, [{ type: "unitsDismissed", unitIds }]) : campaign;
}

/** Every fight in the books, oldest first. */
export function fightSnapshots(history: History): FightSnapshot[] {
  const fights: Omit<FightSnapshot, "after">[] = [];
  const today = entriesOf(history).reduce((before, entry) => {
    const closed = evolveCampaign(before, entry);
    if (entry.type === "fightBooked") fights.push({ fightEntry: entry, before, closed });
    return closed;
  }, initialCampaign(history.opening));
  return fights.map((fight, index) => {
    const next = fights[index + 1];
    const raisedIds = next ? next.fightEntry.account.resolved?.raisedIds : openBattle(history.campaign)?.raisedIds;
    return { ...fight, after: withoutRaised(next?.before ?? today, raisedIds) };
  });
}

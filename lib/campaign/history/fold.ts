import { evolveCampaign } from "../books";
import { evolveOpenFights, isFightEvent } from "../fights/open-fights";
import { rulesetOf } from "../fights/playing";
import type { CampaignEvent, JournalEntry, Opening, Revision } from "../schemas";
import { initialCampaign } from "../template/opening";
import { entriesOf, type History } from "./history";

export function beginHistory(opening: Opening): History {
  return { campaign: initialCampaign(opening), opening, journal: null };
}

function appendEntry({ campaign, opening, journal }: History, entry: JournalEntry): History {
  return { campaign: evolveCampaign(campaign, entry), opening, journal: { earlier: journal, entry } };
}

function applyRevisions(history: History, revisions: readonly Revision[]): History {
  const replacements = new Map(revisions.map(({ at, events }) => [at, events]));
  return entriesOf(history)
    .flatMap((entry, at) => replacements.get(at) ?? entry)
    .reduce(appendEntry, beginHistory(history.opening));
}

export function evolveHistory(history: History, event: CampaignEvent): History {
  if (isFightEvent(event)) return { ...history, campaign: evolveOpenFights(history.campaign, event, rulesetOf) };
  return event.type === "journalRevised" ? applyRevisions(history, event.revisions) : appendEntry(history, event);
}

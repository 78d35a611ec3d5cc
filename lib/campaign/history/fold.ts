import { evolveBooks } from "../books";
import { evolveOpenFights, isFightEvent } from "../fights/open-fights";
import { rulesetOf } from "../fights/playing";
import type { CampaignEvent, JournalEntry, Opening, Revision } from "../schemas";
import { begin } from "../template/opening";
import { entriesOf, type History } from "./history";

export function beginHistory(opening: Opening): History {
  return { campaign: begin(opening), opening, journal: null };
}

function entered({ campaign, opening, journal }: History, entry: JournalEntry): History {
  return { campaign: evolveBooks(campaign, entry), opening, journal: { earlier: journal, entry } };
}

function revised(history: History, revisions: readonly Revision[]): History {
  const replacements = new Map(revisions.map(({ at, events }) => [at, events]));
  return entriesOf(history)
    .flatMap((entry, at) => replacements.get(at) ?? entry)
    .reduce(entered, beginHistory(history.opening));
}

export function evolveHistory(history: History, event: CampaignEvent): History {
  if (isFightEvent(event)) return { ...history, campaign: evolveOpenFights(history.campaign, event, rulesetOf) };
  return event.type === "journalRevised" ? revised(history, event.revisions) : entered(history, event);
}

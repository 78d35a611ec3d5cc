import type { Campaign } from "../campaign";
import type { JournalEntry, JournalEvent, Opening } from "../schemas";

/** A chain and not an array, so that adding to a long one copies nothing. */
type Journal = { earlier: Journal; entry: JournalEntry } | null;

/** The fold of a campaign's log: the books today, and the entries that made them, as corrected. */
export interface History {
  campaign: Campaign;
  opening: Opening;
  journal: Journal;
}

/** Oldest first. */
export function entriesOf({ journal }: History): JournalEntry[] {
  const entries: JournalEntry[] = [];
  for (let link = journal; link; link = link.earlier) entries.push(link.entry);
  return entries.reverse();
}

/** With each fight's entry opened out into what it did. */
export function flattenEntries(entries: readonly JournalEntry[]): JournalEvent[] {
  return entries.flatMap((entry) => (entry.type === "fightBooked" ? entry.events : entry));
}

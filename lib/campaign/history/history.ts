import type { Campaign, Opening } from "../campaign";
import type { BookEvent } from "../events";

/** A chain and not an array, so that adding to a long one copies nothing. */
type Journal = { earlier: Journal; entry: BookEvent } | null;

/** The fold of a campaign's log: the books today, and the entries that made them, as corrected. */
export interface History {
  campaign: Campaign;
  opening: Opening;
  journal: Journal;
}

/** Oldest first. */
export function entriesOf({ journal }: History): BookEvent[] {
  const entries: BookEvent[] = [];
  for (let link = journal; link; link = link.earlier) entries.push(link.entry);
  return entries.reverse();
}

import { storageError } from "@/db/faults";
import { EVENT_FORMAT } from "@/db/schema";
import { upgradeEvent, upgradeOpening } from "./format-1";

/** Takes what a game stored in one format to the next. `kind` is "campaign", or a ruleset's id. */
interface FormatUpgrade {
  opening(kind: string, opening: never): unknown;
  event(kind: string, event: never): unknown;
}

/** By the format that each starts from. A released step never changes, and uses none of today's rules or defaults. */
const STEPS: Readonly<Record<number, FormatUpgrade>> = {
  1: { opening: upgradeOpening, event: upgradeEvent },
};

/** A game's first row, which has its opening, or a later one, which has a command's events. */
interface StoredRow {
  eventFormat: number;
  opening?: unknown;
  events?: unknown[];
}

/**
 * A row of the database or of an export, in today's format. Every read and import passes through here, so nothing else
 * knows of older formats. It goes a row at a time, since a game that was played on after an update has rows of both.
 */
export function upgrade<Row extends StoredRow>(kind: string, row: Row): Row {
  const { eventFormat, opening, events } = row;
  if (eventFormat === EVENT_FORMAT) return row;
  if (eventFormat > EVENT_FORMAT) throw storageError("TC_NEWER", `A row is in format ${eventFormat}`);
  const step = STEPS[eventFormat];
  if (!step) throw new Error(`There is no format ${eventFormat}`);
  return upgrade(kind, {
    ...row,
    eventFormat: eventFormat + 1,
    ...(opening !== undefined && { opening: step.opening(kind, opening as never) }),
    ...(events && { events: events.map((event) => step.event(kind, event as never)) }),
  });
}

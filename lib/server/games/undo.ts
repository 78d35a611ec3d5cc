import { GM, SPECTATOR } from "@/lib/battle/battle";
import type { Scope } from "@/lib/battle/decider";
import { isRefusal, type Refusal, refuse } from "@/lib/util/refusal";
import { type Sitter, seatNameOf } from "../access/seat-names";
import type { LogRow, Timeline, Undone } from "../host";

export const LOOK_ONLY = refuse("A spectator can look, but cannot change anything.", "forbidden");

/** Whether a later command stops an earlier one from being taken back alone. A step changes nothing but its own fight. */
export function dependsOn(later: Scope, earlier: Scope): boolean {
  if (later.isTick && earlier.isStep && !earlier.isTick) return false;
  const isSameFight = later.fightIds.some((id) => earlier.fightIds.includes(id));
  return isSameFight || earlier.fightIds.length === 0 || !(earlier.isStep || later.isStep);
}

export function scopeOfRow({ scopes }: Timeline, { version }: LogRow): Scope {
  return scopes[version - 1] as Scope;
}

/** With no fight, every row is. */
export function isInFight(timeline: Timeline, row: LogRow, fightId: string | undefined): boolean {
  return fightId === undefined || scopeOfRow(timeline, row).fightIds.includes(fightId);
}

function nothingTo(verb: string, fightId: string | undefined): Refusal {
  return refuse(`There is nothing to ${verb}${fightId === undefined ? "" : " in that fight"}.`);
}

/** A player passes over the others' ready ticks. */
function latestRow(timeline: Timeline, sitter: Sitter, fightId: string | undefined): LogRow | Refusal {
  const { activeRows } = timeline;
  const isPassed = (row: LogRow): boolean =>
    sitter.role !== GM && row.role !== seatNameOf(sitter) && scopeOfRow(timeline, row).isTick === true;
  const place = activeRows.findLastIndex((row) => isInFight(timeline, row, fightId) && !isPassed(row));
  const row = activeRows[place];
  if (!row) return nothingTo("undo", fightId);
  const scope = scopeOfRow(timeline, row);
  const later = activeRows.slice(place + 1).findLast((other) => dependsOn(scopeOfRow(timeline, other), scope));
  return later ? refuse(`A later change depends on that step: ${later.summary}. The GM can undo that first.`) : row;
}

/** The command that an undo would take back: the latest, or with `fightId` the latest in that fight. */
export function rowToUndo(timeline: Timeline, sitter: Sitter, fightId?: string): LogRow | Refusal {
  if (sitter.role === SPECTATOR) return LOOK_ONLY;
  const row = latestRow(timeline, sitter, fightId);
  if (isRefusal(row) || sitter.role === GM) return row;
  if (row.role !== seatNameOf(sitter))
    return refuse("The last change was someone else’s. Ask the GM to undo it.", "forbidden");
  if (!row.drew) return row;
  return refuse("Only the GM can take back a draw or a roll. The same goes for revealing a secret.", "forbidden");
}

/** The undo that a redo would reverse: the latest, or with `fightId` the latest in that fight. */
export function undoToReverse(timeline: Timeline, sitter: Sitter, fightId?: string): Undone | Refusal {
  if (sitter.role === SPECTATOR) return LOOK_ONLY;
  const place = timeline.undone.findLastIndex(({ row }) => isInFight(timeline, row, fightId));
  const undone = timeline.undone[place];
  if (!undone) return nothingTo("redo", fightId);
  if (sitter.role !== GM && undone.undo.role !== seatNameOf(sitter))
    return refuse("Someone else undid that. Ask the GM to redo it.", "forbidden");
  const scope = scopeOfRow(timeline, undone.row);
  const needed = timeline.undone.slice(place + 1).findLast(({ row }) => dependsOn(scope, scopeOfRow(timeline, row)));
  return needed ? refuse(`That step depends on ${needed.row.summary}. The GM can redo that first.`) : undone;
}

import { partition, takeWhile } from "es-toolkit";
import { GM, SPECTATOR } from "@/lib/battle/battle";
import type { Scope } from "@/lib/battle/decider";
import { PAUSE_SUMMARIES } from "@/lib/battle/play";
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

/** Begins the command id of each step that the server plays by itself: the computer's, or a forced one. */
export const AUTOMATIC_ID = "automatic step ";

export function isAutomatic({ commandId, redoesAutomatic }: Pick<LogRow, "commandId" | "redoesAutomatic">): boolean {
  return redoesAutomatic ?? commandId.startsWith(AUTOMATIC_ID);
}

function isDecision(row: LogRow): boolean {
  return !isAutomatic(row) && !Object.values(PAUSE_SUMMARIES).includes(row.summary);
}

/** How far an undo or a redo goes. */
export interface UndoRange {
  /** It keeps to that fight. */
  fightId?: string;
  /** It takes a person's decision together with the automatic steps that followed it. */
  withAutomatic?: boolean;
}

/** Latest first. A player passes over the others' ready ticks. */
function latestRows(timeline: Timeline, sitter: Sitter, { fightId, withAutomatic }: UndoRange): LogRow[] | Refusal {
  const { activeRows, decider } = timeline;
  const isCounted = (row: LogRow): boolean =>
    isInFight(timeline, row, fightId) &&
    (sitter.role === GM || row.role === seatNameOf(sitter) || !scopeOfRow(timeline, row).isTick);
  const latest = activeRows.findLastIndex(isCounted);
  if (latest < 0) return nothingTo("undo", fightId);
  const decided = withAutomatic ? activeRows.findLastIndex((row) => isCounted(row) && isDecision(row)) : -1;
  // Where nobody has decided anything since the fight began, it goes back one step.
  const isInPlay = decided >= 0 && (!decider.fights || scopeOfRow(timeline, activeRows[decided] as LogRow).isStep);
  const span = activeRows.slice(isInPlay ? decided : latest).reverse();
  const [rows, others] = partition(span, isCounted);
  const later = others.find((other) =>
    rows.some(
      (row) => row.version < other.version && dependsOn(scopeOfRow(timeline, other), scopeOfRow(timeline, row)),
    ),
  );
  return later ? refuse(`A later change depends on that step: ${later.summary}. The GM can undo that first.`) : rows;
}

/** The commands that an undo would take back, latest first. */
export function rowsToUndo(timeline: Timeline, sitter: Sitter, reach: UndoRange): LogRow[] | Refusal {
  if (sitter.role === SPECTATOR) return LOOK_ONLY;
  const rows = latestRows(timeline, sitter, reach);
  if (isRefusal(rows) || sitter.role === GM) return rows;
  if (rows.at(-1)?.role !== seatNameOf(sitter))
    return refuse("The last change was someone else’s. Ask the GM to undo it.", "forbidden");
  if (!rows.some(({ drew }) => drew)) return rows;
  return refuse("Only the GM can take back a draw or a roll. The same goes for revealing a secret.", "forbidden");
}

/** The undos that a redo would reverse, latest first. */
export function undosToReverse(timeline: Timeline, sitter: Sitter, reach: UndoRange): Undone[] | Refusal {
  if (sitter.role === SPECTATOR) return LOOK_ONLY;
  const { fightId, withAutomatic } = reach;
  const [inFight, elsewhere] = partition(timeline.undone.toReversed(), ({ row }) => isInFight(timeline, row, fightId));
  const [first, ...earlier] = inFight;
  if (!first) return nothingTo("redo", fightId);
  if (sitter.role !== GM && first.undo.role !== seatNameOf(sitter))
    return refuse("Someone else undid that. Ask the GM to redo it.", "forbidden");
  const follows = ({ row, undo }: Undone): boolean => !isDecision(row) && undo.role === first.undo.role;
  const undos = [first, ...(withAutomatic && isDecision(first.row) ? takeWhile(earlier, follows) : [])];
  const needed = elsewhere.find((other) =>
    undos.some(
      ({ row, undo }) =>
        undo.version < other.undo.version && dependsOn(scopeOfRow(timeline, row), scopeOfRow(timeline, other.row)),
    ),
  );
  return needed ? refuse(`That step depends on ${needed.row.summary}. The GM can redo that first.`) : undos;
}

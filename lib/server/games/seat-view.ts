import type { Role } from "@/lib/battle/battle";
import { isElsewhere, type NamedPlayer } from "@/lib/battle/decider";
import { isRefusal } from "@/lib/util/refusal";
import { seatNameOf } from "../access/seat-names";
import { type Access, otherSeats, type SeatChoice } from "../access/seats";
import type { LogRow } from "../host";
import { apiPathOf, pagePathOf } from "./deciders";
import { isInFight, rowsToUndo, type UndoRange, undosToReverse } from "./undo";

/** What a page's controls need in order to send commands. */
export interface Seat {
  page: string;
  api: string;
  role: Role;
  /** The role, or for a named player their own seat's. */
  name: string;
  player?: NamedPlayer;
  /** Whether this is a GM who is in another seat, and may go back. */
  gmAsSide: boolean;
  others: SeatChoice[];
  /** What waits for this seat, in a few words. */
  waiting: string | null;
  version: number;
  /** Set on a fight's own page. */
  fightId?: string;
  /** The version, but not counting what has happened since at other tables. */
  changes: number;
  undo: { summary: string } | { whyNot: string };
  redo: { summary: string } | null;
  /** Whether the next step needs no person, and whether steps have been undone and could be redone. */
  nextIsAutomatic: boolean;
  justUndone: boolean;
  /** This seat's commands that still stand, of those after a version. A page learns from it what landed and what was undone. */
  recent: { after: number; commandIds: string[] };
}

const RECENT_COMMANDS = 30;

function summaryOf([first, ...later]: readonly LogRow[]): string {
  return `${first?.summary}${later.length > 0 ? ", and all that followed it" : ""}`;
}

export function seatOf(access: Access, reach: UndoRange = {}): Seat {
  const { fightId } = reach;
  const { role, player, timeline } = access;
  const { id, decider, state, activeRows, scopes, version } = timeline;
  const [rows, undos] = [rowsToUndo(timeline, access, reach), undosToReverse(timeline, access, reach)];
  const name = seatNameOf(access);
  return {
    page: pagePathOf(decider.id, id),
    api: apiPathOf(decider.id, id),
    role,
    name,
    player,
    gmAsSide: access.gmAsSide ?? false,
    others: otherSeats(access),
    waiting: decider.waitingFor(state, role, player?.id),
    version,
    fightId,
    changes: fightId ? scopes.findLastIndex((scope) => !isElsewhere(scope, fightId)) + 1 : version,
    undo: isRefusal(rows) ? { whyNot: rows.detail } : { summary: summaryOf(rows.toReversed()) },
    redo: isRefusal(undos) ? null : { summary: summaryOf(undos.map(({ row }) => row)) },
    nextIsAutomatic: decider.nextAutomaticCommand(state, fightId) !== null,
    justUndone: timeline.undone.some((one) => isInFight(timeline, one.row, fightId)),
    recent: {
      after: activeRows.at(-RECENT_COMMANDS - 1)?.version ?? 0,
      commandIds: activeRows
        .slice(-RECENT_COMMANDS)
        .filter((step) => step.role === name)
        .map((step) => step.commandId),
    },
  };
}

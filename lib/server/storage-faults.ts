import { codeOf } from "@/db/faults";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { commandToRun } from "./command-line";
import { MAKE_ROOM, storageLimit } from "./storage-limit";

const SAFE = "All that was saved before is safe.";

function restoring(): string {
  return `On the computer that runs the app, stop it and run “${commandToRun("restore")}” to go back to a backup.`;
}

/** Each names the cause and the way out, and suits both the terminal and a player's phone. */
function wordsFor(code: string): string | null {
  if (code === "SQLITE_FULL" && storageLimit() !== null)
    return `The disk is full, or this server has reached its limit of ${storageLimit()} MB, so nothing new can be saved. ${MAKE_ROOM} ${SAFE}`;
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code))
    return `The disk is full, so nothing new can be saved. Free some space on the computer that runs the app, then try again. ${SAFE}`;
  // SQLite reports a quota, a limit on a file's size and a failing disk alike.
  if (/^(SQLITE_IOERR|EFBIG|EIO)/.test(code))
    return `The disk is full, unplugged or failing, so nothing new can be saved. Check it and free some space on the computer that runs the app, then try again. ${SAFE}`;
  if (/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/.test(code))
    return `The data folder, or a file in it, is read-only, so nothing new can be saved. Allow writing to it on the computer that runs the app, then try again. ${SAFE}`;
  if (/^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(code))
    return `Another program has locked the database, so nothing new can be saved. Close any database viewer or backup tool on the computer that runs the app, then try again. ${SAFE}`;
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code))
    return `The database file is damaged, so nothing new can be saved. Export any game that still opens. ${restoring()}`;
  if (code === "TC_MISSING")
    return `The database file is missing or empty, but there are backups of it. Run “${commandToRun("restore")}” to choose one. To start with no games instead, move the “backups” folder somewhere else.`;
  if (code === "TC_UNREADABLE")
    return `Part of this game’s record is damaged, so it cannot be opened. Other games are not affected. Import an export of it, if you have one, or else export the other games first. ${restoring()}`;
  if (code === "TC_NEWER")
    return `This was saved by a newer Time Conquistadors. Update this one, then try again. ${SAFE}`;
  if (code === "TC_CLAIMED")
    return "Time Conquistadors is running on this data folder already. Use that one, or stop it and try again.";
  return null;
}

/** What to tell someone whose request the database could not serve, or null for any other error. */
export function whyStorageFailed(error: unknown): Refusal | null {
  const words = wordsFor(codeOf(error));
  return words === null ? null : refuse(words, "unavailable");
}

/** The answer of `work`, or the reason that the database could not give one. */
export function orStorageFault<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    const fault = whyStorageFailed(error);
    if (fault) return fault;
    throw error;
  }
}

import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { codeOf, storageError } from "./faults";

// A connection that nothing refers to is collected, and its lock goes with it.
const locks = new Set<Sqlite.Database>();

/**
 * Returns a function that releases the lock. It is SQLite's lock on an empty file, which the system drops however the process ends, so
 * none is ever left stale.
 */
export function lockFile(file: string, waitMs: number): () => void {
  const lock = new Sqlite(file, { timeout: waitMs });
  try {
    lock.exec("pragma journal_mode = memory; begin exclusive");
  } catch (error) {
    lock.close();
    throw error;
  }
  locks.add(lock);
  return () => void locks.delete(lock.close());
}

/** Keeps other servers and restores out of a folder. */
export function claimFolder(folder: string): () => void {
  try {
    return lockFile(join(folder, "server.lock"), 0);
  } catch (error) {
    throw codeOf(error) === "SQLITE_BUSY" ? storageError("TC_CLAIMED", `${folder} is claimed`, error) : error;
  }
}

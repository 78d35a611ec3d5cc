import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { codeOf, storageError } from "./faults";

// A connection that nothing refers to is collected, and its lock goes with it.
const claims = new Set<Sqlite.Database>();

/**
 * Keeps other servers and restores out of a folder, and returns the way to let go. The claim is SQLite's lock on an
 * empty file, which the system drops however the process ends, so none is ever left stale.
 */
export function claimFolder(folder: string): () => void {
  const lock = new Sqlite(join(folder, "server.lock"), { timeout: 0 });
  try {
    lock.exec("pragma journal_mode = memory; begin exclusive");
  } catch (error) {
    lock.close();
    throw codeOf(error) === "SQLITE_BUSY" ? storageError("TC_CLAIMED", `${folder} is claimed`, error) : error;
  }
  claims.add(lock);
  return () => void claims.delete(lock.close());
}

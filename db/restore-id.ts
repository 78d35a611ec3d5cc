import { randomInt } from "node:crypto";
import type Sqlite from "better-sqlite3";

/** It changes when a backup takes the database's place, which is how an open page knows. 0 until one has. */
export function restoreIdOf(sqlite: Sqlite.Database): number {
  return Number(sqlite.pragma("user_version", { simple: true }));
}

export function renewRestoreId(sqlite: Sqlite.Database): void {
  sqlite.pragma(`user_version = ${randomInt(1, 2 ** 31)}`);
}

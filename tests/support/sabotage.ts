import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { DATABASE_FILE } from "@/db/open";

export const liveFile = (folder: string) => join(folder, DATABASE_FILE);

/** As a database viewer would, beside the app. */
export function viewing<T>(file: string, work: (sqlite: Sqlite.Database) => T) {
  const sqlite = new Sqlite(file, { timeout: 0 });
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

export const alter = (file: string, statement: string) => void viewing(file, (sqlite) => sqlite.exec(statement));

export const FROM_THE_FUTURE = "insert into __drizzle_migrations (hash, created_at) values ('', 9e15)";

/** Takes the write lock, and returns the way to let go. */
export function lock(file: string) {
  const sqlite = new Sqlite(file).exec("begin immediate");
  return () => void sqlite.close();
}

/** Overwrites the page that holds these words, as a bad sector would. Nothing may have the file open. */
export function scribbleOver(file: string, words: string) {
  const bytes = readFileSync(file);
  const pageSize = bytes.readUInt16BE(16);
  const at = bytes.indexOf(words);
  if (at < 0) throw new Error(`The file does not hold “${words}”`);
  const start = at - (at % pageSize);
  writeFileSync(file, bytes.fill(0xff, start, start + pageSize));
}

/** Faults that SQLite has no code for. */
type OwnCode = "TC_NEWER" | "TC_UNREADABLE" | "TC_CLAIMED" | "TC_MISSING";

export function storageError(code: OwnCode | "SQLITE_CORRUPT", message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, { cause }), { code });
}

/** SQLite's or the system's code, from under any errors that wrap it. Empty if there is none. */
export function codeOf(error: unknown): string {
  if (typeof error !== "object" || error === null) return "";
  const { code, cause } = error as { code?: unknown; cause?: unknown };
  return typeof code === "string" ? code : codeOf(cause);
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

import { type Refusal, refuse } from "@/lib/battle/refusal";

/** What to tell someone whose request the database could not serve, or null for any other error. */
export function whyStorageFailed(error: unknown): Refusal | null {
  const { code } = error as { code?: string };
  return code?.startsWith("SQLITE_")
    ? refuse("The database cannot be used, so nothing was changed.", "unavailable")
    : null;
}

import { LIMITS } from "@/lib/util/limits";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { formatNumber } from "@/lib/util/words";
import { publicUrl } from "./access/host-names";
import type { Host } from "./host";

export const MEGABYTE = 1024 ** 2;

/** The most that the database may hold, in megabytes. Null for no limit but the disk. */
export function storageLimit(): number | null {
  const setting = process.env.TC_STORAGE_MB;
  if (!setting) return publicUrl() ? LIMITS.publicStorageMegabytes : null;
  if (setting === "off") return null;
  if (/^[1-9]\d{0,6}$/.test(setting)) return Number(setting);
  throw new Error(`TC_STORAGE_MB must be “off” or a whole number of megabytes, not “${setting}”.`);
}

export const MAKE_ROOM = "Whoever runs it can purge deleted games, or raise TC_STORAGE_MB.";

/** The rest is kept for the games that are being played. */
const SHARE_FOR_NEW_THINGS = 0.9;

/** For a new game, an import or a photo. */
export function whyNoRoom(host: Host, bytes = 0): Refusal | null {
  const limit = storageLimit();
  if (limit === null || host.bytesStored() + bytes <= limit * MEGABYTE * SHARE_FOR_NEW_THINGS) return null;
  return refuse(
    `This server keeps ${formatNumber(limit)} MB at most, and has no room for that. Games can still be played. ${MAKE_ROOM}`,
    "tooLarge",
  );
}

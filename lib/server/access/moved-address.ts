import { partition } from "es-toolkit";
import { GM, SPECTATOR } from "@/lib/battle/battle";
import { loadTimeline } from "../games/timeline";
import type { Host } from "../host";
import { isStillServed, lanAddresses, publicUrl } from "./host-names";
import { seatNameOf, type Sitter } from "./seat-names";
import { sittersAt } from "./seats";

export interface MovedAddress {
  /** Where the phones joined. */
  from: string;
  /** The players who have yet to scan again. */
  waiting: Sitter[];
}

/** Null unless the server is open to phones, and is no longer where they would look for it. */
export function movedAddress(host: Host, gameId: string): MovedAddress | null {
  const origins = host.tokens.joinOrigins(gameId);
  const isOpen = origins.size > 0 && (publicUrl() !== null || (host.onLan && lanAddresses().length > 0));
  const timeline = isOpen && loadTimeline(host, gameId);
  if (!timeline) return null;
  const joined = sittersAt(timeline).flatMap((sitter) => {
    const origin = origins.get(seatNameOf(sitter));
    return origin ? { sitter, origin } : [];
  });
  const [back, lost] = partition(joined, ({ origin }) => isStillServed(origin, host.port));
  // A side's own link is only the way in for its named players.
  const isPlaying = ({ role, player }: Sitter): boolean =>
    player
      ? !player.away
      : role !== GM && role !== SPECTATOR && !joined.some(({ sitter }) => sitter.player?.side === role);
  const waiting = lost.filter(({ sitter }) => isPlaying(sitter));
  const [first] = waiting.length > 0 || back.length > 0 ? waiting : lost;
  return first ? { from: new URL(first.origin).host, waiting: waiting.map(({ sitter }) => sitter) } : null;
}

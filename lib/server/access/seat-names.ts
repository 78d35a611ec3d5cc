import type { Role } from "@/lib/battle/battle";
import type { NamedPlayer } from "@/lib/battle/decider";

/** Who is in a seat. A named player's role is their side. */
export interface Sitter {
  role: Role;
  player?: NamedPlayer;
}

/** What a token, a stored command and a route call a seat. */
export function seatNameOf({ role, player }: Sitter): string {
  return player ? `${role}-${player.id}` : role;
}

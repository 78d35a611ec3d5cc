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

/** Whether it is a side's own seat, or one of its named players'. */
export function isSeatOf(seatName: string, side: string): boolean {
  return seatName === side || seatName.startsWith(`${side}-`);
}

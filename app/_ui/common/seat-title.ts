import { GM, type Role } from "@/lib/battle/battle";
import { capitalised } from "@/lib/util/words";

/** A named player's name, or else their role's. */
export function seatTitle({ role, player }: { role: Role; player?: { name: string } }): string {
  return player?.name ?? (role === GM ? "GM" : capitalised(role));
}

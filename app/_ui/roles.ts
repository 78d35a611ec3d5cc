import type { Role } from "@/lib/battle/game";
import { capitalised } from "@/lib/battle/words";

export function roleName(role: Role): string {
  return role === "gm" ? "GM" : capitalised(role);
}

import type { Role } from "@/lib/battle/battle";
import { capitalised } from "@/lib/util/words";

export function roleName(role: Role): string {
  return role === "gm" ? "GM" : capitalised(role);
}

import type { BattleMission, MissionTerms } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { missionAt } from "@/lib/rulesets/time-conquistadors/screen/maps";

/** One with no terrain of its own is shown on a plain. */
export function planOf(mission: MissionTerms): BattleMission {
  return missionAt(mission, { terrain: "plain", place: "" });
}

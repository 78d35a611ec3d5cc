import { SIDE_NAMES } from "@/lib/rulesets/time-conquistadors/constants";
import { describeGoal } from "@/lib/rulesets/time-conquistadors/missions/describe";
import type { Campaign } from "../campaign";
import { isFinalAssault, nextAttacker } from "../fights/next-battle";
import { suggestedMission } from "../roster/armies";
import { owesATown } from "../waiting";
import { decidedTown, nextTown } from "./march";

// The next battle in words, for the war room and the page to take home.

export function describeNextAttack(campaign: Campaign): string {
  const { results, held, general, rules, landingTown } = campaign;
  const [attacker, town] = [nextAttacker(campaign), decidedTown(campaign)];
  if (results.length === 0) return `The ship has come ashore near ${landingTown}, and Rome’s garrison is marching out.`;
  if (isFinalAssault(campaign) && held.length === 0)
    return `${general} is coming down to the beach for the final assault.`;
  if (!rules.map || !nextTown(campaign)) return `The next attack falls to ${SIDE_NAMES[attacker]}.`;
  if (isFinalAssault(campaign)) return `${general} has gathered his army for the final assault, on ${town}.`;
  if (attacker === "rome")
    return `Rome has the initiative, and ${general} is marching on ${town}${owesATown(campaign, "rome") ? ", unless Rome picks another town" : ""}.`;
  if (held.length === 0) return `The Republic holds no town, and must land at ${landingTown} again.`;
  return town
    ? `The Republic is marching on ${town}.`
    : "The Republic has the initiative, and picks its next town on the map.";
}

/** If the next battle were at this town. */
export function describeMissionAt(campaign: Campaign, town: string | null): string | null {
  if (campaign.missions.length === 0) return null;
  const mission = suggestedMission(campaign, town);
  return `${mission.name}. ${describeGoal({ mission, attacker: nextAttacker(campaign), rules: campaign.rules })}`;
}

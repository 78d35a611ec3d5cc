import { type Campaign, openBattle } from "@/lib/campaign/campaign";
import { currentDeployment } from "@/lib/campaign/fights/deployment";
import { unitToday } from "@/lib/campaign/roster/unit-today";
import type { Unit } from "@/lib/campaign/schemas";
import { standing } from "@/lib/rulesets/time-conquistadors/battle";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import { counted } from "@/lib/util/words";

export function fitUnits(campaign: Campaign, side: Side): Unit[] {
  const battle = openBattle(campaign);
  if (battle) {
    const left = new Set(standing(battle.state, side).map(({ id }) => id));
    return campaign.units.filter(({ id }) => left.has(id));
  }
  return campaign.units.filter((unit) => unit.side === side && !unitToday(campaign, unit).whyNot);
}

export function strengthInWords(campaign: Campaign, side: Side): string {
  const fit = fitUnits(campaign, side).length;
  const battle = openBattle(campaign);
  if (battle) return `${fit} still standing in battle ${battle.number}`;
  return `${counted(fit, "unit")} fit to ${currentDeployment(campaign).attacker === side ? "attack" : "defend"}`;
}

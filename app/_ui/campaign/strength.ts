import type { Campaign, Unit } from "@/lib/campaign/campaign";
import { currentDeployment } from "@/lib/campaign/deployment";
import { unitToday } from "@/lib/campaign/unit-today";
import { standing } from "@/lib/rulesets/time-conquistadors/battle";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";
import { counted } from "@/lib/util/words";

export function fitUnits(campaign: Campaign, side: Side): Unit[] {
  if (campaign.battle) {
    const left = new Set(standing(campaign.battle.state, side).map(({ id }) => id));
    return campaign.units.filter(({ id }) => left.has(id));
  }
  return campaign.units.filter((unit) => unit.side === side && !unitToday(campaign, unit).whyNot);
}

export function strengthInWords(campaign: Campaign, side: Side): string {
  const fit = fitUnits(campaign, side).length;
  if (campaign.battle) return `${fit} still standing in battle ${campaign.battle.number}`;
  return `${counted(fit, "unit")} fit to ${currentDeployment(campaign).attacker === side ? "attack" : "defend"}`;
}

import { counted } from "@/lib/battle/words";
import type { Campaign } from "@/lib/campaign/campaign";
import { fightingUnits } from "@/lib/campaign/muster";
import { standing } from "@/lib/rulesets/time-conquistadors/battle";
import type { Side } from "@/lib/rulesets/time-conquistadors/sides";

export function strengthInWords(campaign: Campaign, side: Side): string {
  const { battle } = campaign;
  if (battle) return `${standing(battle.state, side).length} still standing in battle ${battle.number}`;
  return `${counted(fightingUnits(campaign, side).length, "unit")} fit to attack`;
}

import { type Report, retell } from "@/lib/battle/ruleset";
import type { Battle } from "@/lib/rulesets/time-conquistadors/battle";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/ruleset";
import type { Campaign } from "./campaign";
import type { CampaignEvent } from "./events";

/** A resolved battle's log, under the names that its units bear today. Null for one entered by form. */
export function battleStory(
  campaign: Campaign,
  events: readonly CampaignEvent[],
  battleId: string,
): { battle: Battle; log: Report[] } | null {
  const began = events.filter((event) => event.type === "battleBegan").find((event) => event.battle.id === battleId);
  if (!began) return null;
  const names = new Map(campaign.units.map((unit) => [unit.id, unit.name]));
  const units = began.setup.units.map((unit) => ({ ...unit, name: names.get(unit.id) ?? unit.name }));
  const steps = events.flatMap((event) =>
    event.type === "battleStepped" && event.battleId === battleId ? [event.events] : [],
  );
  return retell(timeConquistadors, { ...began.setup, units }, steps);
}

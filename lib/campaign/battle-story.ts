import { type Report, retell } from "@/lib/battle/ruleset";
import type { Battle, DeployedUnit, Setup } from "@/lib/rulesets/time-conquistadors/battle";
import type { BattleEvent } from "@/lib/rulesets/time-conquistadors/events";
import { timeConquistadors } from "@/lib/rulesets/time-conquistadors/ruleset";
import type { UnitType } from "@/lib/rulesets/time-conquistadors/unit-types";
import { type Campaign, rosterOf, type Unit } from "./campaign";
import type { CampaignEvent } from "./events";

export interface BattleLog {
  setup: Setup;
  steps: BattleEvent[][];
}

const UNKNOWN = "A Roman unit";

/** A correction can take a hidden unit out of its only battle, and it is then a secret again. */
function asKnownToday(deployed: DeployedUnit, today: Unit | undefined): DeployedUnit {
  if (today) return { ...deployed, name: today.name };
  if (deployed.side !== "rome") return deployed;
  const profile: UnitType = { ...deployed.profile, id: "", name: UNKNOWN, unitName: UNKNOWN, retired: false };
  return { ...deployed, name: UNKNOWN, profile };
}

/** Each resolved battle's log by its id, under the names that its units bear today. */
export function battleLogs(campaign: Campaign, events: readonly CampaignEvent[]): Map<string, BattleLog> {
  const roster = rosterOf(campaign);
  const logs = new Map<string, BattleLog>();
  for (const event of events) {
    if (event.type === "battleStepped") logs.get(event.battleId)?.steps.push(event.events);
    if (event.type !== "battleBegan") continue;
    const units = event.setup.units.map((unit) => asKnownToday(unit, roster.get(unit.id)));
    logs.set(event.battle.id, { setup: { ...event.setup, units }, steps: [] });
  }
  return logs;
}

/** Null for a battle that was entered by form. */
export function battleStory(
  campaign: Campaign,
  events: readonly CampaignEvent[],
  battleId: string,
): { battle: Battle; log: Report[] } | null {
  const log = battleLogs(campaign, events).get(battleId);
  return log ? retell(timeConquistadors, log.setup, log.steps) : null;
}

import { z } from "zod";
import type { BattleState, BattleUnit, HasType } from "@/lib/battle/battle";
import type { BattleRecording } from "@/lib/battle/report";
import type { ServerRuleset } from "@/lib/battle/server-ruleset";
import { findModule, findRuleset } from "@/lib/rulesets/registry";
import type { DeployedUnit, UnitType } from "@/lib/rulesets/time-conquistadors/schemas";
import { type Campaign, isEpisode, rosterOf } from "../campaign";
import type { CampaignEvent, Unit } from "../schemas";
import { rulesetOf } from "./playing";

/** A fight that was played in the app, as it was stored. */
export interface FightRecording extends BattleRecording {
  ruleset: ServerRuleset;
}

const UNKNOWN = "A Roman unit";

/** A correction can take a hidden unit out of its only battle, and it is then a secret again. */
function asKnownToday(unit: BattleUnit, today: Unit | undefined): BattleUnit | DeployedUnit {
  if (today) return { ...unit, name: today.name };
  if (unit.side !== "rome") return unit;
  const profile: UnitType = {
    ...(unit as DeployedUnit).profile,
    id: "",
    name: UNKNOWN,
    unitName: UNKNOWN,
    retired: false,
  };
  return { ...(unit as DeployedUnit), name: UNKNOWN, profile };
}

/** Each played fight by its id. The campaign's units bear the names that they have today. */
export function fightRecordings(campaign: Campaign, events: readonly CampaignEvent[]): Map<string, FightRecording> {
  const roster = rosterOf(campaign);
  const recordings = new Map<string, FightRecording & { steps: HasType[][]; by: (string | undefined)[] }>();
  for (const event of events) {
    if (event.type === "fightStepped") {
      recordings.get(event.fightId)?.steps.push(event.events);
      recordings.get(event.fightId)?.by.push(event.by);
    }
    if (event.type !== "fightBegan") continue;
    const setup = event.setup as Pick<BattleState, "units">;
    const units = setup.units.map((unit) => asKnownToday(unit, roster.get(unit.id)));
    recordings.set(event.fight.id, { ruleset: rulesetOf(event.fight), setup: { ...setup, units }, steps: [], by: [] });
  }
  return recordings;
}

/** Whether each fight's set-up and steps fit the schemas of its own ruleset. */
export function areFightsWellShaped(events: readonly CampaignEvent[]): boolean {
  const rulesets = new Map<string, ServerRuleset>();
  return events.every((event) => {
    if (event.type === "fightStepped") {
      const schema = rulesets.get(event.fightId)?.event;
      return schema && event.events.every((step) => z.validate(schema, step));
    }
    if (event.type !== "fightBegan") return true;
    const ruleset = (isEpisode(event.fight) ? findModule : findRuleset)(event.fight.rulesetId);
    if (ruleset) rulesets.set(event.fight.id, ruleset);
    return ruleset && z.validate(ruleset.setup, event.setup);
  });
}

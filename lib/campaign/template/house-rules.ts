import { BATTLE_RULES, withRuleChanges } from "@/lib/rulesets/time-conquistadors/battle-rules";
import { FIRST_ROMAN_ARMY, LAST_ROMAN_ARMY } from "@/lib/rulesets/time-conquistadors/forces";
import type { HouseRuleChanges, HouseRules, Recovery } from "../schemas";
import { CAMPAIGN_OPTIONS } from "./options";

/** Tuned by `npm run tune`: see docs/balance.md before changing one. */
export const HOUSE_RULES: HouseRules = {
  ...BATTLE_RULES,
  ...CAMPAIGN_OPTIONS.standard,
  stocks: { fuel: 34, smallArms: 260, tankShells: 100, artilleryShells: 160 },
  shock: [2, 2, 2, 2, 1, 1, 1],
  firstRomanArmy: { ...FIRST_ROMAN_ARMY, cohort: 5, veterans: 1, auxiliaries: 4, cavalry: 3 },
  lastRomanArmy: { ...LAST_ROMAN_ARMY, cohort: 5, auxiliaries: 4, cavalry: 3 },
};

/** TC-19. */
export function recoveryRates(rules: HouseRules): Recovery {
  return { ancient: rules.ancientRecovery, modern: rules.modernRecovery, vehicle: rules.vehicleRecovery };
}

export function withHouseRules(rules: HouseRules, changes: HouseRuleChanges = {}): HouseRules {
  return {
    ...withRuleChanges(rules, changes),
    firstRomanArmy: { ...rules.firstRomanArmy, ...changes.firstRomanArmy },
    lastRomanArmy: { ...rules.lastRomanArmy, ...changes.lastRomanArmy },
  };
}

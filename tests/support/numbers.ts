import type { HouseRuleChanges } from "@/lib/campaign/schemas";
import { FIRST_ROMAN_ARMY, LAST_ROMAN_ARMY } from "@/lib/rulesets/time-conquistadors/forces";
import { BATTLE_RULES } from "@/lib/rulesets/time-conquistadors/tables";

/** Tests of the rules work with these round numbers, so that tuning the defaults does not change their sums. */
export function withRoundNumbers(rules: HouseRuleChanges = {}): HouseRuleChanges {
  return {
    shock: BATTLE_RULES.shock,
    townsToWin: 4,
    headStart: 0,
    cohortsPerRomanWin: 0,
    ...rules,
    stocks: { ...BATTLE_RULES.stocks, ...rules.stocks },
    firstRomanArmy: { ...FIRST_ROMAN_ARMY, ...rules.firstRomanArmy },
    lastRomanArmy: { ...LAST_ROMAN_ARMY, ...rules.lastRomanArmy },
  };
}

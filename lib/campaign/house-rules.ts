import { numberSetting, type Settings } from "@/lib/battle/settings";
import { BATTLE_RULES, type BattleRules, withRuleChanges } from "@/lib/rulesets/time-conquistadors/battle-rules";
import { FIRST_ROMAN_ARMY, LAST_ROMAN_ARMY, type RomanArmy } from "@/lib/rulesets/time-conquistadors/forces";
import { LIMITS } from "@/lib/util/limits";
import type { Recovery } from "./campaign";
import type { HouseRuleChanges } from "./commands";

export interface CampaignOptions {
  shockFades: "byBattle" | "byUse";
  recruitsPerWin: number;
  cohortsPerRomanWin: number;
  defectionDraw: number;
  defectionDrawMost: number;
  defectorsMost: number;
  ancientRecovery: number;
  modernRecovery: number;
  vehicleRecovery: number;
  map: boolean;
  townsToWin: number;
  kmPerFuel: number;
  headStart: number;
  battles: number;
  daysToFirstBattle: number;
  daysBetweenBattles: number;
}

export interface HouseRules extends BattleRules, CampaignOptions {
  firstRomanArmy: RomanArmy;
  lastRomanArmy: RomanArmy;
}

/** No unit is stronger than this, so recovering this many is recovering all. */
export const ALL_HITS = LIMITS.factor;

/** Six types at this many still fit in one army. */
export const MOST_OF_A_ROMAN_TYPE = 16;

/** Tuned by `npm run tune`: see docs/balance.md before changing one. */
export const HOUSE_RULES: HouseRules = {
  ...BATTLE_RULES,
  shockFades: "byBattle",
  stocks: { fuel: 34, smallArms: 260, tankShells: 100, artilleryShells: 160 },
  shock: [2, 2, 2, 2, 1, 1, 1],
  firstRomanArmy: { ...FIRST_ROMAN_ARMY, cohort: 5, veterans: 1, auxiliaries: 4, cavalry: 3 },
  lastRomanArmy: { ...LAST_ROMAN_ARMY, cohort: 5, auxiliaries: 4, cavalry: 3 },
  recruitsPerWin: 1,
  cohortsPerRomanWin: 4,
  defectionDraw: 4,
  defectionDrawMost: 7,
  defectorsMost: 2,
  ancientRecovery: ALL_HITS,
  modernRecovery: 1,
  vehicleRecovery: 0,
  map: true,
  townsToWin: 5,
  kmPerFuel: 25,
  headStart: 19,
  battles: 7,
  daysToFirstBattle: 2,
  daysBetweenBattles: 14,
};

export const CAMPAIGN_SETTINGS: Settings<CampaignOptions> = {
  shockFades: {
    kind: "choice",
    group: "Shock",
    label: "Shock fades",
    options: { byBattle: "With every battle", byUse: "With each battle a class is used in" },
  },
  recruitsPerWin: numberSetting("Recruits", "Local units offered for a win", 0, 10),
  cohortsPerRomanWin: numberSetting("Recruits", "Cohorts that a win adds to Rome’s armies", 0, 10),
  defectionDraw: numberSetting(
    "Recruits",
    "Counters in a defection draw",
    0,
    LIMITS.draw,
    "plus one for each win in a row",
  ),
  defectionDrawMost: numberSetting("Recruits", "Largest defection draw", 1, LIMITS.draw),
  defectorsMost: numberSetting("Recruits", "Most defectors from a battle", 0, LIMITS.army),
  ancientRecovery: numberSetting(
    "Recovery",
    "Hits that ancient units recover",
    0,
    ALL_HITS,
    `${ALL_HITS} heals any unit fully`,
  ),
  modernRecovery: numberSetting("Recovery", "Hits that 1938 units recover", 0, ALL_HITS),
  vehicleRecovery: numberSetting("Recovery", "Hits that vehicles recover", 0, ALL_HITS),
  map: {
    kind: "switch",
    group: "The map",
    label: "Play on the map",
    hint: "without it there are no marches, and whoever wins more battles wins",
  },
  townsToWin: numberSetting("The map", "Towns that the Republic needs", 1, LIMITS.towns),
  kmPerFuel: numberSetting("The map", "Kilometres a vehicle marches on 1 fuel", 1, 1000),
  headStart: numberSetting("The map", "Rome’s head start at the landing", 0, 21, "inches further forward"),
  battles: numberSetting("Calendar", "Battles in the campaign", 1, LIMITS.battles),
  daysToFirstBattle: numberSetting("Calendar", "Days to the first battle", 0, 365),
  daysBetweenBattles: numberSetting("Calendar", "Days between battles", 0, 365),
};

/** TC-19. */
export function recoveryUnder(rules: HouseRules): Recovery {
  return { ancient: rules.ancientRecovery, modern: rules.modernRecovery, vehicle: rules.vehicleRecovery };
}

export function withHouseRules(rules: HouseRules, changes: HouseRuleChanges = {}): HouseRules {
  return {
    ...withRuleChanges(rules, changes),
    firstRomanArmy: { ...rules.firstRomanArmy, ...changes.firstRomanArmy },
    lastRomanArmy: { ...rules.lastRomanArmy, ...changes.lastRomanArmy },
  };
}

import type { HouseRuleChanges } from "./commands";
import { HOUSE_RULES, type HouseRules, withHouseRules } from "./house-rules";

/** How hard the campaign is for the Republic. They leave the cargo alone, so that one can be adopted at any time. */
export const PRESETS = {
  easier: {
    name: "Easier",
    changes: { headStart: 12, townsToWin: 4, cohortsPerRomanWin: 1, firstRomanArmy: { cohort: 4 } },
  },
  standard: { name: "Standard", changes: {} },
  harder: { name: "Harder", changes: { lastRomanArmy: { cohort: 6, veterans: 3 } } },
} satisfies Record<string, { name: string; changes: HouseRuleChanges }>;

export type Preset = keyof typeof PRESETS;

export function presetRules(preset: Preset): HouseRules {
  return withHouseRules(HOUSE_RULES, PRESETS[preset].changes);
}

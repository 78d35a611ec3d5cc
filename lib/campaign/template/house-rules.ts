import { cellAt } from "@/lib/battle/sheet";
import { FIRST_ROMAN_ARMY, LAST_ROMAN_ARMY } from "@/lib/rulesets/time-conquistadors/forces";
import { BATTLE_RULES, withRuleChanges } from "@/lib/rulesets/time-conquistadors/tables";
import type { HouseRuleChanges, HouseRules, Recovery } from "../schemas";
import { CAMPAIGN_OPTIONS } from "./options";

/** Tuned by `npm run tune`: see docs/developers/balance.md before changing one. */
export const HOUSE_RULES: HouseRules = {
  ...BATTLE_RULES,
  ...CAMPAIGN_OPTIONS.standard,
  stocks: { fuel: 70, smallArms: 210, tankShells: 75, artilleryShells: 105 },
  shock: [3, 2, 2, 1, 1, 1, 1],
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

/** A change to Rome's lists, or to the towns needed, puts that rule in force, unless the same change says otherwise. */
export function withImpliedRules(changes: HouseRuleChanges = {}): HouseRuleChanges {
  const isListed = (changes.firstRomanArmy ?? changes.lastRomanArmy ?? changes.cohortsPerRomanWin) !== undefined;
  return {
    ...(isListed && { romanArmy: "lists" }),
    ...(changes.townsToWin !== undefined && { victory: "towns" }),
    ...changes,
  };
}

/** With no missions either, nothing is left but what the author describes. */
export const AUTHORS_RULES = {
  secretOrders: false,
  storyEvents: false,
  townYields: false,
  honours: false,
} satisfies HouseRuleChanges;

/** How hard the campaign is for the Republic. They leave the cargo alone, so that one can be adopted at any time. */
export const PRESETS = {
  easier: {
    name: "Easier",
    changes: {
      firstBudget: 30,
      lastBudget: 30,
      budgetPerRomanWin: 0,
      cohortsPerRomanWin: 1,
      firstRomanArmy: { cohort: 4 },
    },
  },
  standard: { name: "Standard", changes: {} },
  harder: { name: "Harder", changes: { lastBudget: 70, lastRomanArmy: { cohort: 6, veterans: 3 } } },
} satisfies Record<string, { name: string; changes: HouseRuleChanges }>;

export type Preset = keyof typeof PRESETS;

export function presetRules(preset: Preset): HouseRules {
  return withHouseRules(HOUSE_RULES, PRESETS[preset].changes);
}

function valuesIn(changes: object, within = ""): [path: string, value: number][] {
  return Object.entries(changes).flatMap(([key, value]): [string, number][] =>
    typeof value === "number" ? [[within + key, value]] : valuesIn(value, `${within}${key}.`),
  );
}

/** What choosing a preset sets, by dotted path: its own values, and the standard for any that another preset set. */
export function presetValues(preset: Preset, shown: (path: string) => number): Map<string, number> {
  const others = Object.values(PRESETS)
    .flatMap(({ changes }) => valuesIn(changes))
    .filter(([path, value]) => shown(path) === value)
    .map(([path]): [string, number] => [path, Number(cellAt(HOUSE_RULES, path))]);
  return new Map([...others, ...valuesIn(PRESETS[preset].changes)]);
}

import { cellAt } from "@/lib/battle/sheet";
import type { HouseRuleChanges, HouseRules } from "../schemas";
import { HOUSE_RULES, withHouseRules } from "./house-rules";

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

function valuesIn(changes: object, within = ""): [path: string, value: number][] {
  return Object.entries(changes).flatMap(([key, value]): [string, number][] =>
    typeof value === "number" ? [[within + key, value]] : valuesIn(value, `${within}${key}.`),
  );
}

/** What choosing a preset sets, by dotted path: its own figures, and the standard for any that another preset set. */
export function presetValues(preset: Preset, shown: (path: string) => number): Map<string, number> {
  const others = Object.values(PRESETS)
    .flatMap(({ changes }) => valuesIn(changes))
    .filter(([path, value]) => shown(path) === value)
    .map(([path]): [string, number] => [path, Number(cellAt(HOUSE_RULES, path))]);
  return new Map([...others, ...valuesIn(PRESETS[preset].changes)]);
}

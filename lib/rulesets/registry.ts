import type { AnyRuleset } from "@/lib/battle/ruleset";
import { antares } from "./antares/ruleset";
import { ants } from "./ants/ruleset";
import type { Module } from "./module/ruleset";
import { timeConquistadors } from "./time-conquistadors/ruleset";
import { tusk } from "./tusk/ruleset";
import { warmaster } from "./warmaster/ruleset";

export const MODULES: readonly Module[] = [
  // One line a game, in the order that the home page shows them.
  ants,
  tusk,
  warmaster,
  antares,
];

export const RULESETS: readonly AnyRuleset[] = [timeConquistadors, ...MODULES];

export function findRuleset(id: string): AnyRuleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}

export function findModule(id: string): Module | undefined {
  return MODULES.find((ruleset) => ruleset.id === id);
}

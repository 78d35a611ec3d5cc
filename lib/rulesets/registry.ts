import type { AnyRuleset } from "@/lib/battle/ruleset";
import { timeConquistadors } from "./time-conquistadors/ruleset";

export const RULESETS: readonly AnyRuleset[] = [timeConquistadors];

export function findRuleset(id: string): AnyRuleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}

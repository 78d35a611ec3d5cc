import type { ServerModule } from "@/lib/battle/module/server-module";
import type { ServerRuleset } from "@/lib/battle/server-ruleset";
import { antares } from "./antares/server";
import { ants } from "./ants/server";
import { timeConquistadors } from "./time-conquistadors/server";
import { tusk } from "./tusk/server";
import { warmaster } from "./warmaster/server";

export const MODULES: readonly ServerModule[] = [
  // One line a game, in the order that the home page shows them.
  ants,
  tusk,
  warmaster,
  antares,
];

export const RULESETS: readonly ServerRuleset[] = [timeConquistadors, ...MODULES];

export function findRuleset(id: string): ServerRuleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}

export function findModule(id: string): ServerModule | undefined {
  return MODULES.find((ruleset) => ruleset.id === id);
}

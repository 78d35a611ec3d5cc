import { serverModule } from "@/lib/battle/module/server-module";
import { ACTIONS } from "./actions";
import { random, standard } from "./bots/bots";
import { QUESTIONS } from "./questions";
import { ruleset } from "./ruleset";
import { antaresEvent, storedBattle } from "./schemas";

export const antares = serverModule(ruleset, {
  actions: ACTIONS,
  battle: storedBattle,
  event: antaresEvent,
  apiFields: { battle: ["stage"], unit: ["troops", "raised", "models", "served", "inexperienced", "pins", "order"] },
  odds: QUESTIONS,
  bots: { standard, random },
});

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
  apiFields: ["stage"],
  odds: QUESTIONS,
  bots: { standard, random },
});

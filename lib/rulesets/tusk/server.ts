import { serverModule } from "@/lib/battle/module/server-module";
import { ACTIONS } from "./actions";
import { random, standard } from "./bots/bots";
import { QUESTIONS } from "./questions";
import { ruleset } from "./ruleset";
import { storedBattle, tuskEvent } from "./schemas";

export const tusk = serverModule(ruleset, {
  actions: ACTIONS,
  battle: storedBattle,
  event: tuskEvent,
  apiFields: {
    battle: ["phase", "points", "fires", "firesRolled", "marked", "carrying", "tasks", "scents"],
    unit: [
      "kind",
      "type",
      "hits",
      "strength",
      "missiles",
      "endless",
      "repellent",
      "attacked",
      "repellentTested",
      "size",
      "caste",
      "traits",
      "dead",
      "baited",
      "stunnedUntil",
      "reaction",
      "suffered",
      "control",
    ],
  },
  odds: QUESTIONS,
  bots: { standard, random },
});

import { serverModule } from "@/lib/battle/module/server-module";
import { ACTIONS } from "./actions";
import { random } from "./bots/random";
import { standard } from "./bots/standard";
import { QUESTIONS } from "./questions";
import { ruleset } from "./ruleset";
import { storedBattle, warmasterEvent } from "./schemas";

export const warmaster = serverModule(ruleset, {
  actions: ACTIONS,
  battle: storedBattle,
  event: warmasterEvent,
  apiFields: {
    battle: ["commanders", "active", "phase", "pending"],
    unit: [
      "arm",
      "traits",
      "attack",
      "range",
      "shots",
      "save",
      "points",
      "allied",
      "hits",
      "confusedUntil",
      "foes",
      "impetus",
      "hasFought",
      "movedUnder",
      "done",
    ],
  },
  otherUnitIds: ({ units }) => units.flatMap(({ foes }) => foes),
  odds: QUESTIONS,
  bots: { standard, random },
});

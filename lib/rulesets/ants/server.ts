import { serverModule } from "@/lib/battle/module/server-module";
import { ACTIONS } from "./actions";
import { deploy, random, standard } from "./bots/bots";
import { QUESTIONS } from "./questions";
import { ruleset } from "./ruleset";
import { antsEvent, storedBattle } from "./schemas";

export const ants = serverModule(ruleset, {
  actions: ACTIONS,
  battle: storedBattle,
  event: antsEvent,
  apiFields: { battle: ["phase", "young"], unit: ["kind", "insects", "place", "mark", "front", "carrying", "acted"] },
  otherUnitIds: ({ units }) => units.flatMap(({ front }) => front ?? []),
  odds: QUESTIONS,
  bots: { standard, random, deploy },
});

import { z } from "zod";
import { storedModuleBattle } from "@/lib/battle/module/schemas";
import { serverModule } from "@/lib/battle/module/server-module";
import { ACTIONS } from "./actions";
import { random, standard } from "./bots/bots";
import { QUESTIONS } from "./questions";
import { ruleset } from "./ruleset";

export const tusk = serverModule(ruleset, {
  actions: ACTIONS,
  battle: storedModuleBattle as never,
  event: z.looseObject({
    type: z.enum([
      "antArrived",
      "attacked",
      "baitTaken",
      "chained",
      "controlled",
      "crossed",
      "dropped",
      "fireLit",
      "firesRolled",
      "hit",
      "ignored",
      "moved",
      "phaseBegan",
      "pointsRolled",
      "pointsSpent",
      "reached",
      "reacted",
      "repellentTested",
      "scented",
      "struck",
      "stunned",
      "taskDone",
      "taskSet",
      "unharmed",
      "unitSet",
    ]),
  }) as never,
  apiFields: ["phase", "points", "fires", "firesRolled", "marked", "carrying", "tasks", "scents"],
  odds: QUESTIONS,
  bots: { standard, random },
});

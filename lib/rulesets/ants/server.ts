import { z } from "zod";
import { storedModuleBattle } from "@/lib/battle/module/schemas";
import { serverModule } from "@/lib/battle/module/server-module";
import { ACTIONS } from "./actions";
import { deploy, random, standard } from "./bots/bots";
import { QUESTIONS } from "./questions";
import { ruleset } from "./ruleset";

export const ants = serverModule(ruleset, {
  actions: ACTIONS,
  battle: storedModuleBattle as never,
  event: z.looseObject({
    type: z.enum([
      "baseSet",
      "charged",
      "dropped",
      "entered",
      "faced",
      "fled",
      "harmed",
      "left",
      "marked",
      "moved",
      "phaseBegan",
      "pickedUp",
      "roundBegan",
      "squirted",
    ]),
  }) as never,
  apiFields: ["phase", "young"],
  odds: QUESTIONS,
  bots: { standard, random, deploy },
});

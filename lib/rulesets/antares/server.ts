import { z } from "zod";
import { storedModuleBattle } from "@/lib/battle/module/schemas";
import { serverModule } from "@/lib/battle/module/server-module";
import { ACTIONS } from "./actions";
import { random, standard } from "./bots/bots";
import { QUESTIONS } from "./questions";
import { ruleset } from "./ruleset";

export const antares = serverModule(ruleset, {
  actions: ACTIONS,
  battle: storedModuleBattle as never,
  event: z.looseObject({
    type: z.enum([
      "aimed",
      "breakTested",
      "criticalChosen",
      "drawn",
      "fell",
      "heldFire",
      "ordered",
      "pinsSet",
      "resisted",
      "shot",
      "squadSet",
      "stageSet",
      "toughTried",
      "turnBegan",
    ]),
  }) as never,
  apiFields: ["stage"],
  odds: QUESTIONS,
  bots: { standard, random },
});

import { z } from "zod";
import { storedModuleBattle } from "@/lib/battle/module/schemas";
import { serverModule } from "@/lib/battle/module/server-module";
import { ACTIONS } from "./actions";
import { random } from "./bots/random";
import { standard } from "./bots/standard";
import { QUESTIONS } from "./questions";
import { ruleset } from "./ruleset";

export const warmaster = serverModule(ruleset, {
  actions: ACTIONS,
  battle: storedModuleBattle as never,
  event: z.looseObject({
    type: z.enum([
      "actedAlone",
      "asked",
      "blundered",
      "briefed",
      "charged",
      "checked",
      "confused",
      "drivenBack",
      "evaded",
      "fought",
      "heldUp",
      "hurt",
      "joined",
      "locked",
      "lostTouch",
      "moved",
      "orderFailed",
      "parted",
      "phaseBegan",
      "portentsRead",
      "pursued",
      "retreated",
      "rode",
      "shakenOff",
      "shot",
      "steadied",
      "stoodFirm",
      "unitSet",
    ]),
  }) as never,
  apiFields: ["commanders", "active", "phase", "pending"],
  odds: QUESTIONS,
  bots: { standard, random },
});

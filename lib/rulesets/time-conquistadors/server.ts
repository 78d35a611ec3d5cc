import { pick } from "es-toolkit";
import { serverRuleset } from "@/lib/battle/server-ruleset";
import { baseOf } from "@/lib/table/field";
import { recordOf } from "@/lib/util/lists";
import { ACTIONS } from "./actions";
import { type Battle, begin } from "./battle";
import { BOTS } from "./bots/bots";
import { SCENARIO_IDS } from "./constants";
import { QUESTIONS } from "./questions";
import { battleReference } from "./reference";
import { ruleset } from "./ruleset";
import { battleEvent, requestSchema, type Setup, storedSetup } from "./schemas";
import { setUpOneOff } from "./set-up";

function toApi(battle: Battle): object {
  return {
    ...pick(battle, [
      "rules",
      "attacker",
      "turn",
      "phase",
      "bags",
      "stocks",
      "shock",
      "weaponsUsed",
      "spending",
      "outcome",
      "screen",
    ]),
    units: battle.units.map((unit) =>
      pick(unit, ["id", "name", "side", "profile", "hits", "fate", "moved", "fired", "hasFoughtMelee"]),
    ),
    contacts: battle.contacts.map((contact) =>
      pick(contact, ["attackerId", "defenderId", "flank", "rounds", "foughtThisTurn"]),
    ),
  };
}

export const timeConquistadors = serverRuleset(ruleset, {
  request: requestSchema,
  setUp: setUpOneOff,
  readyBattles: recordOf(SCENARIO_IDS, (scenario) => () => begin(setUpOneOff({ scenario, onScreen: {} }) as Setup)),
  actions: ACTIONS,
  actionName: "TimeConquistadorsAction",
  event: battleEvent,
  setup: storedSetup,
  toApi,
  assertSound({ screen, units }) {
    for (const { id, fate } of units) if (screen && fate === "standing") baseOf(screen, id);
  },
  reference: (battle) => ({ chapters: battleReference(battle), tables: [] }),
  odds: QUESTIONS,
  bots: BOTS,
});

import { SCREEN_SUMMARIES } from "@/lib/battle/on-screen";
import type { Ruleset } from "@/lib/battle/ruleset";
import { recordOf } from "@/lib/util/lists";
import { type Battle, begin, type Setup } from "./battle";
import { actors } from "./decide";
import { setUpOneOff } from "./deployment";
import { ENGINE } from "./engine";
import type { BattleEvent } from "./events";
import { QUESTIONS } from "./questions";
import { report } from "./report";
import { SCENARIO_IDS } from "./scenarios";
import { type Action, actionSchema, type BattleRequest, requestSchema } from "./schemas";
import { VERDICTS } from "./sides";

const SUMMARIES: Record<Action["type"], string> = {
  ...SCREEN_SUMMARIES,
  endPhase: "the end of the phase",
  move: "the moves",
  takeBackMove: "the taking back of a move",
  charge: "the charge",
  shoot: "the shot",
  fight: "the melee",
  concede: "the concession",
  declare: "the declared result",
  setUnit: "the hits set by hand",
  setBag: "the counters set by hand",
  setPhase: "the phase set by hand",
  separate: "the parting of the melee",
};

export const timeConquistadors: Ruleset<Battle, BattleRequest, Setup, Action, BattleEvent> = {
  id: "time-conquistadors",
  name: "Time Conquistadors",
  ...ENGINE,
  request: requestSchema,
  action: actionSchema,
  odds: QUESTIONS,
  screen: {
    ...ENGINE.screen,
    scenarios: recordOf(SCENARIO_IDS, (scenario) => () => setUpOneOff({ scenario, onScreen: {} }) as Setup),
  },
  setUp: setUpOneOff,
  begin,
  actors,
  report,
  summarise: (action) => SUMMARIES[action.type],
  progress: ({ outcome, turn }) => (outcome ? VERDICTS[outcome.winner] : `Turn ${turn}`),
};

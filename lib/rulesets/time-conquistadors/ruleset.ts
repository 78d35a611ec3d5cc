import type { Ruleset } from "@/lib/battle/ruleset";
import { type Battle, begin, type Setup } from "./battle";
import { actors, decide } from "./decide";
import { setUpOneOff } from "./deployment";
import { type BattleEvent, evolve } from "./events";
import { ODDS } from "./odds";
import { report } from "./report";
import { type Action, actionSchema, type BattleRequest, requestSchema } from "./schemas";
import { SIDES, VERDICTS } from "./sides";

const SUMMARIES: Record<Action["type"], string> = {
  endPhase: "the end of the phase",
  move: "the moves",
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
  sides: SIDES,
  request: requestSchema,
  action: actionSchema,
  odds: ODDS,
  setUp: setUpOneOff,
  begin,
  view: (battle) => battle,
  actors,
  decide,
  evolve,
  report,
  summarise: (action) => SUMMARIES[action.type],
  progress: ({ outcome, turn }) => (outcome ? VERDICTS[outcome.winner] : `Turn ${turn}`),
};

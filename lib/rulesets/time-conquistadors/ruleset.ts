import type { ScreenPlay } from "@/lib/battle/computer";
import { recordOf } from "@/lib/battle/lists";
import { SCREEN_SUMMARIES } from "@/lib/battle/on-screen";
import type { Ruleset } from "@/lib/battle/ruleset";
import { type Battle, begin, type Setup } from "./battle";
import { random, standard } from "./bots/bots";
import { actors, decide, sidesInPlay } from "./decide";
import { setUpOneOff } from "./deployment";
import { type BattleEvent, evolve } from "./events";
import { ODDS } from "./odds";
import { report } from "./report";
import { type Action, actionSchema, type BattleRequest, requestSchema } from "./schemas";
import { SCENARIO_IDS } from "./scenarios";
import { isOnScreen } from "./screen/measuring";
import { forced } from "./screen/play";
import { SIDES, VERDICTS } from "./sides";

const SUMMARIES: Record<Action["type"], string> = {
  ...SCREEN_SUMMARIES,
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

const SCREEN_PLAY: ScreenPlay<Battle, Setup, Action> = {
  scenarios: recordOf(SCENARIO_IDS, (scenario) => () => setUpOneOff({ scenario, onScreen: {} }) as Setup),
  screenOf: ({ screen }) => screen,
  winnerOf: ({ outcome }) => outcome?.winner,
  inPlay: sidesInPlay,
  forced: (battle) => (isOnScreen(battle) ? forced(battle) : null),
  bots: { standard, random },
};

export const timeConquistadors: Ruleset<Battle, BattleRequest, Setup, Action, BattleEvent> = {
  id: "time-conquistadors",
  name: "Time Conquistadors",
  sides: SIDES,
  request: requestSchema,
  action: actionSchema,
  odds: ODDS,
  screen: SCREEN_PLAY,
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

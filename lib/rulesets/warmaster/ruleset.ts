import { scenarioModule } from "@/lib/battle/module/module";
import { screenOnly } from "@/lib/battle/ruleset";
import { capitalised } from "@/lib/util/words";
import type { Action } from "./actions";
import { enemyOf } from "./battle";
import { fight, followUp } from "./combat";
import { check, steady } from "./command-rolls";
import { PHASES, SIDE_IDS, SIDES } from "./constants";
import { evolve } from "./events";
import { deploy, faults, lists, rosterHits } from "./forces";
import { editorFor } from "./hits";
import { condition, describe } from "./log";
import { evade, initiative } from "./movement";
import { muddle, order, portents, standingOrder } from "./orders";
import { chapters } from "./reference";
import { SCENARIOS } from "./scenarios";
import type { Battle, WarmasterEvent } from "./schemas";
import { hasNothingToDo, sidesInPlay, TABLE_RULES } from "./screen/play";
import { shoot } from "./shooting";
import { SWEDISH_COMMANDERS, SWEDISH_TROOPS, TABLES } from "./tables";
import { nextPhase, settle } from "./turn";

/** The side that owns all these units. If they are of both sides, only the GM may act. */
function ownersOf({ units }: Battle, ids: readonly string[]): string[] {
  return SIDE_IDS.filter((side) => units.every((unit) => unit.side === side || !ids.includes(unit.id)));
}

export const ruleset = scenarioModule<Battle, Action, WarmasterEvent>({
  id: "warmaster",
  name: "Warmaster Ancients",
  about: "Whole armies, one base to a unit. Every order is a gamble, and a wounded unit is one hit from the end.",
  credit:
    "The house rules, version 1.1, and the Swedish list are by Little Wars Stockholm. They build on Warmaster Ancients, by Rick Priestley.",
  sides: SIDES,
  republicSides: ["blue", "red"],
  scenarios: SCENARIOS,
  tables: TABLES,
  charts: [SWEDISH_TROOPS, SWEDISH_COMMANDERS],
  guestTable: (tables) => tables.crossing,
  onOnePage: [SWEDISH_TROOPS.title, "Romans, Celtiberians and campaign units", "Moves", "Blunders"],
  chapters,
  lists,
  faults,
  deploy,
  actions: {
    initiative: { summary: "the initiative move", play: initiative },
    order: { summary: "the order", play: order },
    march: screenOnly("the order"),
    charge: screenOnly("the order to charge"),
    standFirm: screenOnly("the choice to stand"),
    portents: { summary: "the choice about the portents", play: portents },
    evade: { summary: "the evade", play: evade, actors: ({ active }) => [enemyOf(active)] },
    standingOrder: { summary: "the standing order", play: standingOrder },
    muddle: { summary: "the confusion", play: muddle },
    shoot: { summary: "the shooting", play: shoot },
    check: { summary: "the command check", play: check, actors: (battle, { unitId }) => ownersOf(battle, [unitId]) },
    steady: { summary: "the answer", play: steady, actors: (battle, { unitIds }) => ownersOf(battle, unitIds) },
    fight: { summary: "the round of combat", play: fight },
    followUp: { summary: "the winner’s choice", play: followUp },
    nextPhase: { summary: "the end of the phase", endsPhase: true, play: nextPhase },
  },
  inPlay: sidesInPlay,
  settle: (step) => settle(step, hasNothingToDo),
  editorFor,
  evolve,
  describe,
  phaseName: ({ active, phase }) => `${capitalised(active)}: ${PHASES[phase].toLowerCase()}`,
  turnLimit: ({ tables }) => tables.rules.turns,
  condition,
  rosterHits,
  screen: TABLE_RULES,
});

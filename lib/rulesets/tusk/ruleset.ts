import { scenarioModule } from "@/lib/battle/module/module";
import { screenOnly } from "@/lib/battle/ruleset";
import type { Action } from "./actions";
import { inPlay } from "./battle";
import { PHASES, SIDES } from "./constants";
import { control } from "./control";
import { correction } from "./correction";
import { evolve } from "./events";
import { burn, lightFire, spread } from "./fire";
import { deploy, faults, lists } from "./forces";
import { hitsHome } from "./harm";
import { actionPoints, attack, move, stamp } from "./hunting";
import { throwMissile } from "./missiles";
import { cross } from "./obstacles";
import { react, rest, within } from "./reactions";
import { reference } from "./reference";
import { SCENARIOS } from "./scenarios";
import type { Battle, TuskEvent } from "./schemas";
import { SCREEN } from "./screen/play";
import { fallShort, strike } from "./strikes";
import { TABLES } from "./tables";
import { condition, tell } from "./tell";
import { nextPhase, placeAnt, settle } from "./turn";
import { bringOut, reach } from "./victory";

export const ruleset = scenarioModule<Battle, Action, TuskEvent>({
  id: "tusk",
  name: "When Ants Attack",
  about:
    "A hunting party against giant ants that run themselves. Kill one, and its scent brings the rest. It plays well alone.",
  credit: "When Ants Attack!!! is by impworks. It is a supplement for Tusk, by Matthew Hartley.",
  sides: SIDES,
  republicSides: ["humans"],
  scenarios: SCENARIOS,
  tables: TABLES,
  charts: [],
  onOnePage: [
    ...TABLES.sheets.map(({ title }) => title).filter((title) => title.startsWith("Reactions")),
    "Sizes of ant",
    "Castes and stages",
    "The party",
  ],
  guestTable: (tables) => tables.crossing,
  chapters: reference,
  lists,
  faults,
  budget: (side, _scenario, tables) => (side === "humans" ? tables.rules.budget : null),
  deploy,
  actions: {
    actionPoints: { summary: "the roll for action points", play: actionPoints },
    move: { summary: "the move", play: move },
    stamp: { summary: "the jump", play: stamp },
    attack: { summary: "the attack", play: attack },
    throw: { summary: "the throw", play: throwMissile },
    aim: screenOnly("the throw"),
    lightFire: { summary: "lighting the fire", play: lightFire },
    control: { summary: "taking control", play: control },
    reach: { summary: "taking it along", play: reach },
    bringOut: { summary: "the escape", play: bringOut },
    spread: { summary: "the roll for the fires", play: spread },
    burn: { summary: "the burning", play: burn },
    react: { summary: "the reaction", play: react },
    rest: { summary: "the undisturbed ants’ reactions", play: rest },
    within: { summary: "the scent", play: within },
    strike: { summary: "the ant’s attack", play: strike },
    fallShort: { summary: "the ant falling short", play: fallShort },
    cross: { summary: "the crossing", play: cross },
    placeAnt: { summary: "placing the new ant", play: placeAnt },
    nextPhase: { summary: "the end of the phase", play: nextPhase },
    playOn: screenOnly("the latest rolls"),
  },
  inPlay,
  settle,
  editorFor: correction,
  evolve,
  describe: tell,
  phaseName: ({ phase }) => PHASES[phase],
  turnLimit: ({ tables }) => tables.rules.turns,
  condition,
  hitsHome,
  screen: SCREEN,
});

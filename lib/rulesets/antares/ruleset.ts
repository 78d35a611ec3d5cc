import { scenarioModule } from "@/lib/battle/module/module";
import type { Action } from "./actions";
import { inPlay, STAGE_NAMES } from "./battle";
import { remove, resist, tough } from "./casualties";
import { SIDE_IDS, SIDES } from "./constants";
import { correction } from "./correction";
import { evolve } from "./events";
import { deploy, faults, hitsHome, lists } from "./forces";
import { breakTest } from "./morale";
import { reference } from "./reference";
import { SCENARIOS } from "./scenarios";
import type { AntaresEvent, Battle } from "./schemas";
import { SCREEN } from "./screen/play";
import { critical, holdFire, shoot } from "./shooting";
import { TABLES } from "./tables";
import { condition, tell } from "./tell";
import { countObjectives, draw, settle, statedOrder } from "./turn";

export const ruleset = scenarioModule<Battle, Action, AntaresEvent>({
  id: "antares",
  name: "Antares Heroic Edition",
  about: "A far-future firefight. Orders come out of a bag, squads mix their weapons, and massed fire is deadly.",
  credit:
    "The Heroic Edition’s shooting is by Antares Nexus. It builds on Beyond the Gates of Antares, by Rick Priestley and Warlord Games.",
  sides: SIDES,
  republicSides: SIDE_IDS,
  scenarios: SCENARIOS,
  tables: TABLES,
  charts: [],
  guestTable: (tables) => tables.crossing,
  onOnePage: ["Weapons", "Troops", "Points", "Rules"],
  chapters: reference,
  lists,
  faults,
  budget: (_side, _scenario, tables) => tables.points.army,
  deploy,
  actions: {
    draw: { summary: "the draw", play: draw },
    order: { summary: "the order", play: statedOrder },
    holdFire: { summary: "holding fire", play: holdFire },
    shoot: { summary: "the volley", play: shoot },
    critical: { summary: "the choice of critical", play: critical },
    resist: { summary: "the Res tests", play: resist },
    tough: { summary: "the Tough re-roll", play: tough },
    remove: { summary: "the casualties", play: remove },
    breakTest: { summary: "the break test", play: breakTest },
    countObjectives: { summary: "the count of objectives", play: countObjectives },
  },
  inPlay,
  settle,
  editorFor: correction,
  evolve,
  describe: tell,
  phaseName: ({ stage }) => STAGE_NAMES[stage.at],
  turnLimit: ({ tables }) => tables.rules.turns,
  condition,
  hitsHome,
  screen: SCREEN,
});

import { scenarioModule, unitEditor, type UnitEditor } from "@/lib/battle/module/module";
import { choiceField, fields, intField } from "@/lib/battle/sheet";
import { recordOf } from "@/lib/util/lists";
import { againstRule } from "@/lib/util/refusal";
import { capitalised } from "@/lib/util/words";
import type { Action } from "./actions";
import { diceInBag, inPlay, setStage, STAGE_NAMES } from "./battle";
import { remove, resist, tough } from "./casualties";
import { ORDERS, SIDE_IDS, SIDES } from "./constants";
import { evolve } from "./events";
import { deploy, faults, lists, rosterHits } from "./forces";
import { condition, describe } from "./log";
import { chapters } from "./reference";
import { SCENARIOS } from "./scenarios";
import type { AntaresEvent, Battle, Squad } from "./schemas";
import { TABLE_RULES } from "./screen/play";
import { critical, holdFire, shoot } from "./shooting";
import { TABLES } from "./tables";
import { breakTest, countObjectives, draw, settle, tabletopOrder } from "./turn";

function editorFor(_: Battle, squad: Squad): UnitEditor<Battle, AntaresEvent> {
  const sheet = fields(squad.name, "Models come off from the last, and back from the first.", {
    models: [intField("Models", 0, squad.raised.length), squad.models.length],
    pins: [intField("Pins", 0, Math.max(30, squad.pins)), squad.pins],
    order: [choiceField("Order", { none: "None yet", ...recordOf(ORDERS, capitalised) }), squad.order ?? "none"],
  });
  return unitEditor(sheet, (step, { models, pins, order }) => {
    const { stage } = step.battle;
    if ("targetId" in stage || "unitId" in stage) return againstRule("AT-9", "Finish this unit’s shooting first.");
    const standing = squad.models.map(({ id }) => id);
    const fallen = squad.raised.map(({ id }) => id).filter((id) => !standing.includes(id));
    const modelIds = [...standing, ...fallen].slice(0, models);
    step.emit({ type: "squadSet", unitId: squad.id, modelIds, pins, order: order === "none" ? null : order });
    if (stage.at === "order" && diceInBag(step.battle, stage.side) === 0) setStage(step, { at: "draw" });
  });
}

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
  chapters,
  lists,
  faults,
  budget: (_side, _scenario, tables) => tables.points.army,
  deploy,
  actions: {
    draw: { summary: "the draw", play: draw },
    order: { summary: "the order", play: tabletopOrder },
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
  editorFor,
  evolve,
  describe,
  phaseName: ({ stage }) => STAGE_NAMES[stage.at],
  turnLimit: ({ tables }) => tables.rules.turns,
  condition,
  rosterHits,
  screen: TABLE_RULES,
});

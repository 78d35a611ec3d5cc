import { scenarioModule, unitEditor, type UnitEditor } from "@/lib/battle/module/module";
import { screenOnly } from "@/lib/battle/ruleset";
import { fields, intField, switchField } from "@/lib/battle/sheet";
import type { Action } from "./actions";
import { cross, fallShort, react, reactUndisturbed, resolveScent, strike } from "./ant-actions";
import { inPlay } from "./battle";
import { burn, lightFire, spreadFires, throwMissile } from "./bombs-and-fire";
import { PHASES, SIDES } from "./constants";
import { evolve } from "./events";
import { deploy, faults, lists, rosterHits } from "./forces";
import { condition, describe } from "./log";
import { attack, control, move, rollActionPoints, stamp } from "./party-actions";
import { chapters } from "./reference";
import { SCENARIOS } from "./scenarios";
import type { Battle, TuskEvent, Unit } from "./schemas";
import { TABLE_RULES } from "./screen/play";
import { TABLES } from "./tables";
import { nextPhase, placeAnt, settle } from "./turn";
import { bringOut, takePrize } from "./victory";

function editorFor({ turn }: Battle, unit: Unit): UnitEditor<Battle, TuskEvent> {
  if (unit.kind === "hunter") {
    const sheet = fields(unit.name, `It is dead at ${unit.strength}.`, {
      hits: [intField("Hits", 0, unit.strength), unit.hits],
      attacked: [switchField("Has attacked this turn"), unit.attacked],
    });
    return unitEditor(sheet, (step, values) => step.emit({ type: "unitSet", unit: { ...unit, ...values } }));
  }
  const sheet = fields(unit.name, "An ant set as dead emits no pheromone.", {
    dead: [switchField("Dead"), unit.dead],
    baited: [switchField("Has touched bait"), unit.baited],
    stunned: [intField("Turns stunned, counting this one", 0, 6), Math.max(0, unit.stunnedUntil - turn + 1)],
  });
  return unitEditor(sheet, (step, { stunned, ...values }) =>
    step.emit({ type: "unitSet", unit: { ...unit, ...values, stunnedUntil: turn + stunned - 1 } }),
  );
}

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
  chapters,
  lists,
  faults,
  budget: (side, _scenario, tables) => (side === "humans" ? tables.rules.budget : null),
  deploy,
  actions: {
    actionPoints: { summary: "the roll for action points", play: rollActionPoints },
    move: { summary: "the move", play: move },
    stamp: { summary: "the jump", play: stamp },
    attack: { summary: "the attack", play: attack },
    throw: { summary: "the throw", play: throwMissile },
    aim: screenOnly("the throw"),
    lightFire: { summary: "lighting the fire", play: lightFire },
    control: { summary: "taking control", play: control },
    reach: { summary: "taking it along", play: takePrize },
    bringOut: { summary: "the escape", play: bringOut },
    spread: { summary: "the roll for the fires", play: spreadFires },
    burn: { summary: "the burning", play: burn },
    react: { summary: "the reaction", play: react },
    rest: { summary: "the undisturbed ants’ reactions", play: reactUndisturbed },
    within: { summary: "the scent", play: resolveScent },
    strike: { summary: "the ant’s attack", play: strike },
    fallShort: { summary: "the ant falling short", play: fallShort },
    cross: { summary: "the crossing", play: cross },
    placeAnt: { summary: "placing the new ant", play: placeAnt },
    nextPhase: { summary: "the end of the phase", endsPhase: true, play: nextPhase },
    playOn: screenOnly("the latest rolls"),
  },
  inPlay,
  settle,
  editorFor,
  evolve,
  describe,
  phaseName: ({ phase }) => PHASES[phase],
  turnLimit: ({ tables }) => tables.rules.turns,
  condition,
  rosterHits,
  screen: TABLE_RULES,
});

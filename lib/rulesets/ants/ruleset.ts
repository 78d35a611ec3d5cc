import { GM, type Role } from "@/lib/battle/battle";
import { scenarioModule } from "@/lib/battle/module/module";
import type { Action } from "./actions";
import { fight, squirt } from "./attacks";
import { activeSide, turnLimit } from "./battle";
import { PROFILES, SIDES } from "./castes";
import { PHASE_NAMES } from "./constants";
import { evolve } from "./events";
import { deploy, faults, lists } from "./forces";
import { condition, describe } from "./log";
import { editorFor } from "./losses";
import { charge, drop, enter, leave, mark, pickUp } from "./movement";
import { chapters } from "./reference";
import { SCENARIOS } from "./scenarios";
import type { AntsEvent, Battle } from "./schemas";
import { TABLE_RULES } from "./screen/play";
import { TABLES } from "./tables";
import { endPhase, settle } from "./turn";

/** AN-13: a mark is the ants' secret until its base enters. */
function view(battle: Battle, role: Role): Battle {
  const { screen, units } = battle;
  // Against the computer's ants, the GM is only the termites' player.
  if (role === "ants" || (role === GM && !screen?.computer.ants)) return battle;
  const hidden = new Set(units.filter(({ place }) => place === "waiting").map(({ id }) => id));
  if (hidden.size === 0) return battle;
  return {
    ...battle,
    units: units.map((base) => (hidden.has(base.id) ? { ...base, mark: null } : base)),
    screen: screen && { ...screen, bases: screen.bases.filter(({ id }) => !hidden.has(id)) },
  };
}

export const ruleset = scenarioModule<Battle, Action, AntsEvent>({
  id: "ants",
  name: "ANTS",
  about:
    "Ants against termites, at the scale of the lawn. Workers, warriors, squirters and jaws fight to the last insect.",
  credit: "ANTS is a game by Gareth Thorne.",
  sides: SIDES,
  republicSides: ["ants", "termites"],
  scenarios: SCENARIOS,
  tables: TABLES,
  charts: [PROFILES.termites, PROFILES.ants],
  printables: { "Print counters": "/print/ant-counters" },
  chapters,
  lists,
  faults,
  deploy,
  actions: {
    endPhase: { summary: "the end of the phase", endsPhase: true, play: endPhase },
    mark: { summary: "the marks", play: mark },
    enter: { summary: "the ants’ entry", play: enter },
    leave: { summary: "the escape", play: leave },
    charge: { summary: "the charge", play: charge },
    drop: { summary: "the putting down", play: drop },
    pickUp: { summary: "the picking up", play: pickUp },
    squirt: { summary: "the squirt", play: squirt },
    fight: { summary: "the melee", play: fight },
  },
  inPlay: (battle) =>
    Object.keys(SIDES).filter((side) => (battle.screen?.deploying[0] ?? activeSide(battle) ?? side) === side),
  settle,
  editorFor,
  evolve,
  describe,
  phaseName: ({ phase }) => PHASE_NAMES[phase],
  turnLimit,
  condition,
  screen: TABLE_RULES,
  view,
});

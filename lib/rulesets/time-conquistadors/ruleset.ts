import type { ActionRules, Ruleset } from "@/lib/battle/ruleset";
import { counted } from "@/lib/util/words";
import type { OwnAction } from "./actions";
import {
  activeSide,
  type Battle,
  begin,
  emitAll,
  FATE_NAMES,
  isShooting,
  isTally,
  phaseName,
  type Unit,
  whyLost,
} from "./battle";
import { type Side, SIDE_TITLES, SIDES, VERDICTS, type Winner } from "./constants";
import { evolve } from "./events";
import { describe, describeOutcome } from "./log";
import { breakEvents, isBetweenWaves, mayEndTheBattle, setUnit } from "./losses";
import { fight, separate } from "./melee";
import { describeRetreat } from "./missions/describe";
import { objectiveEvents, setHolder, turnLimitOf } from "./missions/objectives";
import { concede } from "./missions/withdrawal";
import { charge, exit, move, takeBackMove } from "./movement";
import type { BattleEvent, Setup } from "./schemas";
import { TABLE_RULES } from "./screen/play";
import { shoot, whyCannotFire } from "./shooting";
import { carriedStores, lowStocks } from "./supply";
import { rubOut, setTally, tallyHit, tallyShot } from "./tally";
import { dismount, mount } from "./transport";
import { endPhase, fightAll, setPhase } from "./turn";
import { emitWithWave } from "./waves";

export function sidesInPlay(battle: Battle): readonly Side[] {
  const side = (battle.screen?.deploying[0] as Side | undefined) ?? activeSide(battle);
  return side ? [side] : SIDES;
}

function conditionOf({ fate, hits, transportId, exited, fixture }: Unit): string | null {
  if (fate !== "standing") return fixture ? "Destroyed" : FATE_NAMES[fate];
  return (
    [exited && "Off the table", transportId !== null && "Riding", hits > 0 && counted(hits, "hit")]
      .filter(Boolean)
      .join(", ") || null
  );
}

const gmOnly = (): readonly Side[] => [];

const oneUnit = ({ unitId }: { unitId: string }): string[] => [unitId];

const ACTION_RULES: ActionRules<Battle, OwnAction, BattleEvent> = {
  endPhase: {
    summary: "the end of the phase",
    endsPhase: true,
    play: (step, { moved, holdFire }) => emitWithWave(step, endPhase(step.battle, moved, holdFire)),
  },
  move: {
    summary: "the moves",
    unitsOrdered: ({ unitIds }) => unitIds,
    play: (step, { unitIds }) => emitAll(step, move(step.battle, unitIds)),
  },
  takeBackMove: {
    summary: "the taking back of a move",
    unitsOrdered: oneUnit,
    play: (step, { unitId }) => emitAll(step, takeBackMove(step.battle, unitId)),
  },
  charge: {
    summary: "the charge",
    unitsOrdered: ({ attackerId }) => [attackerId],
    play: (step, action) => emitAll(step, charge(step.battle, action)),
  },
  mount: {
    summary: "the mounting",
    unitsOrdered: oneUnit,
    play: (step, action) => emitAll(step, mount(step.battle, action)),
  },
  dismount: {
    summary: "the dismounting",
    unitsOrdered: oneUnit,
    play: (step, { unitId }) => emitAll(step, dismount(step.battle, unitId)),
  },
  exit: {
    summary: "the leaving of the table",
    unitsOrdered: oneUnit,
    play: (step, { unitId }) => emitAll(step, exit(step.battle, unitId)),
  },
  setHolder: {
    summary: "the change of who holds a marker",
    actors: () => SIDES,
    play: (step, { marker, side }) => emitAll(step, setHolder(step.battle, marker, side)),
  },
  shoot: {
    summary: "the shot",
    // Any of the side's units may join in.
    unitsOrdered: ({ firers }) => firers.slice(0, 1).flatMap(oneUnit),
    play: (step, action) => emitAll(step, shoot(step.battle, action, step)),
  },
  fight: { summary: "the melee", play: (step, action) => emitAll(step, fight(step.battle, action, step)) },
  fightAll: { summary: "the melees", play: (step) => emitWithWave(step, fightAll(step.battle, step)) },
  setTally: {
    summary: "the switch between the tally and guided play",
    actors: () => SIDES,
    play: (step, { tally }) => emitAll(step, setTally(step.battle, tally)),
  },
  tallyShot: {
    summary: "the shot",
    unitsOrdered: oneUnit,
    play: (step, { unitId, fire }) => emitAll(step, tallyShot(step.battle, unitId, fire)),
  },
  tallyHit: { summary: "the hit", play: (step, { unitId }) => emitAll(step, tallyHit(step.battle, unitId, false)) },
  tallyRout: { summary: "the rout", play: (step, { unitId }) => emitAll(step, tallyHit(step.battle, unitId, true)) },
  rubOut: {
    summary: "the rubbing out",
    unitsOrdered: ({ unitId, kind }) => (kind === "shot" ? [unitId] : []),
    play: (step, { unitId, kind }) => emitAll(step, rubOut(step.battle, unitId, kind)),
  },
  setUnit: {
    summary: "the hits set by hand",
    actors: gmOnly,
    play: (step, { unitId, hits, fate }) => emitAll(step, setUnit(step.battle, unitId, hits, fate)),
  },
  setBag: {
    summary: "the counters set by hand",
    actors: gmOnly,
    play: (step, { side, bag }) => step.emit({ type: "bagSet", side, bag }),
  },
  setPhase: {
    summary: "the phase set by hand",
    actors: gmOnly,
    play: (step, { turn, phase }) => emitWithWave(step, setPhase(step.battle, turn, phase)),
  },
  separate: {
    summary: "the parting of the melee",
    actors: gmOnly,
    play: (step, action) => emitAll(step, separate(step.battle, action)),
  },
};

export const ruleset: Ruleset<Battle, OwnAction, BattleEvent, Setup> = {
  id: "time-conquistadors",
  name: "Time Conquistadors",
  sides: SIDE_TITLES,
  words: {
    oneOff: "A one-off battle",
    progress: ({ outcome, turn }) => (outcome ? VERDICTS[outcome.winner] : `Turn ${turn}`),
    concession: (side: Side, battle) => describeRetreat(battle, side),
    verdict: (winner: Winner) => VERDICTS[winner],
    ending: describeOutcome,
  },
  begin,
  actions: ACTION_RULES,
  inPlay: sidesInPlay,
  hasAPartIn: (battle, unit) => !(isShooting(battle.phase) ? whyCannotFire(battle, unit) : whyLost(unit)),
  settle(step) {
    if (!step.events.some(mayEndTheBattle) && !SIDES.some((side) => isBetweenWaves(step.battle, side))) return;
    if (isTally(step.battle)) return;
    step.emit(...breakEvents(step.battle));
    step.emit(...objectiveEvents(step.battle));
  },
  concede: (step, side: Side) => step.emit(...concede(step.battle, side)),
  endEarly: (winner: Winner, how) => ({ type: "ended", winner, how }),
  evolve,
  screen: TABLE_RULES,
  describe,
  phaseName,
  turnLimit: turnLimitOf,
  condition: conditionOf,
  stores: (battle) => ({ ...carriedStores(battle), spending: battle.spending }),
  lowStocks,
};
